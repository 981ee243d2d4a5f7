/* Output for people. Users' text must not steer a terminal, so control characters become "?". */
#pragma once

#include <stdio.h>

#include "base/json.h"

/* One line; the format has no line end. */
void terminal_line(FILE *out, const char *format, ...) PRINTF_LIKE(2);

/* Byte for byte into a file or a pipe; on a terminal, with only line ends and tabs kept. */
void terminal_text(Str text);

void terminal_json(Arena *arena, Json *value);

/* On standard error. `subject` may be absent. */
void terminal_warnings(Arena *arena, Str subject, const Json *warnings);
