-- name: sso_attempt_insert
INSERT INTO sso_attempts (secret_hash, login_id, address, is_answered, expires_at)
VALUES (:secret_hash, :login_id, :address, 0, :expires_at);

-- name: sso_attempt_answer
UPDATE sso_attempts SET is_answered = 1
WHERE secret_hash = :secret_hash AND is_answered = 0 AND expires_at > :now
RETURNING secret_hash, login_id, address, expires_at;

-- name: sso_attempt_delete
DELETE FROM sso_attempts WHERE secret_hash = :secret_hash RETURNING secret_hash;

-- name: sso_attempts_count
SELECT count(*) FROM sso_attempts WHERE address = :address;

-- name: sso_attempts_delete_expired
DELETE FROM sso_attempts WHERE expires_at <= :now;
