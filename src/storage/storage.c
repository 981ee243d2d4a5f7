#include "storage/storage.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>

#include "base/file.h"
#include "base/map.h"
#include "storage/db_file.h"
#include "storage/layout.h"
#include "storage/migrate.h"

/* Opening costs as much as sixty row reads, and an open connection up to a megabyte. */
#define KEPT_CONNECTIONS 32

typedef struct Connection {
    Db *db;
    DbMode mode;
    uint64_t last_use;
    char workspace_id[64]; /* empty for the accounts database */
} Connection;

struct Storage {
    const char *directory;
    Cache *cache;
    TxGroup *group;
    uint64_t uses;
    Connection connections[KEPT_CONNECTIONS];
};

static void close_connection(Connection *connection)
{
    driver_close(connection->db);
    *connection = (Connection){0};
}

static Status create_database(Arena *arena, const Location *location, Error *error)
{
    return db_file_create(arena, location->path, location->label, location->migrations, error);
}

bool storage_is_initialised(Arena *arena, const char *directory)
{
    return path_exists(path_join(arena, directory, ACCOUNTS_FILE)) ||
           path_exists(path_join(arena, directory, WORKSPACES_FOLDER));
}

Status storage_initialise(Arena *arena, const char *directory, Error *error)
{
    File *lock;
    TRY(directory_create(arena, directory, 0700, error));
    TRY(file_open(arena, directory, O_RDONLY | O_DIRECTORY, &lock, error));
    if (flock(lock->fd, LOCK_EX) != 0)
        return FAIL_ERRNO(error, "cannot lock %s", directory);
    if (!storage_is_initialised(arena, directory)) {
        Location accounts = layout_locate(arena, directory, ACCOUNTS_DATABASE);
        TRY(create_database(arena, &accounts, error));
    }
    file_close(lock);
    return STATUS_OK;
}

Status storage_create_workspace(Storage *storage, Arena *arena, Str workspace_id, Error *error)
{
    Location location = layout_locate(arena, storage->directory, workspace_id);
    TRY(directory_create(arena, path_parent(arena, location.path), 0700, error));
    return create_database(arena, &location, error);
}

Status storage_remove_workspace(Storage *storage, Arena *arena, Str workspace_id, Error *error)
{
    if (!workspace_id.len)
        return FAIL(error, STATUS_INTERNAL, "database_error", "no workspace was chosen");
    Location location = layout_locate(arena, storage->directory, workspace_id);
    return directory_remove(path_parent(arena, location.path), error);
}

Status storage_find_strays(Storage *storage, Arena *arena, StrList workspace_ids, StrList *strays,
                           Error *error)
{
    Map known = {0};
    StrList labels;
    *strays = (StrList){0};
    LIST_EACH (const Str, id, workspace_ids)
        map_add(arena, &known, str_from(layout_locate(arena, storage->directory, *id).label));
    TRY(layout_list_workspaces(arena, storage->directory, &labels, error));
    LIST_EACH (const Str, label, labels) {
        if (!map_get(&known, *label))
            LIST_ADD(arena, strays, str_from(path_parent(arena, label->data)));
    }
    return STATUS_OK;
}

const char *storage_directory(const Storage *storage)
{
    return storage->directory;
}

static void close_all(void *data)
{
    Storage *storage = data;
    /* Readers first: only the last connection to close can fold the log into the database. */
    for (size_t i = 0; i < KEPT_CONNECTIONS; i++) {
        if (storage->connections[i].mode == DB_READ)
            close_connection(&storage->connections[i]);
    }
    for (size_t i = 0; i < KEPT_CONNECTIONS; i++)
        close_connection(&storage->connections[i]);
}

Storage *storage_new(Arena *arena, const char *directory)
{
    Storage *storage = ARENA_NEW(arena, Storage);
    storage->directory = directory;
    storage->cache = cache_new(arena);
    arena_defer(arena, close_all, storage);
    return storage;
}

static Status bring_up_to_date(Arena *arena, const Location *location, Db *db, Error *error)
{
    bool needed;
    TRY(migrate_is_needed(arena, db, location->migrations, &needed, error));
    if (!needed)
        return STATUS_OK;
    DbFile *writer;
    TRY(db_file_open(arena, location->path, location->label, DB_WRITE, &writer, error));
    return migrate_existing(arena, writer->db, location->migrations, error);
}

static Status reopen(Storage *storage, Arena *arena, Str workspace_id, DbMode mode,
                     Connection *kept, Error *error)
{
    close_connection(kept);
    Location location = layout_locate(arena, storage->directory, workspace_id);
    DbFile *fresh;
    TRY(db_file_open(arena, location.path, location.label, mode, &fresh, error));
    TRY(bring_up_to_date(arena, &location, fresh->db, error));

    *kept = (Connection){.db = fresh->db, .mode = mode};
    snprintf(kept->workspace_id, sizeof kept->workspace_id, "%.*s", STR_ARG(workspace_id));
    fresh->db = NULL;
    return STATUS_OK;
}

static bool serves(const Connection *connection, Str workspace_id, DbMode mode)
{
    return connection->db && connection->mode == mode &&
           str_is(workspace_id, connection->workspace_id);
}

/* The one that serves, else the one unused for longest. */
static Connection *choose_connection(Storage *storage, Str workspace_id, DbMode mode)
{
    Connection *oldest = &storage->connections[0];
    for (size_t i = 0; i < KEPT_CONNECTIONS; i++) {
        Connection *connection = &storage->connections[i];
        if (serves(connection, workspace_id, mode))
            return connection;
        if (connection->last_use < oldest->last_use)
            oldest = connection;
    }
    return oldest;
}

static Status connect_to(Storage *storage, Arena *arena, Str workspace_id, DbMode mode, Db **db,
                         Error *error)
{
    if (!str_present(workspace_id))
        return FAIL(error, STATUS_INTERNAL, "database_error", "no workspace was chosen");
    Connection *connection = choose_connection(storage, workspace_id, mode);
    if (!serves(connection, workspace_id, mode) || driver_is_spoiled(connection->db))
        TRY(reopen(storage, arena, workspace_id, mode, connection, error));
    connection->last_use = ++storage->uses;
    *db = connection->db;
    return STATUS_OK;
}

Status storage_begin(Storage *storage, Arena *arena, Str database, DbMode mode, Patience patience,
                     Tx **tx, Error *error)
{
    Db *db;
    TRY(connect_to(storage, arena, database, mode, &db, error));
    if (mode == DB_WRITE && storage->group)
        return tx_begin_in_group(arena, db, storage->group, tx, error);
    Stamp stamp = mode == DB_READ ? driver_stamp(db) : (Stamp){0};
    TRY(tx_begin(arena, db, patience, tx, error));
    (*tx)->stamp = stamp;
    return STATUS_OK;
}

void storage_group_writes(Storage *storage, TxGroup *group)
{
    storage->group = group;
}

static bool has_stamp(Db *db, const Stamp *stamp)
{
    Stamp now = driver_stamp(db);
    return stamp->connection && now.connection == stamp->connection &&
           memcmp(now.state, stamp->state, sizeof now.state) == 0;
}

static uint64_t commit_mark(const Storage *storage, Arena *arena, Str database)
{
    return driver_commit_mark(layout_locate(arena, storage->directory, database).path);
}

static bool is_current(Storage *storage, Arena *arena, Str database, const Cached *cached)
{
    Connection *connection = choose_connection(storage, database, DB_READ);
    if (!serves(connection, database, DB_READ))
        return cached->commit_mark && cached->commit_mark == commit_mark(storage, arena, database);
    connection->last_use = ++storage->uses;
    return !driver_is_spoiled(connection->db) && has_stamp(connection->db, &cached->stamp);
}

const void *storage_recall(Storage *storage, Arena *arena, const CacheKey *key)
{
    const Cached *cached = cache_get(storage->cache, key);
    return cached && is_current(storage, arena, key->database, cached) ? cached->row : NULL;
}

void storage_remember(Storage *storage, const Tx *tx, const CacheKey *key, const void *row)
{
    /* The mark is that of the row only if no commit has come between the stamp and reading it. */
    Cached cached = {row, tx->stamp, commit_mark(storage, tx->arena, key->database)};
    if (tx->db && has_stamp(tx->db, &tx->stamp))
        cache_put(storage->cache, key, cached);
}
