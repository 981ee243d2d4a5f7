/*
 * Results that one thread has worked out from a database. This is the only cache of stored data.
 *
 * An entry is used only while its database still has the stamp that it had before the result was
 * read. Any commit, by any process, changes the stamp, so nothing needs invalidating and nothing
 * stale is served. A stamp also names its connection, so no entry can answer for another database.
 */
#pragma once

#include "storage/db.h"

typedef struct Cache Cache;

typedef struct CacheKey {
    Str name;
    Stamp stamp;
    const RowType *type;
} CacheKey;

/* It holds at most 1,024 entries of up to 32 KiB. */
Cache *cache_new(Arena *arena);

/* `found` is the address of a pointer, which receives a copy in `arena`, or NULL. */
void cache_get(const Cache *cache, const CacheKey *key, Arena *arena, void *found);

void cache_put(Cache *cache, const CacheKey *key, const void *row);
