/* A command's options from the environment and from a file, where the call itself lacks them. */
#pragma once

#include "cli/command.h"

/* The option `rate-limit` is PRECEPT_RATE_LIMIT there, and `rate-limit = 100` in the file that
 * --config names. A name in the file that is no option is refused. */
Status settings_fill_in(Call *call);
