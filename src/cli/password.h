/* Reads a password from standard input, so that it never shows in the process list. */
#pragma once

#include "base/str.h"

/* The first line. At a terminal it asks, and does not echo. */
Status password_read(Arena *arena, Str *password, Error *error);

/* The same for any secret. The question is asked only at a terminal. */
Status secret_read(Arena *arena, const char *question, Str *password, Error *error);
