-- What the schemas of an install share. It is made once, so a later release changes it in a
-- migration of the accounts.

-- name: postgres_set_up
CREATE SCHEMA precept;

CREATE TABLE precept.schemas (
    name text COLLATE "C" PRIMARY KEY,
    mark bigint NOT NULL -- drawn anew by each commit, which is how caches know of it
) WITH (fillfactor = 50);

CREATE FUNCTION precept.contains_bytes(haystack bytea, needle bytea) RETURNS boolean
LANGUAGE sql IMMUTABLE AS 'SELECT position(needle IN haystack) > 0';

-- Those of the current schema. pg_class has no index for that.
CREATE FUNCTION precept.tables() RETURNS SETOF oid
LANGUAGE sql STABLE ROWS 20 AS $$
    SELECT objid FROM pg_depend JOIN pg_class ON oid = objid AND relkind = 'r'
    WHERE classid = 'pg_class'::regclass AND refclassid = 'pg_namespace'::regclass
      AND refobjid = quote_ident(current_schema())::regnamespace
$$;

-- The rest of the transaction is in the new schema.
CREATE FUNCTION precept.create_schema(schema_name text, first_mark bigint) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format('CREATE SCHEMA %I', schema_name);
    INSERT INTO precept.schemas (name, mark) VALUES (schema_name, first_mark);
    PERFORM set_config('search_path', quote_ident(schema_name) || ', precept', true);
END $$;

-- With the copies that migrations have left.
CREATE FUNCTION precept.drop_schema(schema_name text) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    doomed text;
BEGIN
    FOR doomed IN SELECT nspname FROM pg_namespace
                  WHERE nspname = schema_name OR starts_with(nspname, left(schema_name, 48) || '_schema_')
    LOOP
        EXECUTE format('DROP SCHEMA %I CASCADE', doomed);
    END LOOP;
    DELETE FROM precept.schemas WHERE name = schema_name;
END $$;

-- The rows of the current schema, without its indexes and constraints.
CREATE FUNCTION precept.keep_copy(version bigint) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    copy_name text := left(current_schema(), 48) || '_schema_' || version;
    table_name text;
BEGIN
    EXECUTE format('DROP SCHEMA IF EXISTS %1$I CASCADE; CREATE SCHEMA %1$I', copy_name);
    FOR table_name IN SELECT relname FROM precept.tables() t JOIN pg_class ON oid = t LOOP
        EXECUTE format('CREATE TABLE %I.%2$I AS TABLE %2$I', copy_name, table_name);
    END LOOP;
END $$;

-- Those that have grown by a quarter since their statistics were taken. A large one could take
-- longer than a write should wait, and its plans no longer change.
CREATE FUNCTION precept.analyze_grown_tables() RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    grown regclass;
BEGIN
    FOR grown IN SELECT t FROM precept.tables() t JOIN pg_class ON oid = t
                 WHERE relpages < 5000
                   AND pg_relation_size(t) > (1 + 1.25 * relpages) * current_setting('block_size')::int
    LOOP
        EXECUTE format('ANALYZE (SKIP_LOCKED) %s', grown);
    END LOOP;
END $$;

-- Files do not shrink when rows are deleted, so past the limit the live values are added up.
CREATE FUNCTION precept.is_larger_than(bytes bigint) RETURNS boolean
LANGUAGE plpgsql AS $$
DECLARE
    adding_up text;
    size bigint;
    total bigint := 0;
BEGIN
    IF (SELECT sum(pg_total_relation_size(t)) FROM precept.tables() t) <= bytes THEN
        RETURN false;
    END IF;
    FOR adding_up IN
        SELECT format('SELECT coalesce(sum(%s), 0) FROM %s',
                      string_agg(format('coalesce(pg_column_size(%I), 0)', attname), ' + '),
                      t::regclass)
        FROM precept.tables() t JOIN pg_attribute ON attrelid = t AND attnum > 0 AND NOT attisdropped
        GROUP BY t
    LOOP
        EXECUTE adding_up INTO size;
        total := total + size;
    END LOOP;
    RETURN total > bytes;
END $$;
