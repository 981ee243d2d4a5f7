/* The operation table as an OpenAPI 3.1 document. */
#pragma once

#include "base/emit.h"
#include "http/router.h"

void openapi_write(Arena *arena, const Router *router, Emitter *out);
