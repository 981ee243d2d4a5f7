#include "storage/kind.h"

const Kind kinds[KIND_COUNT] = {
    {KIND_PROMPT, "prompt", "prompt-templates", "prompt", "PromptTemplate", "prompt template"},
    {KIND_OUTPUT_STYLE, "output-style", "output-styles", "os", "OutputStyle", "output style"},
    {KIND_RESOURCE, "resource", "resources", "res", "Resource", "resource"},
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

Str kind_names(Arena *arena)
{
    StrList names = {0};
    for (size_t i = 0; i < KIND_COUNT; i++)
        LIST_ADD(arena, &names, str_from(kinds[i].name));
    return str_list_join(arena, names, ", ");
}
