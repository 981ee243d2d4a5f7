-- An entry of PostgreSQL's B-tree holds at most 2,704 bytes, and these texts can be longer.

DROP INDEX items_by_store_id, agents_by_style;
CREATE INDEX items_by_store_id ON items USING hash (store_id) WHERE store_id IS NOT NULL;
CREATE INDEX agents_by_style ON agents USING hash (output_style) WHERE deleted_at IS NULL;
