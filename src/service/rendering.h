/* Renders items and drafts, with the workspace's templates and resources to draw on. */
#pragma once

#include "service/library.h"
#include "text/render.h"

/* For one render. */
Shelf rendering_shelf(Ctx *ctx);

/* As library_get, but as the first step of a read it can often leave the database alone. */
Status rendering_find(Ctx *ctx, const ItemSelector *selector, Item **item);

Status rendering_run(Ctx *ctx, const RenderJob *job, Rendered *rendered);

/* Checks a body that was never saved, so that it can be rendered. */
Status rendering_clean_draft(Ctx *ctx, Body *body);

Status rendering_of_item(Ctx *ctx, const Item *item, Json *values, Rendered *rendered);

/* The released version of the resource that has, or whose template matches, this URI. */
Status rendering_read_resource(Ctx *ctx, Str uri, Message *contents);

/* Its description, or else its first line of text, or else its name. */
Str rendering_describe(const Item *item);
