#include "http/switchboard.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/crypto.h"
#include "base/shared_memory.h"

#define BELL_COUNT 4096
#define RETRY_AFTER_SECONDS 5

struct Seat {
    _Atomic pid_t worker; /* zero while it is free */
    _Atomic uint64_t holder;
};

struct Switchboard {
    atomic_bool is_closed;
    _Atomic Instant bells[BELL_COUNT];
    Seat seats[STREAMS_PER_SERVER];
};

Status switchboard_new(Arena *arena, Switchboard **created, Error *error)
{
    return shared_memory_new(arena, sizeof(Switchboard), created, error);
}

static Seat *claim_free_seat(Switchboard *board)
{
    pid_t worker = getpid();
    for (Seat *seat = board->seats; seat < board->seats + STREAMS_PER_SERVER; seat++) {
        pid_t nobody = 0;
        if (!seat->worker && atomic_compare_exchange_strong(&seat->worker, &nobody, worker))
            return seat;
    }
    return NULL;
}

static int count_seats_of(const Switchboard *board, uint64_t holder)
{
    int count = 0;
    for (const Seat *seat = board->seats; seat < board->seats + STREAMS_PER_SERVER; seat++)
        count += seat->holder == holder;
    return count;
}

static Status refuse(Error *error, const char *whose, int limit)
{
    error_set(error, STATUS_THROTTLED, "too_many_streams", "",
              "this %s has reached its limit of %d open streams", whose, limit);
    error->retry_after = RETRY_AFTER_SECONDS;
    return STATUS_THROTTLED;
}

Status switchboard_take_seat(Switchboard *board, Str credential_id, Seat **seat, Error *error)
{
    *seat = claim_free_seat(board);
    if (!*seat)
        return refuse(error, "server", STREAMS_PER_SERVER);

    /* Sitting down before counting means that two workers cannot both take the last seat. */
    uint64_t holder = crypto_short_hash(credential_id);
    (*seat)->holder = holder;
    if (count_seats_of(board, holder) <= STREAMS_PER_CREDENTIAL)
        return STATUS_OK;
    switchboard_leave_seat(*seat);
    return refuse(error, "token", STREAMS_PER_CREDENTIAL);
}

void switchboard_leave_seat(Seat *seat)
{
    seat->holder = 0;
    seat->worker = 0;
}

void switchboard_clear_abandoned(Switchboard *board)
{
    for (Seat *seat = board->seats; seat < board->seats + STREAMS_PER_SERVER; seat++) {
        pid_t worker = seat->worker;
        if (worker && kill(worker, 0) != 0 && errno == ESRCH &&
            atomic_compare_exchange_strong(&seat->worker, &worker, getpid()))
            switchboard_leave_seat(seat);
    }
}

/* Of two that ring at once, the later time stays. */
static void ring(_Atomic Instant *bell, Instant now)
{
    Instant last = *bell;
    while (last < now && !atomic_compare_exchange_weak(bell, &last, now))
        continue;
}

void switchboard_ring(Switchboard *board, Str workspace_id)
{
    Instant now = clock_instant();
    if (str_present(workspace_id)) {
        ring(&board->bells[crypto_short_hash(workspace_id) % BELL_COUNT], now);
        return;
    }
    for (size_t i = 0; i < BELL_COUNT; i++)
        ring(&board->bells[i], now);
}

Instant switchboard_last_ring(const Switchboard *board, Str workspace_id)
{
    return board->bells[crypto_short_hash(workspace_id) % BELL_COUNT];
}

void switchboard_close(Switchboard *board)
{
    board->is_closed = true;
}

bool switchboard_is_closed(const Switchboard *board)
{
    return board->is_closed;
}
