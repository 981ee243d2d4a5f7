#include <inttypes.h>

#include "service/item_uris.h"
#include "service/labelling.h"
#include "service/restoring.h"

typedef struct Restorer {
    Ctx *ctx;
    const Json *record;
    const Kind *kind;
    ItemChange details; /* empty where what is here is as new */
    Millis updated_at;
    int64_t seq;
    Json *to_delete; /* the numbers of versions that were deleted there */
} Restorer;

static Body body_of(Arena *arena, const Json *parts, Str text)
{
    Body body = {.content = text};
    body_read_parts(arena, parts, &body);
    return body;
}

static bool is_marked_deleted(const ExportedVersion *version)
{
    return json_object_get_boolean(json_get(version->details, "deleted"));
}

static Status is_alike(void *data, const ExportedVersion *version, bool *alike)
{
    const Restorer *restorer = data;
    Body body = body_of(restorer->ctx->arena, version->details, version->text);
    Item *item;
    TRY(library_at_version(restorer->ctx, restorer->seq, version->number, &item));
    *alike = is_marked_deleted(version) || body_equal(&body, &item->body);
    return STATUS_OK;
}

static Status append(void *data, const ExportedVersion *version)
{
    Restorer *restorer = data;
    Ctx *ctx = restorer->ctx;
    Body body = body_of(ctx->arena, version->details, version->text);
    ItemChange change = restorer->details;
    change.body = body_as_change(&body);
    change.commit_message = json_text(json_get(version->details, "commitMessage"));
    change.provenance = (Provenance){
        .id = json_text(json_get(restorer->record, "id")),
        .created_at = json_time(json_get(restorer->record, "createdAt")),
        .updated_at = restorer->updated_at,
        .author = json_text(json_get(version->details, "author")),
        .saved_at = json_time(json_get(version->details, "createdAt")),
        .is_history = true,
    };
    Item *item;
    TRY(restorer->seq ? library_update(ctx, restorer->kind, change.provenance.id, &change, &item)
                      : library_create(ctx, restorer->kind, &change, &item));
    if (is_marked_deleted(version))
        json_append(ctx->arena, restorer->to_delete,
                    json_made(ctx->arena, json_object_new_int64(item->version)));
    restorer->seq = item->seq;
    restorer->details = (ItemChange){0};
    return STATUS_OK;
}

static ItemChange read_details(Arena *arena, const Json *record)
{
    StrList *tags = ARENA_NEW(arena, StrList);
    *tags = json_texts(arena, json_get(record, "tags"));
    Json *metadata = json_get(record, "metadata");
    ItemChange details = {
        .name = json_text(json_get(record, "name")),
        .description = json_text(json_get(record, "description")),
        .store_id = json_text(json_get(record, "storeId")),
        .tags = tags,
        .metadata = json_is_object(metadata) ? json_serialize(arena, metadata) : STR_ABSENT,
    };
    const Json *base = json_get(record, "storeBase");
    if (str_present(json_text(json_get(base, "content")))) {
        Body *store_body = ARENA_NEW(arena, Body);
        *store_body = body_of(arena, base, json_text(json_get(base, "content")));
        details.store_body = store_body;
    }
    return details;
}

static Status choose_addresses(Restorer *restorer, StrList *warnings)
{
    Ctx *ctx = restorer->ctx;
    Str slug = json_text(json_get(restorer->record, "slug"));
    Str uri = json_text(json_get(restorer->record, "uri"));
    int64_t slug_holder;
    int64_t uri_holder = 0;
    TRY(items_resolve(ctx->workspace, restorer->kind, slug, &slug_holder));
    if (uri.len)
        TRY(item_uris_holder(ctx, uri, &uri_holder));
    restorer->details.slug_words = slug;
    restorer->details.slug = slug_holder ? STR_ABSENT : slug;
    restorer->details.uri = uri_holder ? STR_ABSENT : uri;
    if (slug_holder || uri_holder)
        LIST_ADD(ctx->arena, warnings,
                 str_format(ctx->arena, "%.*s is taken here, so it gets another %s",
                            STR_ARG(uri_holder ? uri : slug), uri_holder ? "URI" : "slug"));
    return STATUS_OK;
}

/* Labels go only on versions that have just arrived, so an old export never rolls one back. */
static Status restore_labels(const Restorer *restorer, int64_t first_new, int64_t last,
                             StrList *warnings)
{
    Ctx *ctx = restorer->ctx;
    Json *labels = json_get(restorer->record, "labels");
    StrList names = json_keys(ctx->arena, labels);
    LIST_EACH (const Str, label, names) {
        int64_t version = json_object_get_int64(json_get(labels, label->data));
        int64_t present;
        Item *item;
        TRY(labels_version(ctx->workspace, restorer->seq, *label, &present));
        if (version == present || version < 1 || version > last)
            continue;
        if (version < first_new) {
            LIST_ADD(ctx->arena, warnings,
                     str_format(ctx->arena,
                                "%s is on version %" PRId64
                                " in the export, but stays as it is here",
                                label->data, version));
            continue;
        }
        TRY(library_at_version(ctx, restorer->seq, version, &item));
        TRY(labelling_move(ctx, item, *label));
    }
    return STATUS_OK;
}

static Status delete_versions(const Restorer *restorer)
{
    Ctx *ctx = restorer->ctx;
    IntList live;
    TRY(items_live_versions(ctx->workspace, restorer->seq, &live));
    for (size_t i = 0; i < json_length(restorer->to_delete) && i + 1 < live.count; i++) {
        ArenaMark mark = arena_mark(ctx->arena);
        Item *item;
        TRY(library_at_version(ctx, restorer->seq,
                               json_object_get_int64(json_at(restorer->to_delete, i)), &item));
        TRY(items_delete_version(ctx->workspace, item, item->updated_at));
        arena_rewind(ctx->arena, mark);
    }
    return STATUS_OK;
}

Status restoring_item(const Restoration *restoration)
{
    Ctx *ctx = restoration->ctx;
    ImportResult *result = restoration->result;
    const Json *record = restoration->record;
    result->kind = json_text(json_get(record, "kind"));
    Restorer restorer = {ctx,
                         record,
                         kind_named(result->kind),
                         read_details(ctx->arena, record),
                         json_time(json_get(record, "updatedAt")),
                         .to_delete = json_own(ctx->arena, json_object_new_array())};
    VersionKeeper keeper = {is_alike, append, &restorer};
    if (!restorer.kind)
        return FAIL_FIELD(ctx->error, "kind", "its kind must be one of: %s",
                          kind_names(ctx->arena).data);

    TRY(items_resolve(ctx->workspace, restorer.kind, result->id, &restorer.seq));
    if (restorer.seq) {
        Item *item;
        TRY(library_at_version(ctx, restorer.seq, LATEST_VERSION, &item));
        keeper.known = item->last_version;
        if (item->updated_at >= restorer.updated_at) {
            restorer.details = (ItemChange){0};
            restorer.updated_at = item->updated_at;
        }
    } else {
        TRY(choose_addresses(&restorer, &result->warnings));
    }

    int64_t before = keeper.known;
    TRY(restoring_versions(restoration, &keeper));
    if (!restorer.seq)
        return FAIL(ctx->error, STATUS_INVALID, "unreadable_file", "its version 1 is missing");
    if (result->status == IMPORT_SKIPPED)
        return STATUS_OK;
    result->status = before ? result->status : IMPORT_CREATED;
    TRY(delete_versions(&restorer));
    TRY(restore_labels(&restorer, before + 1, keeper.known, &result->warnings));
    return restoring_source(restoration, restorer.seq);
}
