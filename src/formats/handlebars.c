#include "formats/handlebars.h"

#include "base/utf8.h"
#include "text/arguments.h"

#define TAGS_LISTED 10

typedef struct Converter {
    Arena *arena;
    bool translates; /* if not, it only splits into messages */
    MessageList messages;
    Str role;
    Buffer *text;
    StrList open; /* the names of the open sections, each after its # or ^ */
    StrList unknown;
    bool needs_mustache;
} Converter;

static void end_message(Converter *converter)
{
    Message message = {
        .role = str_or(converter->role, STR("user")),
        .is_bare = true,
        .text = str_copy(converter->arena, str_trim(buffer_str(converter->text))),
    };
    if (message.text.len)
        LIST_ADD(converter->arena, &converter->messages, message);
    converter->text->len = 0;
}

/* True if the tag starts or ends a message. */
static bool take_structure(Converter *converter, Str tag)
{
    Str role = tag;
    bool names_role = str_consume(&role, "role ") || str_consume(&role, "#role ");
    role = str_trim(role);
    names_role = names_role && role.len > 2 && str_span(role, "\"'") == 1;
    if ((!names_role && !str_is(tag, "/role") && !str_is(tag, "history")) || converter->open.count)
        return false;

    end_message(converter);
    role = names_role ? (Str){role.data + 1, role.len - 2} : STR("user");
    converter->role = str_is(role, "model") ? STR("assistant") : role;
    if (str_is(tag, "history"))
        LIST_ADD(converter->arena, &converter->messages,
                 ((Message){.type = BLOCK_PLACEHOLDER, .name = tag}));
    return true;
}

/* As Mustache spells it; absent if it is an expression. */
static Str plain_name(Str written)
{
    written = str_trim(written);
    if (str_is(written, "this") || str_is(written, "."))
        return STR(".");
    str_consume(&written, "this.");
    for (Str rest = written; str_present(rest);) {
        if (!argument_name_is_valid(str_cut(&rest, '.')))
            return STR_ABSENT;
    }
    return written;
}

static bool open_section(Converter *converter, char sign, Str name)
{
    if (!name.len)
        return false;
    LIST_ADD(converter->arena, &converter->open,
             str_format(converter->arena, "%c%.*s", sign, STR_ARG(name)));
    buffer_format(converter->text, "{{%s}}", LIST_LAST(converter->open).data);
    return true;
}

static bool close_section(Converter *converter, bool opens_its_opposite)
{
    if (!converter->open.count)
        return false;
    bool is_alone = str_ends_with(buffer_str(converter->text), "\n");
    Str closed = converter->open.at[--converter->open.count];
    buffer_format(converter->text, "{{/%s}}", closed.data + 1);
    if (!opens_its_opposite)
        return true;

    /* Tags that stand alone leave no empty line, so each gets a line of its own if `else` had. */
    buffer_add_text(converter->text, is_alone ? "\n" : "");
    return open_section(converter, closed.data[0] == '#' ? '^' : '#', str_skip(closed, 1));
}

/* False if Mustache cannot say it. */
static bool translate(Converter *converter, Str tag)
{
    Str name = plain_name(tag);
    if (name.len && !str_is(tag, "else")) {
        converter->needs_mustache = converter->needs_mustache || str_contains(name, ".");
        buffer_format(converter->text, "{{%.*s}}", STR_ARG(name));
        return true;
    }
    converter->needs_mustache = true;
    if (str_starts_with(tag, "!")) {
        buffer_format(converter->text, "{{%.*s}}",
                      STR_ARG(str_contains(tag, "}}") ? STR("!") : tag));
        return true;
    }
    if (str_is(tag, "else") || str_starts_with(tag, "/"))
        return close_section(converter, str_is(tag, "else"));
    if (str_consume(&tag, "#unless ") || str_consume(&tag, "^"))
        return open_section(converter, '^', plain_name(tag));
    if (str_consume(&tag, "#if ") || str_consume(&tag, "#each ") || str_consume(&tag, "#with ") ||
        str_consume(&tag, "#"))
        return open_section(converter, '#', plain_name(tag));

    const char *opening = str_starts_with(tag, ">") ? "{{> " : "{{";
    if (!str_consume(&tag, ">") && !str_consume(&tag, "json "))
        return false;
    buffer_format(converter->text, "%s%.*s}}", opening, STR_ARG(plain_name(tag)));
    return plain_name(tag).len > 0;
}

static void note_unknown(Converter *converter, Str tag)
{
    if (converter->unknown.count < TAGS_LISTED)
        LIST_ADD(converter->arena, &converter->unknown, utf8_take(str_cut(&tag, '\n'), 40));
}

static void convert(Converter *converter, Str rest)
{
    while (rest.len) {
        size_t plain = str_find(rest, STR("{{"));
        buffer_add(converter->text, str_take(rest, plain));
        rest = str_skip(rest, plain);
        Str closer = str_starts_with(rest, "{{!--") ? STR("--}}") : STR("}}");
        Str written = str_take(rest, str_find(rest, closer) + closer.len);
        bool is_closed = written.len >= 4 && str_ends_with(written, "}}");
        Str tag = is_closed ? str_trim((Str){written.data + 2, written.len - 4}) : STR_ABSENT;
        rest = str_skip(rest, written.len);
        if (!written.len || take_structure(converter, tag))
            continue;
        if (!converter->translates)
            buffer_add(converter->text, written);
        else if (!translate(converter, tag))
            note_unknown(converter, written);
    }
    LIST_EACH (const Str, unclosed, converter->open)
        note_unknown(converter, str_format(converter->arena, "{{%s}}", unclosed->data));
}

static Body body_of(Converter *converter)
{
    Body body = {.syntax = converter->needs_mustache ? STR(SYNTAX_MUSTACHE) : STR_ABSENT};
    if (!str_present(converter->role)) {
        body.content = buffer_str(converter->text);
        return body;
    }
    end_message(converter);
    Emitter out = {.buffer = buffer_new(converter->arena)};
    messages_emit(&out, NULL, converter->messages);
    body.messages = buffer_str(out.buffer);
    return body;
}

Body handlebars_convert(Arena *arena, Str text, StrList *unknown)
{
    Converter converter = {arena, .translates = true, .text = buffer_new(arena)};
    convert(&converter, text);
    *unknown = str_list_distinct(arena, converter.unknown);
    if (unknown->count || !converter.needs_mustache) {
        converter = (Converter){arena, .text = buffer_new(arena)};
        convert(&converter, text);
    }
    return body_of(&converter);
}
