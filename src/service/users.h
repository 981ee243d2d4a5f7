/* User accounts. These need the accounts database. */
#pragma once

#include "service/ctx.h"
#include "storage/accounts.h"

#define PASSWORD_MIN_CHARACTERS 8
#define PASSWORD_MAX_BYTES 1024

/* Checks the password's length, and hashes it. That is slow, so do it before taking a lock. */
Status users_hash_password(Ctx *ctx, Str password, Str *hash);

/* Also creates their personal workspace, whose slug is their name. */
Status users_create(Ctx *ctx, Str name, Str password_hash, bool is_admin, User **created);

Status users_get(Ctx *ctx, Str name, User **user);
Status users_exist(Ctx *ctx, bool *any);
