#include "fixture.h"

#include "../fuzz/targets.h"
#include "base/file.h"

TEST(no_kept_input_breaks_its_target)
{
    for (const FuzzTarget *target = fuzz_targets; target->name; target++) {
        const char *folder = path_join(arena, "fuzz/inputs", target->name);
        StrList names;
        assert_ok(directory_list(arena, folder, &names, &error));
        assert_true(names.count > 0);
        LIST_EACH (const Str, name, names) {
            Str input;
            assert_ok(file_read(arena, path_join(arena, folder, name->data), MIB, &input, &error));
            print_message("%s/%s\n", target->name, name->data);
            fuzz_run(target, input);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {CASE(no_kept_input_breaks_its_target)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
