/* Markdown with settings between two `---` lines at its top. */
#pragma once

#include "base/buffer.h"
#include "base/json.h"

typedef struct Document {
    Json *fields; /* an object; empty if the file has no front matter */
    Str body;
    bool is_doubtful; /* its opening looks like front matter, but holds prose, so is part of the
                         body */
} Document;

/*
 * Takes decoded text. Front matter is often not valid YAML, so where YAML fails each line is read
 * as `key: rest of line`. Lines that hold prose are never dropped: then the `---` is a rule.
 */
Status front_matter_read(Arena *arena, Str text, Document *document, Error *error);

Json *front_matter_in_lower_case(Arena *arena, Json *fields);

/* `settings` are lines of YAML, or empty. */
void front_matter_write(Buffer *out, Str settings, Str body);
