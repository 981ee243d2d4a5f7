#include "formats/decode.h"

#include <ctype.h>
#include <iconv.h>
#include <stdio.h>
#include <string.h>
#include <uchardet/uchardet.h>

#include "base/buffer.h"
#include "base/utf8.h"

#define UNREADABLE(error, ...) FAIL(error, STATUS_INVALID, "unreadable_file", __VA_ARGS__)

/* UTF-32LE comes first, because its mark begins with that of UTF-16LE. */
static const struct {
    const char *encoding;
    Str mark;
} byte_order_marks[] = {
    {"UTF-32LE", {"\xFF\xFE\0\0", 4}}, {"UTF-32BE", {"\0\0\xFE\xFF", 4}},
    {"UTF-16LE", {"\xFF\xFE", 2}},     {"UTF-16BE", {"\xFE\xFF", 2}},
    {"UTF-8", {"\xEF\xBB\xBF", 3}},
};

/* Absent if the bytes are not valid in that encoding. */
static Str convert(Arena *arena, Str bytes, const char *encoding)
{
    size_t room = bytes.len * 4;
    char *text = arena_alloc(arena, room + 1);
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return STR_ABSENT;
    char *in = (char *)bytes.data;
    char *out = text;
    size_t result = iconv(converter, &in, &bytes.len, &out, &room);
    iconv_close(converter);
    return result == (size_t)-1 ? STR_ABSENT : (Str){text, (size_t)(out - text)};
}

/* Without a mark, UTF-16 shows by the zero half of its ASCII characters. */
static const char *unmarked_utf16(Str bytes)
{
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < bytes.len; i++)
        zeros[i % 2] += bytes.data[i] == '\0';
    if (zeros[0] + zeros[1] <= bytes.len / 16)
        return NULL;
    if (zeros[1] > 4 * zeros[0])
        return "UTF-16LE";
    return zeros[0] > 4 * zeros[1] ? "UTF-16BE" : NULL;
}

/* Legacy encodings rarely form UTF-8 sequences by chance, so these mean UTF-8 that was damaged. */
static bool is_mostly_utf8(Str bytes)
{
    size_t sequences = 0;
    size_t strays = 0;
    while (bytes.len) {
        int32_t codepoint;
        size_t size = utf8_decode(bytes, &codepoint);
        sequences += size > 1;
        strays += size == 0;
        bytes = str_skip(bytes, size ? size : 1);
    }
    return sequences > 2 * strays;
}

/* Western accents stand alone among ASCII letters; Chinese comes as runs of high bytes. */
static bool high_bytes_run_together(Str bytes)
{
    size_t high = 0;
    size_t adjacent = 0;
    for (size_t i = 0; i < bytes.len; i++) {
        if (isascii((unsigned char)bytes.data[i]))
            continue;
        high++;
        adjacent += i > 0 && !isascii((unsigned char)bytes.data[i - 1]);
    }
    return high >= 4 && adjacent * 2 >= high;
}

/* uchardet is sound on long text, but takes short Chinese for Greek or Cyrillic. */
static const char *guess_legacy_encoding(Arena *arena, Str bytes)
{
    static const char *const trusted[] = {"GB18030", "BIG5", "SHIFT_JIS", "EUC-JP", "UHC", NULL};
    enum {
        LONG_TEXT = 1024,
    };
    char detected[32] = "";
    uchardet_t detector = uchardet_new();
    if (uchardet_handle_data(detector, bytes.data, bytes.len) == 0) {
        uchardet_data_end(detector);
        snprintf(detected, sizeof detected, "%s", uchardet_get_charset(detector));
    }
    uchardet_delete(detector);

    if (!high_bytes_run_together(bytes))
        return "WINDOWS-1252";
    if (str_is_one_of(str_from(detected), trusted) || (detected[0] && bytes.len >= LONG_TEXT))
        return str_terminated(arena, str_from(detected));
    return str_present(convert(arena, bytes, "GB18030")) ? "GB18030" : "WINDOWS-1252";
}

static bool looks_binary(Str bytes)
{
    size_t controls = 0;
    for (size_t i = 0; i < bytes.len; i++) {
        unsigned char byte = (unsigned char)bytes.data[i];
        if (!byte)
            return true;
        controls += byte < ' ' && !isspace(byte) && byte != '\033';
    }
    return controls > 1 + bytes.len / 50;
}

static Status to_utf8(Arena *arena, Str bytes, Decoded *decoded, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(byte_order_marks); i++) {
        Str mark = byte_order_marks[i].mark;
        if (!str_equal(str_take(bytes, mark.len), mark))
            continue;
        decoded->text = convert(arena, str_skip(bytes, mark.len), byte_order_marks[i].encoding);
        if (!str_present(decoded->text))
            return UNREADABLE(error, "it is damaged: not valid %s", byte_order_marks[i].encoding);
        return STATUS_OK;
    }
    decoded->text = bytes;
    if (utf8_is_text(bytes))
        return STATUS_OK;

    if (memchr(bytes.data, '\0', bytes.len))
        decoded->guessed_encoding = unmarked_utf16(bytes);
    else if (is_mostly_utf8(bytes))
        return UNREADABLE(error, "it is damaged: not valid UTF-8 at byte %zu",
                          utf8_valid_length(bytes));
    else
        decoded->guessed_encoding = guess_legacy_encoding(arena, bytes);

    if (decoded->guessed_encoding)
        decoded->text = convert(arena, bytes, decoded->guessed_encoding);
    if (!decoded->guessed_encoding || !str_present(decoded->text))
        return UNREADABLE(error, "%s",
                          looks_binary(bytes) ? "it is a binary file, not text"
                                              : "its encoding is unknown; save it as UTF-8");
    return STATUS_OK;
}

Str decode_line_ends(Arena *arena, Str text)
{
    if (!str_contains(text, "\r"))
        return text;
    Buffer *out = buffer_new(arena);
    for (;;) {
        buffer_add(out, str_cut(&text, '\r'));
        if (!str_present(text))
            return buffer_str(out);
        if (!str_starts_with(text, "\n"))
            buffer_add_byte(out, '\n');
    }
}

/* A name with a slash could ask iconv to drop what it cannot convert. */
Status decode_check_encoding(Arena *arena, Str encoding, Error *error)
{
    if (!str_only_has(encoding, ASCII_LETTERS ASCII_DIGITS "-_") ||
        !str_present(convert(arena, STR(""), str_terminated(arena, encoding))))
        return FAIL_FIELD(error, "encoding",
                          "encoding must be one such as gbk, big5 or windows-1252");
    return STATUS_OK;
}

static bool has_byte_order_mark(Str bytes)
{
    for (size_t i = 0; i < COUNT_OF(byte_order_marks); i++) {
        if (str_equal(str_take(bytes, byte_order_marks[i].mark.len), byte_order_marks[i].mark))
            return true;
    }
    return false;
}

Status decode_text_file(Arena *arena, Str bytes, Decoded *decoded, Error *error)
{
    return decode_text_file_as(arena, bytes, STR_ABSENT, decoded, error);
}

Status decode_text_file_as(Arena *arena, Str bytes, Str encoding, Decoded *decoded, Error *error)
{
    *decoded = (Decoded){0};
    if (encoding.len && !has_byte_order_mark(bytes) && !utf8_is_text(bytes)) {
        decoded->text = convert(arena, bytes, str_terminated(arena, encoding));
        if (!str_present(decoded->text))
            return UNREADABLE(error, "it is not valid %.*s", STR_ARG(encoding));
    } else {
        TRY(to_utf8(arena, bytes, decoded, error));
    }
    if (looks_binary(decoded->text) || !utf8_is_text(decoded->text))
        return UNREADABLE(error, "it is a binary file, not text");
    decoded->text = decode_line_ends(arena, decoded->text);
    return STATUS_OK;
}

void decode_warn_of_guess(Arena *arena, const Decoded *decoded, StrList *warnings)
{
    if (decoded->guessed_encoding)
        LIST_ADD(arena, warnings,
                 str_format(arena, "it is not UTF-8, so its encoding was guessed: %s",
                            decoded->guessed_encoding));
}
