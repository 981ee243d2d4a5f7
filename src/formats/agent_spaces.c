/* The data directory of Agent Spaces: a meta.json for each kind of item, and a file for each agent.
 */
#include "formats/agent_json.h"
#include "formats/format.h"

static void read_record(Reading *reading, Json *record, size_t index)
{
    Draft *draft = reading_add_draft(reading);
    draft->id = json_text(json_get(record, "id"));
    draft->name = json_text(json_get(record, "name"));
    draft->description = json_text(json_get(record, "description"));
    draft->body.content = json_text(json_get(record, "content"));
    draft->store_id = str_unless_empty(json_text(json_get(record, "storeId")));
    draft->created_at = json_time(json_get(record, "createdAt"));
    draft->updated_at = json_time(json_get(record, "updatedAt"));
    draft->key = str_or(draft->id, str_or(draft->name, STR("")));

    Str folders = reading->path;
    str_cut_last(&folders, '/');
    if (str_is_any_case(str_cut_last(&folders, '/'), "output-styles") ||
        str_starts_with(draft->id, "os-"))
        draft->kind = STR(DRAFT_STYLE);
    if (!draft->name.len || !draft->body.content.len)
        draft->problem = str_format(reading->arena, "entry %zu has no name or content", index + 1);
}

Status read_agent_spaces_items(Reading *reading)
{
    Json *meta;
    TRY(json_parse(reading->arena, reading->text, &meta, reading->error));
    Json *records = json_get(meta, "templates");
    if (!json_length(records))
        return NOT_A_PROMPT(reading, "it lists no templates");
    for (size_t i = 0; i < json_length(records); i++)
        read_record(reading, json_at(records, i), i);
    return STATUS_OK;
}

Status read_agent_spaces_agent(Reading *reading)
{
    Json *record;
    TRY(json_parse(reading->arena, reading->text, &record, reading->error));
    if (!json_is_object(record))
        return UNREADABLE_FILE(reading, "it is not a JSON object");
    Str folders = reading->path;
    str_cut_last(&folders, '/');
    Draft *draft = reading_add_draft(reading);
    draft->original = STR_ABSENT;
    draft->id = str_cut_last(&folders, '/');
    agent_json_read(reading->arena, record, draft);
    return STATUS_OK;
}
