/*
 * Memory that all workers of a server share, for event streams: who holds one, and a bell for each
 * workspace that a write rings. Nothing in it is data, so a worker may die at any point.
 */
#pragma once

#include "base/clock.h"
#include "base/str.h"

#define STREAMS_PER_CREDENTIAL 128

/* Each takes two of an nginx worker's connections, and requests need the rest. */
#define STREAMS_PER_SERVER 3000

typedef struct Switchboard Switchboard;
typedef struct Seat Seat;

/* Before the workers are started. */
Status switchboard_new(Arena *arena, Switchboard **created, Error *error);

/* Fails past either limit. */
Status switchboard_take_seat(Switchboard *board, Str credential_id, Seat **seat, Error *error);
void switchboard_leave_seat(Seat *seat);

/* Frees the seats of workers that have died. */
void switchboard_clear_abandoned(Switchboard *board);

/* Workspaces can share a bell, so a ring only means that it is worth looking. Absent rings all. */
void switchboard_ring(Switchboard *board, Str workspace_id);
Instant switchboard_last_ring(const Switchboard *board, Str workspace_id);

/* Asks every stream to end, as nginx would otherwise wait for them when it stops. */
void switchboard_close(Switchboard *board);
bool switchboard_is_closed(const Switchboard *board);
