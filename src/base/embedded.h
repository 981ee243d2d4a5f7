/* A file that the build compiled in. Arrays of these end with a NULL name. */
#pragma once

typedef struct EmbeddedFile {
    const char *name;
    const char *text;
} EmbeddedFile;
