/* What every unit test gets: a fresh arena, an error, and a scratch directory. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/str.h"

extern Arena *arena;
extern Error error;
extern const char *scratch;

int fixture_set_up(void **state);
int fixture_tear_down(void **state);

#define TEST(name) static void name(void **state __attribute__((unused)))
#define CASE(name) cmocka_unit_test_setup_teardown(name, fixture_set_up, fixture_tear_down)

#define assert_ok(call) assert_string_equal((call) == STATUS_OK ? "" : error.message, "")
#define assert_str(str, text) assert_string_equal(str_terminated(arena, str), text)

#define assert_fails(call, cause)                                  \
    do {                                                           \
        assert_int_not_equal(call, STATUS_OK);                     \
        if (!str_contains(str_from(error.message), cause))         \
            fail_msg("\"%s\" lacks \"%s\"", error.message, cause); \
    } while (0)
