/* The cookie that holds a browser's login. Scripts cannot read it, and other sites cannot send it.
 */
#pragma once

#include "http/reply.h"

#define LOGIN_COOKIE "precept_login"

/* Absent if there is none. */
Str cookie_get_login(const Request *req);

void cookie_set_login(const Request *req, Reply *reply, Str secret);
void cookie_clear_login(const Request *req, Reply *reply);
