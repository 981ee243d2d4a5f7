/* Items as people name them: "slug", "slug@label" or "slug@3". */
#pragma once

#include "client/connection.h"

#define TEMPLATES_PATH "/api/prompt-templates"
#define STYLES_PATH "/api/output-styles"
#define AGENTS_PATH "/api/agents/presets"

typedef struct Reference {
    const char *base; /* its kind's route */
    Str name;
    Str selector; /* absent for the released version */
} Reference;

Reference reference_parse(const char *base, Str written);

/* Of a kind's name, such as output-style, or of "agent". */
Status reference_base_of_kind(Str kind, const char **base, Error *error);

/* With `end` after the item's name, and its version or label in the query. */
Str reference_path(Arena *arena, const Reference *reference, const char *end);

/* Adds the version or label to a request's body. */
void reference_select(Arena *arena, const Reference *reference, Json *body);

/* Its record. A 404 names the item. */
Status reference_fetch(Connection *connection, const Reference *reference, Json **record);
