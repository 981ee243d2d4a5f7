#include "storage/counters.h"

Status counter_get(Tx *tx, Str name, int64_t *value)
{
    return db_int(tx, SQL_COUNTER_GET, PARAMS(TEXT_PARAM("name", name)), value);
}

Status counter_add(Tx *tx, Str name, int64_t amount, int64_t *value)
{
    int64_t unwanted;
    const Param *params = PARAMS(TEXT_PARAM("name", name), INT_PARAM("amount", amount));
    return db_int(tx, SQL_COUNTER_ADD, params, value ? value : &unwanted);
}

Status counter_next_seq(Tx *tx, int64_t *seq)
{
    return counter_add(tx, STR("sequence"), 1, seq);
}
