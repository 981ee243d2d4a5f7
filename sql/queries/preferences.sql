-- name: preferences_get
SELECT content FROM preferences WHERE owner = :owner;

-- name: preferences_save
INSERT INTO preferences (owner, content) VALUES (:owner, :content)
ON CONFLICT (owner) DO UPDATE SET content = excluded.content;
