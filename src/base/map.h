/* Finds a pointer by a string. It grows in an arena and borrows its keys. A zeroed map is empty. */
#pragma once

#include "base/str.h"

typedef struct Map {
    struct MapSlot *slots;
    size_t capacity;
    size_t count;
} Map;

/* NULL if the key is not there. */
void *map_get(const Map *map, Str key);

/* `value` is not NULL. */
void map_put(Arena *arena, Map *map, Str key, void *value);

/* For a map that is used as a set. True if the key is new. */
bool map_add(Arena *arena, Map *map, Str key);
