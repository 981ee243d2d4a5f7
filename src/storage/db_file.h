/* Databases as whole files. A new one is built under another name, so that a crash cannot leave
 * half a database under the real one. */
#pragma once

#include "base/embedded.h"
#include "storage/driver.h"

/* Open until the arena ends, or until it is closed or taken (by setting `db` to NULL). */
typedef struct DbFile {
    Db *db;
} DbFile;

Status db_file_open(Arena *arena, const char *path, const char *label, DbMode mode, DbFile **opened,
                    Error *error);

Status db_file_create(Arena *arena, const char *path, const char *label,
                      const EmbeddedFile *migrations, Error *error);

/* Writes one file that stands alone, and holds up no writer meanwhile. */
Status db_file_copy(Arena *arena, Db *reader, const char *to, Error *error);
