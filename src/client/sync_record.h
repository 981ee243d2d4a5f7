/* .precept/written.json: the files that were written, each with a hash that shows a hand edit. */
#pragma once

#include "base/json.h"

#define SYNC_RECORD ".precept/written.json"

/* In place of the hash, for a shared file: its block carries its own. */
#define SYNC_RECORD_BLOCK "block"

/* An object by path; empty if there is no record. */
Status sync_record_read(Arena *arena, const char *root, Json **record, Error *error);

/* Sorted, so that it changes only where the files do. */
Str sync_record_text(Arena *arena, Json *record);

bool sync_record_has_whole_file(const Json *record, Str path);

/* Line ends do not count, as git may have changed them. */
Str sync_record_hash(Arena *arena, Str text);
