#include "service/backing_up.h"

#include "storage/backups.h"
#include "storage/transfer.h"

Status backing_up_take(Ctx *ctx, const char *to, CheckReport *report)
{
    *report = (CheckReport){0};
    TRY(ctx_begin(ctx, READS_ACCOUNTS));
    TRY(backups_take(storage_home(ctx->storage), ctx->accounts, to, &report->workspaces,
                     &report->problems));
    return ctx_commit(ctx);
}

Status backing_up_restore(Ctx *ctx, const char *backup, Home *to, CheckReport *report)
{
    *report = (CheckReport){0};
    TRY(backups_restore(ctx->arena, backup, to, &report->problems, ctx->error));
    ctx->storage = storage_new(ctx->arena, to);
    return check_everything(ctx, report);
}

Status backing_up_move(Ctx *ctx, Home *to, size_t *rows, CheckReport *report)
{
    *report = (CheckReport){0};
    TRY(transfer_install(ctx->arena, storage_home(ctx->storage), to, NULL, rows, ctx->error));
    ctx->storage = storage_new(ctx->arena, to);
    return check_everything(ctx, report);
}
