#include <stdio.h>

#include "cli/commands.h"
#include "cli/data_directory.h"
#include "cli/password.h"
#include "service/users.h"

static Status add_user(Call *call)
{
    Ctx *ctx = call->ctx;
    Str name = call->operands.at[0];
    Str password;
    Str hash;
    TRY(password_read(ctx->arena, &password, ctx->error));
    TRY(users_hash_password(ctx, password, &hash));

    User *user;
    TRY(data_directory_open(call, CREATE_IF_MISSING, NULL));
    TRY(ctx_begin(ctx, WRITES_ACCOUNTS));
    TRY(users_create(ctx, name, hash, str_present(call_option(call, "admin")), &user));
    TRY(ctx_commit(ctx));
    printf("Created the user %s, with the personal workspace %s.\n", name.data, name.data);
    return STATUS_OK;
}

const Command user_commands[] = {
    {
        .name = "admin add-user",
        .operands = "NAME",
        .about = "Create a user, and their personal workspace of the same name.",
        .options = OPTIONS(
            {"admin", NULL, OPTION_OPTIONAL, "Make them an admin of the server."},
            {"password-stdin", NULL, OPTION_REQUIRED, "Read the password from standard input."},
            DATA_OPTION),
        .run = add_user,
    },
    {0},
};
