#include "service/quota.h"

#include <inttypes.h>

#define MEGABYTE 1000000

/* Room comes back only when a person makes it. */
#define RETRY_AFTER_SECONDS 3600

Status quota_check(Ctx *ctx)
{
    int64_t megabytes = ctx->policy.workspace_megabytes;
    /* An import that saves nothing has already ended its transaction. */
    if (!megabytes || !ctx->workspace || !tx_has_changes(ctx->workspace))
        return STATUS_OK;
    int64_t bytes;
    TRY(db_int(ctx->workspace, SQL_BYTES_IN_USE, NULL, &bytes));
    if (bytes <= megabytes * MEGABYTE)
        return STATUS_OK;
    error_set(ctx->error, STATUS_TOO_LARGE, "quota_exceeded", "",
              "this would take the workspace past its quota of %" PRId64
              " MB; delete items and empty the trash, or have the quota raised",
              megabytes);
    ctx->error->retry_after = RETRY_AFTER_SECONDS;
    return STATUS_TOO_LARGE;
}
