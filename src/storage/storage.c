#include "storage/storage.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>

#include "base/crypto.h"
#include "base/file.h"
#include "generated/accounts_migrations.h"
#include "generated/workspace_migrations.h"
#include "storage/migrate.h"

#define ACCOUNTS_FILE "accounts.db"
#define WORKSPACES_FOLDER "workspaces"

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

typedef struct Location {
    const char *label; /* the path within the data directory */
    const char *path;
    const EmbeddedFile *migrations;
} Location;

static Location locate(Arena *arena, const char *directory, Str workspace_id)
{
    Location location = {.label = ACCOUNTS_FILE, .migrations = accounts_migrations};
    if (workspace_id.len) {
        Str hash = crypto_digest(arena, workspace_id);
        location.label = str_format(arena, WORKSPACES_FOLDER "/%s/workspace.db", hash.data).data;
        location.migrations = workspace_migrations;
    }
    location.path = path_join(arena, directory, location.label);
    return location;
}

static void close_connection(void *data)
{
    Connection *connection = data;
    driver_close(connection->db);
    *connection = (Connection){0};
}

static Status open_briefly(Arena *arena, const char *path, const char *label, DbMode mode,
                           Connection **opened, Error *error)
{
    Connection *connection = ARENA_NEW(arena, Connection);
    arena_defer(arena, close_connection, connection);
    *opened = connection;
    return driver_open(path, label, mode, &connection->db, error);
}

/* Built under another name, so that a crash cannot leave half a database under the real one. */
static Status create_database(Arena *arena, const Location *location, Error *error)
{
    const char *draft =
        str_format(arena, "%s.new-%s", location->path, crypto_random_base36(arena, 8).data).data;
    TRY(file_create(arena, draft, STR(""), 0600, error));

    Connection *connection;
    TRY(open_briefly(arena, draft, location->label, DB_CREATE, &connection, error));
    TRY(migrate_new(arena, connection->db, location->migrations, error));
    close_connection(connection);

    if (path_exists(str_format(arena, "%s-wal", draft).data))
        return FAIL(error, STATUS_UNAVAILABLE, "database_unavailable",
                    "cannot finish writing %s; is the disk full?", location->label);
    if (rename(draft, location->path) != 0)
        return FAIL_ERRNO(error, "cannot create %s", location->label);
    return path_sync(arena, path_parent(arena, location->path), error);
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
        Location accounts = locate(arena, directory, ACCOUNTS_DATABASE);
        TRY(create_database(arena, &accounts, error));
    }
    file_close(lock);
    return STATUS_OK;
}

Status storage_create_workspace(Storage *storage, Arena *arena, Str workspace_id, Error *error)
{
    Location location = locate(arena, storage->directory, workspace_id);
    TRY(directory_create(arena, path_parent(arena, location.path), 0700, error));
    return create_database(arena, &location, error);
}

Status storage_remove_workspace(Storage *storage, Arena *arena, Str workspace_id, Error *error)
{
    if (!workspace_id.len)
        return FAIL(error, STATUS_INTERNAL, "database_error", "no workspace was chosen");
    Location location = locate(arena, storage->directory, workspace_id);
    return directory_remove(path_parent(arena, location.path), error);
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
    Connection *writer;
    TRY(open_briefly(arena, location->path, location->label, DB_WRITE, &writer, error));
    return migrate_existing(arena, writer->db, location->migrations, error);
}

static Status reopen(Storage *storage, Arena *arena, Str workspace_id, DbMode mode,
                     Connection *kept, Error *error)
{
    close_connection(kept);
    Location location = locate(arena, storage->directory, workspace_id);
    Connection *fresh;
    TRY(open_briefly(arena, location.path, location.label, mode, &fresh, error));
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
    return driver_commit_mark(locate(arena, storage->directory, database).path);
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
