/*
 * A scratch directory for one run of the private nginx. It is under /tmp rather than the data
 * directory because nginx's unprivileged workers must reach it, and a socket's path must be short.
 */
#pragma once

#include "base/str.h"

/* Also clears away those of servers that were killed. The caller removes this one, and the
 * descriptor `lock` marks it as in use until then. */
Status run_directory_create(Arena *arena, const char **path, int *lock, Error *error);
