#include "http/cookie.h"

#include "service/sign_in.h"

Str cookie_get_login(const Request *req)
{
    for (Str rest = request_variable(req, "HTTP_COOKIE"); str_present(rest);) {
        Str value = str_cut(&rest, ';');
        if (str_is(str_trim(str_cut(&value, '=')), LOGIN_COOKIE))
            return str_unless_empty(str_trim(value));
    }
    return STR_ABSENT;
}

static void set(const Request *req, Reply *reply, Str value, Millis life)
{
    bool secure = str_starts_with(request_base_url(req), "https:") ||
                  str_is(request_variable(req, "HTTPS"), "on");
    reply_header(reply, "Set-Cookie",
                 LOGIN_COOKIE "=%.*s; Max-Age=%d; Path=/; HttpOnly; SameSite=Strict%s",
                 STR_ARG(value), (int)(life / SECOND), secure ? "; Secure" : "");
}

void cookie_set_login(const Request *req, Reply *reply, Str secret)
{
    set(req, reply, secret, LOGIN_LONGEST_LIFE);
}

void cookie_clear_login(const Request *req, Reply *reply)
{
    set(req, reply, STR(""), 0);
}
