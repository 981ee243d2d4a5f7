#include "fixture.h"

#include "http/router.h"

static Status do_nothing(Request *req, Reply *reply)
{
    (void)req;
    (void)reply;
    return STATUS_OK;
}

static Operation row(const char *path)
{
    return (Operation){
        .method = "GET",
        .path = path,
        .id = path,
        .summary = "A row",
        .access = ACCESS_VIEWER,
        .effect = READS_WORKSPACE,
        .handler = do_nothing,
    };
}

static Status build(const Operation *rows, Router *router)
{
    const OperationGroup group = {"Group", "Rows under test", rows};
    *router = (Router){0};
    return router_add(arena, (const OperationGroup *const[]){&group, NULL}, router, &error);
}

static const char *path_found(const Router *router, const char *path)
{
    StrList segments = {0};
    for (Str rest = str_from(path); str_present(rest);)
        LIST_ADD(arena, &segments, str_cut(&rest, '/'));
    const Route *route = router_find(router, STR("GET"), segments);
    return route ? route->operation->path : "none";
}

TEST(a_literal_beats_a_parameter_in_any_order)
{
    Router router;
    const Operation rows[] = {row("/a/{x}"), row("/a/b"), row("/c/d"), row("/c/{x}"), {0}};
    assert_ok(build(rows, &router));
    assert_string_equal(path_found(&router, "a/b"), "/a/b");
    assert_string_equal(path_found(&router, "c/d"), "/c/d");
    assert_string_equal(path_found(&router, "a/z"), "/a/{x}");
    assert_string_equal(path_found(&router, "a/"), "none");
    assert_string_equal(path_found(&router, "a/b/c"), "none");
}

TEST(an_unsafe_row_stops_start_up)
{
    Router router;
    Operation rows[] = {row("/a"), {0}};
    rows[0].access = ACCESS_UNSET;
    assert_fails(build(rows, &router), "GET /a has no role");
    rows[0].access = ACCESS_ANYONE;
    assert_fails(build(rows, &router), "uses a workspace without a role");
    rows[0] = row("/a");
    rows[0].effect = WRITES_WORKSPACE;
    assert_fails(build(rows, &router), "is a GET that writes");
}

TEST(a_repeated_route_stops_start_up)
{
    Router router;
    const Operation rows[] = {row("/a/{x}"), row("/a/{y}"), {0}};
    assert_fails(build(rows, &router), "is repeated");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_literal_beats_a_parameter_in_any_order),
        CASE(an_unsafe_row_stops_start_up),
        CASE(a_repeated_route_stops_start_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
