/* The unix socket on which workers wait for nginx. */
#pragma once

#include <sys/types.h>

#include "server/relay.h"

/* Where a worker's connections come from: new ones from the socket, used ones from the relay. */
typedef struct Listener {
    int fd;
    Relay relay;
} Listener;

/* Replaces a socket that a crashed server left, but never a live one or another kind of file.
 * The socket does not block, and the arena closes it. */
Status listener_open(Arena *arena, const char *path, mode_t mode, Listener *listener, Error *error);
