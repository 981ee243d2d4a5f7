/* Hashes, random values and passwords, on libsodium. */
#pragma once

#include "base/str.h"

/* Call once, before any other function here. */
Status crypto_start(Error *error);

/* BLAKE2b-256, as 64 hex digits. */
Str crypto_digest(Arena *arena, Str bytes);

/* A digest of several things in any order: the sum of their own. A zeroed one is that of none. */
typedef struct DigestSum {
    uint64_t words[4];
} DigestSum;

void crypto_add_digest(DigestSum *sum, Str bytes);

/* For hash tables. It is keyed anew at each start, so nobody can prepare keys that collide. */
uint64_t crypto_short_hash(Str bytes);

/* `prefix`, then 256 random bits in hex. */
Str crypto_secret(Arena *arena, const char *prefix);

uint64_t crypto_random_number(void);
uint32_t crypto_random_below(uint32_t bound);
Str crypto_random_base36(Arena *arena, size_t length);
Str crypto_random_uuid(Arena *arena);

/* Argon2id. Each call takes 64 MiB and tens of milliseconds. */
Str crypto_password_hash(Arena *arena, Str password);
bool crypto_password_matches(Arena *arena, Str hash, Str password);
