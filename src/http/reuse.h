/* Gives a reply again, without a transaction, if its operation allows and nothing has changed. */
#pragma once

#include "http/reply.h"

/* Otherwise begins the transaction, and has `answer` write the reply. */
Status reuse_or_answer(Request *req, Reply *reply, Status (*answer)(Request *req, Reply *reply));
