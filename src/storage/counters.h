/* A workspace's named counters. One that was never added to is zero. */
#pragma once

#include "storage/db.h"

/* Goes up with every transaction that changes the workspace. */
#define COUNTER_REVISION STR("revision")

Status counter_get(Tx *tx, Str name, int64_t *value);

/* `value` receives the sum, and may be NULL. */
Status counter_add(Tx *tx, Str name, int64_t amount, int64_t *value);

/* The key for a new row of any table. */
Status counter_next_seq(Tx *tx, int64_t *seq);
