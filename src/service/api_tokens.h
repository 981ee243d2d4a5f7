/* Issuing and revoking API tokens. These need the accounts database. */
#pragma once

#include "service/ctx.h"
#include "storage/accounts.h"
#include "storage/tokens.h"

/* Lets people and secret scanners recognise one. */
#define TOKEN_PREFIX "precept_"
#define TOKEN_MAX_DAYS 3650

typedef struct TokenPlan {
    const User *user;
    const Workspace *workspace;
    Str name;
    Role scope;
    int64_t days; /* until it expires; zero for never */
} TokenPlan;

/* The secret cannot be recovered later. */
Status api_tokens_issue(Ctx *ctx, const TokenPlan *plan, Token *token, Str *secret);

/* A NULL user or workspace does not filter. */
Status api_tokens_list(Ctx *ctx, const User *user, const Workspace *workspace, TokenList *tokens);

Status api_tokens_revoke(Ctx *ctx, Str id_or_secret, Str *revoked_id);
