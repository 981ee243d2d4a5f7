#include "fixture.h"

#include "base/emit.h"

static Str reserialized(Str text)
{
    Json *value = NULL;
    assert_ok(json_parse(arena, text, &value, &error));
    return json_serialize(arena, value);
}

TEST(values_survive_a_round_trip)
{
    const char *text = "{\"a\":[1,-2.50,1E+3,true,false,null,{}],\"\":\"\\n\\\"\\\\\\u001f/é\"}";
    assert_str(reserialized(str_from(text)), text);
    assert_str(reserialized(STR("\xEF\xBB\xBF [ \"\\/\\u00e9\" ,\r\n\t0 ] ")), "[\"/é\",0]");
}

TEST(every_surrogate_pair_gives_its_character)
{
    Buffer *escaped = buffer_new(arena);
    Buffer *expected = buffer_new(arena);
    buffer_add_byte(escaped, '"');
    for (int32_t offset = 0; offset < 0x100000; offset++) {
        buffer_format(escaped, "\\u%x\\u%X", 0xD800 + (offset >> 10), 0xDC00 + (offset & 0x3FF));
        buffer_add_codepoint(expected, 0x10000 + offset);
    }
    buffer_add_byte(escaped, '"');

    Json *value = NULL;
    assert_ok(json_parse(arena, buffer_str(escaped), &value, &error));
    assert_true(str_equal(json_text(value), buffer_str(expected)));
}

TEST(a_byte_is_escaped_at_any_position)
{
    for (int byte = 1; byte < 0x80; byte++) {
        for (size_t position = 0; position < 17; position++) {
            char text[] = "aaaaaaaaaaaaaaaaa";
            text[position] = (char)byte;
            Emitter out = {.buffer = buffer_new(arena)};
            emit_text(&out, NULL, text);

            Json *value = NULL;
            assert_ok(json_parse(arena, buffer_str(out.buffer), &value, &error));
            assert_str(json_text(value), text);
        }
    }
}

TEST(no_proper_prefix_of_a_document_parses)
{
    Str text = STR("{\"key\":[-1.5e-3,\"\\ud83d\\ude00 准\",null,{\"b\":false}]}");
    for (size_t length = 0; length < text.len; length++) {
        /* An exact copy, so that reading past its end is caught. */
        char *prefix = arena_alloc(arena, length);
        for (size_t i = 0; i < length; i++)
            prefix[i] = text.data[i];
        Json *value;
        assert_fails(json_parse(arena, (Str){prefix, length}, &value, &error), "invalid JSON");
    }
}

TEST(malformed_numbers_are_refused)
{
    const char *const numbers[] = {"01", "+1", "1.", ".5", "1e", "-", "0x10", "1_000", "--1"};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        Json *value;
        assert_fails(json_parse(arena, str_from(numbers[i]), &value, &error), "invalid JSON");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(values_survive_a_round_trip),       CASE(every_surrogate_pair_gives_its_character),
        CASE(a_byte_is_escaped_at_any_position), CASE(no_proper_prefix_of_a_document_parses),
        CASE(malformed_numbers_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
