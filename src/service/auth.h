/* Who is calling, and whether they may. A revoked token or a changed role counts from the very
 * next request, on every worker. */
#pragma once

#include "service/ctx.h"

/* Sets `ctx->caller`. Call it before ctx_begin. */
Status auth_by_token(Ctx *ctx, Str secret);

/* The lesser of the caller's role and their credential's scope must reach `needed`. */
Status auth_require(Ctx *ctx, Role needed);
