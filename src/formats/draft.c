#include "formats/draft.h"

#include "base/crypto.h"
#include "base/utf8.h"

Str draft_fingerprint(Arena *arena, const Draft *draft)
{
    Emitter out = {.buffer = buffer_new(arena)};
    emit_str(&out, "name", draft->name);
    emit_str(&out, "description", draft->description);
    emit_strs(&out, "tags", draft->tags);
    emit_str(&out, "uri", draft->uri);
    emit_value(&out, "metadata", draft->metadata);
    emit_value(&out, "agent", draft->agent);
    body_emit_parts(&out, &draft->body);
    buffer_add(out.buffer, draft->body.content);
    return crypto_digest(arena, buffer_str(out.buffer));
}

static void remove_setting(Arena *arena, Draft *draft, const char *key)
{
    json_object_object_del(draft->metadata, str_terminated(arena, str_from(key)));
}

Str draft_take_text(Arena *arena, Draft *draft, const char *key)
{
    key = json_key_any_case(draft->metadata, key);
    Str text = json_scalar_text(arena, json_keep(arena, json_get(draft->metadata, key)));
    if (str_present(text))
        remove_setting(arena, draft, key);
    return text;
}

StrList draft_take_list(Arena *arena, Draft *draft, const char *key)
{
    key = json_key_any_case(draft->metadata, key);
    Json *given = json_get(draft->metadata, key);
    StrList written = json_texts(arena, given);
    StrList entries = {0};
    if (!given || json_is_object(given) || written.count != json_length(given))
        return entries;
    for (Str rest = json_scalar_text(arena, given); str_present(rest);)
        LIST_ADD(arena, &written, str_cut(&rest, ','));
    LIST_EACH (const Str, entry, written) {
        if (utf8_trim(*entry).len)
            LIST_ADD(arena, &entries, str_copy(arena, utf8_trim(*entry)));
    }
    remove_setting(arena, draft, key);
    return entries;
}

void draft_take_names(Arena *arena, Draft *draft)
{
    Str name = utf8_trim(draft_take_text(arena, draft, "name"));
    if (!name.len)
        name = utf8_trim(draft_take_text(arena, draft, "title"));
    draft->name = str_or(str_unless_empty(name), draft->name);
    draft->description = str_unless_empty(utf8_trim(draft_take_text(arena, draft, "description")));
}

void draft_drop_secrets(Arena *arena, Draft *draft)
{
    static const char *const keys[] = {
        "mcpServers", "mcp-servers", "mcp_servers", "model_providers", "shell_environment_policy",
        "apiKey",     "api_key"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const char *key = json_key_any_case(draft->metadata, keys[i]);
        if (!json_get(draft->metadata, key))
            continue;
        remove_setting(arena, draft, key);
        draft->original = STR_ABSENT;
        draft->held_secrets = true;
        DRAFT_WARN(arena, draft, "%s was not stored: it can hold secrets", keys[i]);
    }
}
