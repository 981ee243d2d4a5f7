#include "service/apply.h"

#include "service/presets.h"
#include "storage/applies.h"

/* Agent Spaces' built-in generator has a prompt of its own, which nothing may be applied over. */
static bool takes_applies(Str agent_id)
{
    return !str_is(agent_id, "agent-generator");
}

Status apply_candidates(Ctx *ctx, AgentList *candidates)
{
    Page all;
    TRY(presets_list(ctx, (PageRequest){0}, &all));
    *candidates = (AgentList){0};
    LIST_EACH (const int64_t, key, all.keys) {
        Agent *agent;
        TRY(presets_entry(ctx, *key, &agent));
        if (takes_applies(agent->id))
            LIST_ADD(ctx->arena, candidates, *agent);
    }
    return STATUS_OK;
}

static bool is_style(const Item *item)
{
    return kind_named(item->kind)->id == KIND_OUTPUT_STYLE;
}

static Status preview(Ctx *ctx, const Item *item, const Agent *agent, ApplyResult *result)
{
    ApplyChange change = {
        .agent_id = agent->id,
        .agent_name = agent->name,
        .before = agent->output_style,
        .after = item->id,
    };
    if (!is_style(item)) {
        TRY(presets_prompt(ctx, agent, &change.before));
        change.after = item->content;
    }
    LIST_ADD(ctx->arena, &result->changes, change);
    return STATUS_OK;
}

static Status give(Ctx *ctx, const Item *item, const Apply *apply, Agent *agent)
{
    Tx *tx = ctx->workspace;
    agent->updated_at = ctx_time_after(ctx, agent->updated_at);
    if (is_style(item)) {
        TRY(applies_add_agent(tx, apply, agent, agent->output_style));
        agent->output_style = item->id;
        return agents_save(tx, agent);
    }
    TRY(applies_add_agent(tx, apply, agent, agent->prompt_hash));
    return agents_save_with_prompt(tx, agent, item->content_hash, apply->author, apply->seq);
}

static Status find_targets(Ctx *ctx, StrList ids, AgentList *targets, SkippedList *skipped)
{
    StrList distinct = str_list_distinct(ctx->arena, ids);
    LIST_EACH (const Str, id, distinct) {
        Agent *agent;
        TRY(agents_find(ctx->workspace, *id, &agent));
        if (!takes_applies(*id))
            LIST_ADD(ctx->arena, skipped, ((Skipped){*id, "built-in agent"}));
        else if (!agent)
            LIST_ADD(ctx->arena, skipped, ((Skipped){*id, "agent preset not found"}));
        else
            LIST_ADD(ctx->arena, targets, *agent);
    }
    return STATUS_OK;
}

Status apply_to_agents(Ctx *ctx, const ApplyPlan *plan, ApplyResult *result)
{
    Item *item;
    AgentList targets = {0};
    *result = (ApplyResult){0};
    TRY(library_get(ctx, &plan->item, &item));
    TRY(find_targets(ctx, plan->agent_ids, &targets, &result->skipped));
    result->applied = (int64_t)targets.count;

    if (plan->dry_run) {
        LIST_EACH (const Agent, agent, targets)
            TRY(preview(ctx, item, agent, result));
        return STATUS_OK;
    }

    Apply apply = {
        .id = ctx_new_id(ctx, "apply"),
        .kind = item->kind,
        .item_id = item->id,
        .item_version = item->version,
        .author = ctx->caller.user_name,
        .created_at = ctx->now,
    };
    TRY(applies_insert(ctx->workspace, &apply));
    LIST_EACH (Agent, agent, targets)
        TRY(give(ctx, item, &apply, agent));
    result->apply_id = apply.id;
    return STATUS_OK;
}
