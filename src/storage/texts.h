/* Prompt texts, each stored once under its hash. */
#pragma once

#include "storage/db.h"

Status texts_put(Tx *tx, Str content, Str *hash);

/* An absent hash gives absent content. */
Status texts_get(Tx *tx, Str hash, Str *content);

/* A flipped bit inside a text leaves the database's structure sound; only its hash shows it. */
Status texts_verify(Tx *tx);

/* Those that no version, item or agent refers to. */
Status texts_count_unused(Tx *tx, int64_t *count);
