/* Which revision a request speaks, and what the stateless one demands of every request. */
#pragma once

#include "mcp/call.h"

/* By the version header alone: none means the oldest, and one that names no handshake revision the
 * newest. */
Revision eras_by_header(const Request *req);

Revision eras_of_call(const Call *call);

/* The version that a modern request names in its `_meta`. */
Str eras_requested_version(const Call *call);

/* `name_param` is the parameter that the Mcp-Name header repeats, or NULL. */
Status eras_check_modern(const Call *call, const char *name_param);
