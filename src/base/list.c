#include "base/list.h"

#include <string.h>

void *list_make_room(Arena *arena, void *elements, size_t count, size_t *capacity,
                     size_t element_size)
{
    if (count < *capacity)
        return elements;
    *capacity = count ? count * 2 : 8;
    void *larger = arena_alloc(arena, *capacity * element_size);
    if (count)
        memcpy(larger, elements, count * element_size);
    return larger;
}
