#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static void release(void *data)
{
    Buffer *buffer = data;
    arena_refund(buffer->arena, buffer->capacity);
    free(buffer->data);
}

Buffer *buffer_new(Arena *arena)
{
    Buffer *buffer = ARENA_NEW(arena, Buffer);
    buffer->arena = arena;
    arena_defer(arena, release, buffer);
    return buffer;
}

static void grow(Buffer *buffer, size_t least)
{
    size_t capacity = buffer->capacity ? buffer->capacity * 2 : 256;
    if (capacity < least)
        capacity = least + least / 4;
    arena_charge(buffer->arena, capacity - buffer->capacity);
    char *data = realloc(buffer->data, capacity);
    if (!data) {
        arena_refund(buffer->arena, capacity - buffer->capacity);
        arena_out_of_memory(buffer->arena);
    }
    buffer->data = data;
    buffer->capacity = capacity;
}

char *buffer_reserve(Buffer *buffer, size_t size)
{
    /* One byte is always spare, for buffer_str's NUL. */
    if (size >= buffer->capacity - buffer->len)
        grow(buffer, buffer->len + size + 1);
    return buffer->data + buffer->len;
}

void buffer_add(Buffer *buffer, Str bytes)
{
    if (!bytes.len)
        return;
    memcpy(buffer_reserve(buffer, bytes.len), bytes.data, bytes.len);
    buffer->len += bytes.len;
}

void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, str_from(text));
}

void buffer_add_byte(Buffer *buffer, char byte)
{
    *buffer_reserve(buffer, 1) = byte;
    buffer->len++;
}

void buffer_add_codepoint(Buffer *buffer, int32_t codepoint)
{
    uint8_t *room = (uint8_t *)buffer_reserve(buffer, 4);
    buffer->len += (size_t)utf8proc_encode_char(codepoint, room);
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    size_t size = 128;
    for (;;) {
        char *room = buffer_reserve(buffer, size);
        va_list arguments;
        va_start(arguments, format);
        int length = vsnprintf(room, size + 1, format, arguments);
        va_end(arguments);
        if (length < 0)
            arena_out_of_memory(buffer->arena);
        if ((size_t)length <= size) {
            buffer->len += (size_t)length;
            return;
        }
        size = (size_t)length;
    }
}

Str buffer_str(const Buffer *buffer)
{
    if (!buffer->data)
        return STR("");
    buffer->data[buffer->len] = '\0';
    return (Str){buffer->data, buffer->len};
}
