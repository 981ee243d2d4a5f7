#include "http/access.h"

#include "service/auth.h"

static Status authenticate(Request *req)
{
    Str secret = request_variable(req, "HTTP_AUTHORIZATION");
    if (!str_is_any_case(str_cut(&secret, ' '), "Bearer"))
        return FAIL(req->ctx->error, STATUS_UNAUTHENTICATED, "unauthenticated",
                    "send an API token in the header Authorization: Bearer TOKEN");
    return auth_by_token(req->ctx, str_trim(secret));
}

Status access_check(Request *req)
{
    Ctx *ctx = req->ctx;
    Access access = req->route->operation->access;
    if (access == ACCESS_ANYONE)
        return STATUS_OK;
    TRY(authenticate(req));

    Str named = request_variable(req, "HTTP_X_WORKSPACE");
    if (named.len && !str_equal(named, ctx->caller.workspace_slug))
        return FAIL(ctx->error, STATUS_NOT_FOUND, "workspace_not_found",
                    "X-Workspace names a workspace that this token is not for");
    return auth_require(ctx, (Role)access);
}

const char *access_name(Access access)
{
    return access == ACCESS_ANYONE ? "anyone" : role_name((Role)access);
}
