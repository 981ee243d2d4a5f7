/*
 * JSON values, held in json-c's tree. A JSON null is a NULL pointer, and every reader here accepts
 * one, so look-ups can be chained without checks.
 */
#pragma once

#include <json-c/json.h>

#include "base/clock.h"
#include "base/str.h"

typedef struct json_object Json;

#define JSON_MAX_DEPTH 64

/* json-c spends up to 800 bytes on a value, so the size of the text alone does not bound memory. */
#define JSON_MAX_VALUES 250000

/*
 * Parses RFC 8259 strictly. Also refused, as they could not be stored faithfully: NUL, lone
 * surrogates, repeated keys, and numbers out of range. The arena owns the result.
 */
Status json_parse(Arena *arena, Str text, Json **value, Error *error);

/* Gives the arena the reference that a json_object_new_* returned. */
Json *json_own(Arena *arena, Json *value);

/* Makes a value last as long as the arena, even if its parent drops it. */
Json *json_keep(Arena *arena, Json *value);

/* These take over the reference to `value`. */
void json_set(Arena *arena, Json *object, const char *key, Json *value);
void json_append(Arena *arena, Json *array, Json *value);

/* Passes on what a json_object_new_* returned, unless that failed or passes the arena's cap. */
Json *json_made(Arena *arena, Json *value);
Json *json_new_text(Arena *arena, Str text);

/* An empty object that the arena owns, and ways to fill one. Absent text sets nothing. */
Json *json_new_object(Arena *arena);
void json_set_text(Arena *arena, Json *object, const char *key, Str text);
void json_set_bool(Arena *arena, Json *object, const char *key, bool value);

/* Each gives the new container, which its parent owns. */
Json *json_set_object(Arena *arena, Json *object, const char *key);
Json *json_set_array(Arena *arena, Json *object, const char *key);
Json *json_append_object(Arena *arena, Json *array);

Json *json_get(const Json *object, const char *key);

/* The object's own spelling of a key, in whatever case that is; else `key`. */
const char *json_key_any_case(Json *object, const char *key);

/* Zero unless it is a time as emit_time writes it. */
Millis json_time(Json *value);

/* Absent unless the value is a string. */
Str json_text(Json *value);

/* A string, or a number or boolean as it was written; absent for anything else. */
Str json_scalar_text(Arena *arena, Json *value);

bool json_is_boolean(const Json *value);
bool json_is_object(const Json *value);
bool json_is_array(const Json *value);

/* Zero for anything but an array. */
size_t json_length(const Json *array);
Json *json_at(const Json *array, size_t index);

/* The strings of an array; empty for anything else. */
StrList json_texts(Arena *arena, const Json *array);

/* The names of an object's members; empty for anything else. */
StrList json_keys(Arena *arena, Json *object);

/* Compact text, or absent for NULL. */
Str json_serialize(Arena *arena, Json *value);
