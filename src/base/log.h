/* One line of JSON per event, on standard error. It needs no memory, so it works without any. */
#pragma once

#include "base/str.h"

void log_line(const char *level, const char *format, ...) PRINTF_LIKE(2);

#define LOG_INFO(...) log_line("info", __VA_ARGS__)
#define LOG_WARNING(...) log_line("warning", __VA_ARGS__)
#define LOG_ERROR(...) log_line("error", __VA_ARGS__)

/* Names the request in this thread's lines from now on; absent for none. It is not copied. */
void log_set_request(Str id);
