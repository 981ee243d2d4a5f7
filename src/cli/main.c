#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/crypto.h"
#include "cli/commands.h"

#define COMMAND_MEMORY_CAP (1024 * MIB)
#define EXIT_USAGE 2

static const Command *const command_lists[] = {
    serve_commands, user_commands,    workspace_commands,
    token_commands, publish_commands, check_commands,
};

typedef struct Program {
    char **argv;
    Call call;
} Program;

static void print_overview(FILE *out)
{
    fputs("Precept keeps a team's prompts.\n\nUsage: precept COMMAND [--help]\n\n", out);
    for (size_t i = 0; i < COUNT_OF(command_lists); i++) {
        for (const Command *command = command_lists[i]; command->name; command++)
            fprintf(out, "  %-24s%s\n", command->name, command->about);
    }
}

/* How many arguments spell the command's name; zero if they do not. */
static size_t words_matched(const Command *command, StrList arguments)
{
    size_t count = 0;
    for (Str rest = str_from(command->name); str_present(rest); count++) {
        if (count == arguments.count || !str_equal(arguments.at[count], str_cut(&rest, ' ')))
            return 0;
    }
    return count;
}

/* Takes the command's name off the front of `arguments`. */
static const Command *take_command(StrList *arguments)
{
    for (size_t i = 0; i < COUNT_OF(command_lists); i++) {
        for (const Command *command = command_lists[i]; command->name; command++) {
            size_t count = words_matched(command, *arguments);
            if (count) {
                arguments->at += count;
                arguments->count -= count;
                return command;
            }
        }
    }
    return NULL;
}

static bool has_argument(StrList arguments, const char *const *spellings)
{
    LIST_EACH (const Str, argument, arguments) {
        if (str_is_one_of(*argument, spellings))
            return true;
    }
    return false;
}

static Status dispatch(void *data)
{
    Program *program = data;
    Call *call = &program->call;
    StrList arguments = {0};
    for (char **argument = program->argv + 1; *argument; argument++)
        LIST_ADD(call->ctx->arena, &arguments, str_from(*argument));

    bool wants_help = has_argument(arguments, (const char *const[]){"--help", "-h", NULL});
    call->command = take_command(&arguments);
    if (call->command && !wants_help) {
        TRY(command_parse(call, arguments));
        TRY(crypto_start(call->ctx->error));
        return call->command->run(call);
    }
    if (call->command) {
        command_print_help(call->command);
    } else if (wants_help) {
        print_overview(stdout);
    } else if (has_argument(arguments, (const char *const[]){"--version", NULL})) {
        puts("precept " PRECEPT_VERSION);
    } else {
        print_overview(stderr);
        fputc('\n', stderr);
        return FAIL_USAGE(call->ctx->error, "%s",
                          arguments.count ? "unknown command" : "no command");
    }
    return STATUS_OK;
}

static int report(const Error *error, const Command *command)
{
    fprintf(stderr, "precept: %s\n", error->message);
    if (strcmp(error->code, USAGE_CODE) != 0)
        return EXIT_FAILURE;
    if (command)
        fprintf(stderr, "See `precept %s --help`.\n", command->name);
    return EXIT_USAGE;
}

int main(int argc, char **argv)
{
    Error error = {0};
    Ctx ctx = {.arena = arena_create(COMMAND_MEMORY_CAP), .error = &error};
    if (argc < 1 || !ctx.arena)
        return EXIT_FAILURE;
    umask(0077);

    Program program = {.argv = argv, .call = {.ctx = &ctx}};
    Status status = arena_run(ctx.arena, dispatch, &program, &error);
    arena_destroy(ctx.arena);
    if (status == STATUS_OK && fflush(stdout) != 0)
        status = FAIL_ERRNO(&error, "cannot write the output");
    return status == STATUS_OK ? EXIT_SUCCESS : report(&error, program.call.command);
}
