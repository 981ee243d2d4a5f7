/* TOML, read into JSON values and written from them. */
#pragma once

#include "base/buffer.h"
#include "base/json.h"

/* Takes decoded text. Dates, and numbers that JSON spells otherwise, become strings. */
Status toml_read(Arena *arena, Str text, Json **table, Error *error);

void toml_write_pair(Buffer *out, const char *key, Str value);

/* Nested tables are written inline, and nulls left out. */
void toml_write_members(Buffer *out, Json *table);
