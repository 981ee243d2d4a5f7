/* Saves what a file holds. The same source again is the same item or agent, never a second one. */
#pragma once

#include "formats/format.h"
#include "service/ctx.h"
#include "service/import_result.h"

Status draft_saving_run(Ctx *ctx, Str source_path, const FileFormat *format, const Draft *draft,
                        ImportResult *result);
