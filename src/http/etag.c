#include "http/etag.h"

#include "base/crypto.h"

Str etag_of(Arena *arena, Str state)
{
    return str_format(arena, "\"%.32s\"", crypto_digest(arena, state).data);
}

bool etag_is_listed(Str header, Str etag)
{
    while (str_present(header)) {
        Str listed = str_trim(str_cut(&header, ','));
        if (str_starts_with(listed, "W/"))
            listed = str_skip(listed, 2);
        if (str_is(listed, "*") || str_equal(listed, etag))
            return true;
    }
    return false;
}
