/* Folded copies of text, for matching. What users stored is never folded itself. */
#pragma once

#include "base/buffer.h"

/* NFKC with case folding, less invisible characters: "Ｓtraße" and "STRASSE" fold alike. */
void fold_append(Buffer *out, Str text);
Str fold_text(Arena *arena, Str text);
