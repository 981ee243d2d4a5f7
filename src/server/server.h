/* A whole server: workers and, unless it was given a socket, nginx in front of them. */
#pragma once

#include "server/config.h"

/* Calls `on_ready` once requests are answered, and returns after a signal has drained it.
 * SIGHUP runs the program again, which calls this to carry on: see reload.h. */
Status server_run(Arena *arena, const ServerConfig *config, void (*on_ready)(void *data),
                  void *data, Error *error);
