/* Percent-encoding. */
#pragma once

#include "base/buffer.h"

/* Both refuse a broken escape, and a result that is not UTF-8 or holds NUL. */
Status url_decode_segment(Arena *arena, Str encoded, Str *decoded, Error *error);
Status url_decode_query_part(Arena *arena, Str encoded, Str *decoded, Error *error);

/* Escapes all but letters, digits and "-._~", so the result is safe in a URL and in a header. */
void url_encode(Buffer *out, Str text);
