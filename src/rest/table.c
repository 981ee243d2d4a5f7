#include "rest/table.h"

const OperationGroup *const rest_table[] = {
    &rest_server,      &rest_library,
    &rest_rendering,   &rest_applying,
    &rest_agents,      &rest_assembly,
    &rest_preferences, &rest_store,
    &rest_files,       &rest_history,
    &rest_labels,      &rest_proposals,
    &rest_fleet,       &rest_trash,
    &rest_audit,       &rest_sign_in,
    &rest_links,       &rest_workspaces,
    &rest_members,     &rest_tokens,
    &rest_users,       NULL,
};
