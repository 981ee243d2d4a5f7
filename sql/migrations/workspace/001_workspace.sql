-- Times are milliseconds since 1970, UTC. A `seq` comes from the `sequence` counter: it gives
-- creation order, and is never reused.

CREATE TABLE counters (
    name  TEXT PRIMARY KEY,
    value BIGINT NOT NULL
);

-- Every prompt text, once, under its BLAKE2b hash. Applying a template to a thousand agents copies
-- a hash a thousand times, and equal texts are found by comparing hashes.
CREATE TABLE texts (
    hash    TEXT PRIMARY KEY,
    size    BIGINT NOT NULL,
    content TEXT NOT NULL
);

CREATE TABLE items (
    seq            INTEGER PRIMARY KEY,
    id             TEXT NOT NULL UNIQUE,
    kind           TEXT NOT NULL,
    slug           TEXT NOT NULL,
    name           TEXT NOT NULL,
    store_id       TEXT,
    store_hash     TEXT REFERENCES texts (hash), -- the Store's text when it was imported
    store_parts    TEXT, -- and the other parts of its body then, as a JSON object
    uri            TEXT, -- a resource's, as the user wrote it
    normal_uri     TEXT, -- the same, percent-encoded
    last_version   BIGINT NOT NULL, -- the highest number given out
    latest_version BIGINT NOT NULL, -- the highest that is not deleted
    latest_hash    TEXT NOT NULL,
    created_at     BIGINT NOT NULL,
    updated_at     BIGINT NOT NULL,
    deleted_at     BIGINT,
    deleted_seq    BIGINT,
    deleted_by     TEXT,
    description    TEXT,
    tags           TEXT NOT NULL, -- a JSON array, in the user's order
    metadata       TEXT           -- a JSON object
);
CREATE UNIQUE INDEX items_by_slug ON items (kind, slug) WHERE deleted_at IS NULL;
CREATE UNIQUE INDEX items_by_uri ON items (normal_uri)
WHERE deleted_at IS NULL AND normal_uri IS NOT NULL;
CREATE INDEX items_with_uri_templates ON items (seq)
WHERE deleted_at IS NULL AND normal_uri LIKE '%{%';
CREATE INDEX items_in_order ON items (kind, seq) WHERE deleted_at IS NULL;
CREATE INDEX items_by_name ON items (kind, name, seq) WHERE deleted_at IS NULL;
CREATE INDEX items_by_store_id ON items (kind, store_id, seq) WHERE store_id IS NOT NULL;
CREATE INDEX items_by_store_hash ON items (store_hash) WHERE store_hash IS NOT NULL;
CREATE INDEX items_in_trash ON items (deleted_seq) WHERE deleted_seq IS NOT NULL;

CREATE TABLE item_versions (
    item_seq       BIGINT NOT NULL REFERENCES items (seq) ON DELETE CASCADE,
    version        BIGINT NOT NULL,
    content_hash   TEXT NOT NULL REFERENCES texts (hash),
    author         TEXT NOT NULL,
    saved_at       BIGINT NOT NULL,
    commit_message TEXT,
    is_deleted     INTEGER NOT NULL DEFAULT 0, -- it stays in the history, and can be restored
    syntax         TEXT,
    mime_type      TEXT,
    encoding       TEXT,
    arguments      TEXT, -- a JSON array
    config         TEXT, -- a JSON object
    messages       TEXT, -- a JSON array
    PRIMARY KEY (item_seq, version)
);
CREATE INDEX item_versions_by_text ON item_versions (content_hash);

-- What a version includes or embeds, as it is written there: the target need not exist.
CREATE TABLE item_uses (
    item_seq  BIGINT NOT NULL REFERENCES items (seq) ON DELETE CASCADE,
    version   BIGINT NOT NULL,
    position  BIGINT NOT NULL,
    kind      TEXT NOT NULL,
    reference TEXT NOT NULL, -- a template's slug or id, or a resource's URI
    selector  TEXT,          -- a label or a version's number
    PRIMARY KEY (item_seq, version, position)
);
CREATE INDEX item_uses_by_target ON item_uses (kind, reference);

CREATE TABLE item_labels (
    item_seq BIGINT NOT NULL REFERENCES items (seq) ON DELETE CASCADE,
    label    TEXT NOT NULL,
    version  BIGINT NOT NULL,
    PRIMARY KEY (item_seq, label)
);

-- A version of zero means that the label was not, or is no longer, on the item.
CREATE TABLE label_moves (
    seq          INTEGER PRIMARY KEY,
    item_seq     BIGINT NOT NULL REFERENCES items (seq) ON DELETE CASCADE,
    label        TEXT NOT NULL,
    from_version BIGINT NOT NULL,
    to_version   BIGINT NOT NULL,
    author       TEXT NOT NULL,
    moved_at     BIGINT NOT NULL
);
CREATE INDEX label_moves_by_item ON label_moves (item_seq, seq);

CREATE TABLE protected_labels (label TEXT PRIMARY KEY);

CREATE TABLE proposals (
    seq        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    item_seq   BIGINT NOT NULL REFERENCES items (seq) ON DELETE CASCADE,
    label      TEXT NOT NULL,
    version    BIGINT NOT NULL,
    message    TEXT,
    author     TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    status     TEXT NOT NULL CHECK (status IN ('open', 'approved', 'declined', 'withdrawn')),
    decided_by TEXT,
    decided_at BIGINT
);
CREATE INDEX proposals_by_item ON proposals (item_seq);

CREATE TABLE item_tags (
    item_seq BIGINT NOT NULL REFERENCES items (seq) ON DELETE CASCADE,
    tag      TEXT NOT NULL,
    PRIMARY KEY (item_seq, tag)
);

-- The folded name and latest text, with a NUL between them so that no match spans both. `about`
-- is the same for the slug, description and tags.
CREATE TABLE item_search (
    item_seq INTEGER PRIMARY KEY REFERENCES items (seq) ON DELETE CASCADE,
    about    BLOB NOT NULL,
    folded   BLOB NOT NULL
);

CREATE TABLE agents (
    seq            INTEGER PRIMARY KEY,
    id             TEXT NOT NULL,
    name           TEXT NOT NULL,
    prompt_hash    TEXT,
    apply_seq      BIGINT, -- the template that it was last given
    prompt_version BIGINT NOT NULL,
    output_style   TEXT, -- a style's id, slug or name
    created_at     BIGINT NOT NULL,
    updated_at     BIGINT NOT NULL,
    deleted_at     BIGINT,
    deleted_seq    BIGINT,
    deleted_by     TEXT,
    description    TEXT,
    avatar_url     TEXT,
    settings       TEXT NOT NULL -- a JSON object: the fields that no query looks into
);
CREATE UNIQUE INDEX agents_by_id ON agents (id) WHERE deleted_at IS NULL;
CREATE INDEX agents_by_prompt ON agents (prompt_hash) WHERE deleted_at IS NULL;
CREATE INDEX agents_by_apply ON agents (apply_seq) WHERE deleted_at IS NULL;
CREATE INDEX agents_by_style ON agents (output_style) WHERE deleted_at IS NULL;
CREATE INDEX agents_in_trash ON agents (deleted_seq) WHERE deleted_seq IS NOT NULL;

-- `given` and `replaced` are a prompt's hash or, for a style, a reference to it.
CREATE TABLE applies (
    seq          INTEGER PRIMARY KEY,
    id           TEXT NOT NULL UNIQUE,
    kind         TEXT NOT NULL,
    item_id      TEXT NOT NULL,
    item_name    TEXT NOT NULL,
    item_version BIGINT NOT NULL,
    label        TEXT, -- if the version was chosen by one
    given        TEXT NOT NULL,
    author       TEXT NOT NULL,
    created_at   BIGINT NOT NULL,
    arguments    TEXT -- a JSON object: the values that it was rendered with
);
CREATE INDEX applies_by_item ON applies (item_id, item_version);

CREATE TABLE agent_versions (
    agent_seq   BIGINT NOT NULL REFERENCES agents (seq) ON DELETE CASCADE,
    version     BIGINT NOT NULL,
    prompt_hash TEXT REFERENCES texts (hash), -- NULL if an undo left it without one
    author      TEXT NOT NULL,
    saved_at    BIGINT NOT NULL,
    apply_seq   BIGINT REFERENCES applies (seq), -- NULL for a hand edit or an undo
    PRIMARY KEY (agent_seq, version)
);
CREATE INDEX agent_versions_by_text ON agent_versions (prompt_hash);

CREATE TABLE apply_agents (
    apply_seq          BIGINT NOT NULL REFERENCES applies (seq) ON DELETE CASCADE,
    agent_seq          BIGINT NOT NULL REFERENCES agents (seq) ON DELETE CASCADE,
    replaced           TEXT,
    replaced_apply_seq BIGINT,
    is_undone          INTEGER NOT NULL,
    PRIMARY KEY (apply_seq, agent_seq)
);
CREATE INDEX apply_agents_by_agent ON apply_agents (agent_seq);

-- The file that an item or an agent was imported from.
CREATE TABLE file_sources (
    target_seq     INTEGER PRIMARY KEY,
    origin_hash    TEXT NOT NULL UNIQUE, -- of the next two, which can be too long for an index
    path           TEXT NOT NULL,
    entry          TEXT NOT NULL, -- tells it from the others of that file
    format         TEXT NOT NULL,
    name           TEXT NOT NULL, -- as the file had it
    file_hash      TEXT NOT NULL, -- of what was read
    saved_hash     TEXT NOT NULL, -- of what was saved: while that holds, it is unedited
    original       TEXT,          -- the file's text,
    ends_with_text INTEGER NOT NULL -- less the item's own text if that is how it ends
);

-- The text of each preferences.md. The owner is a user's name, or empty for the workspace's defaults.
CREATE TABLE preferences (
    owner   TEXT PRIMARY KEY,
    content TEXT NOT NULL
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

CREATE VIEW trash AS
SELECT deleted_seq, seq, id, kind, name, slug, latest_hash AS text_hash, deleted_at, deleted_by
FROM items WHERE deleted_seq IS NOT NULL
UNION ALL
SELECT deleted_seq, seq, id, 'agent', name, NULL, prompt_hash, deleted_at, deleted_by
FROM agents WHERE deleted_seq IS NOT NULL;

CREATE VIEW item_records AS
SELECT items.*, v.version, v.content_hash, v.author, v.saved_at, v.commit_message, v.config,
       v.is_deleted, v.syntax, v.mime_type, v.encoding, v.arguments, v.messages, texts.content
FROM items
JOIN item_versions v ON v.item_seq = items.seq
JOIN texts ON texts.hash = v.content_hash;

CREATE VIEW agent_records AS
SELECT agents.*, texts.size AS prompt_size,
       COALESCE(
           (SELECT seq FROM items
            WHERE kind = 'output-style' AND deleted_at IS NULL AND id = agents.output_style),
           (SELECT seq FROM items
            WHERE kind = 'output-style' AND deleted_at IS NULL AND slug = agents.output_style),
           (SELECT min(seq) FROM items
            WHERE kind = 'output-style' AND deleted_at IS NULL AND name = agents.output_style)
       ) AS style_seq
FROM agents
LEFT JOIN texts ON texts.hash = agents.prompt_hash;

-- A template is bound to the agents that hold exactly its latest or its released text, or what its
-- released version rendered for them. A style is bound to those that refer to it.
CREATE VIEW bindings AS
SELECT items.seq AS item_seq, agents.seq AS agent_seq
FROM items
JOIN agents ON agents.prompt_hash = items.latest_hash
WHERE items.kind = 'prompt' AND agents.deleted_at IS NULL
UNION ALL
SELECT items.seq, agents.seq
FROM items
JOIN item_labels released ON released.item_seq = items.seq AND released.label = 'production'
JOIN item_versions v ON v.item_seq = items.seq AND v.version = released.version
JOIN agents ON agents.prompt_hash = v.content_hash
WHERE items.kind = 'prompt' AND agents.deleted_at IS NULL
UNION ALL
SELECT items.seq, agents.seq
FROM items
JOIN applies ON applies.item_id = items.id AND applies.item_version = COALESCE(
    (SELECT version FROM item_labels WHERE item_seq = items.seq AND label = 'production'),
    items.latest_version)
JOIN agents ON agents.apply_seq = applies.seq AND agents.prompt_hash = applies.given
WHERE items.kind = 'prompt' AND agents.deleted_at IS NULL
UNION ALL
SELECT items.seq, agents.seq
FROM items
JOIN agent_records agents ON agents.output_style IN (
    items.id, items.slug,
    -- Only the oldest of a name can be meant by it; leaving the rest out keeps this linear.
    CASE WHEN items.seq = (
        SELECT min(seq) FROM items namesake
        WHERE kind = 'output-style' AND deleted_at IS NULL AND namesake.name = items.name)
    THEN items.name END)
WHERE items.kind = 'output-style' AND agents.deleted_at IS NULL AND agents.style_seq = items.seq;
