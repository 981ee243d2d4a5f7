/* Workspaces and their members. These need the accounts database. */
#pragma once

#include "service/ctx.h"
#include "storage/accounts.h"

Status workspaces_create(Ctx *ctx, Str slug, Str name, const User *owner, Workspace **created);
Status workspaces_create_personal(Ctx *ctx, const User *user);

Status workspaces_get(Ctx *ctx, Str slug, Workspace **workspace);

/* Fails for someone who is no member. */
Status workspaces_get_role(Ctx *ctx, const Workspace *workspace, const User *user, Role *role);

/* Adds a member, or changes their role. A workspace always keeps an owner. */
Status workspaces_set_role(Ctx *ctx, const Workspace *workspace, const User *user, Role role);
Status workspaces_remove_member(Ctx *ctx, const Workspace *workspace, const User *user);
