/* Base64 with the standard alphabet and padding, on libsodium. */
#pragma once

#include "base/str.h"

/* Absent if it is not base64. */
Str base64_decode(Arena *arena, Str encoded);

Str base64_encode(Arena *arena, Str bytes);

bool base64_is_valid(Arena *arena, Str encoded);
