#include "storage/kind.h"

const Kind kinds[KIND_COUNT] = {
    {KIND_PROMPT, "prompt", "prompt-templates", "prompt", "PromptTemplate", "prompt template"},
    {KIND_OUTPUT_STYLE, "output-style", "output-styles", "os", "OutputStyle", "output style"},
};

const Kind *kind_named(Str name)
{
    for (size_t i = 0; i < KIND_COUNT; i++) {
        if (str_is(name, kinds[i].name))
            return &kinds[i];
    }
    return NULL;
}
