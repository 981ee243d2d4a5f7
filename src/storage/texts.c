#include "storage/texts.h"

#include "base/crypto.h"

Status texts_put(Tx *tx, Str content, Str *hash)
{
    *hash = crypto_digest(tx->arena, content);
    return db_run(tx, SQL_TEXT_INSERT,
                  PARAMS(TEXT_PARAM("hash", *hash), INT_PARAM("size", (int64_t)content.len),
                         TEXT_PARAM("content", content)));
}

Status texts_get(Tx *tx, Str hash, Str *content)
{
    TRY(db_text(tx, SQL_TEXT_GET, PARAMS(TEXT_PARAM("hash", hash)), content));
    return str_present(hash) ? db_expect(tx, content->data, "a text") : STATUS_OK;
}

Status texts_next_hash(Tx *tx, Str after, Str *hash)
{
    return db_text(tx, SQL_TEXT_NEXT_HASH, PARAMS(TEXT_PARAM("after", after)), hash);
}

Status texts_count_unused(Tx *tx, int64_t *count)
{
    return db_int(tx, SQL_TEXTS_COUNT_UNUSED, NULL, count);
}
