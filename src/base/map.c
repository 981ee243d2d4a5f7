#include "base/map.h"

#include "base/crypto.h"

typedef struct MapSlot {
    Str key;
    void *value;
} MapSlot;

/* The one that holds the key, or the free one where it belongs. */
static MapSlot *slot_for(const Map *map, Str key)
{
    size_t at = crypto_short_hash(key) % map->capacity;
    while (map->slots[at].value && !str_equal(map->slots[at].key, key))
        at = (at + 1) % map->capacity;
    return &map->slots[at];
}

static void grow(Arena *arena, Map *map)
{
    Map larger = {.capacity = map->capacity ? map->capacity * 4 : 16, .count = map->count};
    larger.slots = arena_alloc(arena, larger.capacity * sizeof(MapSlot));
    for (size_t i = 0; i < map->capacity; i++) {
        if (map->slots[i].value)
            *slot_for(&larger, map->slots[i].key) = map->slots[i];
    }
    *map = larger;
}

void *map_get(const Map *map, Str key)
{
    return map->capacity ? slot_for(map, key)->value : NULL;
}

void map_put(Arena *arena, Map *map, Str key, void *value)
{
    if (map->count >= map->capacity / 2)
        grow(arena, map);
    MapSlot *slot = slot_for(map, key);
    if (!slot->value)
        map->count++;
    *slot = (MapSlot){key, value};
}

bool map_add(Arena *arena, Map *map, Str key)
{
    static char member;
    size_t before = map->count;
    map_put(arena, map, key, &member);
    return map->count > before;
}
