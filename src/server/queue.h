/*
 * Clients that wait for a lane's threads, first come, first served. Clients with the same turn are
 * served one at a time, so writers that wait for one database cannot occupy every thread.
 */
#pragma once

#include <pthread.h>

#include "server/poller.h"

typedef struct Queue {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    Client *waiting;
    Client **end; /* the link after the last that waits */
    size_t length;
    Client *served;
    bool closed;
} Queue;

void queue_init(Queue *queue);

/* False, and not added, if `limit` are waiting already. */
bool queue_add(Queue *queue, Client *client, Str turn, size_t limit);

/* Waits for one. NULL once the queue is closed and empty. */
Client *queue_take(Queue *queue);

/* The next with the same turn as one that was taken, if it is wanted. It shares that one's turn. */
Client *queue_take_follower(Queue *queue, const Client *taken, bool (*is_wanted)(const Client *));

/* Lets the next client of the same turn be taken. */
void queue_done(Queue *queue, Client *client);

void queue_close(Queue *queue);
