#include "cli/data_directory.h"

#include <grp.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"

Status data_directory_become_owner(const char *directory, Error *error)
{
    struct stat info;
    if (geteuid() != 0 || stat(directory, &info) != 0 || info.st_uid == 0)
        return STATUS_OK;
    const struct passwd *owner = getpwuid(info.st_uid);
    gid_t group = owner ? owner->pw_gid : info.st_gid;
    int grouped = owner ? initgroups(owner->pw_name, group) : setgroups(0, NULL);
    if (grouped != 0 || setgid(group) != 0 || setuid(info.st_uid) != 0)
        return FAIL_ERRNO(error, "cannot act as the owner of %s", directory);
    return STATUS_OK;
}

Status data_directory_open(Call *call, IfMissing if_missing, const char **path)
{
    Ctx *ctx = call->ctx;
    const char *directory = call_option(call, "data").data;
    TRY(data_directory_become_owner(directory, ctx->error));
    if (if_missing == CREATE_IF_MISSING)
        TRY(storage_initialise(ctx->arena, directory, ctx->error));
    else if (!storage_is_initialised(ctx->arena, directory))
        return FAIL(ctx->error, STATUS_NOT_FOUND, "not_found",
                    "%s is not a Precept data directory; `precept admin add-user` starts one",
                    directory);

    TRY(path_resolve(ctx->arena, directory, &directory, ctx->error));
    ctx->storage = storage_new(ctx->arena, directory);
    if (path)
        *path = directory;
    return STATUS_OK;
}

Status data_directory_begin(Call *call, Effect effect)
{
    TRY(data_directory_open(call, REFUSE_IF_MISSING, NULL));
    return ctx_begin(call->ctx, effect);
}
