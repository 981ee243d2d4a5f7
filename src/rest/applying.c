#include "rest/item_json.h"
#include "rest/table.h"
#include "service/apply.h"

#define APPLICABLE_KINDS (ONLY_KIND(KIND_PROMPT) | ONLY_KIND(KIND_OUTPUT_STYLE))

static const Shape prompt_candidate = {
    .type = SHAPE_OBJECT,
    .name = "PromptCandidate",
    .base = &shape_agent_ref,
    .fields = FIELDS({"description", &shape_text}, {"hasSystemPrompt", &shape_boolean, REQUIRED}),
};

static const Shape style_candidate = {
    .type = SHAPE_OBJECT,
    .name = "StyleCandidate",
    .base = &shape_agent_ref,
    .fields = FIELDS({"description", &shape_text}, {"hasOutputStyle", &shape_boolean, REQUIRED}),
};

static const Shape agent_ids = {
    .type = SHAPE_ARRAY, .items = &shape_short_text, .max_items = 10000};

static const Shape apply_request = {
    .type = SHAPE_OBJECT,
    .name = "ApplyRequest",
    .example = "{\"agentIds\":[\"reviewer\"]}",
    .fields =
        FIELDS({"agentIds", &agent_ids, REQUIRED | NOT_EMPTY, .if_lacking = "agentIds required"},
               {"version", &shape_positive}, {"label", &shape_short_text},
               {"dryRun", &shape_boolean, OPTIONAL, "Lists the changes, and makes none."}),
};

static const Shape skipped_agent = {
    .type = SHAPE_OBJECT,
    .name = "Skipped",
    .fields = FIELDS({"id", &shape_text, REQUIRED}, {"reason", &shape_text, REQUIRED}),
};

static const Shape apply_change = {
    .type = SHAPE_OBJECT,
    .name = "ApplyChange",
    .fields = FIELDS({"id", &shape_text, REQUIRED}, {"name", &shape_text, REQUIRED},
                     {"before", &shape_text, OPTIONAL, "The agent's systemPrompt or outputStyle."},
                     {"after", &shape_text, REQUIRED}),
};

static const Shape apply_result = {
    .type = SHAPE_OBJECT,
    .name = "ApplyResult",
    .fields = FIELDS({"applied", &shape_count, REQUIRED},
                     {"applyId", &shape_text, OPTIONAL, "Left out of a dry run."},
                     {"skipped", ARRAY_OF(&skipped_agent), REQUIRED},
                     {"changes", ARRAY_OF(&apply_change), OPTIONAL, "Only in a dry run."}),
};

static Status list_candidates(Request *req, Reply *reply)
{
    Emitter *out = &reply->json;
    AgentList candidates;
    TRY(apply_candidates(req->ctx, &candidates));
    emit_array(out, NULL);
    LIST_EACH (const Agent, agent, candidates) {
        emit_object(out, NULL);
        emit_agent_ref_members(out, agent);
        emit_str(out, "description", agent->description);
        if (request_kind(req)->id == KIND_PROMPT)
            emit_bool(out, "hasSystemPrompt", agent->prompt_size > 0);
        else
            emit_bool(out, "hasOutputStyle", agent->output_style.len > 0);
        emit_object_end(out);
    }
    emit_array_end(out);
    return STATUS_OK;
}

static void emit_skipped(Emitter *out, SkippedList list)
{
    emit_array(out, "skipped");
    LIST_EACH (const Skipped, skipped, list) {
        emit_object(out, NULL);
        emit_str(out, "id", skipped->id);
        emit_text(out, "reason", skipped->reason);
        emit_object_end(out);
    }
    emit_array_end(out);
}

static void emit_changes(Emitter *out, const ApplyResult *result)
{
    emit_array(out, "changes");
    LIST_EACH (const ApplyChange, change, result->changes) {
        emit_object(out, NULL);
        emit_str(out, "id", change->agent_id);
        emit_str(out, "name", change->agent_name);
        emit_str(out, "before", change->before);
        emit_str(out, "after", change->after);
        emit_object_end(out);
    }
    emit_array_end(out);
}

static Status apply_item(Request *req, Reply *reply)
{
    ApplyPlan plan = {
        .item.kind = request_kind(req),
        .item.reference = request_param(req, "id"),
        .item.version = request_int(req, "version"),
        .item.label = request_text(req, "label"),
        .agent_ids = request_strings(req, "agentIds"),
        .dry_run = request_flag(req, "dryRun"),
    };
    ApplyResult result;
    TRY(apply_to_agents(req->ctx, &plan, &result));

    Emitter *out = &reply->json;
    emit_object(out, NULL);
    emit_int(out, "applied", result.applied);
    emit_str(out, "applyId", result.apply_id);
    emit_skipped(out, result.skipped);
    if (plan.dry_run)
        emit_changes(out, &result);
    emit_object_end(out);
    return STATUS_OK;
}

static const Operation operations[] = {
    {
        .method = "GET",
        .path = "/api/<collection>/agents",
        .id = "list<Type>Agents",
        .summary = "List the agents that a template can be applied to",
        .kinds = ONLY_KIND(KIND_PROMPT),
        .access = ACCESS_VIEWER,
        .effect = READS_WORKSPACE,
        .output = ARRAY_OF(&prompt_candidate),
        .handler = list_candidates,
    },
    {
        .method = "GET",
        .path = "/api/<collection>/agents",
        .id = "list<Type>Agents",
        .summary = "List the agents that a style can be applied to",
        .kinds = ONLY_KIND(KIND_OUTPUT_STYLE),
        .access = ACCESS_VIEWER,
        .effect = READS_WORKSPACE,
        .output = ARRAY_OF(&style_candidate),
        .handler = list_candidates,
    },
    {
        .method = "POST",
        .path = "/api/<collection>/{id}/apply",
        .id = "apply<Type>",
        .summary = "Apply one <noun> to agents, all or nothing",
        .kinds = APPLICABLE_KINDS,
        .access = ACCESS_EDITOR,
        .effect = WRITES_WORKSPACE,
        .input = &apply_request,
        .output = &apply_result,
        .handler = apply_item,
    },
    {0},
};

const OperationGroup rest_applying = {"Applying", "Giving library items to agents.", operations};
