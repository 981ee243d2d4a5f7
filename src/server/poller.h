/*
 * The connections of one worker, shared by its threads.
 *
 * A thread that stayed with one kept-alive connection would starve the others. So idle connections
 * wait in one epoll set, and a thread takes a connection for a single request, then gives it back.
 */
#pragma once

#include "base/clock.h"
#include "server/fastcgi.h"
#include "server/listener.h"

typedef struct Poller Poller;

typedef struct Client {
    FastCgi *fastcgi;
    const Wire *wire;   /* of the request that it carries now */
    Instant arrived_at; /* it had begun to arrive by then */
    void *work;         /* for whoever holds the client */

    char turn[64]; /* see queue.h */
    struct Client *next_in_queue;

    int fd;
    bool is_idle;
    struct Client *previous;
    struct Client *next;
} Client;

/* Accepts from `listener`, which other processes may share. */
Status poller_new(Arena *arena, Listener listener, Poller **created, Error *error);

/* Waits for a request. NULL once the poller has stopped and no request is left. */
Client *poller_take(Poller *poller);

/* Ends the request. A connection whose reply is incomplete is dropped. */
void poller_give_back(Poller *poller, Client *client, bool reply_complete);

/* Accepts no more connections, and passes the others to the relay as they fall idle. */
void poller_stop(Poller *poller);
