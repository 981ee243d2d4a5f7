/* Gives a reply again, without a transaction, if its operation allows and nothing has changed. */
#pragma once

#include "http/reply.h"

typedef Status (*Answer)(Request *req, Reply *reply);

/* Otherwise begins the transaction, and has `answer` write the reply. */
Status reuse_or_answer(Request *req, Reply *reply, Answer answer);
