#include "base/base64url.h"

#include <sodium.h>

#define VARIANT sodium_base64_VARIANT_URLSAFE_NO_PADDING

Str base64url_decode(Arena *arena, Str encoded)
{
    /* libsodium 1.0.18 lets bytes above 127 pass. */
    if (!encoded.len || !str_only_has(encoded, ASCII_LETTERS ASCII_DIGITS "-_"))
        return STR_ABSENT;
    char *bytes = arena_alloc(arena, encoded.len + 1);
    size_t length = 0;
    if (sodium_base642bin((unsigned char *)bytes, encoded.len, encoded.data, encoded.len, NULL,
                          &length, NULL, VARIANT) != 0)
        return STR_ABSENT;
    return (Str){bytes, length};
}

Str base64url_encode(Arena *arena, Str bytes)
{
    size_t size = sodium_base64_encoded_len(bytes.len, VARIANT);
    return str_from(sodium_bin2base64(arena_alloc(arena, size), size,
                                      (const unsigned char *)bytes.data, bytes.len, VARIANT));
}
