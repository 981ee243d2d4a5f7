#include <stdio.h>

#include "cli/commands.h"
#include "cli/data_directory.h"
#include "server/config.h"
#include "service/check.h"

static Status check(Call *call)
{
    Ctx *ctx = call->ctx;
    StrList catalogues;
    CheckReport report;
    TRY(config_catalogues(ctx->arena, call_repeated(call, "catalogue"), &catalogues, ctx->error));
    ctx->catalogue = catalogue_new(ctx->arena, catalogues);
    TRY(data_directory_open(call, REFUSE_IF_MISSING, NULL));
    TRY(check_everything(ctx, &report));

    LIST_EACH (const Str, problem, report.problems)
        puts(problem->data);
    if (report.problems.count)
        return FAIL(ctx->error, STATUS_INTERNAL, "check_failed", "problems found: %zu",
                    report.problems.count);
    printf("No problems found. Workspaces checked: %zu.\n", report.workspaces);
    return STATUS_OK;
}

const Command check_commands[] = {
    {
        .name = "admin check",
        .about = "Look for damage in every database, stored text and catalogue file.",
        .options = OPTIONS(CATALOGUE_OPTION, DATA_OPTION),
        .run = check,
    },
    {0},
};
