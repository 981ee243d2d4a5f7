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

static Str config_line(Ctx *ctx, const Item *item)
{
    return item->config.len ? str_format(ctx->arena, "%s\n", item->config.data) : STR("");
}

Status history_diff(Ctx *ctx, const Item *item, VersionDiff *diff)
{
    Item nothing = {.content = STR("")};
    Item *from = &nothing;
    Item *to;
    TRY(library_at_version(ctx, item->seq, diff->to, &to));
    diff->to = to->version;
    if (!diff->from)
        diff->from = to->version - 1;
    if (diff->from)
        TRY(library_at_version(ctx, item->seq, diff->from, &from));

    Buffer *out = buffer_new(ctx->arena);
    TRY(diff_unified(out, side(ctx, from, "content", from->content),
                     side(ctx, to, "content", to->content), ctx->error));
    TRY(diff_unified(out, side(ctx, from, "config", config_line(ctx, from)),
                     side(ctx, to, "config", config_line(ctx, to)), ctx->error));
    diff->text = buffer_str(out);
    return STATUS_OK;
}

Status history_restore(Ctx *ctx, const Item *old, Item **restored)
{
    ItemChange change = {
        .content = old->content,
        .config = old->config,
        .drops_config = !str_present(old->config),
        .commit_message = str_format(ctx->arena, "Restore version %" PRId64, old->version),
    };
    return library_update(ctx, kind_named(old->kind), old->id, &change, restored);
}
