/* What all workers count for Prometheus. No label comes from a user, so their number is fixed. */
#pragma once

#include "base/buffer.h"
#include "http/router.h"

typedef struct Meters Meters;

/* Before the workers are started, and after the router has all its routes. */
Status meters_new(Arena *arena, const Router *router, Meters **created, Error *error);

/* `route` is NULL for a request that had none. */
void meters_count(Meters *meters, const Route *route, int http_status, int64_t nanoseconds);

/* In Prometheus's text format. */
void meters_write(const Meters *meters, Buffer *out);
