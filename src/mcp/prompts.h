/* What the prompt methods share with the tools that stand in for them. */
#pragma once

#include "mcp/call.h"

/* One entry of prompts/list. */
Status prompts_write_entry(Call *call, const Item *prompt);

/* Renders the prompt that `request` names with its `arguments`. */
Status prompts_render(Call *call, const Json *request, Item **prompt, MessageList *messages);
