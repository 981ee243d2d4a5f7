-- name: sqlite_settings
PRAGMA synchronous = FULL;
PRAGMA foreign_keys = ON;
PRAGMA cache_size = -1024;
PRAGMA temp_store = MEMORY;
PRAGMA journal_size_limit = 16777216;

-- name: sqlite_creation_settings
PRAGMA journal_mode = WAL;

-- name: begin_read
BEGIN;

-- name: begin_write
BEGIN IMMEDIATE;

-- name: commit
COMMIT;

-- name: rollback
ROLLBACK;

-- name: step_begin
SAVEPOINT step;

-- name: step_undo
ROLLBACK TO SAVEPOINT step;

-- name: step_end
RELEASE SAVEPOINT step;

-- name: member_begin
SAVEPOINT member;

-- name: member_undo
ROLLBACK TO SAVEPOINT member;

-- name: member_end
RELEASE SAVEPOINT member;

-- name: schema_create
CREATE TABLE schema_version (version BIGINT NOT NULL);
INSERT INTO schema_version (version) VALUES (0);

-- name: schema_version_get
SELECT version FROM schema_version;

-- name: schema_version_set
UPDATE schema_version SET version = :version;

-- name: bytes_in_use
SELECT (page_count - freelist_count) * page_size
FROM pragma_page_count, pragma_freelist_count, pragma_page_size;

-- name: integrity_problems
SELECT integrity_check FROM pragma_integrity_check(10) WHERE integrity_check <> 'ok'
UNION ALL
SELECT DISTINCT 'a row of ' || "table" || ' refers to a missing row of ' || parent
FROM pragma_foreign_key_check;
