#include "text/reference.h"

#define REFERENCE_CLOSING "@@@"
#define REFERENCE_MAX_BYTES 1000

static PromptReference read_at_start(Str text)
{
    Str rest = str_take(text, REFERENCE_MAX_BYTES);
    if (!str_consume(&rest, REFERENCE_OPENING "name="))
        return (PromptReference){0};
    PromptReference found = {.name = str_cut(&rest, '|')};
    Str selector = str_take(rest, str_find(rest, STR(REFERENCE_CLOSING)));
    if (!found.name.len || selector.len == rest.len)
        return (PromptReference){0};

    found.tag = (Str){text.data, (size_t)(selector.data - text.data) + selector.len +
                                     sizeof REFERENCE_CLOSING - 1};
    if (str_consume(&selector, "label="))
        found.label = selector;
    else if (!str_consume(&selector, "version=") || !str_to_int(selector, &found.version))
        found.version = 0;
    return found.label.len || found.version ? found : (PromptReference){0};
}

PromptReference reference_find(Str text)
{
    for (;;) {
        text = str_skip(text, str_find(text, STR(REFERENCE_OPENING)));
        PromptReference found = read_at_start(text);
        if (found.tag.len || !text.len)
            return found;
        text = str_skip(text, 1);
    }
}
