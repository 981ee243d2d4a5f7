#include "service/api_tokens.h"

#include "base/crypto.h"
#include "service/names.h"
#include "service/workspaces.h"

Status api_tokens_issue(Ctx *ctx, const TokenPlan *plan, Token *token, Str *secret)
{
    Role role;
    TRY(workspaces_get_role(ctx, plan->workspace, plan->user, &role));
    *secret = crypto_secret(ctx->arena, TOKEN_PREFIX);
    *token = (Token){
        .id = str_format(ctx->arena, "tok-%s", crypto_random_base36(ctx->arena, 12).data),
        .secret_hash = crypto_digest(ctx->arena, *secret),
        .workspace_id = plan->workspace->id,
        .user_id = plan->user->id,
        .scope = str_from(role_scope(plan->scope)),
        .created_at = ctx->now,
        .expires_at = plan->days ? ctx->now + plan->days * DAY : 0,
    };
    TRY(names_clean(ctx, "name", plan->name, &token->name));
    return tokens_insert(ctx->accounts, token);
}

Status api_tokens_list(Ctx *ctx, const User *user, const Workspace *workspace, TokenList *tokens)
{
    return tokens_list(ctx->accounts, user ? user->id : STR_ABSENT,
                       workspace ? workspace->id : STR_ABSENT, tokens);
}

Status api_tokens_revoke(Ctx *ctx, Str id_or_secret, Str *revoked_id)
{
    Str secret_hash = crypto_digest(ctx->arena, id_or_secret);
    TRY(tokens_delete(ctx->accounts, id_or_secret, secret_hash, revoked_id));
    if (!str_present(*revoked_id))
        return FAIL(ctx->error, STATUS_NOT_FOUND, "not_found", "there is no such token");
    return STATUS_OK;
}
