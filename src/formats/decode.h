/* Turns a text file, as people save it, into UTF-8 with LF line ends and no byte order mark. */
#pragma once

#include "base/str.h"

typedef struct Decoded {
    Str text;
    const char *guessed_encoding; /* NULL unless the bytes left it open */
} Decoded;

/* Refuses binary files, and text that is damaged in the encoding it declares. */
Status decode_text_file(Arena *arena, Str bytes, Decoded *decoded, Error *error);

void decode_warn_of_guess(Arena *arena, const Decoded *decoded, StrList *warnings);

/* `encoding` takes the place of a guess: a byte order mark, or valid UTF-8, still decides. */
Status decode_text_file_as(Arena *arena, Str bytes, Str encoding, Decoded *decoded, Error *error);
Status decode_check_encoding(Arena *arena, Str encoding, Error *error);

/* CRLF and CR become LF. */
Str decode_line_ends(Arena *arena, Str text);
