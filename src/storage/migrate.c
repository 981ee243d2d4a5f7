#include "storage/migrate.h"

#include <inttypes.h>

#include "storage/db_file.h"

static int64_t newest_version(const EmbeddedFile *migrations)
{
    int64_t count = 0;
    while (migrations[count].name)
        count++;
    return count;
}

static Status read_version(Tx *tx, const EmbeddedFile *migrations, int64_t *version)
{
    const char *label = driver_label(tx->db);
    TRY(db_int(tx, SQL_SCHEMA_VERSION_GET, NULL, version));
    if (*version < 1)
        return FAIL(tx->error, STATUS_INTERNAL, "database_damaged",
                    "%s is damaged: it has no schema version", label);
    if (*version > newest_version(migrations))
        return FAIL(tx->error, STATUS_INTERNAL, "database_too_new",
                    "%s was written by a newer release of Precept (schema %" PRId64
                    ", and this one knows %" PRId64 "); upgrade Precept to open it",
                    label, *version, newest_version(migrations));
    return STATUS_OK;
}

static Status migrate_from(Tx *tx, const EmbeddedFile *migrations, int64_t version)
{
    for (; migrations[version].name; version++) {
        Status status = driver_script(tx->db, migrations[version].text, tx->error);
        if (status != STATUS_OK) {
            tx_rollback(tx);
            return FAIL(tx->error, status, "migration_failed", "migration %s failed: %s",
                        migrations[version].name, tx->error->message);
        }
    }
    TRY(db_run(tx, SQL_SCHEMA_VERSION_SET, PARAMS(INT_PARAM("version", version))));
    return tx_commit(tx);
}

Status migrate_is_needed(Arena *arena, Db *db, const EmbeddedFile *migrations, bool *needed,
                         Error *error)
{
    Tx *tx;
    int64_t version;
    TRY(tx_begin(arena, db, WAIT_FOR_TURN, &tx, error));
    Status status = read_version(tx, migrations, &version);
    tx_rollback(tx);
    *needed = status == STATUS_OK && version < newest_version(migrations);
    return status;
}

/* Under the write lock, so the copy is exactly what is about to be migrated. */
static Status keep_copy(Tx *tx, int64_t version)
{
    const char *path = driver_path(tx->db);
    DbFile *reader;
    TRY(db_file_open(tx->arena, path, driver_label(tx->db), DB_READ, &reader, tx->error));
    Str copy = str_format(tx->arena, "%s.schema-%" PRId64, path, version);
    return db_file_copy(tx->arena, reader->db, copy.data, tx->error);
}

Status migrate_existing(Arena *arena, Db *db, const EmbeddedFile *migrations, Error *error)
{
    Tx *tx;
    int64_t version;
    TRY(tx_begin(arena, db, WAIT_FOR_TURN, &tx, error));
    TRY(read_version(tx, migrations, &version)); /* another process may have been quicker */
    if (version < newest_version(migrations))
        TRY(keep_copy(tx, version));
    return migrate_from(tx, migrations, version);
}

Status migrate_new(Arena *arena, Db *db, const EmbeddedFile *migrations, Error *error)
{
    Tx *tx;
    TRY(tx_begin(arena, db, WAIT_FOR_TURN, &tx, error));
    TRY(driver_script(db, sql_queries[SQL_SCHEMA_CREATE].text, error));
    return migrate_from(tx, migrations, 0);
}
