#include "storage/driver.h"

#include <errno.h>
#include <sqlite3.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "storage/write_lock.h"

#define BUSY_TIMEOUT_MS 10000

struct Db {
    sqlite3 *handle;
    uint64_t serial;
    DbMode mode;
    int lock_fd;
    bool spoiled;
    int64_t changes_at_begin;
    sqlite3_stmt *current;
    sqlite3_stmt *prepared[QUERY_COUNT];
    char label[128];
};

#define DAMAGED(db, error, reason) \
    FAIL(error, STATUS_INTERNAL, "database_damaged", "%s is damaged: %s", (db)->label, reason)

/* A disk that is full or read-only can be mended while the server runs. */
static Status describe_system_failure(const Db *db, const char *what, int cause, Error *error)
{
    if (cause == ENOSPC || cause == EDQUOT || cause == EROFS)
        return FAIL(error, STATUS_UNAVAILABLE, "database_unavailable", "%s: %s: %s", db->label,
                    what, strerror(cause));
    return FAIL(error, STATUS_INTERNAL, "database_error", "%s: %s: %s", db->label, what,
                strerror(cause));
}

static Status describe_failure(Db *db, Error *error)
{
    const char *reason = sqlite3_errmsg(db->handle);
    db->spoiled = true;
    switch (sqlite3_errcode(db->handle)) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return DAMAGED(db, error, reason);
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
        return describe_system_failure(db, reason, sqlite3_system_errno(db->handle), error);
    case SQLITE_READONLY:
    case SQLITE_BUSY:
    case SQLITE_FULL:
    case SQLITE_NOMEM:
        return FAIL(error, STATUS_UNAVAILABLE, "database_unavailable", "%s: %s", db->label, reason);
    default:
        return FAIL(error, STATUS_INTERNAL, "database_error", "%s: %s", db->label, reason);
    }
}

static bool has_lock(const Db *db)
{
    return db->lock_fd >= 0;
}

static void unlock_writers(Db *db)
{
    if (has_lock(db))
        write_lock_release(db->lock_fd);
}

static Status open_lock(Db *db, const char *path, Error *error)
{
    db->lock_fd = write_lock_open(path);
    return has_lock(db) ? STATUS_OK
                        : describe_system_failure(db, "cannot open its lock", errno, error);
}

/* SQLite would take an empty file for a new database, and discard the log beside it. */
static Status check_file(Db *db, const char *path, Error *error)
{
    struct stat info;
    if (stat(path, &info) != 0)
        return FAIL_ERRNO(error, "cannot open %s", db->label);
    return info.st_size > 0 ? STATUS_OK : DAMAGED(db, error, "the file is empty");
}

static Str bytes_of(sqlite3_value *value)
{
    const char *data = sqlite3_value_blob(value);
    return (Str){data, data ? (size_t)sqlite3_value_bytes(value) : 0};
}

/* SQLite's own instr compares byte by byte. */
static void contains_bytes(sqlite3_context *call, int count, sqlite3_value **arguments)
{
    (void)count;
    Str haystack = bytes_of(arguments[0]);
    Str needle = bytes_of(arguments[1]);
    bool found = !needle.len || str_find(haystack, needle) < haystack.len;
    sqlite3_result_int(call, found);
}

static Status connect_to(Db *db, const char *path, Error *error)
{
    static const int flags[] = {
        [DB_READ] = SQLITE_OPEN_READONLY,
        [DB_WRITE] = SQLITE_OPEN_READWRITE,
        [DB_CREATE] = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE,
    };
    if (db->mode != DB_CREATE)
        TRY(check_file(db, path, error));
    if (db->mode == DB_WRITE)
        TRY(open_lock(db, path, error));

    if (sqlite3_open_v2(path, &db->handle, flags[db->mode] | SQLITE_OPEN_NOMUTEX, NULL) ||
        sqlite3_busy_timeout(db->handle, BUSY_TIMEOUT_MS) ||
        sqlite3_create_function(db->handle, "contains_bytes", 2, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                                NULL, contains_bytes, NULL, NULL))
        return describe_failure(db, error);
    if (db->mode == DB_CREATE)
        TRY(driver_script(db, sql_queries[SQL_SQLITE_CREATION_SETTINGS].text, error));
    return driver_script(db, sql_queries[SQL_SQLITE_SETTINGS].text, error);
}

/* Memory statistics put one mutex around every allocation of every thread. */
__attribute__((constructor)) static void configure_sqlite(void)
{
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

Status driver_open(const char *path, const char *label, DbMode mode, Db **opened, Error *error)
{
    Db *db = calloc(1, sizeof *db);
    if (!db)
        return FAIL_OUT_OF_MEMORY(error);
    static atomic_uint_least64_t opened_so_far;
    db->serial = ++opened_so_far;
    db->mode = mode;
    db->lock_fd = -1;
    snprintf(db->label, sizeof db->label, "%s", label);

    Status status = connect_to(db, path, error);
    if (status == STATUS_OK)
        *opened = db;
    else
        driver_close(db);
    return status;
}

void driver_close(Db *db)
{
    if (!db)
        return;
    for (int query = 0; query < QUERY_COUNT; query++)
        sqlite3_finalize(db->prepared[query]);

    /* Closing may checkpoint. If that cannot be done at once and safely, a later writer will. */
    bool may_checkpoint =
        db->mode == DB_CREATE || (!db->spoiled && has_lock(db) && write_lock_try(db->lock_fd));
    if (db->handle)
        sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !may_checkpoint, NULL);
    sqlite3_close(db->handle);
    if (has_lock(db))
        close(db->lock_fd);
    free(db);
}

const char *driver_label(const Db *db)
{
    return db->label;
}

const char *driver_path(const Db *db)
{
    return sqlite3_db_filename(db->handle, "main");
}

Status driver_copy(Db *from, Db *to, Error *error)
{
    sqlite3_backup *backup = sqlite3_backup_init(to->handle, "main", from->handle, "main");
    if (!backup)
        return describe_failure(to, error);
    int result = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    if (result != SQLITE_DONE)
        return FAIL(error, STATUS_INTERNAL, "database_error", "cannot copy %s to %s: %s",
                    from->label, to->label, sqlite3_errstr(result));
    return STATUS_OK;
}

bool driver_is_spoiled(const Db *db)
{
    return db->spoiled;
}

/*
 * Every commit rewrites the header of the WAL index, in memory that all connections share; it is
 * what SQLite itself looks at to begin a read. The index starts afresh only when no connection is
 * open, so together with this connection's serial a state cannot come twice.
 */
Stamp driver_stamp(Db *db)
{
    enum {
        INDEX_PAGE_SIZE = 32768,
        KNOWN_INDEX_FORMAT = 3007000,
    };
    Stamp stamp = {0};
    sqlite3_file *file = NULL;
    volatile void *index = NULL;
    if (sqlite3_file_control(db->handle, NULL, SQLITE_FCNTL_FILE_POINTER, &file) != SQLITE_OK ||
        file->pMethods->xShmMap(file, 0, INDEX_PAGE_SIZE, false, &index) != SQLITE_OK || !index)
        return stamp;

    for (size_t i = 0; i < sizeof stamp.state; i++)
        stamp.state[i] = ((volatile unsigned char *)index)[i];
    atomic_thread_fence(memory_order_acquire);
    if (*(volatile uint32_t *)index == KNOWN_INDEX_FORMAT)
        stamp.connection = db->serial;
    return stamp;
}

uint64_t driver_commit_mark(const char *path)
{
    return write_lock_read_mark(path);
}

Status driver_run(Db *db, Query query, Error *error)
{
    bool has_row;
    TRY(driver_start(db, query, NULL, error));
    Status status = driver_step(db, &has_row, error);
    driver_finish(db);
    return status;
}

static Status lock_writers(Db *db, Patience patience, Error *error)
{
    if (patience == WAIT_FOR_TURN)
        return write_lock_take(db->lock_fd) ? STATUS_OK
                                            : FAIL_ERRNO(error, "cannot lock %s", db->label);
    if (!write_lock_try(db->lock_fd))
        return FAIL(error, STATUS_UNAVAILABLE, "database_unavailable", "%s is busy", db->label);
    return STATUS_OK;
}

Status driver_begin(Db *db, Patience patience, Error *error)
{
    if (has_lock(db))
        TRY(lock_writers(db, patience, error));
    db->changes_at_begin = sqlite3_total_changes64(db->handle);
    Status status = driver_run(db, db->mode == DB_READ ? SQL_BEGIN_READ : SQL_BEGIN_WRITE, error);
    if (status != STATUS_OK)
        unlock_writers(db);
    return status;
}

/* An open file can still be written after it was deleted or replaced, but nobody would see it. */
static Status check_still_in_place(Db *db, Error *error)
{
    int moved = 0;
    sqlite3_file_control(db->handle, NULL, SQLITE_FCNTL_HAS_MOVED, &moved);
    db->spoiled = db->spoiled || moved;
    return moved ? DAMAGED(db, error, "the file was deleted or replaced while in use") : STATUS_OK;
}

Status driver_commit(Db *db, Error *error)
{
    if (!has_lock(db))
        return driver_run(db, SQL_COMMIT, error);
    TRY(check_still_in_place(db, error));
    if (!write_lock_clear_mark(db->lock_fd))
        return describe_system_failure(db, "cannot write its lock", errno, error);
    TRY(driver_run(db, SQL_COMMIT, error));
    write_lock_renew_mark(db->lock_fd); /* if that fails, readers only lose a short cut */
    unlock_writers(db);
    return STATUS_OK;
}

void driver_rollback(Db *db)
{
    Error ignored; /* a connection that cannot roll back is marked spoiled, and gets closed */
    driver_finish(db);
    if (!sqlite3_get_autocommit(db->handle))
        driver_run(db, SQL_ROLLBACK, &ignored);
    unlock_writers(db);
}

bool driver_has_changes(const Db *db)
{
    return sqlite3_total_changes64(db->handle) != db->changes_at_begin;
}

Status driver_script(Db *db, const char *script, Error *error)
{
    if (sqlite3_exec(db->handle, script, NULL, NULL, NULL) != SQLITE_OK)
        return describe_failure(db, error);
    return STATUS_OK;
}

static int bind(sqlite3_stmt *statement, int index, const Param *param)
{
    Str str = param->str;
    if (param->type == DB_INT || param->type == DB_BOOL)
        return sqlite3_bind_int64(statement, index, param->number);
    if (param->type == DB_BYTES)
        return sqlite3_bind_blob64(statement, index, str.data, str.len, SQLITE_STATIC);
    return sqlite3_bind_text64(statement, index, str.data, str.len, SQLITE_STATIC, SQLITE_UTF8);
}

static const Param *find_param(const Param *params, const char *name)
{
    for (; params && params->name; params++) {
        if (strcmp(params->name, name) == 0)
            return params;
    }
    return NULL;
}

Status driver_start(Db *db, Query query, const Param *params, Error *error)
{
    if (!db->prepared[query] &&
        sqlite3_prepare_v3(db->handle, sql_queries[query].text, -1, SQLITE_PREPARE_PERSISTENT,
                           &db->prepared[query], NULL) != SQLITE_OK)
        return describe_failure(db, error);

    db->current = db->prepared[query];
    for (int index = 1; index <= sqlite3_bind_parameter_count(db->current); index++) {
        const char *name = sqlite3_bind_parameter_name(db->current, index);
        const Param *param = find_param(params, name + strlen(":"));
        if (!param)
            return FAIL(error, STATUS_INTERNAL, "database_error", "query %s was not given %s",
                        sql_queries[query].name, name);
        if (bind(db->current, index, param) != SQLITE_OK)
            return describe_failure(db, error);
    }
    return STATUS_OK;
}

Status driver_step(Db *db, bool *has_row, Error *error)
{
    int result = sqlite3_step(db->current);
    *has_row = result == SQLITE_ROW;
    return *has_row || result == SQLITE_DONE ? STATUS_OK : describe_failure(db, error);
}

void driver_finish(Db *db)
{
    if (!db->current)
        return;
    sqlite3_reset(db->current);
    sqlite3_clear_bindings(db->current);
    db->current = NULL;
}

int driver_column_count(Db *db)
{
    return sqlite3_column_count(db->current);
}

const char *driver_column_name(Db *db, int column)
{
    return sqlite3_column_name(db->current, column);
}

int64_t driver_column_int(Db *db, int column)
{
    return sqlite3_column_int64(db->current, column);
}

Status driver_column_text(Db *db, int column, Str *text, Error *error)
{
    *text = STR_ABSENT;
    if (sqlite3_column_type(db->current, column) == SQLITE_NULL)
        return STATUS_OK;
    text->data = (const char *)sqlite3_column_text(db->current, column);
    text->len = (size_t)sqlite3_column_bytes(db->current, column);
    return text->data ? STATUS_OK : describe_failure(db, error);
}
