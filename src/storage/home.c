#include "storage/home.h"

#include "generated/accounts_migrations.h"
#include "generated/workspace_migrations.h"
#include "storage/migrate.h"
#include "storage/postgres/schemas.h"
#include "storage/sqlite/directory.h"

Home *home_open(Arena *arena, Place place)
{
    return place.url ? postgres_home(arena, place.url, place.connections)
                     : sqlite_home(arena, place.directory);
}

Status home_is_in_use(Home *home, Arena *arena, bool *is_in_use, Error *error)
{
    return home->engine->is_in_use(home, arena, is_in_use, error);
}

Status home_initialise(Home *home, Arena *arena, Error *error)
{
    return home->engine->initialise(home, arena, error);
}

void open_db_close(OpenDb *opened)
{
    if (opened->db)
        opened->db->driver->close(opened->db);
    opened->db = NULL;
}

static void close_at_end(void *opened)
{
    open_db_close(opened);
}

OpenDb *open_db_new(Arena *arena)
{
    OpenDb *opened = ARENA_NEW(arena, OpenDb);
    arena_defer(arena, close_at_end, opened);
    return opened;
}

Status home_connect(Home *home, Arena *arena, const Location *location, DbMode mode,
                    OpenDb **opened, Error *error)
{
    *opened = open_db_new(arena);
    return home->engine->open(home, location, mode, &(*opened)->db, error);
}

Status home_begin(Home *home, Arena *arena, Str database, DbMode mode, Tx **tx, Error *error)
{
    Location location = home->engine->locate(home, arena, database);
    OpenDb *opened;
    TRY(home_connect(home, arena, &location, mode, &opened, error));
    return tx_begin(arena, opened->db, WAIT_FOR_TURN, tx, error);
}

void home_hear(Home *home, OnChange on_change, void *data)
{
    if (home->engine->hear)
        home->engine->hear(home, on_change, data);
}

void home_stop_hearing(Home *home)
{
    if (home->engine->stop_hearing)
        home->engine->stop_hearing(home);
}

const EmbeddedFile *home_migrations_of(Str database)
{
    return database.len ? workspace_migrations : accounts_migrations;
}

static Status write_schema(Tx *tx, const void *migrations)
{
    return migrate_new(tx, migrations, migrate_newest_version(migrations));
}

Contents home_empty_contents(const Location *location)
{
    return (Contents){write_schema, location->migrations};
}
