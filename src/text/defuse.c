#include "text/defuse.h"

#include "text/fold.h"

#define IN_ITS_PLACE "[marker removed]"

static Str replace_in_any_case(Arena *arena, Str text, Str marker)
{
    Buffer *out = buffer_new(arena);
    Str lower = str_lower_ascii(arena, text);
    for (size_t at; (at = str_find(lower, marker)) < lower.len;) {
        buffer_add(out, str_take(text, at));
        buffer_add_text(out, IN_ITS_PLACE);
        text = str_skip(text, at + marker.len);
        lower = str_skip(lower, at + marker.len);
    }
    buffer_add(out, text);
    return buffer_str(out);
}

Str defuse_marker(Arena *arena, Str text, Str marker)
{
    text = replace_in_any_case(arena, text, marker);

    /* A marker in disguise shows only in the folded text, which then stands in for the original. */
    Str folded = fold_text(arena, text);
    return str_find(folded, marker) < folded.len ? replace_in_any_case(arena, folded, marker)
                                                 : text;
}
