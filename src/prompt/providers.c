/* Request bodies for model APIs, less the conversation, which the caller adds. */
#include "prompt/request_format.h"

static void emit_sampling(Emitter *out, const Delivery *delivery, const char *max_tokens_key)
{
    if (delivery->temperature)
        emit_value(out, "temperature", delivery->temperature);
    if (json_object_get_int64(delivery->max_tokens))
        emit_value(out, max_tokens_key, delivery->max_tokens);
}

static void emit_message(Emitter *out, const char *role, Str content)
{
    if (!content.len)
        return;
    emit_object(out, NULL);
    emit_text(out, "role", role);
    emit_str(out, "content", content);
    emit_object_end(out);
}

static void emit_reminder(Emitter *out, const char *key, const Delivery *delivery)
{
    if (!delivery->assembly->reminder.len)
        return;
    emit_array(out, key);
    emit_message(out, "user", delivery->assembly->reminder);
    emit_array_end(out);
}

static bool sends_tools(const Delivery *delivery)
{
    return delivery->assembly->has_native_tools && delivery->assembly->tools.count;
}

/* Writes nothing without native tools, as an empty list is an error for some providers. */
static void emit_tools(Emitter *out, const char *key, const Delivery *delivery,
                       void (*emit_members)(Emitter *out, const Tool *tool))
{
    if (!sends_tools(delivery))
        return;
    emit_array(out, key);
    LIST_EACH (const Tool, tool, delivery->assembly->tools) {
        emit_object(out, NULL);
        emit_members(out, tool);
        emit_object_end(out);
    }
    emit_array_end(out);
}

static void emit_anthropic_tool(Emitter *out, const Tool *tool)
{
    tool_emit_members(out, tool, "input_schema");
}

static void emit_anthropic_block(Emitter *out, Str text, bool ends_cached_prefix)
{
    if (!text.len)
        return;
    emit_object(out, NULL);
    emit_text(out, "type", "text");
    emit_str(out, "text", text);
    if (ends_cached_prefix)
        emit_serialized(out, "cache_control", STR("{\"type\":\"ephemeral\"}"));
    emit_object_end(out);
}

void write_for_anthropic(Emitter *out, const Delivery *delivery)
{
    const Assembly *assembly = delivery->assembly;
    emit_str(out, "model", delivery->plan->model);
    emit_sampling(out, delivery, "max_tokens");
    emit_array(out, "system");
    emit_anthropic_block(out, str_take(assembly->system, assembly->cache_prefix_bytes), true);
    emit_anthropic_block(out, str_skip(assembly->system, assembly->cache_prefix_bytes), false);
    emit_array_end(out);
    emit_tools(out, "tools", delivery, emit_anthropic_tool);
    emit_reminder(out, "messages", delivery);
}

static void emit_chat_tool(Emitter *out, const Tool *tool)
{
    emit_text(out, "type", "function");
    emit_object(out, "function");
    tool_emit_members(out, tool, "parameters");
    emit_object_end(out);
}

static void emit_chat(Emitter *out, const Delivery *delivery)
{
    emit_array(out, "messages");
    emit_message(out, "system", delivery->assembly->system);
    emit_message(out, "user", delivery->assembly->reminder);
    emit_array_end(out);
    emit_tools(out, "tools", delivery, emit_chat_tool);
}

void write_for_openai(Emitter *out, const Delivery *delivery)
{
    emit_str(out, "model", delivery->plan->model);
    emit_sampling(out, delivery, "max_completion_tokens");
    emit_chat(out, delivery);
}

/* Strict mode, the default here, refuses a schema with optional parameters. */
static void emit_responses_tool(Emitter *out, const Tool *tool)
{
    emit_text(out, "type", "function");
    tool_emit_members(out, tool, "parameters");
    emit_bool(out, "strict", false);
}

void write_for_openai_responses(Emitter *out, const Delivery *delivery)
{
    emit_str(out, "model", delivery->plan->model);
    emit_sampling(out, delivery, "max_output_tokens");
    emit_str(out, "instructions", delivery->assembly->system);
    emit_tools(out, "tools", delivery, emit_responses_tool);
    emit_reminder(out, "input", delivery);
}

/* `parameters` takes only a subset of OpenAPI's schemas; this takes JSON Schema. */
static void emit_gemini_tool(Emitter *out, const Tool *tool)
{
    tool_emit_members(out, tool, "parametersJsonSchema");
}

static void emit_gemini_content(Emitter *out, const char *key, const char *role, Str text)
{
    emit_object(out, key);
    emit_text(out, "role", role);
    emit_array(out, "parts");
    emit_object(out, NULL);
    emit_str(out, "text", text);
    emit_object_end(out);
    emit_array_end(out);
    emit_object_end(out);
}

void write_for_gemini(Emitter *out, const Delivery *delivery)
{
    emit_gemini_content(out, "systemInstruction", NULL, delivery->assembly->system);
    if (delivery->temperature || delivery->max_tokens) {
        emit_object(out, "generationConfig");
        emit_sampling(out, delivery, "maxOutputTokens");
        emit_object_end(out);
    }
    if (sends_tools(delivery)) {
        emit_array(out, "tools");
        emit_object(out, NULL);
        emit_tools(out, "functionDeclarations", delivery, emit_gemini_tool);
        emit_object_end(out);
        emit_array_end(out);
    }
    if (delivery->assembly->reminder.len) {
        emit_array(out, "contents");
        emit_gemini_content(out, NULL, "user", delivery->assembly->reminder);
        emit_array_end(out);
    }
}

/* `options` are for createAgent; a bare chat model takes `messages`, and `tools` in bindTools. */
void write_for_langchain(Emitter *out, const Delivery *delivery)
{
    emit_object(out, "options");
    emit_str(out, "model", delivery->plan->model);
    emit_str(out, "systemPrompt", delivery->assembly->system);
    emit_object_end(out);
    emit_chat(out, delivery);
}
