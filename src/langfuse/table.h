/* The Langfuse face: its prompt API, over the same templates. */
#pragma once

#include "http/operation.h"

extern const OperationGroup *const langfuse_table[];
