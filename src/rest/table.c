#include "rest/table.h"

const OperationGroup *const rest_table[] = {
    &rest_server, &rest_library, &rest_applying, &rest_agents, &rest_store, NULL,
};
