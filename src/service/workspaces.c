#include "service/workspaces.h"

#include "base/crypto.h"
#include "service/names.h"
#include "text/slug.h"

static Status create(Ctx *ctx, Workspace *workspace, const User *owner)
{
    workspace->id = crypto_random_uuid(ctx->arena);
    workspace->created_at = ctx->now;
    TRY(accounts_insert_workspace(ctx->accounts, workspace));
    TRY(workspaces_set_role(ctx, workspace, owner, ROLE_OWNER));

    /* Before the commit: a crash may leave an unused directory, but no workspace without one. */
    return storage_create_workspace(ctx->storage, ctx->arena, workspace->id, ctx->error);
}

Status workspaces_create(Ctx *ctx, Str slug, Str name, const User *owner, Workspace **created)
{
    if (!slug_is_valid(slug))
        return FAIL_FIELD(ctx->error, "slug", "a workspace slug is " SLUG_RULE);
    Workspace *namesake;
    TRY(accounts_find_workspace(ctx->accounts, slug, &namesake));
    if (namesake)
        return FAIL_AT(ctx->error, STATUS_CONFLICT, "slug_taken", "slug",
                       "the slug %.*s is taken by a user or a workspace", STR_ARG(slug));

    Workspace *workspace = ARENA_NEW(ctx->arena, Workspace);
    workspace->slug = slug;
    TRY(names_clean(ctx, "name", name, &workspace->name));
    *created = workspace;
    return create(ctx, workspace, owner);
}

Status workspaces_create_personal(Ctx *ctx, const User *user)
{
    Workspace workspace = {.slug = user->name, .name = user->name, .personal_of = user->id};
    return create(ctx, &workspace, user);
}

Status workspaces_get(Ctx *ctx, Str slug, Workspace **workspace)
{
    TRY(accounts_find_workspace(ctx->accounts, slug, workspace));
    if (!*workspace)
        return FAIL(ctx->error, STATUS_NOT_FOUND, "not_found", "there is no workspace %.*s",
                    STR_ARG(slug));
    return STATUS_OK;
}

Status workspaces_get_role(Ctx *ctx, const Workspace *workspace, const User *user, Role *role)
{
    Str name;
    TRY(accounts_get_role(ctx->accounts, workspace->id, user->id, &name));
    *role = role_named(name);
    if (*role == ROLE_NONE)
        return FAIL(ctx->error, STATUS_NOT_FOUND, "not_found", "%.*s is not a member of %.*s",
                    STR_ARG(user->name), STR_ARG(workspace->slug));
    return STATUS_OK;
}

/* Checked after the change, which the failure then rolls back. */
static Status require_an_owner(Ctx *ctx, const Workspace *workspace)
{
    int64_t owners;
    TRY(accounts_count_owners(ctx->accounts, workspace->id, &owners));
    if (owners == 0)
        return FAIL(ctx->error, STATUS_CONFLICT, "last_owner",
                    "%.*s would be left without an owner; make someone else an owner first",
                    STR_ARG(workspace->slug));
    return STATUS_OK;
}

Status workspaces_set_role(Ctx *ctx, const Workspace *workspace, const User *user, Role role)
{
    if (str_present(workspace->personal_of) && !str_equal(workspace->personal_of, user->id))
        return FAIL(ctx->error, STATUS_CONFLICT, "personal_workspace",
                    "%.*s is a personal workspace; create a team workspace to share",
                    STR_ARG(workspace->slug));
    TRY(accounts_set_role(ctx->accounts, workspace->id, user->id, str_from(role_name(role)),
                          ctx->now));
    return require_an_owner(ctx, workspace);
}

Status workspaces_remove_member(Ctx *ctx, const Workspace *workspace, const User *user)
{
    Role role;
    TRY(workspaces_get_role(ctx, workspace, user, &role));
    TRY(accounts_remove_member(ctx->accounts, workspace->id, user->id));
    return require_an_owner(ctx, workspace);
}
