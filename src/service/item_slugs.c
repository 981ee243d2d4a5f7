#include "service/item_slugs.h"

#include "service/parts.h"
#include "storage/counters.h"
#include "text/slug.h"

/* Routes have these where others have an id. */
static const char *const route_words[] = {"agents", NULL};

static bool has_id_shape(Str slug)
{
    Str prefix = str_cut(&slug, '-');
    Str time = str_cut(&slug, '-');
    bool known_prefix = false;
    for (size_t i = 0; i < KIND_COUNT; i++)
        known_prefix = known_prefix || str_is(prefix, kinds[i].id_prefix);
    return known_prefix && time.len == 13 && str_only_has(time, "0123456789") && slug.len == 6 &&
           str_only_has(slug, "0123456789abcdefghijklmnopqrstuvwxyz");
}

static bool is_reserved(Str slug)
{
    return str_is_one_of(slug, route_words) || has_id_shape(slug);
}

Status item_slugs_require_free(Ctx *ctx, const Kind *kind, Str slug)
{
    if (!slug_is_valid(slug))
        return FAIL_FIELD(ctx->error, "slug", "a slug is " SLUG_RULE);
    if (is_reserved(slug))
        return FAIL_FIELD(ctx->error, "slug", "the slug %.*s is reserved: it reads as %s",
                          STR_ARG(slug), has_id_shape(slug) ? "an id" : "part of a route");
    int64_t holder;
    TRY(items_resolve(ctx->workspace, kind, slug, &holder));
    if (holder)
        return FAIL_AT(ctx->error, STATUS_CONFLICT, "slug_taken", "slug",
                       "another %s has the slug %.*s", kind->noun, STR_ARG(slug));
    return STATUS_OK;
}

Status item_slugs_derive(Ctx *ctx, const Kind *kind, Str words, Str item_id, Str *slug)
{
    Str stem = slug_from_name(ctx->arena, words);
    if (!stem.len)
        stem = str_format(ctx->arena, "p-%.*s", STR_ARG(str_skip(item_id, item_id.len - 6)));

    /* Repeats are counted, so the thousandth "Untitled" does not try 999 slugs first. */
    Str counter = str_format(ctx->arena, "slug:%s:%.*s", kind->name, STR_ARG(stem));
    *slug = stem;
    for (;;) {
        int64_t holder;
        TRY(items_resolve(ctx->workspace, kind, *slug, &holder));
        bool is_built_in;
        TRY(parts_is_built_in(ctx, kind, *slug, &is_built_in));
        if (!holder && !is_reserved(*slug) && !is_built_in)
            return STATUS_OK;
        int64_t repeats;
        TRY(counter_add(ctx->workspace, counter, 1, &repeats));
        *slug = slug_numbered(ctx->arena, stem, repeats + 1);
    }
}
