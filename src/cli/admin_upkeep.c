#include <stdio.h>

#include "cli/commands.h"
#include "cli/data_directory.h"
#include "server/config.h"
#include "service/backing_up.h"

static Status conclude(Ctx *ctx, const CheckReport *report, const char *done)
{
    LIST_EACH (const Str, leftover, report->leftovers)
        puts(leftover->data);
    LIST_EACH (const Str, problem, report->problems)
        puts(problem->data);
    if (report->problems.count)
        return FAIL(ctx->error, STATUS_INTERNAL, "check_failed",
                    "problems found: %zu; all else was %s", report->problems.count, done);
    printf("No problems found. Workspaces %s: %zu.\n", done, report->workspaces);
    return STATUS_OK;
}

static Status check(Call *call)
{
    Ctx *ctx = call->ctx;
    StrList catalogues;
    CheckReport report;
    TRY(config_catalogues(ctx->arena, call_repeated(call, "catalogue"), &catalogues, ctx->error));
    ctx->catalogue = catalogue_new(ctx->arena, catalogues);
    TRY(data_directory_open(call, REFUSE_IF_MISSING, NULL));
    TRY(check_everything(ctx, &report));

    return conclude(ctx, &report, "checked");
}

static Status back_up(Call *call)
{
    CheckReport report;
    TRY(data_directory_open(call, REFUSE_IF_MISSING, NULL));
    TRY(backing_up_take(call->ctx, call->operands.at[0].data, &report));
    return conclude(call->ctx, &report, "backed up");
}

static Status restore(Call *call)
{
    const char *directory = call_option(call, "data").data;
    CheckReport report;
    TRY(data_directory_become_owner(directory, call->ctx->error));
    TRY(backing_up_restore(call->ctx, call->operands.at[0].data, directory, &report));
    return conclude(call->ctx, &report, "restored");
}

const Command upkeep_commands[] = {
    {
        .name = "admin check",
        .about = "Look for damage in every database, stored text and catalogue file.",
        .options = OPTIONS(CATALOGUE_OPTION, DATA_OPTION),
        .run = check,
    },
    {
        .name = "admin backup",
        .operands = "BACKUP",
        .about = "Copy every database into a new or empty directory, while the server runs.",
        .options = OPTIONS(DATA_OPTION),
        .run = back_up,
    },
    {
        .name = "admin restore",
        .operands = "BACKUP",
        .about = "Fill a new or empty data directory from a backup, and check it.",
        .options = OPTIONS(DATA_OPTION),
        .run = restore,
    },
    {0},
};
