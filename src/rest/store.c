#include "service/store.h"
#include "rest/item_json.h"
#include "rest/table.h"

static const Shape listed_entry = {
    .type = SHAPE_OBJECT,
    .name = "ListedStoreEntry",
    .fields = FIELDS({"id", &shape_text, REQUIRED}, {"kind", &shape_text, REQUIRED},
                     {"name", &shape_text, REQUIRED}, {"description", &shape_text, REQUIRED},
                     {"tags", &shape_texts, REQUIRED},
                     {"imported", &shape_boolean, REQUIRED, "This workspace has a copy."},
                     {"updateAvailable", &shape_boolean, REQUIRED,
                      "The Store's text has changed since that copy was made."}),
};

static const Shape whole_entry = {
    .type = SHAPE_OBJECT,
    .name = "StoreEntry",
    .base = &listed_entry,
    .fields = FIELDS({"content", &shape_text, REQUIRED}),
};

static const Field list_query[] = {
    {"kind", &shape_short_text, OPTIONAL, "Such as prompt or output-style."},
    {"q", &shape_short_text, OPTIONAL, "Part of the id, name, description or text."},
    {0},
};

static void emit_entry(Emitter *out, const StoreEntry *entry, Str content)
{
    const CatalogueEntry *source = entry->source;
    emit_object(out, NULL);
    emit_str(out, "id", source->id);
    emit_text(out, "kind", source->kind->name);
    emit_str(out, "name", source->name);
    emit_str(out, "description", str_or(source->description, STR("")));
    emit_strs(out, "tags", source->tags);
    emit_bool(out, "imported", entry->imported);
    emit_bool(out, "updateAvailable", entry->update_available);
    emit_str(out, "content", content);
    emit_object_end(out);
}

static Status list_entries(Request *req, Reply *reply)
{
    StoreEntryList entries;
    TRY(store_list(req->ctx, request_query(req, "kind"), request_query(req, "q"), &entries));
    emit_array(&reply->json, NULL);
    LIST_EACH (const StoreEntry, entry, entries)
        emit_entry(&reply->json, entry, STR_ABSENT);
    emit_array_end(&reply->json);
    return STATUS_OK;
}

static Status get_entry(Request *req, Reply *reply)
{
    StoreEntry entry;
    TRY(store_get(req->ctx, request_param(req, "kind"), request_param(req, "id"), &entry));
    emit_entry(&reply->json, &entry, entry.source->content);
    return STATUS_OK;
}

static Status import_entry(Request *req, Reply *reply)
{
    Item *copy;
    TRY(store_import(req->ctx, request_param(req, "kind"), request_param(req, "id"), &copy));
    return reply_item(req, reply, copy);
}

static const Operation operations[] = {
    {
        .method = "GET",
        .path = "/api/store",
        .id = "listStore",
        .summary = "List the Store",
        .access = ACCESS_VIEWER,
        .effect = READS_WORKSPACE,
        .query = list_query,
        .output = ARRAY_OF(&listed_entry),
        .handler = list_entries,
    },
    {
        .method = "GET",
        .path = "/api/store/{kind}/{id}",
        .id = "getStoreEntry",
        .summary = "Get a Store entry with its text",
        .access = ACCESS_VIEWER,
        .effect = READS_WORKSPACE,
        .output = &whole_entry,
        .handler = get_entry,
    },
    {
        .method = "POST",
        .path = "/api/store/{kind}/{id}/import",
        .id = "importStoreEntry",
        .summary = "Copy a Store entry into the workspace, or get the copy that it has",
        .access = ACCESS_EDITOR,
        .effect = WRITES_WORKSPACE,
        .output = &shape_item,
        .handler = import_entry,
    },
    {0},
};

const OperationGroup rest_store = {"Store", "Ready-made items, shared by all.", operations};
