#include "cli/commands.h"
#include "cli/password.h"
#include "client/credentials.h"
#include "client/terminal.h"

static Status login(Call *call)
{
    Ctx *ctx = call->ctx;
    Str token;
    Connection *connection;
    Json *me;
    const char *path;
    TRY(secret_read(ctx->arena, "API token", &token, ctx->error));
    TRY(credentials_connect_to(ctx->arena, call->operands.at[0], str_trim(token), &connection,
                               ctx->error));
    TRY(connection_call(connection, "GET", STR("/api/me"), NULL, &me));
    TRY(credentials_save(ctx->arena, connection->url, str_trim(token), &path, ctx->error));
    terminal_line(stdout, "Logged in to the workspace %.*s as %.*s. The token is kept in %s.",
                  STR_ARG(json_text(json_get(me, "workspace"))),
                  STR_ARG(json_text(json_get(me, "user"))), path);
    return STATUS_OK;
}

static Status logout(Call *call)
{
    return credentials_forget(call->ctx->arena, call->ctx->error);
}

const Command login_commands[] = {
    {
        .name = "login",
        .operands = "URL",
        .about = "Keep a server's address and an API token for the commands below.",
        .details =
            "The token is read from standard input. PRECEPT_URL and PRECEPT_TOKEN come first.",
        .run = login,
    },
    {
        .name = "logout",
        .about = "Forget them. The token stays valid until it is revoked.",
        .run = logout,
    },
    {0},
};
