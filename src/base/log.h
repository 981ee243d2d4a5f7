/* One line per event on standard error. Control characters are escaped, so text cannot forge one.
 */
#pragma once

#include "base/error.h"

void log_line(const char *level, const char *format, ...) PRINTF_LIKE(2);

#define LOG_INFO(...) log_line("info", __VA_ARGS__)
#define LOG_WARNING(...) log_line("warning", __VA_ARGS__)
#define LOG_ERROR(...) log_line("error", __VA_ARGS__)
