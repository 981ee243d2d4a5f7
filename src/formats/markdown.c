/* Markdown with front matter: plain files, commands, skills and output styles. */
#include "formats/format.h"
#include "formats/front_matter.h"
#include "formats/managed_block.h"
#include "formats/placeholders.h"
#include "formats/yaml.h"

/* What `precept sync` wrote is in the library already, and would come back inside itself. */
static void drop_managed_block(Arena *arena, Draft *draft)
{
    SharedFile file;
    if (managed_block_find(draft->body.content, &file, &(Error){0}) != STATUS_OK || !file.has_block)
        return;
    draft->body.content = draft->original = managed_block_remove(arena, &file);
    DRAFT_WARN(arena, draft, "the block that precept sync wrote in it is left out");
}

Status read_markdown(Reading *reading)
{
    Draft *draft = reading_add_draft(reading);
    Document document;
    draft->body.content = reading->text;
    drop_managed_block(reading->arena, draft);
    if (draft->warnings.count && !str_trim(draft->body.content).len)
        return FAIL(reading->error, STATUS_INVALID, NOTHING_NEW_CODE,
                    "it holds only what precept sync wrote");
    TRY(front_matter_read(reading->arena, draft->body.content, &document, reading->error));
    draft->metadata = document.fields;
    draft_drop_secrets(reading->arena, draft);
    if (document.is_doubtful)
        DRAFT_WARN(reading->arena, draft,
                   "what stands between its --- lines is not all settings, so it is kept as text");
    draft_take_names(reading->arena, draft);
    if (document.body.len || !draft->body.content.len || format_holds_agents(reading->format)) {
        draft->body.content = document.body;
    } else {
        draft->metadata = NULL;
        DRAFT_WARN(reading->arena, draft, "it has only front matter, so that is taken as its text");
    }
    return STATUS_OK;
}

Status read_command(Reading *reading)
{
    TRY(read_markdown(reading));
    placeholders_read(reading->arena, reading->format, &reading->drafts.at[0]);
    return STATUS_OK;
}

/* `name` and `description` may be absent. */
static void write_document(const Writing *writing, Str name, Str description, Json *settings)
{
    Buffer *lines = buffer_new(writing->arena);
    if (name.len && !json_get(settings, "name"))
        yaml_write_pair(lines, "name", name);
    if (description.len && !json_get(settings, "description"))
        yaml_write_pair(lines, "description", description);
    yaml_write_members(lines, settings);
    front_matter_write(writing->out, buffer_str(lines), writing->draft->body.content);
}

void write_markdown(const Writing *writing)
{
    const Draft *draft = writing->draft;
    bool has_settings = draft->description.len || draft->metadata;
    write_document(writing, has_settings ? draft->name : STR_ABSENT, draft->description,
                   draft->metadata ? draft->metadata : json_new_object(writing->arena));
}

void write_bare_text(const Writing *writing)
{
    write_document(writing, STR_ABSENT,
                   writing->came_in_it ? writing->draft->description : STR_ABSENT,
                   writing_settings(writing));
}

void write_command(const Writing *writing)
{
    Json *settings = writing_settings(writing);
    const char *const *keys = writing->format->keys;
    Buffer *hint = buffer_new(writing->arena);
    LIST_EACH (const Argument, argument, writing->arguments)
        buffer_format(hint, argument_is_needed(argument) ? " <%s>" : " [%s]", argument->name.data);
    if (hint->len && !writing->came_in_it && keys && str_is_one_of(STR("argument-hint"), keys) &&
        !json_get(settings, "argument-hint"))
        json_set_text(writing->arena, settings, "argument-hint", str_trim(buffer_str(hint)));
    write_document(writing, STR_ABSENT, writing->draft->description, settings);
}

/* Our styles add to a prompt. Unless told so, Claude Code would drop its coding rules for one. */
void write_output_style(const Writing *writing)
{
    Json *settings = writing_settings(writing);
    if (!writing->came_in_it && !json_get(settings, "keep-coding-instructions"))
        json_set_bool(writing->arena, settings, "keep-coding-instructions", true);
    write_document(writing, writing->draft->name, writing->draft->description, settings);
}

void write_skill(const Writing *writing)
{
    const Draft *draft = writing->draft;
    write_document(writing, draft->slug, str_or(draft->description, draft->name),
                   writing_settings(writing));
}
