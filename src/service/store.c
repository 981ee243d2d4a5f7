#include "service/store.h"

#include "service/library.h"
#include "text/fold.h"

static Status describe(Ctx *ctx, const CatalogueEntry *source, StoreEntry *entry)
{
    Item *copy;
    TRY(items_find_store_copy(ctx->workspace, source->kind, source->id, &copy));
    *entry = (StoreEntry){
        .source = source,
        .copy_id = copy ? copy->id : STR_ABSENT,
        .update_available = copy && !str_equal(copy->store_hash, source->content_hash),
    };
    return STATUS_OK;
}

static bool mentions(Ctx *ctx, const CatalogueEntry *source, Str needle)
{
    const Str parts[] = {source->id, source->name, source->description, source->content};
    ArenaMark mark = arena_mark(ctx->arena);
    bool found = !needle.len;
    for (size_t i = 0; i < COUNT_OF(parts) && !found; i++)
        found = str_contains(fold_text(ctx->arena, parts[i]), needle.data);
    arena_rewind(ctx->arena, mark);
    return found;
}

Status store_list(Ctx *ctx, Str kind, Str search, StoreEntryList *entries)
{
    if (str_present(kind) && !kind_named(kind))
        return FAIL_FIELD(ctx->error, "kind", "the Store has no kind %.*s", STR_ARG(kind));
    const CatalogueView *view;
    TRY(catalogue_view(ctx->catalogue, ctx->arena, &view, ctx->error));

    Str needle = fold_text(ctx->arena, search);
    *entries = (StoreEntryList){0};
    LIST_EACH (const CatalogueEntry, source, view->entries) {
        if ((str_present(kind) && source->kind != kind_named(kind)) ||
            !mentions(ctx, source, needle))
            continue;
        StoreEntry entry;
        TRY(describe(ctx, source, &entry));
        LIST_ADD(ctx->arena, entries, entry);
    }
    return STATUS_OK;
}

static Status find_source(Ctx *ctx, Str kind, Str id, const CatalogueEntry **source)
{
    const CatalogueView *view;
    TRY(catalogue_view(ctx->catalogue, ctx->arena, &view, ctx->error));
    *source = catalogue_find(view->entries, kind_named(kind), id);
    if (*source)
        return STATUS_OK;
    const CatalogueEntry *skipped = catalogue_find(view->skipped, kind_named(kind), id);
    if (skipped)
        return FAIL(ctx->error, STATUS_NOT_FOUND, "catalogue_file_skipped",
                    "the catalogue file %s was skipped: %s", skipped->file, skipped->problem);
    return FAIL(ctx->error, STATUS_NOT_FOUND, "not_found", "the Store has no %.*s %.*s",
                STR_ARG(kind), STR_ARG(id));
}

Status store_get(Ctx *ctx, Str kind, Str id, StoreEntry *entry)
{
    const CatalogueEntry *source;
    TRY(find_source(ctx, kind, id, &source));
    return describe(ctx, source, entry);
}

Status store_import(Ctx *ctx, Str kind, Str id, Item **copy)
{
    const CatalogueEntry *source;
    TRY(find_source(ctx, kind, id, &source));
    TRY(items_find_store_copy(ctx->workspace, source->kind, source->id, copy));
    if (*copy)
        return library_at_version(ctx, (*copy)->seq, LATEST_VERSION, copy);

    ItemChange change = {
        .name = source->name,
        .content = source->content,
        .description = source->description,
        .tags = &source->tags,
        .store_id = source->id,
        .slug_words = source->id,
    };
    return library_create(ctx, source->kind, &change, copy);
}
