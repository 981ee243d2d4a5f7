/* Creating, reading, changing and deleting library items of every kind. */
#pragma once

#include "service/ctx.h"
#include "storage/agents.h"

/* What a caller sets. Absent members stay as they are. */
typedef struct ItemChange {
    Str name;
    Str content;
    Str slug;
    Str slug_words; /* what to derive a new slug from, in place of the name */
    Str description;
    Str store_id;
    const StrList *tags;
    Str config;   /* JSON */
    Str metadata; /* JSON */
    Str commit_message;
} ItemChange;

/* An id or slug, and at most one of a version and a label. */
typedef struct ItemSelector {
    const Kind *kind;
    Str reference;
    int64_t version;
    Str label;
} ItemSelector;

#define LABEL_LATEST "latest"

Status library_create(Ctx *ctx, const Kind *kind, const ItemChange *change, Item **created);

/* At its latest version, unless the selector names another. */
Status library_get(Ctx *ctx, const ItemSelector *selector, Item **item);

/* A change of content or config makes the next version. */
Status library_update(Ctx *ctx, const Kind *kind, Str reference, const ItemChange *change,
                      Item **updated);

/* Agents keep the text that it gave them. */
Status library_delete(Ctx *ctx, const Kind *kind, Str reference);

/* A list is read as a page of keys, and then one entry at a time. */
Status library_list(Ctx *ctx, const Kind *kind, const ItemFilter *filter, PageRequest request,
                    Page *page);
Status library_entry(Ctx *ctx, int64_t key, Item **item, AgentList *bound_agents);

/* The labels of the version that `item` is at. */
Status library_labels(Ctx *ctx, const Item *item, StrList *labels);
