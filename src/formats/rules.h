/* Rule files that say to which paths they apply. Each tool spells that its own way. */
#pragma once

#include "base/json.h"

/* The patterns, with commas between; absent for a rule that applies everywhere. */
Str rule_globs(Arena *arena, Json *metadata);

/* Whether it has no patterns, and is left to the model or the user to call on. */
bool rule_is_on_request(Arena *arena, Json *metadata);
