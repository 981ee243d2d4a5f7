/* A repository that is kept in step: its settings, and files that are safely inside it. */
#pragma once

#include "base/json.h"

#define REPOSITORY_CONFIG ".precept/config.yml"

typedef struct Repository {
    Arena *arena;
    Error *error;
    const char *root;
    Json *config;
} Repository;

/* The one that the working directory is in. */
Status repository_open(Arena *arena, Repository *repository, Error *error);

/* Where `precept init` would put one: the top of the clone, else the working directory. */
Status repository_choose_root(Arena *arena, Repository *repository, Error *error);

/* Follows links, and refuses a path that then leaves the repository or enters .git. */
Status repository_resolve(const Repository *repository, Str path, Str *inside);

/* These resolve the path too. `text` is absent if there is no such file. */
Status repository_read(const Repository *repository, Str path, Str *text);
Status repository_write(const Repository *repository, Str path, Str text);

/* With the folders that this leaves empty. */
Status repository_remove(const Repository *repository, Str path);
