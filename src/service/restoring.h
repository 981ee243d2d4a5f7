/*
 * Reads a workspace's archive back. It only adds: a history that has gone another way here, and
 * preferences that are set already, are left alone and reported.
 */
#pragma once

#include "formats/archive.h"
#include "service/ctx.h"
#include "service/import_result.h"

/* `files` are one about the workspace, or a record and then some of its versions, in order. */
Status restoring_run(Ctx *ctx, ArchiveFileList files, ImportResult *result);

/* For the files that restore one kind of thing each. */

typedef struct Restoration {
    Ctx *ctx;
    Json *record;
    ArchiveFileList versions;
    ImportResult *result;
} Restoration;

typedef struct ExportedVersion {
    int64_t number;
    Json *details;
    Str text;
} ExportedVersion;

typedef struct VersionKeeper {
    Status (*is_alike)(void *data, const ExportedVersion *version, bool *is_alike);
    Status (*append)(void *data, const ExportedVersion *version);
    void *data;
    int64_t known; /* how many versions it has here; goes up as they are appended */
} VersionKeeper;

/* Sets the result's status. */
Status restoring_versions(const Restoration *restoration, VersionKeeper *keeper);

/* The file that it was imported from, so that importing that again makes no duplicate. */
Status restoring_source(const Restoration *restoration, int64_t target_seq);

Status restoring_item(const Restoration *restoration);
Status restoring_agent(const Restoration *restoration);
