/* Langfuse's way to include a prompt: @@@langfusePrompt:name=NAME|version=3@@@, or |label=LABEL. */
#pragma once

#include "base/str.h"

#define REFERENCE_OPENING "@@@langfusePrompt:"

typedef struct PromptReference {
    Str tag; /* as it stands in the text; absent if there is none */
    Str name;
    int64_t version; /* zero if it names a label */
    Str label;
} PromptReference;

/* The first that is well formed. Any other stays text. */
PromptReference reference_find(Str text);
