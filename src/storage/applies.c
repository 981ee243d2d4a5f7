#include "storage/applies.h"

#include "storage/counters.h"

static const RowType apply_row = ROW_TYPE(
    Apply, COLUMN(Apply, seq), COLUMN(Apply, id), COLUMN(Apply, kind), COLUMN(Apply, item_id),
    COLUMN(Apply, item_version), COLUMN(Apply, author), COLUMN(Apply, created_at));

Status applies_insert(Tx *tx, Apply *apply)
{
    TRY(counter_next_seq(tx, &apply->seq));
    return db_save(tx, SQL_APPLY_INSERT, &apply_row, apply);
}

Status applies_add_agent(Tx *tx, const Apply *apply, const Agent *agent, Str replaced)
{
    return db_run(tx, SQL_APPLY_AGENT_INSERT,
                  PARAMS(INT_PARAM("apply_seq", apply->seq), INT_PARAM("agent_seq", agent->seq),
                         TEXT_PARAM("replaced", replaced)));
}
