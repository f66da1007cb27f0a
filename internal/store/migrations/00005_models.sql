-- From here on, the body of a study and of a batch may name models.

-- +goose Up
CREATE TABLE models (
    id   TEXT PRIMARY KEY, -- a hash of the body
    body BYTEA NOT NULL,
    used BIGINT NOT NULL
);

CREATE TABLE model_names (
    name     TEXT PRIMARY KEY,
    model_id TEXT NOT NULL,
    holder   TEXT NOT NULL -- 'owner', a study's id, or '' if the model may be cleaned up
);
CREATE INDEX model_names_by_model ON model_names (model_id);

-- +goose Down
DROP TABLE model_names;
DROP TABLE models;
