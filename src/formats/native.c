/* Precept's own file, which loses nothing of an item's version: all its fields are front matter. */
#include "formats/format.h"
#include "formats/front_matter.h"
#include "formats/yaml.h"

Status read_native(Reading *reading)
{
    Arena *arena = reading->arena;
    Draft *draft = reading_add_draft(reading);
    Document document;
    TRY(front_matter_read(arena, reading->text, &document, reading->error));
    draft->metadata = document.fields;
    draft_take_names(arena, draft);
    draft->kind = str_or(draft_take_text(arena, draft, "kind"), draft->kind);
    draft->slug = draft_take_text(arena, draft, "slug");
    draft->uri = draft_take_text(arena, draft, "uri");
    draft->tags = draft_take_list(arena, draft, "tags");
    draft->body.content = str_or(draft_take_text(arena, draft, "content"), document.body);
    body_read_parts(arena, document.fields, &draft->body);
    Json *metadata = json_get(document.fields, "metadata");
    draft->metadata = json_is_object(metadata) ? metadata : NULL;
    return STATUS_OK;
}

/* Reading a file unifies its line ends, and skips blank lines after its front matter. */
static bool survives_as_body(Str text)
{
    Str rest = text;
    return !str_contains(text, "\r") && str_trim(str_cut(&rest, '\n')).len;
}

void write_native(const Writing *writing)
{
    Arena *arena = writing->arena;
    const Draft *draft = writing->draft;
    Str content = draft->body.messages.len ? STR("") : draft->body.content;
    bool is_quoted = content.len && !survives_as_body(content);
    Emitter fields = {.buffer = buffer_new(arena)};
    emit_object(&fields, NULL);
    emit_str(&fields, "kind", draft->kind);
    emit_str(&fields, "name", draft->name);
    emit_str(&fields, "slug", draft->slug);
    emit_str(&fields, "description", draft->description);
    emit_str(&fields, "uri", draft->uri);
    if (draft->tags.count)
        emit_strs(&fields, "tags", draft->tags);
    emit_serialized(&fields, "metadata", json_serialize(arena, draft->metadata));
    body_emit_parts(&fields, &draft->body);
    emit_str(&fields, "content", is_quoted ? content : STR_ABSENT);
    emit_object_end(&fields);

    Json *settings;
    Buffer *lines = buffer_new(arena);
    if (json_parse(arena, buffer_str(fields.buffer), &settings, &(Error){0}) == STATUS_OK)
        yaml_write_members(lines, settings);
    front_matter_write(writing->out, buffer_str(lines), is_quoted ? STR("") : content);
}
