/* Base64 with the URL-safe alphabet and no padding, as JSON Web Tokens use it. */
#pragma once

#include "base/str.h"

/* Absent if it is empty, or not in that form. */
Str base64url_decode(Arena *arena, Str encoded);

Str base64url_encode(Arena *arena, Str bytes);
