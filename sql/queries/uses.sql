-- name: use_insert
INSERT INTO item_uses (item_seq, version, position, kind, reference, selector)
VALUES (:item_seq, :version, :position, :kind, :reference, :selector);

-- name: uses_of_version
SELECT kind, reference, selector FROM item_uses
WHERE item_seq = :item_seq AND version = :version
ORDER BY position;

-- name: use_exists
SELECT 1 FROM item_uses
WHERE reference IN (:id, :slug, 'name:' || :name, 'name:' || :slug) AND kind = :kind LIMIT 1;

-- name: users_of_item
SELECT id, name, slug FROM items
WHERE deleted_at IS NULL AND seq <> :seq AND seq IN (
    SELECT uses.item_seq
    FROM item_uses uses
    JOIN items includer ON includer.seq = uses.item_seq
    WHERE uses.kind = :kind AND (:selector IS NULL OR uses.selector = :selector)
      AND uses.reference IN (:id, :slug, :normal_uri, 'name:' || :name, 'name:' || :slug)
      -- A name means the oldest that has it.
      AND NOT EXISTS (SELECT 1 FROM items namesake
                      WHERE uses.reference LIKE 'name:%' AND namesake.kind = :kind
                        AND namesake.deleted_at IS NULL AND namesake.name = substr(uses.reference, 6)
                        AND (namesake.seq < :seq OR namesake.name <> COALESCE(:name, ''))
                        AND namesake.seq <> :seq)
      AND (
        uses.version = includer.latest_version
        OR EXISTS (SELECT 1 FROM item_labels
                   WHERE item_seq = uses.item_seq AND version = uses.version)
        OR EXISTS (SELECT 1 FROM item_uses pin
                   WHERE pin.reference IN (includer.id, includer.slug, 'name:' || includer.name)
                     AND pin.kind = includer.kind
                     AND pin.selector = CAST(uses.version AS TEXT))))
ORDER BY seq;

-- name: protected_versions_with_uses
SELECT items.seq AS item_seq, items.name AS item_name, labels.version, labels.label
FROM item_labels labels
JOIN protected_labels USING (label)
JOIN items ON items.seq = labels.item_seq AND items.deleted_at IS NULL
WHERE EXISTS (SELECT 1 FROM item_uses WHERE item_seq = labels.item_seq AND version = labels.version)
ORDER BY items.seq, labels.label;

-- name: unclaimed_uris
SELECT DISTINCT reference FROM item_uses
WHERE kind = 'resource'
  AND NOT EXISTS (SELECT 1 FROM items WHERE normal_uri = reference AND deleted_at IS NULL)
ORDER BY reference;
