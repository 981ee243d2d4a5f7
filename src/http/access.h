/* Finds the request's credential, and holds it against what the operation demands. */
#pragma once

#include "http/request.h"

/* Sets the context's caller. */
Status access_check(Request *req);

/* As the OpenAPI document gives it. */
const char *access_name(Access access);
