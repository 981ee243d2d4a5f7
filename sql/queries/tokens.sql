-- name: token_insert
INSERT INTO tokens (id, secret_hash, workspace_id, user_id, name, scope, created_at, expires_at)
VALUES (:id, :secret_hash, :workspace_id, :user_id, :name, :scope, :created_at,
        NULLIF(:expires_at, 0));

-- name: token_by_secret
SELECT tokens.*, users.name AS user_name, workspaces.slug AS workspace_slug,
       workspaces.name AS workspace_name, members.role
FROM tokens
JOIN members USING (workspace_id, user_id)
JOIN users ON users.id = tokens.user_id
JOIN workspaces ON workspaces.id = tokens.workspace_id
WHERE tokens.secret_hash = :secret_hash;

-- name: token_list
SELECT tokens.*, users.name AS user_name, workspaces.slug AS workspace_slug,
       workspaces.name AS workspace_name, members.role
FROM tokens
JOIN members USING (workspace_id, user_id)
JOIN users ON users.id = tokens.user_id
JOIN workspaces ON workspaces.id = tokens.workspace_id
WHERE (:user_id IS NULL OR tokens.user_id = :user_id)
  AND (:workspace_id IS NULL OR tokens.workspace_id = :workspace_id)
ORDER BY tokens.created_at, tokens.id;

-- name: token_delete
DELETE FROM tokens WHERE id = :id OR secret_hash = :secret_hash RETURNING id;
