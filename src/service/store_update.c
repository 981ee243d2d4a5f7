#include "service/store_update.h"

#include "service/store.h"
#include "storage/texts.h"

static Status merge_with(Ctx *ctx, const StoreUpdatePlan *plan, const CatalogueEntry *source,
                         StoreUpdate *update)
{
    if (str_present(plan->store_hash) && !str_equal(plan->store_hash, source->content_hash))
        return FAIL_AT(ctx->error, STATUS_STALE, "store_changed", "storeHash",
                       "the Store's text has changed again; start the update anew");
    if (str_present(plan->resolution)) {
        if (!str_present(plan->store_hash))
            return FAIL_FIELD(ctx->error, "storeHash", "storeHash required with content");
        if (diff_has_conflict_marker(plan->resolution))
            return FAIL_AT(ctx->error, STATUS_INVALID, "conflict_unresolved", "content",
                           "content still holds a conflict marker");
        update->merge = (Merge){.text = plan->resolution};
        return STATUS_OK;
    }
    Str base;
    TRY(texts_get(ctx->workspace, update->item->store_hash, &base));
    return diff_merge(ctx->arena, base, update->item->content, source->content, &update->merge,
                      ctx->error);
}

Status store_update(Ctx *ctx, const StoreUpdatePlan *plan, StoreUpdate *update)
{
    StoreEntry entry;
    *update = (StoreUpdate){0};
    TRY(library_get(ctx, &(ItemSelector){.kind = plan->kind, .reference = plan->reference},
                    &update->item));
    Item *item = update->item;
    if (!str_present(item->store_id))
        return FAIL(ctx->error, STATUS_CONFLICT, "not_from_store",
                    "it is not a copy of a Store entry");
    TRY(store_get(ctx, item->kind, item->store_id, &entry));
    update->store_hash = entry.source->content_hash;
    if (str_equal(item->store_hash, update->store_hash) && !str_present(plan->resolution))
        return STATUS_OK;

    TRY(merge_with(ctx, plan, entry.source, update));
    Str merged = update->merge.text;
    if (update->merge.conflicts.count)
        return STATUS_OK;
    if (!merged.len || merged.len > ITEM_MAX_TEXT_BYTES)
        return FAIL(ctx->error, STATUS_CONFLICT, "merge_unusable", "the merged text would be %s",
                    merged.len ? "larger than its limit of 1 MiB" : "empty");
    if (plan->dry_run) {
        item->content = merged;
        return STATUS_OK;
    }
    ItemChange change = {
        .content = merged,
        .store_text = entry.source->content,
        .commit_message = STR("Update from the Store"),
    };
    return library_update(ctx, plan->kind, item->id, &change, &update->item);
}
