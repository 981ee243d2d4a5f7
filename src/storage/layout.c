#include "storage/layout.h"

#include "base/crypto.h"
#include "base/file.h"
#include "generated/accounts_migrations.h"
#include "generated/workspace_migrations.h"

static Str label_in(Arena *arena, Str folder)
{
    return str_format(arena, WORKSPACES_FOLDER "/%s/workspace.db", folder.data);
}

Location layout_locate(Arena *arena, const char *directory, Str workspace_id)
{
    Location location = {.label = ACCOUNTS_FILE, .migrations = accounts_migrations};
    if (workspace_id.len) {
        location.label = label_in(arena, crypto_digest(arena, workspace_id)).data;
        location.migrations = workspace_migrations;
    }
    location.path = path_join(arena, directory, location.label);
    return location;
}

Status layout_list_workspaces(Arena *arena, const char *directory, StrList *labels, Error *error)
{
    const char *path = path_join(arena, directory, WORKSPACES_FOLDER);
    StrList names = {0};
    if (path_exists(path))
        TRY(directory_list(arena, path, &names, error));
    *labels = (StrList){0};
    LIST_EACH (const Str, name, names) {
        if (str_only_has(*name, ASCII_DIGITS "abcdef"))
            LIST_ADD(arena, labels, label_in(arena, *name));
    }
    return STATUS_OK;
}
