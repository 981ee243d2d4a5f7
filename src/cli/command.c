#include "cli/command.h"

#include <inttypes.h>
#include <stdio.h>

static const Option *find_option(const Command *command, Str name)
{
    for (const Option *option = command->options; option && option->name; option++) {
        if (str_is(name, option->name))
            return option;
    }
    return NULL;
}

/* Takes "--name", "--name=value" or "--name value", moving `at` past a separate value. */
static Status parse_option(Call *call, StrList arguments, size_t *at)
{
    Error *error = call->ctx->error;
    Str value = str_skip(arguments.at[*at], 2);
    Str name = str_cut(&value, '=');
    const Option *option = find_option(call->command, name);
    if (!option)
        return FAIL_USAGE(error, "unknown option --%.*s", STR_ARG(name));
    if (option->rule != OPTION_REPEATABLE && str_present(call_option(call, option->name)))
        return FAIL_USAGE(error, "--%s was given twice", option->name);

    if (!option->value && str_present(value))
        return FAIL_USAGE(error, "--%s takes no value", option->name);
    if (option->value && !str_present(value) && *at + 1 < arguments.count &&
        !str_starts_with(arguments.at[*at + 1], "--"))
        value = arguments.at[++*at];
    if (option->value && !value.len)
        return FAIL_USAGE(error, "--%s needs a value: %s", option->name, option->value);
    LIST_ADD(call->ctx->arena, &call->options, ((Given){option, str_or(value, STR(""))}));
    return STATUS_OK;
}

static Status check_complete(const Call *call)
{
    Error *error = call->ctx->error;
    Str wanted = str_from(call->command->operands);
    LIST_EACH (const Str, operand, call->operands) {
        if (!str_cut(&wanted, ' ').len)
            return FAIL_USAGE(error, "unexpected argument %s", operand->data);
    }
    if (wanted.len)
        return FAIL_USAGE(error, "missing %.*s", STR_ARG(wanted));
    for (const Option *option = call->command->options; option && option->name; option++) {
        if (option->rule == OPTION_REQUIRED && !str_present(call_option(call, option->name)))
            return FAIL_USAGE(error, "--%s is required", option->name);
    }
    return STATUS_OK;
}

Status command_parse(Call *call, StrList arguments)
{
    for (size_t at = 0; at < arguments.count; at++) {
        if (str_starts_with(arguments.at[at], "--"))
            TRY(parse_option(call, arguments, &at));
        else
            LIST_ADD(call->ctx->arena, &call->operands, arguments.at[at]);
    }
    return check_complete(call);
}

static void spell_option(const Option *option, char *text, size_t size)
{
    snprintf(text, size, "--%s%s%s", option->name, option->value ? " " : "",
             option->value ? option->value : "");
}

void command_print_help(const Command *command)
{
    static const char *const opening[] = {"[", "", "["};
    static const char *const closing[] = {"]", "", "]..."};
    char spelt[64];
    printf("Usage: precept %s", command->name);
    if (command->operands)
        printf(" %s", command->operands);
    for (const Option *option = command->options; option && option->name; option++) {
        spell_option(option, spelt, sizeof spelt);
        printf(" %s%s%s", opening[option->rule], spelt, closing[option->rule]);
    }
    printf("\n\n%s\n\n", command->about);
    for (const Option *option = command->options; option && option->name; option++) {
        spell_option(option, spelt, sizeof spelt);
        printf("  %-28s%s\n", spelt, option->about);
    }
}

StrList call_repeated(const Call *call, const char *name)
{
    StrList values = {0};
    LIST_EACH (const Given, given, call->options) {
        if (str_is(str_from(name), given->option->name))
            LIST_ADD(call->ctx->arena, &values, given->value);
    }
    return values;
}

Str call_option(const Call *call, const char *name)
{
    StrList values = call_repeated(call, name);
    return values.count ? values.at[0] : STR_ABSENT;
}

Status call_int(const Call *call, const char *name, int64_t least, int64_t most, int64_t *value)
{
    Str text = call_option(call, name);
    if (str_present(text) && (!str_to_int(text, value) || *value < least || *value > most))
        return FAIL_USAGE(call->ctx->error,
                          "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not %s", name,
                          least, most, text.data);
    return STATUS_OK;
}
