/* Opens the install that --data or --database names, for `serve` and for every `admin` command. */
#pragma once

#include "cli/command.h"

typedef enum IfMissing {
    REFUSE_IF_MISSING,
    CREATE_IF_MISSING,
} IfMissing;

/* What the options name. It touches nothing. */
Status place_from_options(const Call *call, Place *place);

/* What an option names that may be a URL or a directory. */
Status place_from_option(const Call *call, const char *name, Place *place);

/* Root becomes the directory's owner, so that it leaves no file there that the owner cannot open.
 */
Status place_become_owner(Place place, Error *error);

/* Does that, and sets the context's storage. */
Status place_open(Call *call, IfMissing if_missing);

/* For an install that must exist: opens it, and begins a transaction. */
Status place_begin(Call *call, Effect effect);
