/* Finds the request's credential, and holds it against what the operation demands. */
#pragma once

#include "http/reply.h"

/* Sets the context's caller. The reply may get a new cookie. */
Status access_check(Request *req, Reply *reply);

/* As the OpenAPI document gives it. */
const char *access_name(Access access);
