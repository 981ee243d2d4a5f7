/* Opens the directory that --data names, for `serve` and for every `admin` command. */
#pragma once

#include "cli/command.h"

typedef enum IfMissing {
    REFUSE_IF_MISSING,
    CREATE_IF_MISSING,
} IfMissing;

/*
 * Sets the context's storage, and gives the absolute path unless `path` is NULL. Root becomes the
 * directory's owner first, so that it leaves no file there that the owner cannot open.
 */
Status data_directory_open(Call *call, IfMissing if_missing, const char **path);

/* For a directory that must exist: opens it, and begins a transaction. */
Status data_directory_begin(Call *call, Effect effect);

/* That first step alone. */
Status data_directory_become_owner(const char *directory, Error *error);
