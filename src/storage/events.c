#include "storage/events.h"

#define KEYS_PER_MILLISECOND 1000

static const RowType event_row = ROW_TYPE(
    Event, COLUMN(Event, seq), COLUMN(Event, action), COLUMN(Event, actor), COLUMN(Event, via),
    COLUMN(Event, address), COLUMN(Event, kind), COLUMN(Event, target_id),
    COLUMN(Event, target_name), COLUMN(Event, label), COLUMN(Event, from_version),
    COLUMN(Event, to_version), COLUMN(Event, detail), COLUMN(Event, workspace_id));

Millis events_time_of(int64_t key)
{
    return key / KEYS_PER_MILLISECOND;
}

Status events_add(Tx *tx, EventLog log, Event *event, Millis now)
{
    int64_t last;
    TRY(db_int(tx, SQL_AUDIT_LAST_SEQ, NULL, &last));
    int64_t by_time = now * KEYS_PER_MILLISECOND + (log == ACCOUNTS_LOG);
    event->seq = by_time > last ? by_time : last + 2;
    return db_save(tx, SQL_AUDIT_INSERT, &event_row, event);
}

Status events_matching(Tx *tx, const EventFilter *filter, IntList *keys)
{
    int64_t until = filter->until ? filter->until * KEYS_PER_MILLISECOND : INT64_MAX;
    const Param *params =
        PARAMS(INT_PARAM("since", filter->since * KEYS_PER_MILLISECOND), INT_PARAM("until", until),
               TEXT_PARAM("actor", filter->actor), TEXT_PARAM("action", filter->action),
               TEXT_PARAM("target", filter->target), TEXT_PARAM("reader", filter->reader),
               TEXT_PARAM("workspace_id", filter->workspace_id),
               INT_PARAM("is_owner", filter->is_owner), INT_PARAM("is_admin", filter->is_admin));
    return db_ints(tx, SQL_AUDIT_MATCHES, params, keys);
}

Status events_get(Tx *tx, int64_t key, Event **event)
{
    TRY(db_find(tx, SQL_AUDIT_GET, PARAMS(INT_PARAM("seq", key)), &event_row, event));
    return db_expect(tx, *event, "an entry of the audit log");
}
