/* Rows of cells, as spreadsheets save them. */
#pragma once

#include "base/buffer.h"

#define CSV_MAX_CELLS 1000

typedef struct CsvReader {
    Arena *arena;
    Str rest;
    char delimiter;
    size_t line; /* how many were read */
} CsvReader;

/* Fails if a quote is never closed. A quote inside a cell that did not start with one is text. */
Status csv_read_row(CsvReader *reader, StrList *cells, Error *error);

/* A cell that a spreadsheet would run as a formula gets an apostrophe, which reading removes. */
void csv_write_row(Buffer *out, StrList cells);
