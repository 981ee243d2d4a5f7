/*
 * One network connection to PostgreSQL. Statements are queued, and then sent and awaited together,
 * so a run of them costs one round trip. No call waits past its timeout.
 *
 * After any failure a link refuses all but closing, so nothing has to be undone on it.
 */
#pragma once

#include "base/clock.h"
#include "storage/driver.h"
#include "storage/postgres/dialect.h"

/* For what a healthy server answers at once. */
#define QUICK_TIMEOUT (3 * SECOND)

#define SILENCE_MESSAGE "PostgreSQL does not answer"

typedef enum LinkState {
    LINK_SOUND,
    LINK_REFUSED, /* the server said no, and did nothing that was queued later */
    LINK_LOST,
    LINK_SILENT,
} LinkState;

typedef struct Link {
    struct pg_conn *connection;
    LinkState state;
    bool is_prepared[QUERY_COUNT];
    int queued;
    bool has_changed_rows;
    struct pg_result *rows; /* of the last statement that was awaited */

    /* For the pool and the driver. */
    int writes_since_statistics;
    struct Link *next_idle;
    bool is_for_writing;
    bool has_entered[2048]; /* by a hash of the workspace */
    int workspaces_entered;
} Link;

Status link_open(const char *url, Link **opened, Error *error);
void link_close(Link *link);

/* A statement that is a `query` is prepared once; QUERY_COUNT stands for any other. */
Status link_queue(Link *link, Query query, const Statement *statement, const Param *params,
                  Error *error);

/* `label` names the database in errors. */
Status link_await(Link *link, const char *label, Millis timeout, Error *error);

/* Several statements in one text. Nothing may be queued. */
Status link_run_script(Link *link, const char *label, const char *script, Millis timeout,
                       Error *error);

int link_row_count(const Link *link);
int link_column_count(const Link *link);
const char *link_column_name(const Link *link, int column);
Param link_value(const Link *link, int row, int column);
void link_forget_rows(Link *link);

/* Passes on the payloads of the notifications that have arrived. False if the link is lost. */
bool link_hear(Link *link, void (*on_payload)(void *data, Str payload), void *data);
