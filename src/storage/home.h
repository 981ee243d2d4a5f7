/*
 * Where an install keeps its databases: a data directory, or a PostgreSQL database. There is one
 * for the accounts and one for each workspace. All threads of a process share a Home, which may not
 * be carried across a fork.
 *
 * A database is created only when asked for, so one that is missing is an error and never reads as
 * empty.
 */
#pragma once

#include "storage/db.h"

/* Wherever a `database` is asked for, it is a workspace's id, or this. */
#define ACCOUNTS_DATABASE STR("")

typedef struct Location {
    Str database;
    const char *path;   /* as its engine finds it */
    const char *label;  /* as errors name it */
    const char *folder; /* what holds it and nothing else */
    const EmbeddedFile *migrations;
} Location;

/* What a new database starts with. */
typedef struct Contents {
    Status (*write)(Tx *tx, const void *data);
    const void *data;
} Contents;

/* A database, and whatever is known of its last commit. */
typedef struct MarkOf {
    Str database; /* absent to ask for none */
    CommitMark mark;
} MarkOf;

/* Is told which workspace has changed. Absent means that any may have. */
typedef void (*OnChange)(void *data, Str workspace_id);

typedef struct Home Home;

typedef struct Engine {
    Location (*locate)(const Home *home, Arena *arena, Str database);
    Status (*open)(Home *home, const Location *location, DbMode mode, Db **opened, Error *error);

    /* Whether it holds any database. */
    Status (*is_in_use)(Home *home, Arena *arena, bool *is_in_use, Error *error);

    /* Creates an empty accounts database, unless it is in use. Several may try at once. */
    Status (*initialise)(Home *home, Arena *arena, Error *error);

    /* Makes it ready for a copy of another install, and fails if it holds anything. */
    Status (*prepare_empty)(Home *home, Arena *arena, Error *error);

    /* Whole or not at all. */
    Status (*create)(Home *home, Arena *arena, const Location *location, Contents contents,
                     Error *error);
    Status (*remove)(Home *home, Arena *arena, const Location *location, Error *error);

    /* The folders of all workspaces that it holds. */
    Status (*list)(Home *home, Arena *arena, StrList *folders, Error *error);

    /* Two at a time, as a request mostly needs. One that cannot be read is unknown. */
    void (*read_marks)(Home *home, Arena *arena, MarkOf pair[2]);

    /* For one thread: passes on what other machines have changed since its last call. It must be
     * called several times a second, until it stops hearing. NULL if there can be none. */
    void (*hear)(Home *home, OnChange on_change, void *data);
    void (*stop_hearing)(Home *home);
} Engine;

/* The start of each engine's own struct. */
struct Home {
    const Engine *engine;
    const char *name; /* for messages */
};

/* Of the connections to a URL, writes leave this many to reads. */
#define CONNECTIONS_LEFT_TO_READS 2

/* What the operator has chosen. With a URL, the directory is not used. */
typedef struct Place {
    const char *directory;
    const char *url;
    int connections; /* the most that a process opens to that URL; zero for the default */
} Place;

/* It connects when first used, and ends with the arena. */
Home *home_open(Arena *arena, Place place);

Status home_is_in_use(Home *home, Arena *arena, bool *is_in_use, Error *error);
Status home_initialise(Home *home, Arena *arena, Error *error);

/* A connection of the caller's own, which is not migrated. It is open until the arena ends, or
 * until it is taken by setting `db` to NULL. */
typedef struct OpenDb {
    Db *db;
} OpenDb;

Status home_connect(Home *home, Arena *arena, const Location *location, DbMode mode,
                    OpenDb **opened, Error *error);

/* A transaction on such a connection. */
Status home_begin(Home *home, Arena *arena, Str database, DbMode mode, Tx **tx, Error *error);

void home_hear(Home *home, OnChange on_change, void *data);
void home_stop_hearing(Home *home);

/* For the engines. */

OpenDb *open_db_new(Arena *arena);
void open_db_close(OpenDb *opened);

const EmbeddedFile *home_migrations_of(Str database);

/* This release's schema, and no rows. */
Contents home_empty_contents(const Location *location);
