/* The audit log. The accounts database and every workspace have one each, alike in form. */
#pragma once

#include "base/clock.h"
#include "storage/db.h"

typedef struct Event {
    int64_t seq;
    Str action;
    Str actor;
    Str via; /* "browser", "command line" or a token's id */
    Str address;
    Str kind;
    Str target_id;
    Str target_name;
    Str label;
    int64_t from_version;
    int64_t to_version;
    Str detail;
    Str workspace_id;
} Event;

/* Absent and zero members do not filter. */
typedef struct EventFilter {
    Str actor;
    Str action; /* whole, or the part before its dot */
    Str target;
    Millis since;
    Millis until;

    /* For the accounts' log: who reads it, and from which workspace. */
    Str reader;
    Str workspace_id;
    bool is_owner;
    bool is_admin;
} EventFilter;

/* Keys rise with time, and their parity tells the two logs apart, so they can be paged as one. */
typedef enum EventLog {
    WORKSPACE_LOG,
    ACCOUNTS_LOG,
} EventLog;

Millis events_time_of(int64_t key);

Status events_add(Tx *tx, EventLog log, Event *event, Millis now);

/* Newest first. */
Status events_matching(Tx *tx, const EventFilter *filter, IntList *keys);
Status events_get(Tx *tx, int64_t key, Event **event);
