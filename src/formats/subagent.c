#include "formats/subagent.h"

#include "formats/yaml.h"

Str subagent_write(Arena *arena, const Subagent *subagent)
{
    Buffer *tools = buffer_new(arena);
    LIST_EACH (const Str, tool, subagent->tools)
        buffer_format(tools, "%s%.*s", tools->len ? ", " : "", STR_ARG(*tool));

    Buffer *out = buffer_new(arena);
    buffer_add_text(out, "---\n");
    yaml_write_pair(out, "name", subagent->name);
    yaml_write_pair(out, "description", subagent->description);
    if (subagent->model.len)
        yaml_write_pair(out, "model", subagent->model);
    if (tools->len)
        yaml_write_pair(out, "tools", buffer_str(tools));
    buffer_add_text(out, "---\n\n");
    buffer_add(out, subagent->prompt);
    return buffer_str(out);
}
