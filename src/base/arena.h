/*
 * Memory and resources that belong to one piece of work, usually a request.
 *
 * Nothing is freed singly. Destroying the arena runs its clean-ups, newest first, and then frees
 * its memory, so an early return leaks nothing.
 *
 * Allocation never returns NULL. When the cap is reached or the system has no memory, control
 * leaves for the innermost arena_run, which returns the error. So whatever must be released (a
 * lock, a transaction, a library's object) is handed to arena_defer before the next allocation.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

#define KIB ((size_t)1024)
#define MIB (KIB * KIB)

typedef struct Arena Arena;

/* NULL if the system has no memory. */
Arena *arena_create(size_t cap);
void arena_destroy(Arena *arena);

/* Runs `work`. Running out of memory outside any arena_run aborts the process. */
Status arena_run(Arena *arena, Status (*work)(void *data), void *data, Error *error);

/* Zeroed, and aligned for any type. */
void *arena_alloc(Arena *arena, size_t size) __attribute__((returns_nonnull));
#define ARENA_NEW(arena, Type) ((Type *)arena_alloc(arena, sizeof(Type)))

void arena_defer(Arena *arena, void (*cleanup)(void *data), void *data);

/* Counts memory held elsewhere against the cap, and gives it back. */
void arena_charge(Arena *arena, size_t size);
void arena_refund(Arena *arena, size_t size);

/* The same for what a clean-up will free. On false, release it and call arena_out_of_memory. */
bool arena_try_charge_until_rewind(Arena *arena, size_t size);

/* Leaves for arena_run as a failed allocation does; for when a library's own allocation fails. */
_Noreturn void arena_out_of_memory(Arena *arena);

/* A loop over many records rewinds after each one, and so runs in constant memory. */
typedef struct ArenaMark {
    struct ArenaBlock *block;
    size_t used;
    struct ArenaCleanup *cleanup;
    size_t charged_until_rewind;
} ArenaMark;

ArenaMark arena_mark(const Arena *arena);
void arena_rewind(Arena *arena, ArenaMark mark);
