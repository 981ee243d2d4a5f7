#include "server/poller.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/log.h"

/* nginx buffers both ways, so only a stuck nginx makes a read or write wait this long. */
#define SOCKET_TIMEOUT_SECONDS 30
#define ACCEPT_RETRY_MICROSECONDS 100000

struct Poller {
    int epoll;
    int listener;
    int stop_signal;
    atomic_bool stopping;
    pthread_mutex_t mutex;
    Client *clients;
};

static void close_client(Poller *poller, Client *client)
{
    pthread_mutex_lock(&poller->mutex);
    if (client->previous)
        client->previous->next = client->next;
    else
        poller->clients = client->next;
    if (client->next)
        client->next->previous = client->previous;
    pthread_mutex_unlock(&poller->mutex);

    fastcgi_close(client->fastcgi);
    free(client);
}

static bool watch(const Poller *poller, int operation, int fd, uint32_t events, void *owner)
{
    struct epoll_event event = {.events = events, .data.ptr = owner};
    return epoll_ctl(poller->epoll, operation, fd, &event) == 0;
}

static void await_request(Poller *poller, Client *client, int operation)
{
    if (!watch(poller, operation, client->fd, EPOLLIN | EPOLLONESHOT, client))
        close_client(poller, client);
}

static void add_client(Poller *poller, int fd)
{
    struct timeval timeout = {.tv_sec = SOCKET_TIMEOUT_SECONDS};
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);

    Client *client = malloc(sizeof *client);
    FastCgi *fastcgi = client ? fastcgi_new(fd) : NULL;
    if (!fastcgi) {
        free(client);
        close(fd);
        return;
    }
    pthread_mutex_lock(&poller->mutex);
    *client = (Client){.fastcgi = fastcgi, .fd = fd, .next = poller->clients};
    if (poller->clients)
        poller->clients->previous = client;
    poller->clients = client;
    pthread_mutex_unlock(&poller->mutex);
    await_request(poller, client, EPOLL_CTL_ADD);
}

/* One at a time, so that the workers share a burst between them. */
static void accept_client(Poller *poller)
{
    int fd = accept4(poller->listener, NULL, NULL, SOCK_CLOEXEC);
    if (fd >= 0) {
        add_client(poller, fd);
    } else if (errno != EAGAIN && errno != EINTR && errno != ECONNABORTED) {
        LOG_ERROR("cannot accept a connection: %s", strerror(errno));
        usleep(ACCEPT_RETRY_MICROSECONDS);
    }
    watch(poller, EPOLL_CTL_MOD, poller->listener, EPOLLIN | EPOLLONESHOT, &poller->listener);
}

/* Wakes one waiting thread. Each that leaves wakes the next. */
static void pass_on_stop(Poller *poller)
{
    eventfd_write(poller->stop_signal, 1);
}

Client *poller_take(Poller *poller)
{
    for (;;) {
        struct epoll_event event;
        int ready = epoll_wait(poller->epoll, &event, 1, poller->stopping ? 0 : -1);
        if (ready == 0) {
            pass_on_stop(poller);
            return NULL;
        }
        if (ready < 0 || event.data.ptr == &poller->stop_signal)
            continue;
        if (event.data.ptr == &poller->listener) {
            accept_client(poller);
            continue;
        }
        Client *client = event.data.ptr;
        client->wire = fastcgi_next_request(client->fastcgi);
        if (client->wire)
            return client;
        close_client(poller, client);
    }
}

void poller_give_back(Poller *poller, Client *client, bool reply_complete)
{
    if (reply_complete && fastcgi_end_request(client->fastcgi) && !poller->stopping)
        await_request(poller, client, EPOLL_CTL_MOD);
    else
        close_client(poller, client);
}

void poller_stop(Poller *poller)
{
    epoll_ctl(poller->epoll, EPOLL_CTL_DEL, poller->listener, NULL);
    poller->stopping = true;
    pass_on_stop(poller);
}

static void close_poller(void *data)
{
    Poller *poller = data;
    for (Client *client = poller->clients, *next; client; client = next) {
        next = client->next;
        close_client(poller, client);
    }
    close(poller->epoll);
    close(poller->stop_signal);
    pthread_mutex_destroy(&poller->mutex);
}

Status poller_new(Arena *arena, int listener, Poller **created, Error *error)
{
    Poller *poller = ARENA_NEW(arena, Poller);
    poller->listener = listener;
    poller->epoll = epoll_create1(EPOLL_CLOEXEC);
    poller->stop_signal = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    pthread_mutex_init(&poller->mutex, NULL);
    arena_defer(arena, close_poller, poller);

    if (!watch(poller, EPOLL_CTL_ADD, listener, EPOLLIN | EPOLLONESHOT, &poller->listener) ||
        !watch(poller, EPOLL_CTL_ADD, poller->stop_signal, EPOLLIN | EPOLLET, &poller->stop_signal))
        return FAIL_ERRNO(error, "cannot watch the socket");
    *created = poller;
    return STATUS_OK;
}
