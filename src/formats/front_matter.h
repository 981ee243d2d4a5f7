/* Markdown with settings between two `---` lines at its top. */
#pragma once

#include "base/json.h"

typedef struct Document {
    Json *fields; /* an object with lower-case keys; empty if the file has no front matter */
    Str body;
} Document;

/*
 * Takes decoded text. Front matter is often not valid YAML, so where YAML fails each line is read
 * as `key: rest of line`. Lines that hold prose are never dropped: then the `---` is a rule.
 */
Status front_matter_read(Arena *arena, Str text, Document *document, Error *error);
