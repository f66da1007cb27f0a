-- An item is a prototype, a deck or a set of sheets. All its saves are kept, even those that
-- do not load. From here on, versions has only a prototype's saves that do, and version_files
-- only their sources.

-- +goose Up
CREATE TABLE items (
    name     TEXT PRIMARY KEY,
    kind     TEXT NOT NULL,
    game     TEXT NOT NULL,
    testers  TEXT NOT NULL,  -- the token of the testers' link, or ''
    folder   TEXT NOT NULL,  -- that "lusory open" follows
    followed BIGINT NOT NULL -- when it last said so
);

CREATE TABLE saves (
    name    TEXT NOT NULL,
    number  BIGINT NOT NULL,
    version TEXT NOT NULL, -- '' if it does not load
    label   TEXT NOT NULL,
    details TEXT NOT NULL, -- JSON for lists, so that they read no file
    created BIGINT NOT NULL,
    PRIMARY KEY (name, number)
);
CREATE INDEX saves_by_version ON saves (version);

-- One row serves all the saves in a row that have the same file.
CREATE TABLE save_files (
    name       TEXT NOT NULL,
    path       TEXT NOT NULL,
    first_save BIGINT NOT NULL,
    last_save  BIGINT NOT NULL, -- 2147483647 while the latest save has it
    hash       TEXT NOT NULL,
    bytes      BIGINT NOT NULL,
    PRIMARY KEY (name, path, first_save)
);
CREATE INDEX save_files_by_hash ON save_files (hash);

CREATE TABLE save_studies (
    study_id TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    number   BIGINT NOT NULL
);

INSERT INTO items (name, kind, game, testers, folder, followed) SELECT DISTINCT name, 'prototype', name, '', '', 0 FROM versions;
INSERT INTO saves (name, number, version, label, details, created) SELECT name, number, version, '', summary, created FROM versions;
INSERT INTO save_files (name, path, first_save, last_save, hash, bytes)
    SELECT v.name, f.path, v.number,
        CASE WHEN v.number = (SELECT MAX(number) FROM versions WHERE name = v.name) THEN 2147483647 ELSE v.number END,
        f.hash, (SELECT LENGTH(body) FROM files WHERE hash = f.hash)
    FROM versions v JOIN version_files f ON f.name = v.name AND f.version = v.version WHERE f.path NOT LIKE '/%';
DELETE FROM version_files WHERE path NOT LIKE '/%';

-- +goose Down
-- This runs only on an empty database, so that an older backup can be restored into it.
DROP TABLE save_studies;
DROP TABLE save_files;
DROP TABLE saves;
DROP TABLE items;
