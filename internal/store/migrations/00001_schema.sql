-- Migrations run on SQLite and on PostgreSQL alike. They use only the types TEXT,
-- BIGINT, DOUBLE PRECISION and BYTEA, which a backup carries from one to the other.
-- Times are milliseconds since 1970.
--
-- The number of the last migration is also the version of the JSON in these tables. A
-- release that stores what an older one would misread adds a migration, if only an empty one.

-- +goose Up
CREATE TABLE rules (
    id   TEXT PRIMARY KEY, -- a hash of the body
    body TEXT NOT NULL
);

CREATE TABLE tables (
    id        TEXT PRIMARY KEY,
    rules_id  TEXT NOT NULL,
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
CREATE INDEX playtests_by_rules ON tables (rules_id, created, finished) WHERE playtest = 1;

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
    server_id  TEXT NOT NULL,
    seats      BIGINT NOT NULL,
    spectators BIGINT NOT NULL,
    PRIMARY KEY (table_id, server_id)
);

CREATE TABLE studies (
    id       TEXT PRIMARY KEY,
    game     TEXT NOT NULL,
    title    TEXT NOT NULL,
    body     TEXT NOT NULL,
    state    TEXT NOT NULL,
    holder   TEXT NOT NULL,   -- the process that leads it, or ''
    program  TEXT NOT NULL,   -- the fingerprint of that process
    seen     BIGINT NOT NULL, -- when its holder was last heard from
    progress TEXT NOT NULL,
    outcome  TEXT NOT NULL,   -- its first finding, or why it failed
    report   BYTEA,
    created  BIGINT NOT NULL
);
CREATE INDEX studies_by_age ON studies (created);
CREATE INDEX open_studies ON studies (created) WHERE state = 'open';

-- A study's batches are kept until it has its report.
CREATE TABLE batches (
    study_id TEXT NOT NULL,
    number   BIGINT NOT NULL,
    hash     TEXT NOT NULL,   -- of what was asked, and of the program that asked
    ticket   TEXT NOT NULL,   -- of the one job that may play it
    seen     BIGINT NOT NULL, -- when that job was last heard from
    body     BYTEA,           -- what a worker is to play
    result   BYTEA,
    PRIMARY KEY (study_id, number)
);
