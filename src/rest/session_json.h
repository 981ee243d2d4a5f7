/* Who is signed in, as every route that changes that tells the browser. */
#pragma once

#include "http/reply.h"

/* The body of a request that anyone may send is kept small. */
#define ACCOUNT_BODY_LIMIT (16 * KIB)

extern const Shape shape_session;
extern const Shape shape_password;

Status reply_session(Request *req, Reply *reply);

/* Also sets the cookie. */
Status reply_signed_in(Request *req, Reply *reply, Str secret);
