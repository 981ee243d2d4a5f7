/* A worker's open event streams. One thread tends them all, so none occupies a request's thread. */
#pragma once

#include "http/stream.h"
#include "server/poller.h"

typedef struct Audience Audience;

Status audience_start(Arena *arena, Poller *poller, const App *app, Home *home, Audience **started,
                      Error *error);

/* Takes over the client and the stream. */
void audience_add(Audience *audience, Client *client, Stream *stream);

/* Ends every stream. Nothing may be added afterwards. */
void audience_stop(Audience *audience);
