#include "service/users.h"

#include "base/crypto.h"
#include "base/utf8.h"
#include "service/workspaces.h"
#include "text/slug.h"

Status users_hash_password(Ctx *ctx, Str password, Str *hash)
{
    if (!utf8_is_text(password))
        return FAIL_FIELD(ctx->error, "password", "the password is not valid UTF-8");
    if (utf8_count(password) < PASSWORD_MIN_CHARACTERS)
        return FAIL_FIELD(ctx->error, "password", "the password needs at least %d characters",
                          PASSWORD_MIN_CHARACTERS);
    if (password.len > PASSWORD_MAX_BYTES)
        return FAIL_FIELD(ctx->error, "password", "the password may be at most %d bytes long",
                          PASSWORD_MAX_BYTES);
    *hash = crypto_password_hash(ctx->arena, password);
    return STATUS_OK;
}

Status users_create(Ctx *ctx, Str name, Str password_hash, bool is_admin, User **created)
{
    if (!slug_is_valid(name))
        return FAIL_FIELD(ctx->error, "name", "a user name is " SLUG_RULE);
    Workspace *namesake;
    TRY(accounts_find_workspace(ctx->accounts, name, &namesake));
    if (namesake)
        return FAIL_AT(ctx->error, STATUS_CONFLICT, "name_taken", "name",
                       "the name %.*s is taken by a user or a workspace", STR_ARG(name));

    User *user = ARENA_NEW(ctx->arena, User);
    *user = (User){
        .id = ctx_new_id(ctx, "user"),
        .name = name,
        .password_hash = password_hash,
        .is_admin = is_admin,
        .created_at = ctx->now,
    };
    TRY(accounts_insert_user(ctx->accounts, user));
    *created = user;
    return workspaces_create_personal(ctx, user);
}

Status users_get(Ctx *ctx, Str name, User **user)
{
    TRY(accounts_find_user(ctx->accounts, name, user));
    if (!*user)
        return FAIL(ctx->error, STATUS_NOT_FOUND, "not_found", "there is no user named %.*s",
                    STR_ARG(name));
    return STATUS_OK;
}

Status users_exist(Ctx *ctx, bool *any)
{
    int64_t count;
    TRY(accounts_count_users(ctx->accounts, &count));
    *any = count > 0;
    return STATUS_OK;
}
