/* Between what is stored and what a file holds. */
#pragma once

#include "formats/draft.h"
#include "service/library.h"
#include "service/presets.h"

Status drafts_from_item(Ctx *ctx, const Item *item, Draft *draft);
Status drafts_from_agent(Ctx *ctx, const Agent *agent, Draft *draft);

PresetChange drafts_preset_change(Ctx *ctx, const Draft *draft);
