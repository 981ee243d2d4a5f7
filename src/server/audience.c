#include "server/audience.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <unistd.h>

/* Also gathers a burst of writes, such as an import, into a few events. */
#define ROUND_MICROSECONDS 100000
#define ROUND_MEMORY_CAP MIB

struct Audience {
    Poller *poller;
    Switchboard *board;
    Storage *storage;
    Arena *scratch;
    pthread_t thread;
    Client *tended; /* only its thread touches these */

    pthread_mutex_t mutex;
    pthread_cond_t changed;
    Client *arrived;
    bool is_stopping;
};

/* Whether a write would go through at once. One stalled client must not hold up the others. */
static bool is_receiving(const Client *client)
{
    struct pollfd state = {.fd = client->fd, .events = POLLOUT | POLLRDHUP};
    return poll(&state, 1, 0) == 1 && state.revents == POLLOUT;
}

/* False if it has ended. */
static bool tend(Audience *audience, Client *client, Instant round_start, bool must_end)
{
    bool is_there = is_receiving(client);
    if (is_there && !must_end) {
        Error error;
        Ctx ctx = {.arena = audience->scratch,
                   .error = &error,
                   .storage = audience->storage,
                   .as_of = round_start};
        ArenaMark mark = arena_mark(ctx.arena);
        bool goes_on = stream_tend(client->work, &ctx, client->wire);
        arena_rewind(ctx.arena, mark);
        if (goes_on)
            return true;
    }
    bool is_complete = is_there && stream_say_farewell(client->work, client->wire);
    stream_free(client->work);
    poller_give_back(audience->poller, client, is_complete);
    return false;
}

/* Sleeps while there is nobody to tend. True if the worker is stopping. */
static bool take_arrivals(Audience *audience)
{
    pthread_mutex_lock(&audience->mutex);
    while (!audience->tended && !audience->arrived && !audience->is_stopping)
        pthread_cond_wait(&audience->changed, &audience->mutex);
    while (audience->arrived) {
        Client *client = audience->arrived;
        audience->arrived = client->next_in_queue;
        client->next_in_queue = audience->tended;
        audience->tended = client;
    }
    bool is_stopping = audience->is_stopping;
    pthread_mutex_unlock(&audience->mutex);
    return is_stopping;
}

static void ring_bell(void *board, Str workspace_id)
{
    switchboard_ring(board, workspace_id);
}

static void *run(void *data)
{
    Audience *audience = data;
    Home *home = storage_home(audience->storage);
    for (;;) {
        bool is_stopping = take_arrivals(audience);
        bool must_end = is_stopping || switchboard_is_closed(audience->board);
        if (!must_end)
            home_hear(home, ring_bell, audience->board);
        Instant round_start = clock_instant();
        for (Client **link = &audience->tended; *link;) {
            Client *next = (*link)->next_in_queue;
            if (tend(audience, *link, round_start, must_end))
                link = &(*link)->next_in_queue;
            else
                *link = next;
        }
        if (!audience->tended)
            home_stop_hearing(home);
        if (is_stopping)
            return NULL;
        usleep(ROUND_MICROSECONDS);
    }
}

static void destroy_scratch(void *scratch)
{
    arena_destroy(scratch);
}

Status audience_start(Arena *arena, Poller *poller, const App *app, Home *home, Audience **started,
                      Error *error)
{
    Audience *audience = ARENA_NEW(arena, Audience);
    *audience = (Audience){
        .poller = poller,
        .board = app->switchboard,
        .storage = storage_new(arena, home),
        .scratch = arena_create(ROUND_MEMORY_CAP),
        .mutex = PTHREAD_MUTEX_INITIALIZER,
        .changed = PTHREAD_COND_INITIALIZER,
    };
    if (!audience->scratch)
        return FAIL_OUT_OF_MEMORY(error);
    arena_defer(arena, destroy_scratch, audience->scratch);
    switchboard_clear_abandoned(app->switchboard);

    errno = pthread_create(&audience->thread, NULL, run, audience);
    if (errno)
        return FAIL_ERRNO(error, "cannot start a thread");
    *started = audience;
    return STATUS_OK;
}

void audience_add(Audience *audience, Client *client, Stream *stream)
{
    pthread_mutex_lock(&audience->mutex);
    client->work = stream;
    client->next_in_queue = audience->arrived;
    audience->arrived = client;
    pthread_cond_signal(&audience->changed);
    pthread_mutex_unlock(&audience->mutex);
}

void audience_stop(Audience *audience)
{
    pthread_mutex_lock(&audience->mutex);
    audience->is_stopping = true;
    pthread_cond_signal(&audience->changed);
    pthread_mutex_unlock(&audience->mutex);
    pthread_join(audience->thread, NULL);
}
