/* Keeps text that stands inside a frame from spelling out the frame's own marker. */
#pragma once

#include "base/str.h"

/* `marker` is in lower case. Text that lacks it, in any case or width, is returned as it is. */
Str defuse_marker(Arena *arena, Str text, Str marker);
