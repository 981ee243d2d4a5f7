#include "base/base64.h"

#include <sodium.h>

Str base64_decode(Arena *arena, Str encoded)
{
    size_t room = encoded.len / 4 * 3;
    char *bytes = arena_alloc(arena, room + 1);
    size_t length = 0;
    if (encoded.len && sodium_base642bin((unsigned char *)bytes, room, encoded.data, encoded.len,
                                         NULL, &length, NULL, sodium_base64_VARIANT_ORIGINAL) != 0)
        return STR_ABSENT;
    return (Str){bytes, length};
}

bool base64_is_valid(Arena *arena, Str encoded)
{
    /* libsodium 1.0.18 takes any byte above 127 for a slash. */
    if (!str_only_has(encoded, ASCII_LETTERS ASCII_DIGITS "+/="))
        return false;
    ArenaMark mark = arena_mark(arena);
    bool valid = str_present(base64_decode(arena, encoded));
    arena_rewind(arena, mark);
    return valid;
}

Str base64_encode(Arena *arena, Str bytes)
{
    size_t size = sodium_base64_encoded_len(bytes.len, sodium_base64_VARIANT_ORIGINAL);
    return str_from(sodium_bin2base64(arena_alloc(arena, size), size,
                                      (const unsigned char *)bytes.data, bytes.len,
                                      sodium_base64_VARIANT_ORIGINAL));
}
