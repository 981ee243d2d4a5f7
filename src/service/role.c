#include "service/role.h"

const char *const role_names[] = {"viewer", "editor", "owner", NULL};
const char *const scope_names[] = {"read", "write", "admin", NULL};

static Role find(const char *const *names, Str name)
{
    for (Role role = ROLE_VIEWER; role <= ROLE_OWNER; role++) {
        if (str_is(name, names[role - ROLE_VIEWER]))
            return role;
    }
    return ROLE_NONE;
}

Role role_named(Str name)
{
    return find(role_names, name);
}

Role role_of_scope(Str scope)
{
    return find(scope_names, scope);
}

const char *role_name(Role role)
{
    return role == ROLE_NONE ? NULL : role_names[role - ROLE_VIEWER];
}

const char *role_scope(Role role)
{
    return role == ROLE_NONE ? NULL : scope_names[role - ROLE_VIEWER];
}
