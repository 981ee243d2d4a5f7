/* Clients that wait for a lane's threads, first come, first served. */
#pragma once

#include <pthread.h>

#include "server/poller.h"

typedef struct Queue {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    Client *first;
    Client *last;
    size_t length;
    bool closed;
} Queue;

void queue_init(Queue *queue);

/* False, and not added, if `limit` are waiting already. */
bool queue_add(Queue *queue, Client *client, size_t limit);

/* Waits for one. NULL once the queue is closed and empty. */
Client *queue_take(Queue *queue);

void queue_close(Queue *queue);
