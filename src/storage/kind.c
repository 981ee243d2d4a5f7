#include "storage/kind.h"

#include "prompt/tool.h"

const Kind kinds[KIND_COUNT] = {
    {KIND_PROMPT, "prompt", "prompt-templates", "prompt", "PromptTemplate", "prompt template"},
    {KIND_OUTPUT_STYLE, "output-style", "output-styles", "os", "OutputStyle", "output style"},
    {KIND_RESOURCE, "resource", "resources", "res", "Resource", "resource"},
    {KIND_COMPONENT, "component", "components", "comp", "Component", "component", .is_part = true},
    {KIND_TOOL, "tool", "tools", "tool", "Tool", "tool", .is_part = true},
    {KIND_VARIANT, "variant", "variants", "var", "Variant", "variant", .is_part = true},
};

const Kind *kind_named(Str name)
{
    for (size_t i = 0; i < KIND_COUNT; i++) {
        if (str_is(name, kinds[i].name))
            return &kinds[i];
    }
    return NULL;
}

void kind_fit_body(const Kind *kind, Body *body)
{
    if (kind->id != KIND_PROMPT)
        body->messages = STR_ABSENT;
    if (kind->id != KIND_RESOURCE)
        body->mime_type = body->encoding = STR_ABSENT;
}

Status kind_check_config(Arena *arena, const Kind *kind, const Body *body, Error *error)
{
    const Part part = {.slug = STR(""), .name = STR(""), .body = body};
    switch (kind->id) {
    case KIND_COMPONENT:
        return component_is_stable(arena, body, &(bool){false}, error);
    case KIND_TOOL:
        return tool_parse(arena, &part, &(Tool){0}, error);
    case KIND_VARIANT:
        return variant_parse(arena, &part, &(Variant){0}, error);
    default:
        return STATUS_OK;
    }
}

Str kind_names(Arena *arena)
{
    StrList names = {0};
    for (size_t i = 0; i < KIND_COUNT; i++)
        LIST_ADD(arena, &names, str_from(kinds[i].name));
    return str_list_join(arena, names, ", ");
}
