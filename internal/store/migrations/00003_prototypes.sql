-- From here on, the rules of a table and the body of a study may hold a prototype's source.

-- +goose Up
CREATE TABLE files (
    hash TEXT PRIMARY KEY, -- SHA-256 of the body
    body BYTEA NOT NULL
);

CREATE TABLE versions (
    name    TEXT NOT NULL,   -- of the prototype
    version TEXT NOT NULL,
    number  BIGINT NOT NULL, -- of its latest save, from 1; the highest is the current version
    summary TEXT NOT NULL,   -- JSON for lists, so that they load no game
    created BIGINT NOT NULL,
    PRIMARY KEY (name, version)
);
CREATE UNIQUE INDEX versions_in_order ON versions (name, number);

CREATE TABLE version_files (
    name    TEXT NOT NULL,
    version TEXT NOT NULL,
    path    TEXT NOT NULL,
    hash    TEXT NOT NULL,
    PRIMARY KEY (name, version, path)
);
CREATE INDEX version_files_by_hash ON version_files (hash);

-- +goose Down
DROP TABLE version_files;
DROP TABLE versions;
DROP TABLE files;
