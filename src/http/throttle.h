/* Holds each credential to a rate of requests, over all workers. */
#pragma once

#include "base/str.h"

typedef struct Throttle Throttle;

/* Before the workers are started. */
Status throttle_new(Arena *arena, Throttle **created, Error *error);

/* Counts a request, or refuses it. A second's worth may come at once. */
Status throttle_admit(Throttle *throttle, Str credential_id, int64_t per_second, Error *error);
