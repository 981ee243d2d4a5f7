#include "prompt/model_id.h"

#include <string.h>

#define SEPARATORS "-_.:@ []()"

/* 20250807, the 2025 of 2025-08-07, 2507, or the 05 of 05-06. A version is none of these. */
static bool starts_date(Str part)
{
    return str_only_has(part, ASCII_DIGITS) &&
           (part.len >= 4 || (part.len == 2 && str_starts_with(part, "0")));
}

StrList model_id_parts(Arena *arena, Str id)
{
    const char *text = str_lower_ascii(arena, str_or(id, STR(""))).data;
    if (strrchr(text, '/'))
        text = strrchr(text, '/') + 1;

    StrList parts = {0};
    while (*(text += strspn(text, SEPARATORS))) {
        Str part = {text, strcspn(text, SEPARATORS)};
        if (parts.count && starts_date(part))
            break;
        LIST_ADD(arena, &parts, part);
        text += part.len;
    }
    return parts;
}

static bool part_matches(Str part, Str wanted)
{
    int64_t least;
    int64_t number;
    if (str_ends_with(wanted, "+") && str_to_int(str_take(wanted, wanted.len - 1), &least))
        return str_to_int(part, &number) && number >= least;
    return str_equal(part, wanted);
}

bool model_id_matches(StrList id, StrList pattern)
{
    for (size_t start = 0; pattern.count && start + pattern.count <= id.count; start++) {
        size_t alike = 0;
        while (alike < pattern.count && part_matches(id.at[start + alike], pattern.at[alike]))
            alike++;
        if (alike == pattern.count)
            return true;
    }
    return false;
}
