/* The unix socket on which workers wait for nginx. */
#pragma once

#include <sys/types.h>

#include "base/str.h"

/* Replaces a socket that a crashed server left, but never a live one or another kind of file.
 * The descriptor does not block, and the arena closes it. */
Status listener_open(Arena *arena, const char *path, mode_t mode, int *fd, Error *error);
