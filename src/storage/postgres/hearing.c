#include "storage/postgres/hearing.h"

#define ATTEMPT_INTERVAL (SECOND / 2)

static bool start_listening(Hearing *hearing, Pool *pool)
{
    Error ignored; /* streams also look for themselves, only less often */
    return pool_open_extra(pool, &hearing->link) &&
           link_run_script(hearing->link, "", sql_queries[SQL_POSTGRES_LISTEN].text, QUICK_TIMEOUT,
                           &ignored) == STATUS_OK;
}

void hearing_poll(Hearing *hearing, Pool *pool, OnChange on_change, void *data)
{
    if (hearing->link && link_hear(hearing->link, on_change, data))
        return;
    hearing_stop(hearing);
    if (clock_steady() < hearing->next_attempt)
        return;
    if (start_listening(hearing, pool)) {
        on_change(data, STR_ABSENT); /* what was sent while nobody listened is gone */
    } else {
        hearing_stop(hearing);
        hearing->next_attempt = clock_steady() + ATTEMPT_INTERVAL;
    }
}

void hearing_stop(Hearing *hearing)
{
    link_close(hearing->link);
    hearing->link = NULL;
}
