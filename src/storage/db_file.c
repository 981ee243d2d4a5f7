#include "storage/db_file.h"

#include <unistd.h>

#include "base/crypto.h"
#include "base/file.h"
#include "storage/migrate.h"

typedef struct Draft {
    const char *path;
    DbFile *file;
} Draft;

static void close_file(void *data)
{
    DbFile *file = data;
    driver_close(file->db);
    file->db = NULL;
}

Status db_file_open(Arena *arena, const char *path, const char *label, DbMode mode, DbFile **opened,
                    Error *error)
{
    *opened = ARENA_NEW(arena, DbFile);
    arena_defer(arena, close_file, *opened);
    return driver_open(path, label, mode, &(*opened)->db, error);
}

static void remove_if_left(void *path)
{
    unlink(path);
}

static void discard_at_end(Arena *arena, const char *path)
{
    static const char *const endings[] = {"", "-wal", "-shm"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        arena_defer(arena, remove_if_left,
                    (void *)str_format(arena, "%s%s", path, endings[i]).data);
}

static Status begin_draft(Arena *arena, const char *path, const char *label, Draft *draft,
                          Error *error)
{
    draft->path = str_format(arena, "%s.new-%s", path, crypto_random_base36(arena, 8).data).data;
    discard_at_end(arena, draft->path);
    TRY(file_create(arena, draft->path, STR(""), 0600, error));
    return db_file_open(arena, draft->path, label, DB_CREATE, &draft->file, error);
}

static Status finish_draft(Arena *arena, Draft draft, const char *path, const char *label,
                           Error *error)
{
    close_file(draft.file);
    if (path_exists(str_format(arena, "%s-wal", draft.path).data))
        return FAIL(error, STATUS_UNAVAILABLE, "database_unavailable",
                    "cannot finish writing %s; is the disk full?", label);
    return file_publish(arena, draft.path, path, error);
}

Status db_file_create(Arena *arena, const char *path, const char *label,
                      const EmbeddedFile *migrations, Error *error)
{
    Draft draft;
    TRY(begin_draft(arena, path, label, &draft, error));
    TRY(migrate_new(arena, draft.file->db, migrations, error));
    return finish_draft(arena, draft, path, label, error);
}

Status db_file_copy(Arena *arena, Db *reader, const char *to, Error *error)
{
    Draft draft;
    TRY(begin_draft(arena, to, to, &draft, error));
    TRY(driver_copy(reader, draft.file->db, error));
    return finish_draft(arena, draft, to, to, error);
}
