/* A subagent file, as Claude Code keeps them in .claude/agents. */
#pragma once

#include "base/str.h"

typedef struct Subagent {
    Str name;
    Str description;
    Str model;
    StrList tools;
    Str prompt;
} Subagent;

Str subagent_write(Arena *arena, const Subagent *subagent);
