#include "prompt/lineage.h"

#include "base/map.h"

Status lineage_choose(const Kit *kit, const Model *model, Str *slug)
{
    PartList candidates;
    TRY(kit->list_variants(kit->data, &candidates));
    const Part *best = NULL;
    int64_t best_priority = 0;
    LIST_EACH (const Part, part, candidates) {
        ArenaMark mark = arena_mark(kit->arena);
        Variant variant;
        TRY(variant_parse(kit->arena, part, &variant, kit->error));
        if ((!best || variant.priority > best_priority) &&
            variant_matches(kit->arena, &variant, model)) {
            best = part;
            best_priority = variant.priority;
        }
        arena_rewind(kit->arena, mark);
    }
    *slug = best ? best->slug : STR(VARIANT_GENERIC);
    return STATUS_OK;
}

static Str parent_of(const Variant *variant)
{
    bool is_generic = str_is(variant->part->slug, VARIANT_GENERIC);
    return str_or(variant->extends, is_generic ? STR_ABSENT : STR(VARIANT_GENERIC));
}

static Status refuse_chain(const Kit *kit, Lineage lineage, const char *code, const char *fault)
{
    StrList slugs = {0};
    LIST_EACH (const Variant, variant, lineage)
        LIST_ADD(kit->arena, &slugs, variant->part->slug);
    LIST_ADD(kit->arena, &slugs, parent_of(&LIST_LAST(lineage)));
    return FAIL_AT(kit->error, STATUS_INVALID, code, "config", "extends %s: %s", fault,
                   str_list_join(kit->arena, slugs, " > ").data);
}

Status lineage_trace(const Kit *kit, const Part *variant, Lineage *lineage)
{
    Map seen = {0};
    *lineage = (Lineage){0};
    map_add(kit->arena, &seen, variant->slug);
    for (const Part *part = variant;;) {
        Variant parsed;
        TRY(variant_parse(kit->arena, part, &parsed, kit->error));
        LIST_ADD(kit->arena, lineage, parsed);
        Str parent = parent_of(&parsed);
        if (!str_present(parent))
            return STATUS_OK;
        if (!map_add(kit->arena, &seen, parent))
            return refuse_chain(kit, *lineage, "extends_loop", "makes a loop");
        if (lineage->count == LINEAGE_MAX_LENGTH)
            return refuse_chain(kit, *lineage, "extends_too_deep", "goes more than 32 deep");
        TRY(kit->find(kit->data, PART_VARIANT, parent, &part));
        if (!part)
            return refuse_chain(kit, *lineage, "part_missing", "ends at a variant that is missing");
    }
}

static Status require_all(const Kit *kit, PartKind kind, StrList slugs)
{
    StrList missing = {0};
    LIST_EACH (const Str, slug, slugs) {
        const Part *part;
        TRY(kit->find(kit->data, kind, *slug, &part));
        if (!part)
            LIST_ADD(kit->arena, &missing, *slug);
    }
    if (missing.count)
        return FAIL_AT(kit->error, STATUS_INVALID, "part_missing", "config",
                       "no %s has the slug %s", kind == PART_TOOL ? "tool" : "component",
                       str_list_join(kit->arena, missing, " or ").data);
    return STATUS_OK;
}

Status lineage_check(const Kit *kit, const Part *variant)
{
    Lineage lineage;
    TRY(lineage_trace(kit, variant, &lineage));
    const Variant *own = &lineage.at[0];
    TRY(require_all(kit, PART_COMPONENT, own->components.slugs));
    TRY(require_all(kit, PART_COMPONENT, json_keys(kit->arena, own->overrides)));
    return require_all(kit, PART_TOOL, own->tools.slugs);
}

StrList lineage_components(Lineage lineage)
{
    LIST_EACH (const Variant, variant, lineage) {
        if (variant->components.is_given)
            return variant->components.slugs;
    }
    return (StrList){0};
}

StrList lineage_tools(Lineage lineage)
{
    LIST_EACH (const Variant, variant, lineage) {
        if (variant->tools.is_given)
            return variant->tools.slugs;
    }
    return (StrList){0};
}

bool lineage_has_native_tools(Lineage lineage)
{
    LIST_EACH (const Variant, variant, lineage) {
        if (variant->native_tools)
            return json_object_get_boolean(variant->native_tools);
    }
    return false;
}

const Part *lineage_override(Arena *arena, Lineage lineage, Str component)
{
    const char *key = str_terminated(arena, component);
    LIST_EACH (const Variant, variant, lineage) {
        Str text = json_text(json_get(variant->overrides, key));
        if (!str_present(text))
            continue;
        Body *body = ARENA_NEW(arena, Body);
        Part *part = ARENA_NEW(arena, Part);
        *body = (Body){.content = text, .syntax = STR(SYNTAX_MUSTACHE)};
        *part = (Part){.slug = component, .source = variant->part->source, .body = body};
        return part;
    }
    return NULL;
}
