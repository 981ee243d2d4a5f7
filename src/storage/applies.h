/* The record of each apply: what was given to which agents, and what it replaced. */
#pragma once

#include "storage/agents.h"

typedef struct Apply {
    int64_t seq;
    Str id;
    Str kind;
    Str item_id;
    int64_t item_version;
    Str author;
    Millis created_at;
} Apply;

/* Fills in `seq`. */
Status applies_insert(Tx *tx, Apply *apply);
Status applies_add_agent(Tx *tx, const Apply *apply, const Agent *agent, Str replaced);
