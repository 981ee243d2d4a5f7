/*
 * What a database engine provides. Only this folder includes it; everyone else uses db.h.
 * A connection belongs to one thread, and runs one statement at a time.
 */
#pragma once

#include "base/str.h"
#include "generated/queries.h"

typedef struct Db Db;

typedef enum DbMode {
    DB_READ,   /* the engine itself refuses writes */
    DB_WRITE,  /* the database must exist */
    DB_CREATE, /* like DB_WRITE, for a new one */
} DbMode;

/* What a write does while another is under way. */
typedef enum Patience {
    WAIT_FOR_TURN,
    FAIL_IF_BUSY,
} Patience;

typedef enum DbType {
    DB_INT,
    DB_BOOL,
    DB_TEXT,
    DB_BYTES,
} DbType;

/* The value of a `:name` in a query. An absent string is NULL. */
typedef struct Param {
    const char *name;
    DbType type;
    int64_t number;
    Str str;
} Param;

/* `label` is how errors name the database. */
Status driver_open(const char *path, const char *label, DbMode mode, Db **opened, Error *error);
void driver_close(Db *db);

const char *driver_label(const Db *db);
const char *driver_path(const Db *db);

/* Fills a new database with what a reader sees in its transaction, or else with the latest. */
Status driver_copy(Db *from, Db *to, Error *error);

/* Whether a failure means that it should be opened afresh. */
bool driver_is_spoiled(const Db *db);

/* Differs after every commit to the database, by any process. Reading it takes no transaction. */
typedef struct Stamp {
    uint64_t connection; /* never reused; zero if the engine cannot tell whether anything changed */
    unsigned char state[48];
} Stamp;

Stamp driver_stamp(Db *db);

/* The same for a database that is not open, but only of Precept's own commits. Zero if unknown. */
uint64_t driver_commit_mark(const char *path);

/* A write transaction excludes every other writer, in any process, until it ends. */
Status driver_begin(Db *db, Patience patience, Error *error);
Status driver_commit(Db *db, Error *error);
void driver_rollback(Db *db);

/* Whether the open transaction has changed a row. */
bool driver_has_changes(const Db *db);

/* Runs one query that has neither parameters nor results. */
Status driver_run(Db *db, Query query, Error *error);

/* Runs several statements without parameters. */
Status driver_script(Db *db, const char *script, Error *error);

/* `params` ends with a NULL name, and lives until the statement is finished. */
Status driver_start(Db *db, Query query, const Param *params, Error *error);
Status driver_step(Db *db, bool *has_row, Error *error);
void driver_finish(Db *db);

/* The current row. Text is valid until the next step. */
int driver_column_count(Db *db);
const char *driver_column_name(Db *db, int column);
int64_t driver_column_int(Db *db, int column);
Status driver_column_text(Db *db, int column, Str *text, Error *error);
