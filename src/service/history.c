#include "service/history.h"

#include <inttypes.h>

#include "text/diff.h"

Page history_versions(Ctx *ctx, const Item *item, PageRequest request)
{
    return page_of_countdown(ctx->arena, item->latest_version, request);
}

static DiffSide side(Ctx *ctx, const Item *item, const char *part, Str text)
{
    return (DiffSide){str_format(ctx->arena, "v%" PRId64 "/%s", item->version, part).data, text};
}

/* A list has a line for each entry, so that a diff shows which of them changed. */
static Status part_lines(Ctx *ctx, const Item *item, const BodyPart *part, DiffSide *lines)
{
    Str text = body_get(&item->body, part);
    Buffer *out = buffer_new(ctx->arena);
    Json *value = NULL;
    if (part->is_json && text.len)
        TRY(json_parse(ctx->arena, text, &value, ctx->error));
    for (size_t i = 0; i < json_length(value); i++)
        buffer_format(out, "%s\n", json_serialize(ctx->arena, json_at(value, i)).data);
    if (text.len && !json_is_array(value))
        buffer_format(out, "%.*s\n", STR_ARG(text));
    *lines = side(ctx, item, part->name, buffer_str(out));
    return STATUS_OK;
}

Status history_diff(Ctx *ctx, const Item *item, VersionDiff *diff)
{
    Item nothing = {.body.content = STR("")};
    Item *from = &nothing;
    Item *to;
    TRY(library_at_version(ctx, item->seq, diff->to, &to));
    diff->to = to->version;
    if (!diff->from)
        diff->from = to->version - 1;
    if (diff->from)
        TRY(library_at_version(ctx, item->seq, diff->from, &from));

    Buffer *out = buffer_new(ctx->arena);
    TRY(diff_unified(out, side(ctx, from, "content", from->body.content),
                     side(ctx, to, "content", to->body.content), ctx->error));
    EACH_BODY_PART (part) {
        DiffSide before;
        DiffSide after;
        TRY(part_lines(ctx, from, part, &before));
        TRY(part_lines(ctx, to, part, &after));
        TRY(diff_unified(out, before, after, ctx->error));
    }
    diff->text = buffer_str(out);
    return STATUS_OK;
}

Status history_restore(Ctx *ctx, const Item *old, Item **restored)
{
    ItemChange change = {
        .body = body_as_change(&old->body),
        .commit_message = str_format(ctx->arena, "Restore version %" PRId64, old->version),
    };
    return library_update(ctx, kind_named(old->kind), old->id, &change, restored);
}
