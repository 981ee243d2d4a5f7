#include "base/log.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"

void log_line(const char *level, const char *format, ...)
{
    char message[1000];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    char line[4 * sizeof message + 96];
    size_t length = (size_t)snprintf(line, sizeof line, "%s %s [%d] ",
                                     clock_format(clock_now()).text, level, (int)getpid());
    for (const char *at = message; *at; at++) {
        if (iscntrl((unsigned char)*at))
            length += (size_t)snprintf(line + length, sizeof line - length, "\\x%02x", *at);
        else
            line[length++] = *at;
    }
    line[length++] = '\n';

    /* One write, so that lines of different processes do not mix. */
    fwrite(line, 1, length, stderr);
}
