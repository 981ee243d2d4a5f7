#include "cli/place.h"

#include <grp.h>
#include <pwd.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_url(Str word)
{
    return str_starts_with(word, "postgresql://") || str_starts_with(word, "postgres://");
}

static bool looks_like_database(Str word)
{
    return str_contains(word, "://") || str_contains(word, "host=") ||
           str_contains(word, "dbname=");
}

/* No message quotes a URL, which may hold a password. */
Status place_from_options(const Call *call, Place *place)
{
    Error *error = call->ctx->error;
    *place = (Place){call_option(call, "data").data, call_option(call, "database").data};
    if (!place->directory && !place->url)
        return FAIL_USAGE(error, "--data is required, or --database");
    if (place->url && !is_url(str_from(place->url)))
        return FAIL_USAGE(error, "--database takes a URL that starts with postgresql://");
    if (place->directory && looks_like_database(str_from(place->directory)))
        return FAIL_USAGE(error, "--data takes a directory; give a URL to --database");
    return STATUS_OK;
}

Status place_from_option(const Call *call, const char *name, Place *place)
{
    Str word = call_option(call, name);
    *place = (Place){.directory = word.data};
    if (is_url(word))
        *place = (Place){.url = word.data};
    else if (looks_like_database(word))
        return FAIL_USAGE(call->ctx->error,
                          "--%s takes a directory, or a URL that starts with postgresql://", name);
    return STATUS_OK;
}

Status place_become_owner(Place place, Error *error)
{
    const char *directory = place.directory;
    struct stat info;
    if (!directory || geteuid() != 0 || stat(directory, &info) != 0 || info.st_uid == 0)
        return STATUS_OK;
    const struct passwd *owner = getpwuid(info.st_uid);
    gid_t group = owner ? owner->pw_gid : info.st_gid;
    int grouped = owner ? initgroups(owner->pw_name, group) : setgroups(0, NULL);
    if (grouped != 0 || setgid(group) != 0 || setuid(info.st_uid) != 0)
        return FAIL_ERRNO(error, "cannot act as the owner of %s", directory);

    /* libpq looks for certificates there, and goes without TLS if it may not even look. */
    if (setenv("HOME", owner ? owner->pw_dir : directory, true) != 0)
        return FAIL_OUT_OF_MEMORY(error);
    return STATUS_OK;
}

/* Starting afresh beside it would look to its users as if all was lost. */
static Status require_nothing_left_behind(Ctx *ctx, Place place)
{
    bool is_in_use = false;
    if (place.url && place.directory) {
        Home *unused = home_open(ctx->arena, (Place){place.directory});
        TRY(home_is_in_use(unused, ctx->arena, &is_in_use, ctx->error));
    }
    if (is_in_use)
        return FAIL(ctx->error, STATUS_CONFLICT, "not_moved",
                    "the PostgreSQL database is empty, and %s is not; copy it there with `precept "
                    "admin move`, or name no data directory to start afresh",
                    place.directory);
    return STATUS_OK;
}

Status place_open(Call *call, IfMissing if_missing)
{
    Ctx *ctx = call->ctx;
    Place place;
    bool is_in_use;
    TRY(place_from_options(call, &place));
    TRY(place_become_owner(place, ctx->error));
    Home *home = home_open(ctx->arena, place);
    ctx->storage = storage_new(ctx->arena, home);
    TRY(home_is_in_use(home, ctx->arena, &is_in_use, ctx->error));
    if (is_in_use)
        return STATUS_OK;

    TRY(require_nothing_left_behind(ctx, place));
    if (if_missing == REFUSE_IF_MISSING)
        return FAIL(ctx->error, STATUS_NOT_FOUND, "not_found",
                    "%s is not a Precept %s; `precept admin add-user` starts one", home->name,
                    place.url ? "install" : "data directory");
    return home_initialise(home, ctx->arena, ctx->error);
}

Status place_begin(Call *call, Effect effect)
{
    TRY(place_open(call, REFUSE_IF_MISSING));
    return ctx_begin(call->ctx, effect);
}
