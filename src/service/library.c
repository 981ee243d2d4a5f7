#include "service/library.h"

#include <inttypes.h>

#include "base/emit.h"
#include "base/utf8.h"
#include "service/item_slugs.h"
#include "service/names.h"

static Status clean_tags(Ctx *ctx, StrList given, Str *json)
{
    StrList tags = {0};
    LIST_EACH (const Str, tag, given) {
        Str trimmed = utf8_trim(*tag);
        if (!trimmed.len || utf8_count(trimmed) > ITEM_MAX_TAG_CHARACTERS)
            return FAIL_FIELD(ctx->error, "tags", "each of tags must be 1 to %d characters long",
                              ITEM_MAX_TAG_CHARACTERS);
        LIST_ADD(ctx->arena, &tags, trimmed);
    }
    Emitter out = {.buffer = buffer_new(ctx->arena)};
    emit_strs(&out, NULL, str_list_distinct(ctx->arena, tags));
    *json = buffer_str(out.buffer);
    return STATUS_OK;
}

/* Everything that is not versioned. */
static Status change_details(Ctx *ctx, const Kind *kind, const ItemChange *change, Item *item)
{
    if (str_present(change->name))
        TRY(names_clean(ctx, "name", change->name, &item->name));
    if (change->tags)
        TRY(clean_tags(ctx, *change->tags, &item->tags));
    if (str_present(change->slug) && (!item->seq || !str_equal(change->slug, item->slug))) {
        TRY(item_slugs_require_free(ctx, kind, change->slug));
        item->slug = change->slug;
    }
    if (str_present(change->store_id) && !str_equal(change->store_id, item->store_id)) {
        item->store_id = change->store_id;
        item->store_hash = STR_ABSENT;
    }
    item->description = str_unless_empty(str_or(change->description, item->description));
    item->metadata = str_or(change->metadata, item->metadata);
    item->updated_at = ctx_time_after(ctx, item->updated_at);
    return STATUS_OK;
}

static void change_text(Ctx *ctx, const ItemChange *change, Item *item)
{
    Str content = str_or(change->content, item->content);
    Str config = str_or(change->config, item->config);
    if (str_equal(content, item->content) && str_equal(config, item->config))
        return;
    item->version++;
    item->content = content;
    item->config = config;
    item->author = ctx->caller.user_name;
    item->saved_at = item->updated_at;
    item->commit_message = str_unless_empty(change->commit_message);
}

/* Agents may refer to a style by name or slug. Before a style gives one up or takes one, those that
 * use it are tied to the style that they have now. */
static Status keep_agents_styles(Ctx *ctx, const Kind *kind, Str given_up, Str taken)
{
    if (kind->id != KIND_OUTPUT_STYLE || str_equal(given_up, taken))
        return STATUS_OK;
    TRY(agents_pin_style(ctx->workspace, given_up, ctx->now));
    return agents_pin_style(ctx->workspace, taken, ctx->now);
}

Status library_create(Ctx *ctx, const Kind *kind, const ItemChange *change, Item **created)
{
    if (!utf8_trim(change->name).len || !change->content.len)
        return FAIL_FIELD(ctx->error, utf8_trim(change->name).len ? "content" : "name",
                          "name and content required");
    Item *item = ARENA_NEW(ctx->arena, Item);
    *item = (Item){
        .id = ctx_new_id(ctx, kind->id_prefix),
        .kind = str_from(kind->name),
        .created_at = ctx->now,
        .tags = STR("[]"),
    };
    TRY(change_details(ctx, kind, change, item));
    change_text(ctx, change, item);
    if (!str_present(item->slug))
        TRY(item_slugs_derive(ctx, kind, str_or(change->slug_words, item->name), item->id,
                              &item->slug));
    TRY(keep_agents_styles(ctx, kind, STR_ABSENT, item->slug));
    *created = item;
    return items_save(ctx->workspace, item, NULL);
}

Status library_get(Ctx *ctx, const ItemSelector *selector, Item **item)
{
    if (selector->version && str_present(selector->label))
        return FAIL_FIELD(ctx->error, "label", "give a version or a label, not both");
    int64_t seq;
    TRY(items_resolve(ctx->workspace, selector->kind, selector->reference, &seq));
    if (!seq)
        return FAIL(ctx->error, STATUS_NOT_FOUND, "not_found", "Template not found");
    if (str_present(selector->label) && !str_is(selector->label, LABEL_LATEST))
        return FAIL(ctx->error, STATUS_NOT_FOUND, "label_not_found", "label %.*s not found",
                    STR_ARG(selector->label));
    TRY(items_get(ctx->workspace, seq, selector->version, item));
    if (!*item)
        return FAIL(ctx->error, STATUS_NOT_FOUND, "version_not_found",
                    "version %" PRId64 " not found", selector->version);
    return STATUS_OK;
}

Status library_update(Ctx *ctx, const Kind *kind, Str reference, const ItemChange *change,
                      Item **updated)
{
    Item *item;
    TRY(library_get(ctx, &(ItemSelector){.kind = kind, .reference = reference}, &item));
    const Item before = *item;
    TRY(change_details(ctx, kind, change, item));
    change_text(ctx, change, item);
    TRY(keep_agents_styles(ctx, kind, before.name, item->name));
    TRY(keep_agents_styles(ctx, kind, before.slug, item->slug));
    *updated = item;
    return items_save(ctx->workspace, item, &before);
}

Status library_delete(Ctx *ctx, const Kind *kind, Str reference)
{
    Item *item;
    TRY(library_get(ctx, &(ItemSelector){.kind = kind, .reference = reference}, &item));
    TRY(keep_agents_styles(ctx, kind, item->name, STR_ABSENT));
    TRY(keep_agents_styles(ctx, kind, item->slug, STR_ABSENT));
    return items_trash(ctx->workspace, item, ctx->now);
}

Status library_list(Ctx *ctx, const Kind *kind, const ItemFilter *filter, PageRequest request,
                    Page *page)
{
    return items_page(ctx->workspace, kind, filter, request, page);
}

Status library_entry(Ctx *ctx, int64_t key, Item **item, AgentList *bound_agents)
{
    TRY(items_get(ctx->workspace, key, LATEST_VERSION, item));
    TRY(db_expect(ctx->workspace, *item, "an item's text"));
    return agents_bound_to(ctx->workspace, *item, bound_agents);
}

Status library_labels(Ctx *ctx, const Item *item, StrList *labels)
{
    *labels = (StrList){0};
    if (item->version == item->latest_version)
        LIST_ADD(ctx->arena, labels, STR(LABEL_LATEST));
    return STATUS_OK;
}
