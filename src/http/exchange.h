/*
 * One request and its reply, through fixed phases:
 *
 *     route, authenticate, authorise, read input, begin, If-Match, handler, commit, send
 *
 * It is opened, up to authorising, in one step and finished in another, so that the server can hand
 * a request that may wait to a thread that readers do not depend on.
 */
#pragma once

#include "http/reply.h"

typedef struct Exchange Exchange;

typedef enum Lane {
    LANE_READ,
    LANE_WRITE,
    LANE_PASSWORD,
    LANE_PROVIDER,
    LANE_COUNT,
} Lane;

/* NULL if there is no memory. The wire must outlive the exchange. */
Exchange *exchange_open(const App *app, const Wire *wire, Storage *storage);

Lane exchange_lane(const Exchange *exchange);

/* Names the database that it will use. */
Str exchange_database(const Exchange *exchange);

/* Makes the answer a 429, for when its lane is full. */
void exchange_turn_away(Exchange *exchange);

typedef struct Outcome {
    /* If not, the connection must be dropped, so that the client does not take a part for all. */
    bool is_complete;
    Stream *stream; /* if the reply stays open; the caller owns it */
} Outcome;

/* Answers, and frees the exchange. */
Outcome exchange_finish(Exchange *exchange, Storage *storage);
