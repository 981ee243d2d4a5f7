/* Prompt texts, each stored once under its hash. */
#pragma once

#include "storage/db.h"

Status texts_put(Tx *tx, Str content, Str *hash);

/* An absent hash gives absent content. */
Status texts_get(Tx *tx, Str hash, Str *content);

/* The hash that sorts after this one; absent after the last. */
Status texts_next_hash(Tx *tx, Str after, Str *hash);

/* Those that no version, item or agent refers to. */
Status texts_count_unused(Tx *tx, int64_t *count);
