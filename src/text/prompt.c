#include "text/prompt.h"

#include "text/uri.h"

typedef struct Parsing {
    Arena *arena;
    Error *error;
    const Body *body;
    const ArgumentList *declared; /* as template_parse_plain takes it */
} Parsing;

static Status parse_text(const Parsing *parsing, Str text, const char *field, Template *template)
{
    if (!text.len)
        return STATUS_OK;
    if (str_is(parsing->body->syntax, SYNTAX_MUSTACHE))
        return template_parse_mustache(parsing->arena, text, field, template, parsing->error);
    *template = template_parse_plain(parsing->arena, text, parsing->declared);
    return STATUS_OK;
}

static Status parse_messages(const Parsing *parsing, Prompt *prompt)
{
    Arena *arena = parsing->arena;
    const Body *body = parsing->body;
    MessageList messages = {0};
    if (body->messages.len) {
        TRY(messages_parse(arena, body->messages, &messages, parsing->error));
    } else {
        Message only = {
            .role = STR("user"), .is_bare = true, .text = str_or(body->content, STR(""))};
        LIST_ADD(arena, &messages, only);
    }

    for (size_t i = 0; i < messages.count; i++) {
        PromptMessage parsed = {.message = messages.at[i]};
        const char *field =
            body->messages.len ? str_format(arena, "messages[%zu].content", i).data : "content";
        TRY(parse_text(parsing, parsed.message.text, field, &parsed.text));
        TRY(parse_text(parsing, parsed.message.uri, field, &parsed.uri));
        LIST_ADD(arena, &prompt->messages, parsed);
    }
    return STATUS_OK;
}

Status prompt_parse(Arena *arena, Str name, const Body *body, Prompt **parsed, Error *error)
{
    Prompt *prompt = ARENA_NEW(arena, Prompt);
    prompt->name = name;
    *parsed = prompt;
    TRY(arguments_parse(arena, body->arguments, &prompt->arguments, error));
    return parse_messages(&(Parsing){arena, error, body, &prompt->arguments}, prompt);
}

static void add_tags(Arena *arena, Template template, bool includes, StrList *names)
{
    LIST_EACH (const Node, node, template) {
        if (node->type != NODE_TEXT && (node->type == NODE_INCLUDE) == includes)
            LIST_ADD(arena, names, node->text);
    }
}

/* The names in its includes, or in all its other tags. */
static StrList list_tags(Arena *arena, const Prompt *prompt, bool includes)
{
    StrList names = {0};
    LIST_EACH (const PromptMessage, each, prompt->messages) {
        add_tags(arena, each->uri, includes, &names);
        add_tags(arena, each->text, includes, &names);
    }
    return names;
}

StrList prompt_includes(Arena *arena, const Prompt *prompt)
{
    return str_list_distinct(arena, list_tags(arena, prompt, true));
}

StrList prompt_fixed_uris(Arena *arena, const Prompt *prompt)
{
    StrList uris = {0};
    LIST_EACH (const PromptMessage, each, prompt->messages) {
        const Message *message = &each->message;
        bool is_looked_up = message->type == BLOCK_RESOURCE && !str_present(message->text) &&
                            !str_present(message->data);
        if (is_looked_up && each->uri.count == 1 && str_equal(each->uri.at[0].text, message->uri))
            LIST_ADD(arena, &uris, uri_normalise(arena, str_trim(message->uri)));
    }
    return str_list_distinct(arena, uris);
}

Status prompt_suggest_names(Arena *arena, const Body *body, StrList *names, Error *error)
{
    Prompt prompt = {0};
    TRY(parse_messages(&(Parsing){arena, error, body, NULL}, &prompt));
    StrList tags = list_tags(arena, &prompt, false);
    StrList usable = {0};
    LIST_EACH (Str, tag, tags) {
        Str name = str_cut(tag, '.');
        if (argument_name_is_valid(name))
            LIST_ADD(arena, &usable, name);
    }
    *names = str_list_distinct(arena, usable);
    return STATUS_OK;
}
