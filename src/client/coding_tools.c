#include "client/coding_tools.h"

const CodingTool coding_tools[] = {
    {
        .name = "claude-code",
        .trace = ".claude",
        .shared_file = "CLAUDE.md",
        .commands = {".claude/commands", "claude-command"},
        .subagents = {".claude/agents", "claude-agent"},
        .styles = {".claude/output-styles", "claude-output-style"},
    },
    {
        .name = "codex",
        .trace = ".codex",
        .shared_file = "AGENTS.md",
        .most_shared_bytes = 32 * KIB,
        .subagents = {".codex/agents", "codex-agent"},
    },
    {
        .name = "cursor",
        .trace = ".cursor",
        .rules = {".cursor/rules", "cursor-rule"},
        .commands = {".cursor/commands", "cursor-command"},
    },
    {
        .name = "copilot",
        .trace = ".github/prompts",
        .shared_file = ".github/copilot-instructions.md",
        .rules = {".github/instructions", "copilot-instructions"},
        .commands = {".github/prompts", "copilot-prompt"},
        .subagents = {".github/agents", "copilot-agent", 30000},
    },
    {
        .name = "gemini-cli",
        .trace = ".gemini",
        .shared_file = "GEMINI.md",
        .commands = {".gemini/commands", "gemini-command"},
    },
    {
        .name = "cline",
        .trace = ".clinerules",
        .rules = {".clinerules", "cline-rule"},
        .commands = {".clinerules/workflows", "cline-workflow"},
    },
    {
        .name = "windsurf",
        .trace = ".windsurf",
        .rules = {".windsurf/rules", "windsurf-rule", 12000},
        .commands = {".windsurf/workflows", "windsurf-workflow", 12000},
    },
    {
        .name = "opencode",
        .trace = ".opencode",
        .shared_file = "AGENTS.md",
        .commands = {".opencode/commands", "opencode-command"},
        .subagents = {".opencode/agents", "opencode-agent"},
    },
    {0},
};

Status coding_tool_named(Arena *arena, Str name, const CodingTool **tool, Error *error)
{
    StrList names = {0};
    for (*tool = coding_tools; (*tool)->name; (*tool)++) {
        if (str_is(name, (*tool)->name))
            return STATUS_OK;
        LIST_ADD(arena, &names, str_from((*tool)->name));
    }
    return FAIL(error, STATUS_INVALID, "unknown_tool", "there is no tool %.*s; there are %s",
                STR_ARG(name), str_list_join(arena, names, ", ").data);
}

bool coding_tools_own(Str path)
{
    str_cut_last(&path, '/');
    for (const CodingTool *tool = coding_tools; tool->name; tool++) {
        const ToolPlace places[] = {tool->rules, tool->commands, tool->subagents, tool->styles};
        for (size_t i = 0; i < COUNT_OF(places); i++) {
            if (places[i].folder && str_is(path, places[i].folder))
                return true;
        }
    }
    return false;
}
