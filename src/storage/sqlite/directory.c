#include "storage/sqlite/directory.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/crypto.h"
#include "base/file.h"
#include "storage/sqlite/driver.h"
#include "storage/sqlite/files.h"
#include "storage/sqlite/write_lock.h"

#define WORKSPACES_FOLDER "workspaces"

static Location locate(const Home *home, Arena *arena, Str database)
{
    Location location = {database, .label = ACCOUNTS_FILE,
                         .migrations = home_migrations_of(database)};
    if (database.len) {
        location.folder = path_join(arena, WORKSPACES_FOLDER, crypto_digest(arena, database).data);
        location.label = path_join(arena, location.folder, WORKSPACE_FILE);
    }
    location.path = path_join(arena, home->name, location.label);
    return location;
}

static Status open_file(Home *home, const Location *location, DbMode mode, Db **opened,
                        Error *error)
{
    (void)home;
    return sqlite_open(location->path, location->label, mode, opened, error);
}

static Status is_in_use(Home *home, Arena *arena, bool *is_used, Error *error)
{
    (void)error;
    *is_used = path_exists(path_join(arena, home->name, ACCOUNTS_FILE)) ||
               path_exists(path_join(arena, home->name, WORKSPACES_FOLDER));
    return STATUS_OK;
}

static void remove_empty_folders(const Home *home, Arena *arena, const Location *location)
{
    if (location->folder) {
        rmdir(path_join(arena, home->name, location->folder));
        rmdir(path_join(arena, home->name, WORKSPACES_FOLDER));
    }
}

static Status create(Home *home, Arena *arena, const Location *location, Contents contents,
                     Error *error)
{
    ArenaMark mark = arena_mark(arena);
    TRY(directory_create(arena, path_parent(arena, location->path), 0700, error));
    Status status = sqlite_file_create(arena, location, contents, error);
    arena_rewind(arena, mark); /* which removes what is left of the draft */
    if (status != STATUS_OK)
        remove_empty_folders(home, arena, location);
    return status;
}

static Status initialise(Home *home, Arena *arena, Error *error)
{
    File *lock;
    bool is_used;
    TRY(directory_create(arena, home->name, 0700, error));
    TRY(file_open(arena, home->name, O_RDONLY | O_DIRECTORY, &lock, error));
    if (flock(lock->fd, LOCK_EX) != 0)
        return FAIL_ERRNO(error, "cannot lock %s", home->name);
    TRY(is_in_use(home, arena, &is_used, error));
    if (!is_used) {
        Location accounts = locate(home, arena, ACCOUNTS_DATABASE);
        TRY(create(home, arena, &accounts, home_empty_contents(&accounts), error));
    }
    file_close(lock);
    return STATUS_OK;
}

static Status prepare_empty(Home *home, Arena *arena, Error *error)
{
    StrList names;
    TRY(directory_create(arena, home->name, 0700, error));
    TRY(directory_list(arena, home->name, &names, error));
    LIST_EACH (const Str, name, names) {
        if (!str_is(*name, "lost+found")) /* as on a new volume */
            return FAIL(error, STATUS_CONFLICT, "not_empty", "%s is not empty", home->name);
    }
    return STATUS_OK;
}

static Status remove_database(Home *home, Arena *arena, const Location *location, Error *error)
{
    if (!location->folder) {
        sqlite_file_remove(location->path);
        return STATUS_OK;
    }
    TRY(directory_remove(path_join(arena, home->name, location->folder), error));
    remove_empty_folders(home, arena, location);
    return STATUS_OK;
}

static Status list(Home *home, Arena *arena, StrList *folders, Error *error)
{
    const char *path = path_join(arena, home->name, WORKSPACES_FOLDER);
    StrList names = {0};
    if (path_exists(path))
        TRY(directory_list(arena, path, &names, error));
    *folders = (StrList){0};
    LIST_EACH (const Str, name, names) {
        if (str_only_has(*name, ASCII_DIGITS "abcdef"))
            LIST_ADD(arena, folders, str_from(path_join(arena, WORKSPACES_FOLDER, name->data)));
    }
    return STATUS_OK;
}

static void read_marks(Home *home, Arena *arena, MarkOf pair[2])
{
    for (MarkOf *each = pair; each < pair + 2 && str_present(each->database); each++)
        each->mark = write_lock_read_mark(locate(home, arena, each->database).path);
}

static const Engine engine = {
    .locate = locate,
    .open = open_file,
    .is_in_use = is_in_use,
    .initialise = initialise,
    .prepare_empty = prepare_empty,
    .create = create,
    .remove = remove_database,
    .list = list,
    .read_marks = read_marks,
};

Home *sqlite_home(Arena *arena, const char *directory)
{
    Home *home = ARENA_NEW(arena, Home);
    *home = (Home){&engine, directory};
    return home;
}
