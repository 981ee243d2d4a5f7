#include "storage/sqlite/files.h"

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "base/crypto.h"
#include "base/file.h"
#include "storage/sqlite/driver.h"

typedef struct Draft {
    const char *path;
    OpenDb *file;
} Draft;

void sqlite_file_remove(const char *path)
{
    static const char *const endings[] = {"", "-wal", "-shm", ".lock"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        char name[PATH_MAX];
        snprintf(name, sizeof name, "%s%s", path, endings[i]);
        unlink(name);
    }
}

static void remove_if_left(void *path)
{
    sqlite_file_remove(path);
}

static Status begin_draft(Arena *arena, const char *path, const char *label, Draft *draft,
                          Error *error)
{
    draft->path = str_format(arena, "%s.new-%s", path, crypto_random_base36(arena, 8).data).data;
    arena_defer(arena, remove_if_left, (void *)draft->path);
    TRY(file_create(arena, draft->path, STR(""), 0600, error));
    draft->file = open_db_new(arena);
    return sqlite_open(draft->path, label, DB_CREATE, &draft->file->db, error);
}

static Status finish_draft(Arena *arena, Draft draft, const char *path, const char *label,
                           Error *error)
{
    open_db_close(draft.file);
    if (path_exists(str_format(arena, "%s-wal", draft.path).data))
        return FAIL_UNAVAILABLE(error, "cannot finish writing %s; is the disk full?", label);
    return file_publish(arena, draft.path, path, error);
}

Status sqlite_file_create(Arena *arena, const Location *location, Contents contents, Error *error)
{
    Draft draft;
    Tx *tx;
    TRY(begin_draft(arena, location->path, location->label, &draft, error));
    TRY(tx_begin(arena, draft.file->db, WAIT_FOR_TURN, &tx, error));
    TRY(contents.write(tx, contents.data));
    TRY(tx_commit(tx));
    return finish_draft(arena, draft, location->path, location->label, error);
}

Status sqlite_file_copy(Arena *arena, Db *reader, const char *to, Error *error)
{
    Draft draft;
    TRY(begin_draft(arena, to, to, &draft, error));
    TRY(sqlite_copy(reader, draft.file->db, error));
    return finish_draft(arena, draft, to, to, error);
}
