/* Writes a repository's first settings. */
#pragma once

#include "cli/command.h"

Status init_repository(Call *call);
