/* The kinds of library item. Everything else about items is written once, for all of them. */
#pragma once

#include "prompt/part.h"

#define ITEM_MAX_TEXT_BYTES BODY_MAX_TEXT_BYTES
#define ITEM_MAX_NAME_CHARACTERS 200
#define ITEM_MAX_DESCRIPTION_BYTES (16 * KIB)
#define ITEM_MAX_TAGS 50
#define ITEM_MAX_TAG_CHARACTERS 64

typedef enum KindId {
    KIND_PROMPT,
    KIND_OUTPUT_STYLE,
    KIND_RESOURCE,
    KIND_COMPONENT,
    KIND_TOOL,
    KIND_VARIANT,
    KIND_COUNT,
} KindId;

typedef struct Kind {
    KindId id;
    const char *name;       /* in the database and the Store */
    const char *collection; /* in URLs */
    const char *id_prefix;
    const char *type_name; /* in the OpenAPI document */
    const char *noun;      /* in sentences */
    bool is_part;          /* of system prompts: a catalogue's are used without importing them */
} Kind;

extern const Kind kinds[KIND_COUNT];

/* NULL if there is none. */
const Kind *kind_named(Str name);

/* Drops the parts that mean nothing for this kind, as unknown fields are ignored. */
void kind_fit_body(const Kind *kind, Body *body);

/* Refuses a config that a component, tool or variant cannot have. */
Status kind_check_config(Arena *arena, const Kind *kind, const Body *body, Error *error);

/* "prompt, output-style, ...", for errors. */
Str kind_names(Arena *arena);
