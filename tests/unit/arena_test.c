#include "fixture.h"

#include "base/buffer.h"

static Buffer *trace;

static void note(void *word)
{
    buffer_add_text(trace, word);
}

TEST(cleanups_run_newest_first_and_once)
{
    trace = buffer_new(arena);
    Arena *inner = arena_create(MIB);
    arena_defer(inner, note, "first ");
    ArenaMark mark = arena_mark(inner);
    arena_defer(inner, note, "second ");
    arena_defer(inner, note, "third ");
    arena_rewind(inner, mark);
    assert_str(buffer_str(trace), "third second ");
    arena_destroy(inner);
    assert_str(buffer_str(trace), "third second first ");
}

static Status grow_for_ever(void *inner)
{
    Buffer *buffer = buffer_new(inner);
    arena_defer(inner, note, "released");
    for (;;)
        buffer_add(buffer, STR("more"));
    return STATUS_OK;
}

TEST(the_cap_ends_the_work_with_an_error)
{
    trace = buffer_new(arena);
    Arena *inner = arena_create(MIB);
    assert_fails(arena_run(inner, grow_for_ever, inner, &error), "limit of 1 MiB");
    assert_int_equal(error.status, STATUS_TOO_LARGE);
    arena_destroy(inner);
    assert_str(buffer_str(trace), "released");
}

static Status allocate_far_past_the_cap_in_steps(void *inner)
{
    for (int round = 0; round < 100; round++) {
        ArenaMark mark = arena_mark(inner);
        char *bytes = arena_alloc(inner, 200 * KIB);
        assert_int_equal(bytes[100], 0);
        bytes[100] = 1;
        buffer_reserve(buffer_new(inner), 200 * KIB);
        arena_rewind(inner, mark);
    }
    return STATUS_OK;
}

TEST(rewinding_gives_memory_back)
{
    Arena *inner = arena_create(MIB);
    assert_ok(arena_run(inner, allocate_far_past_the_cap_in_steps, inner, &error));
    arena_destroy(inner);
}

TEST(a_long_error_is_cut_to_valid_utf8)
{
    Buffer *long_text = buffer_new(arena);
    for (int i = 0; i < 400; i++)
        buffer_add_text(long_text, "准");
    error_set(&error, STATUS_INVALID, "code", "", "\xFF%s", buffer_str(long_text).data);
    assert_true(str_starts_with(str_from(error.message), "?准"));
    assert_true(str_ends_with(str_from(error.message), "准?"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(cleanups_run_newest_first_and_once),
        CASE(the_cap_ends_the_work_with_an_error),
        CASE(rewinding_gives_memory_back),
        CASE(a_long_error_is_cut_to_valid_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
