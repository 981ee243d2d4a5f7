/* The trash: deleted items and agents, which come back whole or go for good. */
#pragma once

#include "service/ctx.h"
#include "storage/trash.h"

/* Most recently deleted first. */
Status recycling_list(Ctx *ctx, PageRequest request, Page *page);
Status recycling_entry(Ctx *ctx, int64_t key, Trashed **trashed, Str *text);

/* `restored` has the slug or id that it got. If its own was taken, `warnings` says so. */
Status recycling_restore(Ctx *ctx, Str id, Trashed **restored, StrList *warnings);

Status recycling_purge(Ctx *ctx, Str id);
