-- +goose Up
-- 1 if someone other than the owner made the table, so that it may expire. Who made an
-- older table is not known, so it is kept.
ALTER TABLE tables ADD COLUMN visitor BIGINT NOT NULL DEFAULT 0;
-- How many servers in a row took the table over and did not get on with it: see crashes.go.
ALTER TABLE tables ADD COLUMN crashes BIGINT NOT NULL DEFAULT 0;
-- 1 if the game was played to its end by the rules, and nobody resigned.
ALTER TABLE tables ADD COLUMN completed BIGINT NOT NULL DEFAULT 0;

-- A quote in a player's text is escaped, so these patterns match only JSON names.
UPDATE tables SET completed = 1 WHERE playtest = 1 AND listing LIKE '%"result":{%'
    AND listing NOT LIKE '%"cut_short":true%' AND listing NOT LIKE '%"unfinished":true%' AND listing NOT LIKE '%"resigned":true%';

CREATE INDEX tables_by_rules ON tables (rules_id);
CREATE INDEX visitors_tables ON tables (updated) WHERE visitor = 1;
DROP INDEX playtests_by_rules;
CREATE INDEX playtests_by_rules ON tables (rules_id, created, finished, completed) WHERE playtest = 1;

-- +goose Down
-- This runs only on an empty database, so that an older backup can be restored into it.
DROP INDEX playtests_by_rules;
CREATE INDEX playtests_by_rules ON tables (rules_id, created, finished) WHERE playtest = 1;
DROP INDEX visitors_tables;
DROP INDEX tables_by_rules;
ALTER TABLE tables DROP COLUMN completed;
ALTER TABLE tables DROP COLUMN crashes;
ALTER TABLE tables DROP COLUMN visitor;
