-- name: apply_insert
INSERT INTO applies (seq, id, kind, item_id, item_version, author, created_at)
VALUES (:seq, :id, :kind, :item_id, :item_version, :author, :created_at);

-- name: apply_agent_insert
INSERT INTO apply_agents (apply_seq, agent_seq, replaced) VALUES (:apply_seq, :agent_seq, :replaced);
