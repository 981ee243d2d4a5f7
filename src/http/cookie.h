/* The cookies that hold a browser's secrets. Scripts cannot read them, nor other sites send them.
 */
#pragma once

#include "http/reply.h"

#define LOGIN_COOKIE "precept_login"

/* Absent if there is none. */
Str cookie_get_login(const Request *req);

void cookie_set_login(const Request *req, Reply *reply, Str secret);
void cookie_clear_login(const Request *req, Reply *reply);

/* The secret of a single sign-on that is under way. */
Str cookie_get_sso(const Request *req);
void cookie_set_sso(const Request *req, Reply *reply, Str secret);
