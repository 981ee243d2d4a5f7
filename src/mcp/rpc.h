/* JSON-RPC: takes one message, runs its method, and writes the result or the error. */
#pragma once

#include "http/reply.h"

/* Writes nothing for a notification. Gives the HTTP status that goes with the answer. */
int rpc_answer(Request *req, Reply *reply, Json *message, bool is_in_batch);

/* Writes the context's error as the answer to a message that could not be read at all. */
int rpc_refuse(Request *req, Reply *reply);
