/* What a file's path says of it. Paths have forward slashes, and are matched in any case. */
#pragma once

#include "formats/format.h"

typedef enum Certainty {
    NO_PROMPT_FILE,  /* an unknown suffix, a README, or a file of secrets */
    MAYBE_BY_SUFFIX, /* any Markdown, text or data file */
    KNOWN_BY_PLACE,  /* where, or named as, some tool keeps its prompts */
} Certainty;

typedef struct Detection {
    const FileFormat *format; /* plain Markdown if nothing else fits */
    Certainty certainty;
} Detection;

Detection detect_format(Str path);

/* What an item is called if its file does not say. */
Str detect_name(Str path);

/* Whether nothing in a folder of this name is meant: version control, dependencies and the like. */
bool detect_is_foreign_folder(Str name);

/* What an operating system left behind, such as .DS_Store. */
bool detect_is_litter(Str path);

bool detect_holds_secrets(Str path);

/* Such a file is a zip archive too, but holds no files of the user's. */
bool detect_is_office_file(Str path);

/* README, LICENSE and the like, by the name less its suffix. */
bool detect_is_about_repository(Str stem);
