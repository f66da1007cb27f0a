-- +goose Up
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
    study  TEXT NOT NULL,
    number BIGINT NOT NULL,
    hash   TEXT NOT NULL,   -- of what was asked, and of the program that asked
    ticket TEXT NOT NULL,   -- of the one job that may play it
    seen   BIGINT NOT NULL, -- when that job was last heard from
    body   BYTEA,           -- what a worker is to play
    result BYTEA,
    PRIMARY KEY (study, number)
);
