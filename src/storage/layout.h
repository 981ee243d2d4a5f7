/*
 * Where the databases are in a data directory, or in a backup of one:
 *
 *     accounts.db
 *     workspaces/<BLAKE2b of the workspace's id>/workspace.db
 */
#pragma once

#include "base/embedded.h"
#include "base/str.h"

#define ACCOUNTS_FILE "accounts.db"
#define WORKSPACES_FOLDER "workspaces"

typedef struct Location {
    const char *label; /* the path within the data directory */
    const char *path;
    const EmbeddedFile *migrations;
} Location;

/* An empty id means the accounts database. */
Location layout_locate(Arena *arena, const char *directory, Str workspace_id);

/* The label of the database that each folder among the workspaces should hold. */
Status layout_list_workspaces(Arena *arena, const char *directory, StrList *labels, Error *error);
