#include "mcp/conversation.h"

static Message user_text(Str text)
{
    return (Message){.role = STR("user"), .type = BLOCK_TEXT, .text = text};
}

static bool is_system_text(const Message *message)
{
    return str_is(message->role, "system") && message->type == BLOCK_TEXT;
}

static Message adapt(Message message, Revision revision)
{
    if (!str_is(message.role, "assistant"))
        message.role = STR("user");
    if (message.type == BLOCK_RESOURCE_LINK && revision == MCP_2025_03_26)
        return (Message){.role = message.role, .type = BLOCK_TEXT, .text = message.uri};
    return message;
}

MessageList conversation_for_mcp(Arena *arena, MessageList rendered, Revision revision)
{
    MessageList leading = {0};
    MessageList rest = {0};
    LIST_EACH (const Message, message, rendered) {
        if (is_system_text(message))
            LIST_ADD(arena, &leading, *message);
        else if (message->type != BLOCK_PLACEHOLDER)
            LIST_ADD(arena, &rest, adapt(*message, revision));
    }
    if (!messages_join(arena, leading).len)
        return rest;

    if (rest.count && str_is(rest.at[0].role, "user") && rest.at[0].type == BLOCK_TEXT) {
        LIST_ADD(arena, &leading, rest.at[0]);
        rest.at[0].text = messages_join(arena, leading);
        return rest;
    }
    MessageList all = {0};
    LIST_ADD(arena, &all, user_text(messages_join(arena, leading)));
    LIST_EACH (const Message, message, rest)
        LIST_ADD(arena, &all, *message);
    return all;
}

MessageList conversation_merged(Arena *arena, MessageList messages)
{
    Str speaker = STR("user");
    Buffer *text = buffer_new(arena);
    MessageList merged = {0};
    LIST_ADD(arena, &merged, user_text(STR("")));

    LIST_EACH (const Message, message, messages) {
        Str words = message->type == BLOCK_RESOURCE_LINK ? message->uri : message->text;
        if (!str_present(words))
            LIST_ADD(arena, &merged, *message);
        if (!words.len)
            continue;
        if (text->len)
            buffer_add_text(text, MESSAGE_SEPARATOR);

        /* Examples teach nothing unless it stays clear who said what. */
        if (!str_equal(message->role, speaker))
            buffer_add_text(text, str_is(message->role, "user") ? "User:\n" : "Assistant:\n");
        speaker = message->role;
        buffer_add(text, words);
    }
    merged.at[0].text = buffer_str(text);
    return merged;
}
