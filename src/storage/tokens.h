/* API tokens. Only the hash of a token's secret is stored. */
#pragma once

#include "base/clock.h"
#include "storage/db.h"

typedef struct Token {
    Str id;
    Str secret_hash;
    Str workspace_id;
    Str user_id;
    Str name;
    Str scope;
    Millis created_at;
    Millis expires_at;

    /* As they are when it is read. */
    Str user_name;
    Str workspace_slug;
    Str workspace_name;
    Str role;
} Token;

typedef LIST(Token) TokenList;

extern const RowType token_row;

Status tokens_insert(Tx *tx, const Token *token);

/* NULL if there is none. */
Status tokens_find(Tx *tx, Str secret_hash, Token **token);

/* Oldest first. An absent id does not filter. */
Status tokens_list(Tx *tx, Str user_id, Str workspace_id, TokenList *tokens);

/* By either key. `deleted_id` is absent if there was none. */
Status tokens_delete(Tx *tx, Str id, Str secret_hash, Str *deleted_id);
