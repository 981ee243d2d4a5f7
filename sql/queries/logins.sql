-- name: login_save
INSERT INTO logins (id, user_id, secret_hash, offered_hash, secret_made_at, created_at,
                    last_seen_at, expires_at, address, user_agent)
VALUES (:id, :user_id, :secret_hash, :offered_hash, :secret_made_at, :created_at,
        :last_seen_at, :expires_at, :address, :user_agent)
ON CONFLICT (id) DO UPDATE
SET secret_hash = excluded.secret_hash, offered_hash = excluded.offered_hash,
    secret_made_at = excluded.secret_made_at, last_seen_at = excluded.last_seen_at,
    expires_at = excluded.expires_at, address = excluded.address;

-- name: login_by_secret
SELECT logins.*, users.name AS user_name, users.is_admin
FROM logins
JOIN users ON users.id = logins.user_id
WHERE (secret_hash = :hash OR offered_hash = :hash) AND expires_at > :now;

-- name: logins_of_user
SELECT * FROM logins WHERE user_id = :user_id AND expires_at > :now ORDER BY created_at DESC, id;

-- name: logins_delete
DELETE FROM logins WHERE user_id = :user_id AND (:id IS NULL OR id = :id) RETURNING id;

-- name: logins_delete_expired
DELETE FROM logins WHERE expires_at <= :now;

-- name: attempt_insert
INSERT INTO password_attempts (name_hash, address, attempted_at) VALUES (:name_hash, :address, :now);

-- name: attempts_forget_old
DELETE FROM password_attempts WHERE attempted_at <= :before;

-- name: attempts_forgive
DELETE FROM password_attempts
WHERE name_hash = :name_hash AND (:address IS NULL OR address = :address);

-- name: attempt_that_fills_a_limit
SELECT max(attempted_at) FROM (
    SELECT (SELECT attempted_at FROM password_attempts
            WHERE name_hash = :name_hash AND address = :address
            ORDER BY attempted_at DESC LIMIT 1 OFFSET :per_pair - 1) AS attempted_at
    UNION ALL
    SELECT (SELECT attempted_at FROM password_attempts WHERE name_hash = :name_hash
            ORDER BY attempted_at DESC LIMIT 1 OFFSET :per_name - 1)
    UNION ALL
    SELECT (SELECT attempted_at FROM password_attempts WHERE address = :address
            ORDER BY attempted_at DESC LIMIT 1 OFFSET :per_address - 1)
) AS filling;
