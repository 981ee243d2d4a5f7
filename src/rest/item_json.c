#include "rest/item_json.h"

#include "base/utf8.h"

const Shape shape_prompt_text = {.type = SHAPE_STRING, .max_bytes = ITEM_MAX_TEXT_BYTES};
const Shape shape_description = {.type = SHAPE_STRING, .max_bytes = ITEM_MAX_DESCRIPTION_BYTES};

const Shape shape_agent_ref = {
    .type = SHAPE_OBJECT,
    .name = "AgentRef",
    .fields = FIELDS({"id", &shape_text, REQUIRED}, {"name", &shape_text, REQUIRED},
                     {"avatarUrl", &shape_text}),
};

static const Shape item_details = {
    .type = SHAPE_OBJECT,
    .fields = FIELDS({"id", &shape_text, REQUIRED}, {"name", &shape_text, REQUIRED},
                     {"slug", &shape_text, REQUIRED, "Stands for the id in any path."},
                     {"storeId", &shape_text, OPTIONAL, "The Store entry that it is a copy of."},
                     {"createdAt", &shape_time, REQUIRED}, {"updatedAt", &shape_time, REQUIRED},
                     {"version", &shape_positive, REQUIRED},
                     {"labels", &shape_texts, REQUIRED, "Those that name this version."},
                     {"tags", &shape_texts, REQUIRED}, {"description", &shape_text},
                     {"config", &shape_any_object}, {"metadata", &shape_any_object}),
};

const Shape shape_item = {
    .type = SHAPE_OBJECT,
    .name = "Item",
    .base = &item_details,
    .fields = FIELDS({"content", &shape_text, REQUIRED}),
};

const Shape shape_listed_item = {
    .type = SHAPE_OBJECT,
    .name = "ListedItem",
    .base = &item_details,
    .fields = FIELDS({"content", &shape_text, OPTIONAL, "Left out with view=summary."},
                     {"preview", &shape_text, OPTIONAL, "The first 200 characters, in its place."},
                     {"boundAgents", ARRAY_OF(&shape_agent_ref), REQUIRED}),
};

static Status emit_members(Ctx *ctx, Emitter *out, const Item *item, bool summary)
{
    StrList labels;
    TRY(library_labels(ctx, item, &labels));
    emit_str(out, "id", item->id);
    emit_str(out, "name", item->name);
    if (summary)
        emit_str(out, "preview", utf8_take(item->content, PREVIEW_CHARACTERS));
    else
        emit_str(out, "content", item->content);
    emit_str(out, "storeId", item->store_id);
    emit_time(out, "createdAt", item->created_at);
    emit_time(out, "updatedAt", item->updated_at);
    emit_str(out, "slug", item->slug);
    emit_int(out, "version", item->version);
    emit_strs(out, "labels", labels);
    emit_serialized(out, "tags", item->tags);
    emit_str(out, "description", item->description);
    emit_serialized(out, "config", item->config);
    emit_serialized(out, "metadata", item->metadata);
    return STATUS_OK;
}

Status reply_item(Request *req, Reply *reply, const Item *item)
{
    emit_object(&reply->json, NULL);
    TRY(emit_members(req->ctx, &reply->json, item, false));
    emit_object_end(&reply->json);
    reply_tag_body(reply);
    return STATUS_OK;
}

void emit_agent_ref_members(Emitter *out, const Agent *agent)
{
    emit_str(out, "id", agent->id);
    emit_str(out, "name", agent->name);
    emit_str(out, "avatarUrl", str_unless_empty(agent->avatar_url));
}

Status emit_listed_item(Ctx *ctx, Emitter *out, const Item *item, AgentList bound, bool summary)
{
    emit_object(out, NULL);
    TRY(emit_members(ctx, out, item, summary));
    emit_array(out, "boundAgents");
    LIST_EACH (const Agent, agent, bound) {
        emit_object(out, NULL);
        emit_agent_ref_members(out, agent);
        emit_object_end(out);
    }
    emit_array_end(out);
    emit_object_end(out);
    return STATUS_OK;
}
