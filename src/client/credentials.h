/* Which server to call, and with which token: from the environment, or as `precept login` kept it.
 */
#pragma once

#include "client/connection.h"

Status credentials_connect(Arena *arena, Connection **connection, Error *error);
Status credentials_connect_to(Arena *arena, Str url, Str token, Connection **connection,
                              Error *error);

/* In a file that only its owner can read. Gives its path. */
Status credentials_save(Arena *arena, Str url, Str token, const char **path, Error *error);
Status credentials_forget(Arena *arena, Error *error);
