/* Copies a whole install to another home, of either engine. The original is only read. */
#pragma once

#include "storage/home.h"

/*
 * `to` must be empty. When all is copied, every table is read again on both sides and compared,
 * which also shows a write that came meanwhile. After a failure, `to` is emptied again.
 *
 * The accounts are written last, so a transfer that was cut off leaves nothing that a server
 * would start on.
 *
 * If there is a list of `problems`, a damaged workspace is noted there and left out.
 */
Status transfer_install(Arena *arena, Home *from, Home *to, StrList *problems, size_t *rows,
                        Error *error);
