#include "service/single_files.h"

#include "formats/placeholders.h"
#include "service/drafts.h"
#include "service/includes.h"
#include "service/rendering.h"
#include "storage/file_sources.h"

static const FileFormat *usual_format(const Draft *draft, const FileSource *source)
{
    const FileFormat *came_in = source ? format_named(source->format) : NULL;
    if (came_in && came_in->write && format_holds_agents(came_in) == (draft->agent != NULL))
        return came_in;
    if (draft->agent)
        return format_named(STR("claude-agent"));
    bool is_only_text = body_equal(&draft->body, &(Body){.content = draft->body.content});
    if (is_only_text && str_is(draft->kind, DRAFT_STYLE))
        return format_named(STR("claude-output-style"));
    return format_named(is_only_text && str_is(draft->kind, DRAFT_PROMPT) ? STR("markdown")
                                                                          : STR("precept"));
}

static Status check_format(Ctx *ctx, const FileFormat *format, const Draft *draft)
{
    if (!format || !format->write)
        return FAIL_FIELD(ctx->error, "format", "format must be one of: %s",
                          format_names(ctx->arena).data);
    if (format_holds_agents(format) != (draft->agent != NULL))
        return FAIL_FIELD(ctx->error, "format", "the format %s is %s agents", format->name,
                          draft->agent ? "not for" : "only for");
    if (body_is_binary(&draft->body) && format->write != write_native)
        return FAIL_FIELD(ctx->error, "format", "only the format precept can hold bytes");
    return STATUS_OK;
}

/* Other tools know neither includes nor sections, so it is rendered, with placeholders for values.
 */
static Status render_for(Ctx *ctx, Writing *writing, Draft *draft)
{
    const FileFormat *format = writing->format;
    TRY(includes_arguments(ctx, &draft->body, &writing->arguments));
    if (draft->agent || format->arguments == ARGUMENTS_AS_THEY_ARE)
        return STATUS_OK;
    RenderJob job = {
        .name = draft->slug,
        .body = &draft->body,
        .values = placeholders_values(ctx->arena, format, writing->arguments),
        .is_preview = true,
    };
    Rendered rendered;
    TRY(rendering_run(ctx, &job, &rendered));

    Emitter messages = {.buffer = buffer_new(ctx->arena)};
    messages_emit(&messages, NULL, rendered.messages);
    Str text = messages_join(ctx->arena, rendered.messages);
    Str legend = placeholders_legend(ctx->arena, format, writing->arguments);
    draft->body = (Body){
        .content = str_format(ctx->arena, "%.*s%.*s", STR_ARG(text),
                              STR_ARG(str_skip(legend, str_ends_with(text, "\n")))),
        .messages = buffer_str(messages.buffer),
    };
    return STATUS_OK;
}

/* An original can arrive in an archive that anyone wrote, so it counts only if it reads the same.
 */
static bool reads_as(Ctx *ctx, const FileFormat *format, Str text, const Draft *draft)
{
    Error error;
    Reading reading = {ctx->arena, &error, format, STR("")};
    if (format_read(&reading, text, STR_ABSENT) != STATUS_OK || reading.drafts.count != 1)
        return false;
    Draft *read = &reading.drafts.at[0];
    return body_clean(ctx->arena, &read->body, &error) == STATUS_OK &&
           body_equal(&read->body, &draft->body) &&
           str_equal(read->description, draft->description) &&
           json_object_equal(read->metadata, draft->metadata) &&
           json_object_equal(json_get(read->agent, "tools"), json_get(draft->agent, "tools")) &&
           json_object_equal(json_get(read->agent, "modelId"), json_get(draft->agent, "modelId"));
}

/* Absent unless it is an unedited import. */
static Str original_of(Ctx *ctx, const FileSource *source, const Writing *writing)
{
    const Draft *draft = writing->draft;
    if (!writing->came_in_it || !str_present(source->original) ||
        !str_equal(source->saved_hash, draft_fingerprint(ctx->arena, draft)))
        return STR_ABSENT;
    Str ending = source->ends_with_text ? draft->body.content : STR("");
    Str text = str_format(ctx->arena, "%.*s%.*s", STR_ARG(source->original), STR_ARG(ending));
    return reads_as(ctx, writing->format, text, draft) ? text : STR_ABSENT;
}

static Status write_file(Ctx *ctx, Draft *draft, int64_t seq, Str wanted, SingleFile *file)
{
    FileSource *source;
    TRY(file_sources_of(ctx->workspace, seq, &source));
    const FileFormat *format = wanted.len ? format_named(wanted) : usual_format(draft, source);
    TRY(check_format(ctx, format, draft));
    file->name = format->write == write_skill
                     ? STR("SKILL.md")
                     : str_format(ctx->arena, "%.*s%s", STR_ARG(draft->slug), format->suffix);

    Writing writing = {ctx->arena, format, draft, .out = buffer_new(ctx->arena)};
    writing.came_in_it = source && str_is(source->format, format->name);
    file->text = original_of(ctx, source, &writing);
    if (str_present(file->text))
        return STATUS_OK;
    TRY(render_for(ctx, &writing, draft));
    format->write(&writing);
    file->text = buffer_str(writing.out);
    return STATUS_OK;
}

Status single_files_of_item(Ctx *ctx, const Item *item, Str format, SingleFile *file)
{
    Draft draft;
    TRY(drafts_from_item(ctx, item, &draft));
    return write_file(ctx, &draft, item->seq, format, file);
}

Status single_files_of_agent(Ctx *ctx, const Agent *agent, Str format, SingleFile *file)
{
    Draft draft;
    TRY(drafts_from_agent(ctx, agent, &draft));
    return write_file(ctx, &draft, agent->seq, format, file);
}
