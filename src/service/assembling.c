#include "service/assembling.h"

#include "base/utf8.h"
#include "prompt/listing.h"
#include "service/parts.h"
#include "service/presets.h"

typedef struct Gathering {
    Ctx *ctx;
    const AssemblyOrder *order;
    Agent agent;    /* zeroed without one */
    Json *settings; /* the agent's, or NULL */
    AssemblyPlan *plan;
    StrList warnings;
} Gathering;

static Status read_agent(Gathering *gathering)
{
    Ctx *ctx = gathering->ctx;
    Agent *agent;
    if (!str_present(gathering->order->agent_id))
        return STATUS_OK;
    TRY(presets_get(ctx, gathering->order->agent_id, &agent));
    gathering->agent = *agent;
    return json_parse(ctx->arena, agent->settings, &gathering->settings, ctx->error);
}

static Str given_or_agents(const Gathering *gathering, Str given, const char *setting)
{
    return str_unless_empty(str_or(given, json_text(json_get(gathering->settings, setting))));
}

static Str unless_blank(Str text)
{
    return utf8_trim(text).len ? text : STR_ABSENT;
}

static Status gather_texts(Gathering *gathering)
{
    Ctx *ctx = gathering->ctx;
    const AssemblyOrder *order = gathering->order;
    AssemblyPlan *plan = gathering->plan;
    plan->appended = (Passage){order->append, STR("request:append")};
    if (str_present(order->system)) {
        plan->replacement = (Passage){unless_blank(order->system), STR("request:system")};
        return STATUS_OK;
    }
    Str prompt;
    TRY(presets_prompt(ctx, &gathering->agent, &prompt));
    Passage own = {unless_blank(prompt),
                   str_format(ctx->arena, "agent:%.*s", STR_ARG(gathering->agent.id))};
    if (str_is(json_text(json_get(gathering->settings, "promptMode")), "append"))
        plan->agent_prompt = own;
    else
        plan->replacement = own;
    return STATUS_OK;
}

/* A runtime with tools of its own would be misled by ours, so it gets only those asked for. */
static void gather_tools(Gathering *gathering)
{
    const AssemblyOrder *order = gathering->order;
    AssemblyPlan *plan = gathering->plan;
    Json *agents = json_get(gathering->settings, "tools");
    plan->tools = json_length(agents) ? agents : NULL;
    if (order->format && order->format->brings_own_tools) {
        plan->tools = json_own(gathering->ctx->arena, json_object_new_array());
        plan->tool_style = TOOLS_NATIVE;
    }
    if (order->tools)
        plan->tools = order->tools;
    if (order->native_tools)
        plan->tool_style =
            json_object_get_boolean(order->native_tools) ? TOOLS_NATIVE : TOOLS_AS_XML;
}

static Status gather_style(Gathering *gathering)
{
    Ctx *ctx = gathering->ctx;
    Str reference = str_or(gathering->order->output_style, gathering->agent.output_style);
    int64_t seq = gathering->agent.style_seq;
    if (str_present(gathering->order->output_style)) {
        TRY(items_resolve(ctx->workspace, &kinds[KIND_OUTPUT_STYLE], reference, &seq));
        if (!seq)
            TRY(items_resolve_name(ctx->workspace, &kinds[KIND_OUTPUT_STYLE], reference, &seq));
    }
    if (seq) {
        Item *style;
        TRY(library_released(ctx, seq, &style));
        gathering->plan->style = parts_from_item(ctx, style);
    } else if (reference.len) {
        LIST_ADD(ctx->arena, &gathering->warnings,
                 str_format(ctx->arena, "the output style %.*s was not found, so it is left out",
                            STR_ARG(reference)));
    }
    return STATUS_OK;
}

static Status gather_preferences(Gathering *gathering)
{
    Ctx *ctx = gathering->ctx;
    Json *given = gathering->order->preferences;
    PreferenceList stored;
    PreferenceList extra = {0};
    if (json_is_boolean(given) && !json_object_get_boolean(given))
        return STATUS_OK;
    TRY(user_preferences_in_effect(ctx, gathering->order->scope, &stored, &gathering->warnings));
    if (json_is_object(given))
        TRY(user_preferences_from_json(ctx, given, &extra));
    gathering->plan->preferences = preferences_merge(ctx->arena, stored, extra);
    return STATUS_OK;
}

static Status gather(Gathering *gathering)
{
    Arena *arena = gathering->ctx->arena;
    const AssemblyOrder *order = gathering->order;
    TRY(read_agent(gathering));
    Json *skills = order->skills ? order->skills : json_get(gathering->settings, "skills");
    *gathering->plan = (AssemblyPlan){
        .model = given_or_agents(gathering, order->model, "modelId"),
        .provider = given_or_agents(gathering, order->provider, "modelProvider"),
        .workdir = given_or_agents(gathering, order->workdir, "workingDir"),
        .variant = order->variant,
        .skills = listing_of_named(arena, skills),
        .subagents = listing_of_named(arena, order->subagents),
        .tasks = listing_of_tasks(arena, order->tasks),
        .output_schema = order->output_schema,
    };
    gather_tools(gathering);
    TRY(gather_texts(gathering));
    TRY(gather_style(gathering));
    return gather_preferences(gathering);
}

Status assembling_run(Ctx *ctx, const AssemblyOrder *order, Delivery *delivery)
{
    Gathering gathering = {ctx, order, .plan = ARENA_NEW(ctx->arena, AssemblyPlan)};
    Assembly *assembly = ARENA_NEW(ctx->arena, Assembly);
    Kit kit;
    TRY(gather(&gathering));
    TRY(parts_kit(ctx, &kit));
    TRY(assemble(&kit, gathering.plan, assembly));

    str_list_extend(ctx->arena, &assembly->warnings, gathering.warnings);
    if (order->format && order->format->uses_argv && assembly->system.len > ARGV_ENTRY_MAX_BYTES)
        LIST_ADD(ctx->arena, &assembly->warnings,
                 STR("the prompt is over 128 KiB, more than Linux passes in one argument"));
    *delivery = (Delivery){
        .plan = gathering.plan,
        .assembly = assembly,
        .temperature = json_get(gathering.settings, "temperature"),
        .max_tokens = json_get(gathering.settings, "maxTokens"),
    };
    return STATUS_OK;
}
