#include "storage/postgres/link.h"

#include <libpq-fe.h>
#include <poll.h>
#include <stdlib.h>

#include "storage/postgres/failure.h"
#include "storage/postgres/values.h"

#define BINARY_FORMAT 1

static void ignore_notice(void *data, const char *message)
{
    (void)data;
    (void)message;
}

/* A password with a bare / or @ spills into these, which error messages quote. */
static bool holds_part_of_password(const PQconninfoOption *option)
{
    Str name = str_from(option->keyword);
    Str value = str_from(option->val);
    if (str_is(name, "port"))
        return !str_only_has(value, ASCII_DIGITS ",");
    return (str_is(name, "host") || str_is(name, "dbname")) && str_contains(value, "@");
}

/* libpq's own complaint about a URL quotes it, password and all. */
static Status check_url(const char *url, Error *error)
{
    PQconninfoOption *options = PQconninfoParse(url, NULL);
    bool is_valid = options != NULL;
    for (const PQconninfoOption *option = options; is_valid && option->keyword; option++)
        is_valid = !option->val || !holds_part_of_password(option);
    PQconninfoFree(options);
    if (!is_valid)
        return FAIL(error, STATUS_INVALID, "invalid_url",
                    "the URL of the database is not valid; check the names of its parameters, and "
                    "percent-encode its password");
    return STATUS_OK;
}

/* The URL overrides what stands before it. A standby is refused, because its reads can be stale. */
static PGconn *connect_to(const char *url)
{
    const char *settings[][2] = {
        {"connect_timeout", "3"},
        {"target_session_attrs", "primary"},
        {"keepalives_idle", "10"},
        {"keepalives_interval", "2"},
        {"tcp_user_timeout", "20000"},
        {"fallback_application_name", "precept"},
        {"dbname", url},
        {"client_encoding", "UTF8"},
    };
    const char *names[COUNT_OF(settings) + 1] = {0};
    const char *values[COUNT_OF(settings) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        names[i] = settings[i][0];
        values[i] = settings[i][1];
    }
    return PQconnectdbParams(names, values, true);
}

static Status set_up(PGconn *connection, Error *error)
{
    if (PQstatus(connection) != CONNECTION_OK || PQsetnonblocking(connection, true) != 0 ||
        !PQenterPipelineMode(connection))
        return failure_of_connection(connection, error);
    PQsetNoticeProcessor(connection, ignore_notice, NULL);
    const char *encoding = PQparameterStatus(connection, "server_encoding");
    if (!str_is(str_from(encoding), "UTF8"))
        return FAIL(error, STATUS_INTERNAL, "database_error",
                    "the PostgreSQL database needs the encoding UTF8, and has %.*s",
                    STR_ARG(str_from(encoding)));
    return STATUS_OK;
}

Status link_open(const char *url, Link **opened, Error *error)
{
    TRY(check_url(url, error));
    Link *link = calloc(1, sizeof *link);
    if (!link)
        return FAIL_OUT_OF_MEMORY(error);
    link->connection = connect_to(url);
    Status status = set_up(link->connection, error);
    if (status == STATUS_OK)
        status =
            link_run_script(link, "PostgreSQL", sql_queries[SQL_POSTGRES_CONNECTION_SETTINGS].text,
                            QUICK_TIMEOUT, error);
    if (status == STATUS_OK)
        *opened = link;
    else
        link_close(link);
    return status;
}

void link_close(Link *link)
{
    if (!link)
        return;
    PQclear(link->rows);
    PQfinish(link->connection);
    free(link);
}

static Status require_sound(const Link *link, Error *error)
{
    if (link->state != LINK_SOUND)
        return FAIL_UNAVAILABLE(error, "the database has failed earlier in this transaction");
    return STATUS_OK;
}

/* A server that hangs up has often said why, and that is kept. */
static Status lose(Link *link, Error *error)
{
    bool knows_why = link->state == LINK_REFUSED && str_is(STR(DATABASE_AWAY_CODE), error->code);
    link->state = LINK_LOST;
    return knows_why ? error->status : failure_of_connection(link->connection, error);
}

static bool send_statement(Link *link, Query query, const Statement *statement,
                           const Arguments *arguments)
{
    PGconn *connection = link->connection;
    if (query == QUERY_COUNT)
        return PQsendQueryParams(connection, statement->text, arguments->count, arguments->types,
                                 arguments->values, arguments->lengths, arguments->formats,
                                 BINARY_FORMAT);
    const char *name = sql_queries[query].name;
    if (!link->is_prepared[query])
        link->is_prepared[query] =
            PQsendPrepare(connection, name, statement->text, arguments->count, arguments->types);
    return link->is_prepared[query] &&
           PQsendQueryPrepared(connection, name, arguments->count, arguments->values,
                               arguments->lengths, arguments->formats, BINARY_FORMAT);
}

Status link_queue(Link *link, Query query, const Statement *statement, const Param *params,
                  Error *error)
{
    Arguments arguments;
    TRY(require_sound(link, error));
    TRY(values_encode(statement, params, &arguments, error));
    link->queued++;
    return send_statement(link, query, statement, &arguments) ? STATUS_OK : lose(link, error);
}

/* It reads while it sends, or both sides could wait with full buffers. */
static Status next_result(Link *link, Millis deadline, PGresult **result, Error *error)
{
    PGconn *connection = link->connection;
    while (PQisBusy(connection)) {
        int unsent = PQflush(connection);
        if (unsent < 0)
            return lose(link, error);
        if (!PQisBusy(connection))
            break; /* flushing reads too */

        struct pollfd socket = {PQsocket(connection), unsent ? POLLIN | POLLOUT : POLLIN};
        Millis left = deadline - clock_steady();
        if (poll(&socket, 1, left > 0 ? (int)left : 0) == 0) {
            link->state = LINK_SILENT;
            return FAIL(error, STATUS_UNAVAILABLE, DATABASE_AWAY_CODE, SILENCE_MESSAGE);
        }
        if (!PQconsumeInput(connection))
            return lose(link, error);
    }
    if (PQstatus(connection) != CONNECTION_OK)
        return lose(link, error);
    *result = PQgetResult(connection);
    return STATUS_OK;
}

static bool has_changed_rows(PGresult *result)
{
    Str command = str_from(PQcmdStatus(result));
    return (str_starts_with(command, "INSERT") || str_starts_with(command, "UPDATE") ||
            str_starts_with(command, "DELETE")) &&
           !str_ends_with(command, " 0");
}

static void take_result(Link *link, const char *label, PGresult *result, Error *error)
{
    if (PQresultStatus(result) == PGRES_FATAL_ERROR && link->state == LINK_SOUND) {
        link->state = LINK_REFUSED;
        failure_of_statement(result, label, error);
    }
    link->has_changed_rows = link->has_changed_rows || has_changed_rows(result);
    PQclear(link->rows);
    link->rows = result;
}

Status link_await(Link *link, const char *label, Millis timeout, Error *error)
{
    TRY(require_sound(link, error));
    Millis deadline = clock_steady() + timeout;
    link->queued = 0;
    if (!PQpipelineSync(link->connection))
        return lose(link, error);
    for (;;) {
        PGresult *result = NULL;
        TRY(next_result(link, deadline, &result, error));
        if (!result)
            continue; /* as after each statement */
        if (PQresultStatus(result) == PGRES_PIPELINE_SYNC) {
            PQclear(result);
            return link->state == LINK_SOUND ? STATUS_OK : error->status;
        }
        take_result(link, label, result, error);
    }
}

Status link_run_script(Link *link, const char *label, const char *script, Millis timeout,
                       Error *error)
{
    TRY(require_sound(link, error));
    Millis deadline = clock_steady() + timeout;
    if (!PQexitPipelineMode(link->connection) || !PQsendQuery(link->connection, script))
        return lose(link, error);
    for (;;) {
        PGresult *result = NULL;
        TRY(next_result(link, deadline, &result, error));
        if (!result)
            break;
        take_result(link, label, result, error);
    }
    if (link->state != LINK_SOUND)
        return error->status;
    return PQenterPipelineMode(link->connection) ? STATUS_OK : lose(link, error);
}

int link_row_count(const Link *link)
{
    return PQntuples(link->rows);
}

int link_column_count(const Link *link)
{
    return PQnfields(link->rows);
}

const char *link_column_name(const Link *link, int column)
{
    return PQfname(link->rows, column);
}

Param link_value(const Link *link, int row, int column)
{
    return values_decode(link->rows, row, column);
}

void link_forget_rows(Link *link)
{
    PQclear(link->rows);
    link->rows = NULL;

    /* Behind a pooler, a link can be sent the notifications that another has asked for. */
    for (PGnotify *stray; (stray = PQnotifies(link->connection));)
        PQfreemem(stray);
}

bool link_hear(Link *link, void (*on_payload)(void *data, Str payload), void *data)
{
    bool is_connected = PQconsumeInput(link->connection);
    for (PGnotify *heard; (heard = PQnotifies(link->connection)); PQfreemem(heard))
        on_payload(data, str_from(heard->extra));
    return is_connected;
}
