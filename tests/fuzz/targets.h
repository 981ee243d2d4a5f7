/* One target for each parser of our own. Each aborts if a promise of that parser is broken. */
#pragma once

#include "base/str.h"

typedef struct FuzzTarget {
    const char *name;
    Status (*run)(Arena *arena, Str input, Error *error);
    bool takes_text; /* its callers have made sure of UTF-8 without NUL */
} FuzzTarget;

/* They end with a NULL name. */
extern const FuzzTarget fuzz_targets[];

void fuzz_run(const FuzzTarget *target, Str input);
