/*
 * Carries open connections from a worker that is ending to those that go on.
 *
 * nginx may send a request on a kept-alive connection at any moment, and never sends it twice. So a
 * connection cannot be closed without the risk of losing one, but it can change hands.
 */
#pragma once

#include "base/str.h"

typedef struct Relay {
    int entrance;
    int exit;
} Relay;

/* For all workers to inherit. The arena closes it. */
Status relay_open(Arena *arena, Relay *relay, Error *error);

/* From here on nothing is carried, in any process. For when no worker will go on. */
void relay_shut(Relay relay);

/* Sends a copy of the descriptor, unless the relay is shut. */
void relay_send(Relay relay, int fd);

/* Does not wait: `fd` is -1 if no connection is there. False once the relay is shut and empty. */
bool relay_receive(Relay relay, int *fd);
