#include "server/queue.h"

void queue_init(Queue *queue)
{
    *queue = (Queue){.mutex = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
}

bool queue_add(Queue *queue, Client *client, size_t limit)
{
    pthread_mutex_lock(&queue->mutex);
    bool has_room = queue->length < limit;
    if (has_room) {
        client->next_in_queue = NULL;
        if (queue->first)
            queue->last->next_in_queue = client;
        else
            queue->first = client;
        queue->last = client;
        queue->length++;
        pthread_cond_signal(&queue->changed);
    }
    pthread_mutex_unlock(&queue->mutex);
    return has_room;
}

Client *queue_take(Queue *queue)
{
    pthread_mutex_lock(&queue->mutex);
    while (!queue->first && !queue->closed)
        pthread_cond_wait(&queue->changed, &queue->mutex);
    Client *client = queue->first;
    if (client) {
        queue->first = client->next_in_queue;
        queue->length--;
    }
    pthread_mutex_unlock(&queue->mutex);
    return client;
}

void queue_close(Queue *queue)
{
    pthread_mutex_lock(&queue->mutex);
    queue->closed = true;
    pthread_cond_broadcast(&queue->changed);
    pthread_mutex_unlock(&queue->mutex);
}
