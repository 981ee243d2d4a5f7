/* Brings a database to this release's schema. Version N is the result of the first N migrations. */
#pragma once

#include "storage/db.h"

/* Fails for a database from a newer release, and for one that is not Precept's. */
Status migrate_is_needed(Arena *arena, Db *db, const EmbeddedFile *migrations, bool *needed,
                         Error *error);

/* Runs the missing migrations in one transaction: all of them, or none. */
Status migrate_existing(Arena *arena, Db *db, const EmbeddedFile *migrations, Error *error);
Status migrate_new(Arena *arena, Db *db, const EmbeddedFile *migrations, Error *error);
