/* Every command. Each array ends with a NULL name. */
#pragma once

#include "cli/command.h"

extern const Command serve_commands[];
extern const Command user_commands[];
extern const Command workspace_commands[];
extern const Command token_commands[];
extern const Command publish_commands[];
extern const Command check_commands[];
