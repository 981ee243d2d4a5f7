#include "fixture.h"

#include <stdlib.h>

#include "base/crypto.h"
#include "base/file.h"

Arena *arena;
Error error;
const char *scratch;

int fixture_set_up(void **state)
{
    (void)state;
    char name[] = "/tmp/precept-unit-XXXXXX";
    error = (Error){0};
    arena = arena_create(256 * MIB);
    if (!arena || !mkdtemp(name) || crypto_start(&error) != STATUS_OK)
        return -1;
    scratch = str_terminated(arena, str_from(name));
    return 0;
}

int fixture_tear_down(void **state)
{
    (void)state;
    Status status = directory_remove(scratch, &error);
    arena_destroy(arena);
    return status == STATUS_OK ? 0 : -1;
}
