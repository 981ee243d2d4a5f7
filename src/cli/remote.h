/* What the commands that call a server share. */
#pragma once

#include "cli/command.h"
#include "client/references.h"

Status remote_connect(const Call *call, Connection **connection);

/* The first operand, of the kind that --kind names. */
Status remote_reference(const Call *call, Reference *reference);

/* Prints the reply as JSON if that was asked for; else its warnings, and `member` as it is. */
void remote_print(const Call *call, Json *reply, const char *member);
