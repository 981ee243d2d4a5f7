/*
 * A backup is a directory laid out like a data directory, in which each database is one closed
 * file. The accounts are written last, so a backup or a restore that was cut off is known by their
 * absence.
 */
#pragma once

#include "storage/accounts.h"
#include "storage/storage.h"

/* `accounts` is a read, and the backup holds the workspaces that it sees. One that cannot be copied
 * is noted in `problems`, and does not stop the rest. */
Status backups_take(const Storage *storage, Tx *accounts, const char *to, size_t *copied,
                    StrList *problems);

/* Only reads the backup. */
Status backups_restore(Arena *arena, const char *backup, const char *to, Error *error);
