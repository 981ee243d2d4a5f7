/* Lets pages of the origins that the operator lists call with a token. Never with a login's cookie.
 */
#pragma once

#include "http/reply.h"

bool cors_allows(const Request *req);

/* False if the request is no preflight from such an origin. */
bool cors_answer_preflight(const Request *req, Reply *reply);

void cors_add_headers(const Request *req, Reply *reply);
