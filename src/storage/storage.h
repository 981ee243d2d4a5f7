/*
 * The data directory, and one thread's connections to the databases in it.
 *
 * A database is created only when asked for, so one that is missing or damaged is an error and
 * never reads as empty. One from an older release is migrated when it is first opened.
 */
#pragma once

#include "storage/cache.h"

typedef struct Storage Storage;

/* Creates the directory and an empty accounts database, unless they exist. */
Status storage_initialise(Arena *arena, const char *directory, Error *error);
bool storage_is_initialised(Arena *arena, const char *directory);

/* Keeps recently used connections open until `arena` ends. */
Storage *storage_new(Arena *arena, const char *directory);

/* `database` is a workspace's id, or this. */
#define ACCOUNTS_DATABASE STR("")

Status storage_begin(Storage *storage, Arena *arena, Str database, DbMode mode, Patience patience,
                     Tx **tx, Error *error);

/* Until it is called with NULL, writes join this group. They must all be to one database. */
void storage_group_writes(Storage *storage, TxGroup *group);

/* A row that was remembered, if its database has not changed since; else NULL. It needs no
 * transaction, and is valid until this thread remembers another. */
const void *storage_recall(Storage *storage, Arena *arena, const CacheKey *key);

/* `row` was worked out from nothing but what the key names, and what `tx` has read. */
void storage_remember(Storage *storage, const Tx *tx, const CacheKey *key, const void *row);

Status storage_create_workspace(Storage *storage, Arena *arena, Str workspace_id, Error *error);
Status storage_remove_workspace(Storage *storage, Arena *arena, Str workspace_id, Error *error);

/* The folders that belong to none of these workspaces, as paths within the directory. */
Status storage_find_strays(Storage *storage, Arena *arena, StrList workspace_ids, StrList *strays,
                           Error *error);

const char *storage_directory(const Storage *storage);
