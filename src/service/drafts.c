#include "service/drafts.h"

#include "base/crypto.h"
#include "text/slug.h"

Status drafts_from_item(Ctx *ctx, const Item *item, Draft *draft)
{
    Json *tags;
    *draft = (Draft){
        .kind = item->kind,
        .name = item->name,
        .slug = item->slug,
        .description = item->description,
        .uri = item->uri,
        .body = item->body,
    };
    TRY(json_parse(ctx->arena, item->tags, &tags, ctx->error));
    draft->tags = json_texts(ctx->arena, tags);
    if (item->metadata.len && !str_is(item->metadata, "{}"))
        TRY(json_parse(ctx->arena, item->metadata, &draft->metadata, ctx->error));
    return STATUS_OK;
}

/* Tools want a subagent's name in lower-case ASCII. */
static Str slug_of(Ctx *ctx, const Agent *agent)
{
    Str slug = slug_from_name(ctx->arena, agent->name);
    if (slug.len)
        return slug;
    return str_format(ctx->arena, "agent-%.8s", crypto_digest(ctx->arena, agent->id).data);
}

Status drafts_from_agent(Ctx *ctx, const Agent *agent, Draft *draft)
{
    *draft = (Draft){
        .kind = STR(DRAFT_AGENT),
        .id = agent->id,
        .name = agent->name,
        .slug = slug_of(ctx, agent),
        .description = str_unless_empty(agent->description),
        .created_at = agent->created_at,
        .updated_at = agent->updated_at,
    };
    TRY(json_parse(ctx->arena, agent->settings, &draft->agent, ctx->error));
    Json *metadata = json_get(draft->agent, "metadata");
    if (metadata)
        draft->metadata = json_own(ctx->arena, json_object_get(metadata));
    json_object_object_del(draft->agent, "metadata");
    json_set_text(ctx->arena, draft->agent, "avatarUrl", agent->avatar_url);
    json_set_text(ctx->arena, draft->agent, "outputStyle", agent->output_style);
    return presets_prompt(ctx, agent, &draft->body.content);
}

PresetChange drafts_preset_change(Ctx *ctx, const Draft *draft)
{
    PresetChange change = {
        .id = draft->id,
        .name = draft->name,
        .description = draft->description,
        .avatar_url = json_text(json_get(draft->agent, "avatarUrl")),
        .output_style = json_text(json_get(draft->agent, "outputStyle")),
        .system_prompt = draft->body.content,
        .settings = json_new_object(ctx->arena),
    };
    json_object_object_foreach (draft->agent, key, value) {
        if (!str_is(STR("avatarUrl"), key) && !str_is(STR("outputStyle"), key))
            json_set(ctx->arena, change.settings, key, json_object_get(value));
    }
    if (draft->metadata)
        json_set(ctx->arena, change.settings, "metadata", json_object_get(draft->metadata));
    return change;
}
