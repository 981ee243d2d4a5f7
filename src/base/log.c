#include "base/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/utf8.h"

/* PIPE_BUF: a write of no more than this does not mix with that of another process. */
#define LONGEST_LINE 4096
#define LONGEST_MESSAGE 1000
#define ROOM_TO_END 16

typedef struct Line {
    char text[LONGEST_LINE];
    size_t length;
} Line;

static _Thread_local Str request_id;

void log_set_request(Str id)
{
    request_id = id;
}

PRINTF_LIKE(2) static void add(Line *line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    line->length += (size_t)vsnprintf(line->text + line->length, LONGEST_LINE - line->length,
                                      format, arguments);
    va_end(arguments);
}

static void add_member(Line *line, const char *name, Str text)
{
    add(line, ",\"%s\":\"", name);
    while (text.len && line->length < LONGEST_LINE - ROOM_TO_END) {
        int32_t codepoint;
        size_t size = utf8_decode(text, &codepoint);
        if (!size)
            add(line, "\\ufffd");
        else if (codepoint == '"' || codepoint == '\\')
            add(line, "\\%c", codepoint);
        else if (codepoint < ' ' || (codepoint >= 0x7F && codepoint < 0xA0))
            add(line, "\\u%04x", codepoint);
        else
            add(line, "%.*s", (int)size, text.data);
        text = str_skip(text, size ? size : 1);
    }
    add(line, "\"");
}

void log_line(const char *level, const char *format, ...)
{
    char message[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    Line line = {0};
    add(&line, "{\"time\":\"%s\",\"level\":\"%s\",\"pid\":%d", clock_format(clock_now()).text,
        level, (int)getpid());
    if (request_id.len)
        add_member(&line, "request", request_id);
    add_member(&line, "message", str_from(message));
    add(&line, "}\n");
    fwrite(line.text, 1, line.length, stderr);
}
