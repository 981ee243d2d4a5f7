#include "formats/agent_json.h"
#include "service/drafts.h"
#include "service/restoring.h"
#include "storage/applies.h"

typedef struct Restorer {
    Ctx *ctx;
    Str id;
    Millis updated_at;
} Restorer;

static Status is_alike(void *data, const ExportedVersion *version, bool *alike)
{
    const Restorer *restorer = data;
    Agent *agent;
    AgentVersion *known;
    TRY(presets_get(restorer->ctx, restorer->id, &agent));
    TRY(presets_version(restorer->ctx, agent, version->number, &known));
    *alike = str_equal(known->prompt, version->text);
    return STATUS_OK;
}

static Status append(void *data, const ExportedVersion *version)
{
    const Restorer *restorer = data;
    PresetChange change = {
        .system_prompt = version->text,
        .provenance = {.updated_at = restorer->updated_at,
                       .author = json_text(json_get(version->details, "author")),
                       .saved_at = json_time(json_get(version->details, "createdAt")),
                       .is_history = true},
    };
    Agent *agent;
    return presets_update(restorer->ctx, restorer->id, &change, &agent, &(StrList){0});
}

/* So that drift is seen as before. There is nothing to undo it to, so it lists no agent. */
static Status restore_binding(Ctx *ctx, const Json *applied, Agent *agent)
{
    Json *arguments = json_get(applied, "arguments");
    Apply apply = {
        .id = json_text(json_get(applied, "id")),
        .kind = str_from(kinds[KIND_PROMPT].name),
        .item_id = json_text(json_get(applied, "templateId")),
        .item_name = json_text(json_get(applied, "templateName")),
        .item_version = json_object_get_int64(json_get(applied, "version")),
        .label = json_text(json_get(applied, "label")),
        .given = json_text(json_get(applied, "promptHash")),
        .author = json_text(json_get(applied, "author")),
        .created_at = json_time(json_get(applied, "createdAt")),
        .arguments = json_is_object(arguments) ? json_serialize(ctx->arena, arguments) : STR_ABSENT,
    };
    if (!apply.id.len || !apply.item_id.len || !apply.item_name.len || !apply.given.len ||
        !apply.author.len || !apply.created_at || apply.item_version < 1)
        return STATUS_OK;
    Apply *known;
    TRY(applies_find(ctx->workspace, apply.id, &known));
    if (!known)
        TRY(applies_insert(ctx->workspace, &apply));
    agent->apply_seq = known ? known->seq : apply.seq;
    return agents_save(ctx->workspace, agent);
}

Status restoring_agent(const Restoration *restoration)
{
    Ctx *ctx = restoration->ctx;
    ImportResult *result = restoration->result;
    Draft draft = {0};
    Agent *agent;
    agent_json_read(ctx->arena, restoration->record, &draft);
    result->kind = draft.kind;
    result->warnings = draft.warnings;

    TRY(agents_find(ctx->workspace, draft.id, &agent));
    bool is_new = !agent;
    if (is_new) {
        PresetChange change = drafts_preset_change(ctx, &draft);
        change.system_prompt = STR_ABSENT;
        change.provenance =
            (Provenance){.created_at = draft.created_at, .updated_at = draft.updated_at};
        TRY(presets_create(ctx, &change, &agent, &(StrList){0}));
    } else if (agent->created_at != draft.created_at) {
        return import_skip(result, STR("another agent here has its id"));
    }

    Restorer restorer = {
        ctx, draft.id, agent->updated_at > draft.updated_at ? agent->updated_at : draft.updated_at};
    TRY(restoring_versions(restoration,
                           &(VersionKeeper){is_alike, append, &restorer, agent->prompt_version}));
    result->status = is_new ? IMPORT_CREATED : result->status;
    if (result->status > IMPORT_UPDATED)
        return STATUS_OK;
    TRY(presets_get(ctx, draft.id, &agent));
    TRY(restore_binding(ctx, json_get(restoration->record, "applied"), agent));
    return restoring_source(restoration, agent->seq);
}
