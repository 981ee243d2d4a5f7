/* The rule for every name that people give: trimmed, in any script, and not too long. */
#pragma once

#include "service/ctx.h"

Status names_clean(Ctx *ctx, const char *field, Str given, Str *name);

Status names_check_description(Ctx *ctx, Str description);
