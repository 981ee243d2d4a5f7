/* An item or an agent as a file holds it: what every format reads into, and writes from. */
#pragma once

#include "base/clock.h"
#include "text/arguments.h"
#include "text/body.h"

#define DRAFT_PROMPT "prompt"
#define DRAFT_STYLE "output-style"
#define DRAFT_AGENT "agent"

typedef struct Draft {
    Str kind;
    Str name;
    Str slug;
    Str description;
    StrList tags;
    Str uri;
    Body body;      /* an agent's prompt is its content */
    Json *metadata; /* the settings that have no other place; or NULL */

    /* An agent's: fields as the REST API names them. */
    Json *agent;

    /* Only from Agent Spaces. */
    Str id;
    Str store_id;
    Millis created_at;
    Millis updated_at;

    Str key;      /* tells it from the others of its file */
    Str original; /* the file's text, if it is alone there and holds no secret */
    bool held_secrets;
    Str problem; /* why it cannot be used */
    StrList warnings;
} Draft;

typedef LIST(Draft) DraftList;

/* Of all that a file would say of it. */
Str draft_fingerprint(Arena *arena, const Draft *draft);

/* Takes a setting out of its metadata, in any case, if that is text or can be read as text. */
Str draft_take_text(Arena *arena, Draft *draft, const char *key);

/* The same for a list, or one line with commas. */
StrList draft_take_list(Arena *arena, Draft *draft, const char *key);

/* Takes `name` or `title`, and `description`. */
void draft_take_names(Arena *arena, Draft *draft);

/* Such as MCP servers, with a warning. */
void draft_drop_secrets(Arena *arena, Draft *draft);

#define DRAFT_WARN(arena, draft, ...) \
    LIST_ADD(arena, &(draft)->warnings, str_format(arena, __VA_ARGS__))
