#include "storage/postgres/schemas.h"

#include "base/crypto.h"
#include "storage/postgres/driver.h"
#include "storage/postgres/hearing.h"

#define ACCOUNTS_SCHEMA "accounts"
#define LONGEST_NAME 63

typedef struct PostgresHome {
    Home base;
    Pool *pool;
    Hearing hearing;
} PostgresHome;

static PostgresHome *own(Home *home)
{
    return (PostgresHome *)home;
}

static Str schema_of(Arena *arena, Str database)
{
    if (!str_present(database))
        return STR_ABSENT;
    return database.len ? str_take(crypto_digest(arena, database), LONGEST_NAME)
                        : STR(ACCOUNTS_SCHEMA);
}

static Str label_of(Arena *arena, Str schema)
{
    return str_format(arena, "schema %.*s", STR_ARG(schema));
}

static Location locate(const Home *home, Arena *arena, Str database)
{
    (void)home;
    Str schema = schema_of(arena, database);
    const char *label = label_of(arena, schema).data;
    return (Location){database, str_terminated(arena, schema), label, label,
                      home_migrations_of(database)};
}

static Status open_schema(Home *home, const Location *location, DbMode mode, Db **opened,
                          Error *error)
{
    return postgres_open(own(home)->pool, location, mode, opened, error);
}

/* Outside any schema, so it needs none to exist. Those who do this take turns. */
static Status begin_overall(Home *home, Arena *arena, Tx **tx, Error *error)
{
    Location overall = {ACCOUNTS_DATABASE, .path = "precept", .label = home->name};
    OpenDb *opened;
    TRY(home_connect(home, arena, &overall, DB_CREATE, &opened, error));
    return tx_begin(arena, opened->db, WAIT_FOR_TURN, tx, error);
}

static Status read_names(Tx *tx, bool sets_up, StrList *names)
{
    int64_t is_set_up;
    *names = (StrList){0};
    TRY(db_int(tx, SQL_POSTGRES_IS_SET_UP, NULL, &is_set_up));
    if (is_set_up)
        return db_texts(tx, SQL_POSTGRES_SCHEMA_NAMES, NULL, names);
    return sets_up ? db_script(tx, &sql_queries[SQL_POSTGRES_SET_UP]) : STATUS_OK;
}

static Status list_names(Home *home, Arena *arena, bool sets_up, StrList *names, Error *error)
{
    Tx *tx;
    TRY(begin_overall(home, arena, &tx, error));
    TRY(read_names(tx, sets_up, names));
    return tx_commit(tx);
}

static Status is_in_use(Home *home, Arena *arena, bool *is_used, Error *error)
{
    StrList names;
    TRY(list_names(home, arena, false, &names, error));
    *is_used = names.count > 0;
    return STATUS_OK;
}

static Status prepare_empty(Home *home, Arena *arena, Error *error)
{
    StrList names;
    TRY(list_names(home, arena, true, &names, error));
    if (names.count)
        return FAIL(error, STATUS_CONFLICT, "not_empty", "%s is not empty", home->name);
    return STATUS_OK;
}

static Status list(Home *home, Arena *arena, StrList *folders, Error *error)
{
    StrList names;
    *folders = (StrList){0};
    TRY(list_names(home, arena, false, &names, error));
    LIST_EACH (const Str, name, names) {
        if (!str_is(*name, ACCOUNTS_SCHEMA))
            LIST_ADD(arena, folders, label_of(arena, *name));
    }
    return STATUS_OK;
}

static Status create_in(Tx *tx, const Location *location, Contents contents)
{
    TRY(db_run(tx, SQL_POSTGRES_CREATE_SCHEMA,
               PARAMS(TEXT_PARAM("schema", str_from(location->path)),
                      INT_PARAM("mark", (int64_t)crypto_random_number()))));
    return contents.write(tx, contents.data);
}

static Status create(Home *home, Arena *arena, const Location *location, Contents contents,
                     Error *error)
{
    Tx *tx;
    TRY(home_begin(home, arena, location->database, DB_CREATE, &tx, error));
    TRY(create_in(tx, location, contents));
    return tx_commit(tx);
}

static Status initialise(Home *home, Arena *arena, Error *error)
{
    Tx *tx;
    StrList names;
    Location accounts = locate(home, arena, ACCOUNTS_DATABASE);
    TRY(begin_overall(home, arena, &tx, error));
    TRY(read_names(tx, true, &names));
    if (!names.count)
        TRY(create_in(tx, &accounts, home_empty_contents(&accounts)));
    return tx_commit(tx);
}

static Status remove_schema(Home *home, Arena *arena, const Location *location, Error *error)
{
    Tx *tx;
    TRY(home_begin(home, arena, location->database, DB_CREATE, &tx, error));
    TRY(db_run(tx, SQL_POSTGRES_DROP_SCHEMA,
               PARAMS(TEXT_PARAM("schema", str_from(location->path)))));
    return tx_commit(tx);
}

/* If it fails, the transaction that follows the miss will say what is wrong. */
static void read_marks(Home *home, Arena *arena, MarkOf pair[2])
{
    Pool *pool = own(home)->pool;
    const Param *params = PARAMS(TEXT_PARAM("first", schema_of(arena, pair[0].database)),
                                 TEXT_PARAM("second", schema_of(arena, pair[1].database)));
    Link *link;
    if (!pool_ask(pool, SQL_POSTGRES_MARKS, params, &link))
        return;
    pair[0].mark = (CommitMark)link_value(link, 0, 0).number;
    pair[1].mark = (CommitMark)link_value(link, 0, 1).number;
    pool_give_back(pool, link);
}

static void hear(Home *home, OnChange on_change, void *data)
{
    hearing_poll(&own(home)->hearing, own(home)->pool, on_change, data);
}

static void stop_hearing(Home *home)
{
    hearing_stop(&own(home)->hearing);
}

static const Engine engine = {
    .locate = locate,
    .open = open_schema,
    .is_in_use = is_in_use,
    .initialise = initialise,
    .prepare_empty = prepare_empty,
    .create = create,
    .remove = remove_schema,
    .list = list,
    .read_marks = read_marks,
    .hear = hear,
    .stop_hearing = stop_hearing,
};

Home *postgres_home(Arena *arena, const char *url, int connections)
{
    PostgresHome *home = ARENA_NEW(arena, PostgresHome);
    home->base = (Home){&engine, "the PostgreSQL database"};
    home->pool = pool_new(arena, url, connections);
    return &home->base;
}
