-- Times are milliseconds since 1970, UTC.

CREATE TABLE users (
    id            TEXT PRIMARY KEY,
    name          TEXT NOT NULL UNIQUE,
    password_hash TEXT, -- NULL after a reset, and for a user made by single sign-on
    is_admin      INTEGER NOT NULL,
    is_disabled   INTEGER NOT NULL,
    created_at    BIGINT NOT NULL
);

CREATE TABLE workspaces (
    id          TEXT PRIMARY KEY,
    slug        TEXT NOT NULL UNIQUE,
    name        TEXT NOT NULL,
    personal_of TEXT UNIQUE REFERENCES users (id),
    created_at  BIGINT NOT NULL
);

CREATE TABLE members (
    workspace_id TEXT NOT NULL REFERENCES workspaces (id) ON DELETE CASCADE,
    user_id      TEXT NOT NULL REFERENCES users (id),
    role         TEXT NOT NULL CHECK (role IN ('viewer', 'editor', 'owner')),
    created_at   BIGINT NOT NULL,
    PRIMARY KEY (workspace_id, user_id)
);
CREATE INDEX members_by_user ON members (user_id);

-- A token ends with its membership, so adding someone back does not revive their old tokens.
CREATE TABLE tokens (
    id           TEXT PRIMARY KEY,
    secret_hash  TEXT NOT NULL UNIQUE,
    workspace_id TEXT NOT NULL,
    user_id      TEXT NOT NULL,
    name         TEXT NOT NULL,
    scope        TEXT NOT NULL CHECK (scope IN ('read', 'write', 'admin')),
    created_at   BIGINT NOT NULL,
    expires_at   BIGINT,
    last_used_at BIGINT,
    FOREIGN KEY (workspace_id, user_id) REFERENCES members (workspace_id, user_id) ON DELETE CASCADE
);
CREATE INDEX tokens_by_member ON tokens (workspace_id, user_id);

-- A browser's sign-in. While its secret is being replaced, both secrets are good.
CREATE TABLE logins (
    id             TEXT PRIMARY KEY,
    user_id        TEXT NOT NULL REFERENCES users (id),
    secret_hash    TEXT NOT NULL UNIQUE,
    offered_hash   TEXT UNIQUE,
    secret_made_at BIGINT NOT NULL,
    created_at     BIGINT NOT NULL,
    last_seen_at   BIGINT NOT NULL,
    expires_at     BIGINT NOT NULL,
    address        TEXT NOT NULL,
    user_agent     TEXT NOT NULL
);
CREATE INDEX logins_by_user ON logins (user_id);

-- Single-use links. `user_id` is who invites, or whose password is reset.
CREATE TABLE links (
    id           TEXT PRIMARY KEY,
    secret_hash  TEXT NOT NULL UNIQUE,
    purpose      TEXT NOT NULL CHECK (purpose IN ('setup', 'invite', 'reset')),
    user_id      TEXT REFERENCES users (id),
    workspace_id TEXT REFERENCES workspaces (id) ON DELETE CASCADE,
    role         TEXT,
    created_at   BIGINT NOT NULL,
    expires_at   BIGINT NOT NULL
);

-- The name is hashed, because people do type their password into that field.
CREATE TABLE password_attempts (
    name_hash    TEXT NOT NULL,
    address      TEXT NOT NULL,
    attempted_at BIGINT NOT NULL
);
CREATE INDEX password_attempts_by_name ON password_attempts (name_hash, attempted_at);
CREATE INDEX password_attempts_by_address ON password_attempts (address, attempted_at);
CREATE INDEX password_attempts_by_time ON password_attempts (attempted_at);

-- Who a user is at a single sign-on provider. A reset suspends the row rather than deletes it, or
-- a disabled user could come back as a new one.
CREATE TABLE identities (
    issuer       TEXT NOT NULL,
    subject      TEXT NOT NULL,
    user_id      TEXT NOT NULL REFERENCES users (id),
    email        TEXT NOT NULL,
    is_suspended INTEGER NOT NULL,
    PRIMARY KEY (user_id, issuer),
    UNIQUE (issuer, subject)
);

-- Single sign-ons that have not succeeded. `login_id` is set if that login links its account.
CREATE TABLE sso_attempts (
    secret_hash TEXT PRIMARY KEY,
    login_id    TEXT REFERENCES logins (id) ON DELETE CASCADE,
    address     TEXT NOT NULL,
    is_answered INTEGER NOT NULL,
    expires_at  BIGINT NOT NULL
);
CREATE INDEX sso_attempts_by_address ON sso_attempts (address);
CREATE INDEX sso_attempts_by_time ON sso_attempts (expires_at);

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- `seq` is the time in microseconds, made unique, so that two databases' logs merge by it.
CREATE TABLE audit (
    seq          INTEGER PRIMARY KEY,
    action       TEXT NOT NULL,
    actor        TEXT,
    via          TEXT NOT NULL,
    address      TEXT,
    kind         TEXT,
    target_id    TEXT,
    target_name  TEXT,
    label        TEXT,
    from_version BIGINT NOT NULL,
    to_version   BIGINT NOT NULL,
    detail       TEXT,
    workspace_id TEXT -- in the accounts database: the workspace that it concerns, if any
);

CREATE VIEW user_records AS
SELECT users.*,
       EXISTS (SELECT 1 FROM identities WHERE user_id = users.id AND is_suspended = 0) AS is_linked
FROM users;

CREATE VIEW memberships AS
SELECT members.*, users.name AS user_name, users.is_disabled, workspaces.slug AS workspace_slug,
       workspaces.name AS workspace_name, workspaces.personal_of IS NOT NULL AS is_personal
FROM members
JOIN users ON users.id = members.user_id
JOIN workspaces ON workspaces.id = members.workspace_id;

CREATE VIEW token_records AS
SELECT tokens.*, m.user_name, m.is_disabled, m.workspace_slug, m.workspace_name, m.role
FROM tokens
JOIN memberships m USING (workspace_id, user_id);

-- An invitation holds only while whoever made it could make it again.
CREATE VIEW usable_links AS
SELECT links.*, users.name AS user_name, m.workspace_slug, m.workspace_name
FROM links
LEFT JOIN users ON users.id = links.user_id
LEFT JOIN memberships m ON m.workspace_id = links.workspace_id AND m.user_id = links.user_id
WHERE COALESCE(users.is_disabled, 0) = 0 AND (links.purpose <> 'invite' OR m.role = 'owner');
