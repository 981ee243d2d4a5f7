/* Listens, on a link of its own, for the notification that each commit to a workspace sends. */
#pragma once

#include "storage/home.h"
#include "storage/postgres/pool.h"

/* A zeroed one is not listening yet. */
typedef struct Hearing {
    Link *link;
    Millis next_attempt;
} Hearing;

/* As Engine's `hear` and `stop_hearing`. */
void hearing_poll(Hearing *hearing, Pool *pool, OnChange on_change, void *data);
void hearing_stop(Hearing *hearing);
