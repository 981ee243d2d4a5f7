#include "http/router.h"

#include <string.h>

#include "base/buffer.h"

Str router_parameter_name(Str segment)
{
    return str_starts_with(segment, "{") ? (Str){segment.data + 1, segment.len - 2} : STR_ABSENT;
}

static bool is_parameter(Str segment)
{
    return str_present(router_parameter_name(segment));
}

static Str fill_in(Arena *arena, const char *text, const char *placeholder, const char *value)
{
    const char *found = strstr(text, placeholder);
    if (!found)
        return str_from(text);
    return str_format(arena, "%.*s%s%s", (int)(found - text), text, value,
                      found + strlen(placeholder));
}

static Route make_route(Arena *arena, const OperationGroup *group, const Operation *operation,
                        const Kind *kind)
{
    Route route = {
        .operation = operation,
        .group = group,
        .kind = kind,
        .path = fill_in(arena, operation->path, "<collection>", kind ? kind->collection : ""),
        .id = fill_in(arena, operation->id, "<Type>", kind ? kind->type_name : ""),
        .summary = fill_in(arena, operation->summary, "<noun>", kind ? kind->noun : ""),
    };
    for (Str rest = str_skip(route.path, 1); str_present(rest);)
        LIST_ADD(arena, &route.segments, str_cut(&rest, '/'));
    return route;
}

static const char *find_fault(const Operation *operation)
{
    if (operation->access == ACCESS_UNSET)
        return "has no role";
    if (operation->effect == EFFECT_UNSET)
        return "does not say what it reads or writes";
    if (!operation->handler || !operation->id || !operation->summary)
        return "lacks a handler, id or summary";
    if (effect_uses_workspace(operation->effect) && !access_is_role(operation->access))
        return "uses a workspace without a role in it";
    if (operation->reuse && (operation->effect != READS_WORKSPACE || operation->paged))
        return "reuses replies, but is not a plain read of a workspace";
    if (effect_writes(operation->effect) && strcmp(operation->method, "GET") == 0)
        return "is a GET that writes";
    return NULL;
}

/* Both routes have the same length. Positive if `a` is the more literal, zero if they are alike. */
static int compare_literalness(const Route *a, const Route *b)
{
    for (size_t i = 0; i < a->segments.count; i++) {
        int difference = is_parameter(b->segments.at[i]) - is_parameter(a->segments.at[i]);
        if (difference)
            return difference;
    }
    return 0;
}

static bool matches(const Route *route, StrList segments)
{
    if (route->segments.count != segments.count)
        return false;
    for (size_t i = 0; i < segments.count; i++) {
        Str wanted = route->segments.at[i];
        if (is_parameter(wanted) ? !segments.at[i].len : !str_equal(wanted, segments.at[i]))
            return false;
    }
    return true;
}

static Status add_route(Arena *arena, Router *router, Route route, Error *error)
{
    LIST_EACH (const Route, other, router->routes) {
        bool same_route = strcmp(other->operation->method, route.operation->method) == 0 &&
                          matches(other, route.segments) && !compare_literalness(other, &route);
        if (same_route || str_equal(other->id, route.id))
            return FAIL(error, STATUS_INTERNAL, "bad_operation", "operation %s %s is repeated",
                        route.operation->method, route.path.data);
    }
    LIST_ADD(arena, &router->routes, route);
    return STATUS_OK;
}

static Status add_operation(Arena *arena, Router *router, const OperationGroup *group,
                            const Operation *operation, Error *error)
{
    const char *fault = find_fault(operation);
    if (fault)
        return FAIL(error, STATUS_INTERNAL, "bad_operation", "operation %s %s %s",
                    operation->method, operation->path, fault);
    if (!operation->kinds)
        return add_route(arena, router, make_route(arena, group, operation, NULL), error);
    for (size_t i = 0; i < KIND_COUNT; i++) {
        if (operation->kinds & ONLY_KIND(i))
            TRY(add_route(arena, router, make_route(arena, group, operation, &kinds[i]), error));
    }
    return STATUS_OK;
}

Status router_add(Arena *arena, const OperationGroup *const *groups, Router *router, Error *error)
{
    for (; *groups; groups++) {
        LIST_ADD(arena, &router->groups, *groups);
        for (const Operation *row = (*groups)->operations; row->method; row++)
            TRY(add_operation(arena, router, *groups, row, error));
    }
    return STATUS_OK;
}

/* The path is settled before the method, so PUT on a literal word never takes it for an id. */
static const Route *best_path(const Router *router, StrList segments)
{
    const Route *best = NULL;
    LIST_EACH (const Route, route, router->routes) {
        if (matches(route, segments) && (!best || compare_literalness(route, best) > 0))
            best = route;
    }
    return best;
}

const Route *router_find(const Router *router, Str method, StrList segments)
{
    const Route *best = best_path(router, segments);
    LIST_EACH (const Route, route, router->routes) {
        if (best && str_equal(route->path, best->path) && str_is(method, route->operation->method))
            return route;
    }
    return NULL;
}

static StrList join_tail(Arena *arena, const Route *route, StrList segments)
{
    size_t extra = segments.count - route->segments.count;
    StrList joined = {0};
    for (size_t i = 0, next = 0; i < route->segments.count; i++) {
        size_t taken = str_is(router_parameter_name(route->segments.at[i]), route->operation->tail)
                           ? 1 + extra
                           : 1;
        LIST_ADD(arena, &joined, str_list_join(arena, (StrList){segments.at + next, taken}, "/"));
        next += taken;
    }
    return joined;
}

const Route *router_find_by_tail(Arena *arena, const Router *router, Str method, StrList *segments)
{
    LIST_EACH (const Route, route, router->routes) {
        if (!route->operation->tail || !str_is(method, route->operation->method) ||
            segments->count <= route->segments.count)
            continue;
        StrList joined = join_tail(arena, route, *segments);
        if (matches(route, joined)) {
            *segments = joined;
            return route;
        }
    }
    return NULL;
}

Str router_methods(Arena *arena, const Router *router, StrList segments)
{
    const Route *best = best_path(router, segments);
    Buffer *methods = buffer_new(arena);
    LIST_EACH (const Route, route, router->routes) {
        if (best && str_equal(route->path, best->path))
            buffer_format(methods, "%s%s", methods->len ? ", " : "", route->operation->method);
    }
    return buffer_str(methods);
}
