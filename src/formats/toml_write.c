#include "formats/toml.h"

static void write_string(Buffer *out, Str text, bool is_multiline)
{
    buffer_add_text(out, is_multiline ? "\"\"\"\n" : "\"");
    for (size_t i = 0; i < text.len; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        bool could_close = !is_multiline || i + 1 == text.len || text.data[i + 1] == '"';
        if (byte == '\\' || (byte == '"' && could_close))
            buffer_format(out, "\\%c", byte);
        else if ((byte < ' ' || byte == 0x7F) && byte != '\t' && !(byte == '\n' && is_multiline))
            buffer_format(out, "\\u%04X", byte);
        else
            buffer_add_byte(out, (char)byte);
    }
    buffer_add_text(out, is_multiline ? "\"\"\"" : "\"");
}

static void write_key(Buffer *out, const char *key)
{
    if (key[0] && str_only_has(str_from(key), ASCII_LETTERS ASCII_DIGITS "_-"))
        buffer_add_text(out, key);
    else
        write_string(out, str_from(key), false);
    buffer_add_text(out, " = ");
}

static void write_value(Buffer *out, Json *value);

static void write_pairs(Buffer *out, Json *table, const char *between)
{
    const char *separator = "";
    json_object_object_foreach (table, key, value) {
        if (!value)
            continue;
        buffer_add_text(out, separator);
        write_key(out, key);
        write_value(out, value);
        separator = between;
    }
}

static void write_value(Buffer *out, Json *value)
{
    if (json_is_object(value)) {
        buffer_add_text(out, "{ ");
        write_pairs(out, value, ", ");
        buffer_add_text(out, " }");
    } else if (json_is_array(value)) {
        buffer_add_byte(out, '[');
        for (size_t i = 0; i < json_length(value); i++) {
            buffer_add_text(out, i ? ", " : "");
            write_value(out, json_at(value, i));
        }
        buffer_add_byte(out, ']');
    } else if (!value || str_present(json_text(value))) {
        write_string(out, json_text(value), false);
    } else {
        buffer_add(out, json_serialize(out->arena, value));
    }
}

void toml_write_pair(Buffer *out, const char *key, Str value)
{
    write_key(out, key);
    write_string(out, value, str_contains(value, "\n"));
    buffer_add_byte(out, '\n');
}

void toml_write_members(Buffer *out, Json *table)
{
    size_t before = out->len;
    write_pairs(out, table, "\n");
    if (out->len > before)
        buffer_add_byte(out, '\n');
}
