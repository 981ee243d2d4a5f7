/* A prompt as Langfuse's API has it, to and from a template's body. */
#pragma once

#include "text/body.h"

/* From `type`, `prompt` and `config`. Each {{variable}} becomes an argument. What `earlier`
 * declares of one stays, and so does its syntax; it may be NULL. */
Status langfuse_prompt_read(Arena *arena, const Json *prompt, const Body *earlier, Body *body,
                            Error *error);

/* "text" or "chat". */
const char *langfuse_prompt_type(const Body *body);

/* Langfuse takes any JSON as a config, and a template only an object, so others are wrapped. */
Str langfuse_prompt_config(Arena *arena, const Body *body);
