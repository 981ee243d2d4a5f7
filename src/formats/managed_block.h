/* The one block that `precept sync` owns in a file, such as CLAUDE.md, that people also write in.
 */
#pragma once

#include "base/str.h"

typedef struct SharedFile {
    Str before; /* the whole text, if there is no block */
    Str after;
    bool has_block;
    Str inside;
    Str seal; /* in its first marker: of the text that was written */
} SharedFile;

/* Refuses markers that do not make exactly one block. */
Status managed_block_find(Str text, SharedFile *file, Error *error);

bool managed_block_was_edited(Arena *arena, const SharedFile *file);

/* The file with this text as its block, in the line ends that the file has. */
Str managed_block_replace(Arena *arena, const SharedFile *file, Str text);
Str managed_block_remove(Arena *arena, const SharedFile *file);
