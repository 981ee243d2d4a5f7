#include "storage/backups.h"

#include <sys/stat.h>

#include "base/file.h"
#include "storage/db_file.h"
#include "storage/layout.h"

static Status prepare_empty(Arena *arena, const char *directory, Error *error)
{
    StrList names;
    TRY(directory_create(arena, directory, 0700, error));
    TRY(directory_list(arena, directory, &names, error));
    LIST_EACH (const Str, name, names) {
        if (!str_is(*name, "lost+found")) /* as on a new volume */
            return FAIL(error, STATUS_CONFLICT, "not_empty", "%s is not empty", directory);
    }
    return STATUS_OK;
}

static Status copy_workspace(Arena *arena, const char *from, const char *to, Str id, Error *error)
{
    Location source = layout_locate(arena, from, id);
    Location copy = layout_locate(arena, to, id);
    DbFile *reader;
    TRY(db_file_open(arena, source.path, source.label, DB_READ, &reader, error));
    TRY(directory_create(arena, path_parent(arena, copy.path), 0700, error));
    return db_file_copy(arena, reader->db, copy.path, error);
}

Status backups_take(const Storage *storage, Tx *accounts, const char *to, size_t *copied,
                    StrList *problems)
{
    Arena *arena = accounts->arena;
    Error *error = accounts->error;
    WorkspaceList workspaces;
    TRY(prepare_empty(arena, to, error));
    TRY(accounts_list_workspaces(accounts, &workspaces));
    LIST_EACH (const Workspace, workspace, workspaces) {
        ArenaMark mark = arena_mark(arena);
        Status status = copy_workspace(arena, storage_directory(storage), to, workspace->id, error);
        arena_rewind(arena, mark);
        if (status == STATUS_OK)
            (*copied)++;
        else
            LIST_ADD(
                arena, problems,
                str_format(arena, "workspace %.*s: %s", STR_ARG(workspace->slug), error->message));
    }
    return db_file_copy(arena, accounts->db, path_join(arena, to, ACCOUNTS_FILE), error);
}

/* Commits in a log would be missing from a copy of the database alone. */
static Status require_closed(Arena *arena, const char *path, Error *error)
{
    struct stat info;
    if (stat(str_format(arena, "%s-wal", path).data, &info) == 0 && info.st_size > 0)
        return FAIL(error, STATUS_INVALID, "not_a_backup",
                    "%s has a log beside it, as in a data directory; `precept admin backup` makes "
                    "a backup of one",
                    path);
    return STATUS_OK;
}

static Status restore_file(Arena *arena, const char *backup, const char *to, const char *label,
                           Error *error)
{
    const char *source = path_join(arena, backup, label);
    const char *copy = path_join(arena, to, label);
    if (!path_exists(source))
        return STATUS_OK; /* the check that follows names its workspace */
    TRY(directory_create(arena, path_parent(arena, copy), 0700, error));
    return file_copy(arena, source, copy, error);
}

Status backups_restore(Arena *arena, const char *backup, const char *to, Error *error)
{
    if (!path_exists(path_join(arena, backup, ACCOUNTS_FILE)))
        return FAIL(error, STATUS_NOT_FOUND, "not_a_backup",
                    "%s is not a finished backup: it has no " ACCOUNTS_FILE, backup);
    StrList labels;
    TRY(layout_list_workspaces(arena, backup, &labels, error));
    LIST_ADD(arena, &labels, STR(ACCOUNTS_FILE));
    LIST_EACH (const Str, label, labels)
        TRY(require_closed(arena, path_join(arena, backup, label->data), error));

    TRY(prepare_empty(arena, to, error));
    LIST_EACH (const Str, label, labels) {
        ArenaMark mark = arena_mark(arena);
        TRY(restore_file(arena, backup, to, label->data, error));
        arena_rewind(arena, mark);
    }
    return STATUS_OK;
}
