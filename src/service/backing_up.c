#include "service/backing_up.h"

#include "storage/backups.h"

Status backing_up_take(Ctx *ctx, const char *to, CheckReport *report)
{
    *report = (CheckReport){0};
    TRY(ctx_begin(ctx, READS_ACCOUNTS));
    TRY(backups_take(ctx->storage, ctx->accounts, to, &report->workspaces, &report->problems));
    return ctx_commit(ctx);
}

Status backing_up_restore(Ctx *ctx, const char *backup, const char *to, CheckReport *report)
{
    TRY(backups_restore(ctx->arena, backup, to, ctx->error));
    ctx->storage = storage_new(ctx->arena, to);
    return check_everything(ctx, report);
}
