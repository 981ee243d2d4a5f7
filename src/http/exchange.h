/*
 * One request and its reply, through fixed phases:
 *
 *     route, authenticate, authorise, read input, begin, If-Match, handler, commit, send
 *
 * It is opened up to authorising, served up to the commit, and finished. So the server can hand a
 * request that may wait to a thread that readers do not depend on, and let writes share a commit.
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
Exchange *exchange_open(const App *app, const Wire *wire, Instant arrived_at, Storage *storage);

Lane exchange_lane(const Exchange *exchange);

/* Names the database that it will use. */
Str exchange_database(const Exchange *exchange);

/* Makes the answer a 429, for when its lane is full. */
void exchange_turn_away(Exchange *exchange);

/* Whether it is a write so small that others can wait for it. */
bool exchange_may_share_commit(const Exchange *exchange);

void exchange_serve(Exchange *exchange, Storage *storage);

/* Changes the answer, for when the commit that it shared has failed. */
void exchange_lose_commit(Exchange *exchange, const Error *error);

typedef struct Outcome {
    /* If not, the connection must be dropped, so that the client does not take a part for all. */
    bool is_complete;
    Stream *stream; /* if the reply stays open; the caller owns it */
} Outcome;

/* Answers, and frees the exchange. */
Outcome exchange_finish(Exchange *exchange);
