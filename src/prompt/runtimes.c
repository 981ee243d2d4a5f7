/* How to start an agent runtime: `options` for its SDK, and `argv` and `env` for its program. */
#include "prompt/request_format.h"

static void emit_option(Emitter *out, const char *name, Str value)
{
    if (!value.len)
        return;
    emit_text(out, NULL, name);
    emit_str(out, NULL, value);
}

static void emit_agent_options(Emitter *out, const Delivery *delivery)
{
    emit_object(out, "options");
    emit_str(out, "systemPrompt", delivery->assembly->system);
    emit_str(out, "model", delivery->plan->model);
    emit_str(out, "cwd", delivery->plan->workdir);
    emit_object_end(out);
}

static void emit_system_prompt_argv(Emitter *out, const char *program, const Delivery *delivery)
{
    emit_array(out, "argv");
    emit_text(out, NULL, program);
    emit_option(out, "--system-prompt", delivery->assembly->system);
    emit_option(out, "--model", delivery->plan->model);
    emit_array_end(out);
    emit_str(out, "cwd", delivery->plan->workdir);
}

void write_for_claude_code(Emitter *out, const Delivery *delivery)
{
    emit_agent_options(out, delivery);
    emit_system_prompt_argv(out, "claude", delivery);
}

void write_for_open_agent_sdk(Emitter *out, const Delivery *delivery)
{
    emit_agent_options(out, delivery);
}

void write_for_oh_my_pi(Emitter *out, const Delivery *delivery)
{
    emit_system_prompt_argv(out, "omp", delivery);
}

/* Codex advises against replacing its own instructions, and AGENTS.md is cut at 32 KiB. */
void write_for_codex(Emitter *out, const Delivery *delivery)
{
    emit_object(out, "options");
    emit_object(out, "config");
    emit_str(out, "developer_instructions", delivery->assembly->system);
    emit_object_end(out);
    emit_object_end(out);

    /* The value is read as TOML, which has JSON's strings. */
    Emitter setting = {.buffer = buffer_new(out->buffer->arena)};
    buffer_add_text(setting.buffer, "developer_instructions=");
    emit_str(&setting, NULL, delivery->assembly->system);
    emit_array(out, "argv");
    emit_text(out, NULL, "codex");
    emit_option(out, "--config", buffer_str(setting.buffer));
    emit_option(out, "--model", delivery->plan->model);
    emit_array_end(out);
    emit_str(out, "cwd", delivery->plan->workdir);
}

void write_for_hermes(Emitter *out, const Delivery *delivery)
{
    emit_object(out, "options");
    emit_str(out, "ephemeral_system_prompt", delivery->assembly->system);
    emit_str(out, "model", delivery->plan->model);
    emit_object_end(out);

    emit_array(out, "argv");
    emit_text(out, NULL, "hermes");
    emit_text(out, NULL, "chat");
    emit_option(out, "--model", delivery->plan->model);
    emit_array_end(out);
    emit_object(out, "env");
    emit_str(out, "HERMES_EPHEMERAL_SYSTEM_PROMPT", delivery->assembly->system);
    emit_object_end(out);
    emit_str(out, "cwd", delivery->plan->workdir);
}
