/* Looks for damage in every database and catalogue file. It repairs nothing. */
#pragma once

#include "service/ctx.h"

typedef struct CheckReport {
    size_t workspaces;
    StrList problems;
} CheckReport;

/* Opens its own transactions. */
Status check_everything(Ctx *ctx, CheckReport *report);
