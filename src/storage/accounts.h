/* Users, workspaces and who belongs where, in the accounts database. */
#pragma once

#include "base/clock.h"
#include "storage/db.h"

typedef struct User {
    Str id;
    Str name;
    Str password_hash;
    bool is_admin;
    Millis created_at;
} User;

typedef struct Workspace {
    Str id;
    Str slug;
    Str name;
    Str personal_of; /* a user's id; absent for a team's */
    Millis created_at;
} Workspace;

typedef LIST(Workspace) WorkspaceList;

Status accounts_insert_user(Tx *tx, const User *user);
Status accounts_count_users(Tx *tx, int64_t *count);

/* Each gives NULL if there is none. */
Status accounts_find_user(Tx *tx, Str name, User **user);
Status accounts_find_workspace(Tx *tx, Str slug, Workspace **workspace);

Status accounts_insert_workspace(Tx *tx, const Workspace *workspace);
Status accounts_list_workspaces(Tx *tx, WorkspaceList *workspaces);

/* `role` is absent for someone who is no member. */
Status accounts_get_role(Tx *tx, Str workspace_id, Str user_id, Str *role);
Status accounts_set_role(Tx *tx, Str workspace_id, Str user_id, Str role, Millis now);

/* Their tokens for that workspace go too. */
Status accounts_remove_member(Tx *tx, Str workspace_id, Str user_id);
Status accounts_count_owners(Tx *tx, Str workspace_id, int64_t *count);
