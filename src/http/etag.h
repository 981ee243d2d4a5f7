/* Entity tags, and the headers that list them. */
#pragma once

#include "base/str.h"

/* With its quotes. */
Str etag_of(Arena *arena, Str state);

/* For If-Match and If-None-Match. "W/" is ignored: a proxy that compresses adds it. */
bool etag_is_listed(Str header, Str etag);
