-- Migrations run on SQLite and on PostgreSQL alike. They use only the types TEXT,
-- BIGINT, DOUBLE PRECISION and BYTEA, which a backup carries from one to the other.
-- Times are milliseconds since 1970.

-- +goose Up
CREATE TABLE rulesets (
    id   TEXT PRIMARY KEY, -- a hash of the body
    body TEXT NOT NULL
);

CREATE TABLE tables (
    id        TEXT PRIMARY KEY,
    rules     TEXT NOT NULL,
    version   BIGINT NOT NULL, -- of its last entry
    awaited   BIGINT NOT NULL, -- a set of seats
    decisions BIGINT NOT NULL,
    holder    TEXT,            -- the server that runs its bots and clock, while one is needed
    finished  BIGINT NOT NULL,
    playtest  BIGINT NOT NULL,
    listing   TEXT NOT NULL,
    created   BIGINT NOT NULL,
    updated   BIGINT NOT NULL
);
CREATE INDEX tables_by_holder ON tables (holder) WHERE holder IS NOT NULL;
CREATE INDEX playtests_by_rules ON tables (rules, created, finished) WHERE playtest = 1;

CREATE TABLE entries (
    table_id TEXT NOT NULL,
    version  BIGINT NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
);

CREATE TABLE members (
    table_id TEXT NOT NULL,
    device   TEXT NOT NULL,
    finished BIGINT NOT NULL,
    listed   BIGINT NOT NULL,
    PRIMARY KEY (table_id, device)
);
CREATE INDEX members_by_device ON members (device, finished, listed);

CREATE TABLE reviews (
    table_id TEXT PRIMARY KEY,
    body     TEXT NOT NULL
);

CREATE TABLE owners (
    hash    TEXT PRIMARY KEY,
    created BIGINT NOT NULL
);

CREATE TABLE servers (
    id   TEXT PRIMARY KEY,
    seen BIGINT NOT NULL
);

CREATE TABLE presence (
    table_id   TEXT NOT NULL,
    server     TEXT NOT NULL,
    seats      BIGINT NOT NULL,
    spectators BIGINT NOT NULL,
    PRIMARY KEY (table_id, server)
);
