-- name: user_insert
INSERT INTO users (id, name, password_hash, is_admin, created_at)
VALUES (:id, :name, :password_hash, :is_admin, :created_at);

-- name: user_by_name
SELECT * FROM users WHERE name = :name;

-- name: user_count
SELECT count(*) FROM users;

-- name: workspace_insert
INSERT INTO workspaces (id, slug, name, personal_of, created_at)
VALUES (:id, :slug, :name, :personal_of, :created_at);

-- name: workspace_by_slug
SELECT * FROM workspaces WHERE slug = :slug;

-- name: workspace_list
SELECT * FROM workspaces ORDER BY slug;

-- name: member_save
INSERT INTO members (workspace_id, user_id, role, created_at)
VALUES (:workspace_id, :user_id, :role, :now)
ON CONFLICT (workspace_id, user_id) DO UPDATE SET role = excluded.role;

-- name: member_role
SELECT role FROM members WHERE workspace_id = :workspace_id AND user_id = :user_id;

-- name: member_delete
DELETE FROM members WHERE workspace_id = :workspace_id AND user_id = :user_id;

-- name: member_owner_count
SELECT count(*) FROM members WHERE workspace_id = :workspace_id AND role = 'owner';
