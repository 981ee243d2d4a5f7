/*
 * The Store's source: directories of Markdown files, shared by all workspaces and only ever read.
 * Each look compares the files with what was last read, so changes show without a restart.
 */
#pragma once

#include "storage/catalogue_entry.h"

typedef struct Catalogue Catalogue;

typedef LIST(CatalogueEntry) CatalogueEntryList;

typedef struct CatalogueView {
    CatalogueEntryList entries; /* by kind, then id */
    CatalogueEntryList skipped;
} CatalogueView;

/* Where two directories have the same kind and id, the later one wins. Threads may share it. */
Catalogue *catalogue_new(Arena *arena, StrList directories);

/* The view stays unchanged and valid until `arena` ends. A bad file is logged and skipped. */
Status catalogue_view(Catalogue *catalogue, Arena *arena, const CatalogueView **view, Error *error);

/* NULL if there is none. */
const CatalogueEntry *catalogue_find(CatalogueEntryList entries, const Kind *kind, Str id);
