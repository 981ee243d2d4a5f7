/* Backs up everything that the server stores, and brings it back. */
#pragma once

#include "service/check.h"

/* The report counts the workspaces that were copied, and names those that could not be. */
Status backing_up_take(Ctx *ctx, const char *to, CheckReport *report);

/* Into an empty home, which is then checked. */
Status backing_up_restore(Ctx *ctx, const char *backup, Home *to, CheckReport *report);

/* Copies the whole install to an empty home, compares every row, and then checks the copy. */
Status backing_up_move(Ctx *ctx, Home *to, size_t *rows, CheckReport *report);
