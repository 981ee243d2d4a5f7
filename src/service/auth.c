#include "service/auth.h"

#include "base/crypto.h"
#include "storage/tokens.h"

static Status find_token(Ctx *ctx, Str secret, Token **token)
{
    CacheKey key = {.name = crypto_digest(ctx->arena, secret), .type = &token_row};
    TRY(ctx_recall(ctx, READS_ACCOUNTS, &key, token));
    if (*token)
        return STATUS_OK;
    TRY(ctx_begin(ctx, READS_ACCOUNTS));
    TRY(tokens_find(ctx->accounts, key.name, token));
    if (*token)
        ctx_remember(ctx, &key, *token);
    return ctx_commit(ctx);
}

Status auth_by_token(Ctx *ctx, Str secret)
{
    Token *token;
    TRY(find_token(ctx, secret, &token));
    if (!token)
        return FAIL(ctx->error, STATUS_UNAUTHENTICATED, "invalid_token",
                    "the token is unknown or was revoked");
    if (token->expires_at && token->expires_at <= clock_now())
        return FAIL(ctx->error, STATUS_UNAUTHENTICATED, "token_expired", "the token expired at %s",
                    clock_format(token->expires_at).text);

    ctx->caller = (Caller){
        .user_id = token->user_id,
        .user_name = token->user_name,
        .workspace_id = token->workspace_id,
        .workspace_slug = token->workspace_slug,
        .workspace_name = token->workspace_name,
        .role = role_named(token->role),
        .scope = role_of_scope(token->scope),
    };
    return STATUS_OK;
}

Status auth_require(Ctx *ctx, Role needed)
{
    if (ctx->caller.role < needed)
        return FAIL(ctx->error, STATUS_FORBIDDEN, "role_too_low",
                    "this takes the %s role, and yours in this workspace is %s", role_name(needed),
                    role_name(ctx->caller.role));
    if (ctx->caller.scope < needed)
        return FAIL(ctx->error, STATUS_FORBIDDEN, "scope_too_low",
                    "this takes a token with the %s scope, and this one has %s", role_scope(needed),
                    role_scope(ctx->caller.scope));
    return STATUS_OK;
}
