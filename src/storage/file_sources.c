#include "storage/file_sources.h"

const RowType file_source_row = ROW_TYPE(
    FileSource, COLUMN(FileSource, target_seq), COLUMN(FileSource, path), COLUMN(FileSource, entry),
    COLUMN(FileSource, format), COLUMN(FileSource, name), COLUMN(FileSource, file_hash),
    COLUMN(FileSource, saved_hash), COLUMN(FileSource, original),
    COLUMN(FileSource, ends_with_text), COLUMN(FileSource, target_id));

Status file_sources_find(Tx *tx, Str path, Str entry, FileSource **source)
{
    const Param *params = PARAMS(TEXT_PARAM("path", path), TEXT_PARAM("entry", entry));
    return db_find(tx, SQL_FILE_SOURCE_BY_PATH, params, &file_source_row, source);
}

Status file_sources_of(Tx *tx, int64_t target_seq, FileSource **source)
{
    return db_find(tx, SQL_FILE_SOURCE_OF, PARAMS(INT_PARAM("target_seq", target_seq)),
                   &file_source_row, source);
}

Status file_sources_save(Tx *tx, const FileSource *source)
{
    TRY(db_save(tx, SQL_FILE_SOURCE_FORGET, &file_source_row, source));
    return db_save(tx, SQL_FILE_SOURCE_INSERT, &file_source_row, source);
}

Status file_sources_forget(Tx *tx, int64_t target_seq)
{
    return db_save(tx, SQL_FILE_SOURCE_FORGET, &file_source_row, &(FileSource){target_seq});
}
