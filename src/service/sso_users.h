/*
 * Which user a person from the provider is. Only the issuer and the subject decide that: a name or
 * an address never leads to an existing account. These need the accounts database.
 */
#pragma once

#include "service/oidc.h"
#include "storage/accounts.h"

/* Creates the user at their first sign-in. */
Status sso_users_admit(Ctx *ctx, const OidcPerson *person, User **user);

/* From now on the person signs in as the caller, and whoever did before does not. */
Status sso_users_link(Ctx *ctx, const OidcPerson *person);

/* Absent unless the caller can sign in through the provider. */
Status sso_users_linked_email(Ctx *ctx, Str *email);
