#include "storage/postgres/driver.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/crypto.h"
#include "storage/migrate.h"

#define NAME_ROOM 64

/* Statements whose results nobody reads are sent in batches of this many. */
#define MOST_QUEUED 64

/* Of statements that write. Looking costs as much as a few of them. */
#define STATISTICS_INTERVAL 128

/* A table is locked only for upkeep. A read gives up before it would be taken for silence. */
#define READ_LOCK_TIMEOUT SECOND

#define MIGRATION_TIMEOUT HOUR

typedef struct PostgresDb {
    Db base;
    Pool *pool;
    char schema[NAME_ROOM];
    char workspace_id[NAME_ROOM]; /* empty for the accounts */
    const EmbeddedFile *migrations;

    /* Of the open transaction. */
    Link *link;
    Patience patience;
    Millis timeout;
    CommitMark mark;

    /* Of the current statement. */
    bool has_rows;
    bool has_cursor;
    int row;
} PostgresDb;

static PostgresDb *own(Db *db)
{
    return (PostgresDb *)db;
}

static Status queue(PostgresDb *db, Query query, const Param *params, Error *error)
{
    return link_queue(db->link, query, pool_query(db->pool, query), params, error);
}

/* The server gives up first, so a slow statement is not taken for a silent server. */
static Status await(PostgresDb *db, Error *error)
{
    return link_await(db->link, db->base.label, db->timeout + QUICK_TIMEOUT, error);
}

static Status await_if_queued(PostgresDb *db, Error *error)
{
    return db->link->queued ? await(db, error) : STATUS_OK;
}

static Status queue_timeout(PostgresDb *db, Millis timeout, Error *error)
{
    db->timeout = timeout;
    Millis lock_timeout = db->base.mode == DB_READ ? READ_LOCK_TIMEOUT : timeout;
    return queue(db, SQL_POSTGRES_ENTER,
                 PARAMS(TEXT_PARAM("schema", str_from(db->schema)), INT_PARAM("timeout", timeout),
                        INT_PARAM("lock_timeout", lock_timeout)),
                 error);
}

static void count_workspace(const PostgresDb *db)
{
    Link *link = db->link;
    size_t slot = crypto_short_hash(str_from(db->schema)) % COUNT_OF(link->has_entered);
    link->workspaces_entered += !link->has_entered[slot];
    link->has_entered[slot] = true;
}

static Status lock_writers(PostgresDb *db, const Param *schema, Error *error)
{
    TRY(queue(db, SQL_POSTGRES_WRITE_SETTINGS, NULL, error));
    if (db->patience == WAIT_FOR_TURN)
        return queue(db, SQL_POSTGRES_LOCK, schema, error);
    TRY(queue(db, SQL_POSTGRES_TRY_LOCK, schema, error));
    TRY(link_await(db->link, db->base.label, QUICK_TIMEOUT, error));
    if (!link_value(db->link, 0, 0).number)
        return FAIL_UNAVAILABLE(error, "%s is busy", db->base.label);
    return STATUS_OK;
}

/* A newer node may have migrated it since the last transaction, so each looks at the version. */
static Status read_state(PostgresDb *db, const Param *schema, Error *error)
{
    TRY(queue(db, SQL_POSTGRES_STATE, schema, error));
    TRY(db->base.mode == DB_READ ? link_await(db->link, db->base.label, QUICK_TIMEOUT, error)
                                 : await(db, error));
    if (!link_row_count(db->link))
        return FAIL_DAMAGED(error, db->base.label, "it has no schema version or no commit mark");
    db->mark = (CommitMark)link_value(db->link, 0, 0).number;
    return migrate_check_version(&db->base, db->migrations, link_value(db->link, 0, 1).number,
                                 error);
}

static Status open_transaction(PostgresDb *db, Error *error)
{
    const Param *schema = PARAMS(TEXT_PARAM("schema", str_from(db->schema)));
    bool writes = db_mode_writes(db->base.mode);
    TRY(queue(db, writes ? SQL_BEGIN_WRITE : SQL_BEGIN_READ, NULL, error));
    TRY(queue_timeout(db, LONG_TIMEOUT, error));
    if (writes)
        TRY(lock_writers(db, schema, error));
    return db->base.mode == DB_CREATE ? await(db, error) : read_state(db, schema, error);
}

/* Closing a link rolls back too, so it does not matter if this fails. */
static void roll_back_on_link(PostgresDb *db)
{
    Error ignored;
    if (queue(db, SQL_ROLLBACK, NULL, &ignored) == STATUS_OK)
        await(db, &ignored);
}

static Status begin_on_link(Link *link, void *data, Error *error)
{
    PostgresDb *db = data;
    db->link = link;
    link->has_changed_rows = false;
    count_workspace(db);
    Status status = open_transaction(db, error);
    if (status != STATUS_OK)
        roll_back_on_link(db);
    return status;
}

static Status evict_on_link(Link *link, void *data, Error *error)
{
    const PostgresDb *db = data;
    Query query = SQL_POSTGRES_EVICT_FROZEN_WRITER;
    TRY(link_queue(link, query, pool_query(db->pool, query),
                   PARAMS(TEXT_PARAM("schema", str_from(db->schema))), error));
    return link_await(link, db->base.label, QUICK_TIMEOUT, error);
}

static void evict_frozen_writer(PostgresDb *db)
{
    Link *link;
    Error ignored; /* the next writer that waits in vain tries again */
    if (pool_borrow(db->pool, NEED_TO_READ, evict_on_link, db, &link, &ignored) == STATUS_OK)
        pool_give_back(db->pool, link);
}

/* A read waits for its first statement, since the cache often leaves it none. */
static Status begin(Db *base, Patience patience, Error *error)
{
    PostgresDb *db = own(base);
    db->patience = patience;
    if (!db_mode_writes(base->mode))
        return STATUS_OK;

    /* Whoever creates a workspace holds the accounts' lock, which all other writers may want. */
    Need need = NEED_TO_READ;
    if (base->mode == DB_WRITE)
        need = patience == WAIT_FOR_TURN ? NEED_TO_WRITE : NEED_TO_WRITE_AT_ONCE;
    Status status = pool_borrow(db->pool, need, begin_on_link, db, &db->link, error);
    if (status == STATUS_UNAVAILABLE && need == NEED_TO_WRITE)
        evict_frozen_writer(db);
    return status;
}

static Status begin_if_put_off(PostgresDb *db, Error *error)
{
    if (db->link)
        return STATUS_OK;
    return pool_borrow(db->pool, NEED_TO_READ, begin_on_link, db, &db->link, error);
}

static void give_back_link(PostgresDb *db)
{
    pool_give_back(db->pool, db->link);
    db->link = NULL;
}

static Status queue_announcement(PostgresDb *db, Error *error)
{
    const Param *params = PARAMS(TEXT_PARAM("schema", str_from(db->schema)),
                                 INT_PARAM("mark", (int64_t)crypto_random_number()),
                                 TEXT_PARAM("workspace_id", str_from(db->workspace_id)));
    TRY(queue(db, SQL_POSTGRES_RENEW_MARK, params, error));
    return db->workspace_id[0] ? queue(db, SQL_POSTGRES_NOTIFY, params, error) : STATUS_OK;
}

static Status commit(Db *base, Reach reach, Error *error)
{
    PostgresDb *db = own(base);
    if (!db->link)
        return STATUS_OK;
    bool may_have_changes =
        db_mode_writes(base->mode) && (db->link->has_changed_rows || db->link->queued);
    if (may_have_changes && base->mode == DB_WRITE && reach == OUTDATES_CACHES)
        TRY(queue_announcement(db, error));
    TRY(queue(db, SQL_COMMIT, NULL, error));
    Status status = await(db, error);
    if (status == STATUS_OK)
        give_back_link(db);
    else if (may_have_changes && db->link->state != LINK_REFUSED)
        return FAIL(error, STATUS_INTERNAL, "outcome_unknown",
                    "the database was lost during the commit; the write may or may not have been "
                    "made");
    return status;
}

static void finish(Db *base)
{
    PostgresDb *db = own(base);
    db->has_rows = false;
    db->has_cursor = false;
    if (db->link)
        link_forget_rows(db->link);
}

static void rollback(Db *db)
{
    finish(db);
    if (!own(db)->link)
        return;
    roll_back_on_link(own(db));
    give_back_link(own(db));
}

static Status has_changes(Db *db, bool *has_any, Error *error)
{
    bool writes = db_mode_writes(db->mode);
    if (writes && !own(db)->link->has_changed_rows)
        TRY(await_if_queued(own(db), error));
    *has_any = writes && own(db)->link->has_changed_rows;
    return STATUS_OK;
}

static bool stamp_read(Db *db, Stamp *stamp)
{
    *stamp = (Stamp){.mark = own(db)->mark};
    return own(db)->link && !db_mode_writes(db->mode);
}

static Verdict judge(Db *db, const Stamp *stamp)
{
    if (!own(db)->link)
        return STAMP_NEEDS_MARK;
    return stamp->mark == own(db)->mark ? STAMP_HOLDS : STAMP_IS_STALE;
}

static Status run_script(Db *base, Arena *arena, const EmbeddedFile *script, Error *error)
{
    PostgresDb *db = own(base);
    TRY(begin_if_put_off(db, error));
    TRY(await_if_queued(db, error));
    return link_run_script(db->link, base->label, dialect_script(arena, script),
                           db->timeout + QUICK_TIMEOUT, error);
}

static Status keep_copy(Db *db, Arena *arena, int64_t version, Error *error)
{
    (void)arena;
    TRY(queue_timeout(own(db), MIGRATION_TIMEOUT, error));
    return queue(own(db), SQL_POSTGRES_KEEP_COPY, PARAMS(INT_PARAM("version", version)), error);
}

static Status start(Db *db, Query query, const Param *params, Error *error)
{
    TRY(begin_if_put_off(own(db), error));
    return queue(own(db), query, params, error);
}

/* libpq holds all rows of a result in memory, so these come through a cursor. */
static Status start_text(Db *base, Arena *arena, Str sql, const Param *params, Error *error)
{
    PostgresDb *db = own(base);
    TRY(begin_if_put_off(db, error));
    Statement statement = dialect_statement(arena, sql);
    db->has_cursor = statement.is_select;
    if (db->has_cursor)
        statement.text =
            str_format(arena, "%s%s", sql_queries[SQL_POSTGRES_CURSOR].text, statement.text).data;
    return link_queue(db->link, QUERY_COUNT, &statement, params, error);
}

/* Not prepared, because its columns differ from one cursor to the next. */
static Status queue_fetch(PostgresDb *db, Error *error)
{
    return link_queue(db->link, QUERY_COUNT, pool_query(db->pool, SQL_POSTGRES_FETCH), NULL, error);
}

static Status step(Db *base, bool *has_row, Error *error)
{
    PostgresDb *db = own(base);
    db->row++;
    if (!db->has_rows || (db->has_cursor && db->row == link_row_count(db->link))) {
        if (db->has_cursor)
            TRY(queue_fetch(db, error));
        TRY(await(db, error));
        db->has_rows = true;
        db->row = 0;
    }
    *has_row = db->row < link_row_count(db->link);
    return db->has_cursor && !*has_row ? queue(db, SQL_POSTGRES_CLOSE_CURSOR, NULL, error)
                                       : STATUS_OK;
}

/* The planner picks poor indexes for a table that it takes to be small. Autovacuum would put that
 * right within a minute, but never during the import that fills the table. */
static Status keep_statistics_fresh(PostgresDb *db, Error *error)
{
    if (db->base.mode != DB_WRITE || ++db->link->writes_since_statistics < STATISTICS_INTERVAL)
        return STATUS_OK;
    db->link->writes_since_statistics = 0;
    return queue(db, SQL_POSTGRES_ANALYZE_GROWN_TABLES, NULL, error);
}

static Status complete(Db *base, Error *error)
{
    PostgresDb *db = own(base);
    TRY(keep_statistics_fresh(db, error));
    return db->link->queued < MOST_QUEUED ? STATUS_OK : await(db, error);
}

static int column_count(Db *db)
{
    return link_column_count(own(db)->link);
}

static const char *column_name(Db *db, int column)
{
    return link_column_name(own(db)->link, column);
}

static Status column_value(Db *db, int column, Param *value, Error *error)
{
    (void)error;
    *value = link_value(own(db)->link, own(db)->row, column);
    return STATUS_OK;
}

static void close_db(Db *db)
{
    rollback(db);
    free(db);
}

static const Driver driver = {
    .close = close_db,
    .begin = begin,
    .commit = commit,
    .rollback = rollback,
    .has_changes = has_changes,
    .stamp = stamp_read,
    .judge = judge,
    .script = run_script,
    .keep_copy = keep_copy,
    .start = start,
    .start_text = start_text,
    .step = step,
    .complete = complete,
    .finish = finish,
    .column_count = column_count,
    .column_name = column_name,
    .column = column_value,
};

Status postgres_open(Pool *pool, const Location *location, DbMode mode, Db **opened, Error *error)
{
    PostgresDb *db = malloc(sizeof *db);
    if (!db)
        return FAIL_OUT_OF_MEMORY(error);
    *db = (PostgresDb){driver_new_db(&driver, mode, location->label), pool,
                       .migrations = location->migrations};
    snprintf(db->schema, sizeof db->schema, "%s", location->path);
    snprintf(db->workspace_id, sizeof db->workspace_id, "%.*s", STR_ARG(location->database));
    *opened = &db->base;
    return STATUS_OK;
}
