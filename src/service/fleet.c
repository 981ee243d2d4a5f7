#include "service/fleet.h"

#include <stdlib.h>

const char *const drift_names[] = {"current", "behind", "edited", NULL};

Drift fleet_drift(const Binding *binding)
{
    if (!str_equal(binding->prompt_hash, binding->given))
        return DRIFT_EDITED;
    bool differs = binding->due_version && !str_equal(binding->due_hash, binding->given);
    return differs ? DRIFT_BEHIND : DRIFT_CURRENT;
}

Status fleet_bindings(Ctx *ctx, BindingList *bindings)
{
    return applies_bindings(ctx->workspace, bindings);
}

static int by_template_and_label(const void *left, const void *right)
{
    const Binding *a = left;
    const Binding *b = right;
    int order = str_compare(a->item_id, b->item_id);
    return order ? order : str_compare(a->label, b->label);
}

/* Sorted so that those that can share an apply stand together. */
static Status find_behind(Ctx *ctx, const StrList *only, BindingList *behind)
{
    BindingList all;
    TRY(fleet_bindings(ctx, &all));
    StrList wanted = only ? str_list_sorted(ctx->arena, *only) : (StrList){0};
    *behind = (BindingList){0};
    LIST_EACH (const Binding, binding, all) {
        if (fleet_drift(binding) == DRIFT_BEHIND &&
            (!only || str_list_has(wanted, binding->agent_id)))
            LIST_ADD(ctx->arena, behind, *binding);
    }
    if (behind->count)
        qsort(behind->at, behind->count, sizeof(Binding), by_template_and_label);
    return STATUS_OK;
}

Status fleet_update(Ctx *ctx, const StrList *only, FleetUpdate *update)
{
    BindingList behind;
    TRY(find_behind(ctx, only, &behind));
    *update = (FleetUpdate){0};
    for (size_t next = 0; next < behind.count;) {
        const Binding *first = &behind.at[next];
        ApplyPlan plan = {
            .item = {.kind = &kinds[KIND_PROMPT],
                     .reference = first->item_id,
                     .label = first->label},
        };
        for (; next < behind.count && by_template_and_label(first, &behind.at[next]) == 0; next++)
            LIST_ADD(ctx->arena, &plan.agent_ids, behind.at[next].agent_id);

        ApplyResult result;
        TRY(apply_to_agents(ctx, &plan, &result));
        update->updated += result.applied;
        LIST_ADD(ctx->arena, &update->apply_ids, result.apply_id);
    }
    return STATUS_OK;
}
