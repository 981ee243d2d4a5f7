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
    AgentList all;
    TRY(agents_summaries(ctx->workspace, &all));
    *candidates = (AgentList){0};
    LIST_EACH (const Agent, agent, all) {
        if (takes_applies(agent->id))
            LIST_ADD(ctx->arena, candidates, *agent);
    }
    return STATUS_OK;
}

static bool is_style(const Item *item)
{
    return kind_named(item->kind)->id == KIND_OUTPUT_STYLE;
}

static Status preview(Ctx *ctx, const Item *item, int64_t agent_seq, ApplyResult *result)
{
    Agent *agent;
    TRY(presets_entry(ctx, agent_seq, &agent));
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

static Status give(Ctx *ctx, const Item *item, const Apply *apply, int64_t agent_seq)
{
    Tx *tx = ctx->workspace;
    Agent *agent;
    TRY(presets_entry(ctx, agent_seq, &agent));
    agent->updated_at = ctx_time_after(ctx, agent->updated_at);
    if (is_style(item)) {
        TRY(applies_add_agent(tx, apply, agent, agent->output_style));
        agent->output_style = item->id;
        return agents_save(tx, agent);
    }
    TRY(applies_add_agent(tx, apply, agent, agent->prompt_hash));
    return agents_save_with_prompt(tx, agent, item->content_hash, apply->author, apply->seq);
}

static Status find_targets(Ctx *ctx, StrList ids, IntList *targets, SkippedList *skipped)
{
    StrList distinct = str_list_distinct(ctx->arena, ids);
    LIST_EACH (const Str, id, distinct) {
        int64_t seq;
        TRY(agents_resolve(ctx->workspace, *id, &seq));
        if (!takes_applies(*id))
            LIST_ADD(ctx->arena, skipped, ((Skipped){*id, "built-in agent"}));
        else if (!seq)
            LIST_ADD(ctx->arena, skipped, ((Skipped){*id, "agent preset not found"}));
        else
            LIST_ADD(ctx->arena, targets, seq);
    }
    return STATUS_OK;
}

Status apply_to_agents(Ctx *ctx, const ApplyPlan *plan, ApplyResult *result)
{
    Item *item;
    IntList targets = {0};
    *result = (ApplyResult){0};
    TRY(library_get(ctx, &plan->item, &item));
    TRY(find_targets(ctx, plan->agent_ids, &targets, &result->skipped));
    result->applied = (int64_t)targets.count;

    if (plan->dry_run) {
        LIST_EACH (const int64_t, target, targets)
            TRY(preview(ctx, item, *target, result));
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
    LIST_EACH (const int64_t, target, targets) {
        ArenaMark mark = arena_mark(ctx->arena);
        TRY(give(ctx, item, &apply, *target));
        arena_rewind(ctx->arena, mark);
    }
    result->apply_id = apply.id;
    return STATUS_OK;
}
