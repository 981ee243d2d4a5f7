#include "prompt/request_format.h"

const char *const request_format_names[] = {
    "anthropic", "openai",         "openai-responses", "gemini",   "langchain", "claude-code",
    "codex",     "open-agent-sdk", "hermes",           "oh-my-pi", NULL,
};

/* In the order of their names. */
static const RequestFormat formats[COUNT_OF(request_format_names) - 1] = {
    {write_for_anthropic},
    {write_for_openai},
    {write_for_openai_responses},
    {write_for_gemini},
    {write_for_langchain},
    {write_for_claude_code, .brings_own_tools = true, .uses_argv = true},
    {write_for_codex, .brings_own_tools = true, .uses_argv = true},
    {write_for_open_agent_sdk, .brings_own_tools = true},
    {write_for_hermes, .brings_own_tools = true, .uses_argv = true},
    {write_for_oh_my_pi, .brings_own_tools = true, .uses_argv = true},
};

const RequestFormat *request_format_named(Str name)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (str_is(name, request_format_names[i]))
            return &formats[i];
    }
    return NULL;
}
