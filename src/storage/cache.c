#include "storage/cache.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#define SLOT_COUNT 1024
#define LARGEST_ENTRY (32 * KIB)

typedef struct Entry {
    CacheKey key;
    alignas(max_align_t) char row[]; /* followed by its strings, and the key's name */
} Entry;

/* A name has one slot, and whatever else is in it makes way. */
struct Cache {
    Entry *slots[SLOT_COUNT];
};

static void close_cache(void *data)
{
    Cache *cache = data;
    for (size_t i = 0; i < SLOT_COUNT; i++)
        free(cache->slots[i]);
}

Cache *cache_new(Arena *arena)
{
    Cache *cache = ARENA_NEW(arena, Cache);
    arena_defer(arena, close_cache, cache);
    return cache;
}

/* FNV-1a. A collision only costs a miss. */
static size_t slot_of(const CacheKey *key)
{
    uint32_t hash = 2166136261U ^ (uint32_t)key->stamp.connection;
    for (size_t i = 0; i < key->name.len; i++)
        hash = (hash ^ (unsigned char)key->name.data[i]) * 16777619U;
    return hash % SLOT_COUNT;
}

static size_t size_with_strings(const RowType *type, const char *row)
{
    size_t size = type->size;
    for (const Column *column = type->columns; column->name; column++) {
        if (column->type == DB_TEXT)
            size += ((const Str *)(const void *)(row + column->offset))->len + 1;
    }
    return size;
}

/* Returns the end of what it wrote. */
static char *copy_with_strings(const RowType *type, const char *row, char *copy)
{
    char *room = mempcpy(copy, row, type->size);
    for (const Column *column = type->columns; column->name; column++) {
        Str *member = (void *)(copy + column->offset);
        if (column->type != DB_TEXT || !str_present(*member))
            continue;
        member->data = memcpy(room, member->data, member->len);
        room[member->len] = '\0';
        room += member->len + 1;
    }
    return room;
}

static bool same_key(const CacheKey *a, const CacheKey *b)
{
    return a->type == b->type && a->stamp.connection == b->stamp.connection &&
           memcmp(a->stamp.state, b->stamp.state, sizeof a->stamp.state) == 0 &&
           str_equal(a->name, b->name);
}

void cache_get(const Cache *cache, const CacheKey *key, Arena *arena, void *found)
{
    const Entry *entry = cache->slots[slot_of(key)];
    char *copy = NULL;
    if (entry && same_key(&entry->key, key)) {
        copy = arena_alloc(arena, size_with_strings(key->type, entry->row));
        copy_with_strings(key->type, entry->row, copy);
    }
    memcpy(found, &copy, sizeof copy);
}

void cache_put(Cache *cache, const CacheKey *key, const void *row)
{
    size_t size = size_with_strings(key->type, row) + key->name.len;
    Entry *entry =
        key->stamp.connection && size <= LARGEST_ENTRY ? malloc(sizeof *entry + size) : NULL;
    if (!entry)
        return;
    char *room = copy_with_strings(key->type, row, entry->row);
    entry->key = *key;
    entry->key.name.data = memcpy(room, key->name.data, key->name.len);

    size_t slot = slot_of(key);
    free(cache->slots[slot]);
    cache->slots[slot] = entry;
}
