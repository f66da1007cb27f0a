package store

import (
	"context"
	"database/sql"
)

// MaxCachedModels is how many models are kept besides those that have a holder.
const MaxCachedModels = 300

// OwnerHolds is the holder of a model that stays until its name is forgotten. Any other holder
// is a study's id, and lets go once that study is done or deleted.
const OwnerHolds = "owner"

// Model returns the file of a model, and notes that it was used.
func (s *Store) Model(ctx context.Context, id string) (string, error) {
	body, err := one[[]byte](ctx, s.reader, `SELECT body FROM models WHERE id = $1`, id)
	if err == nil {
		// This only orders the clean-up, so a database that cannot be written still serves.
		_, _ = s.writer.ExecContext(ctx, `UPDATE models SET used = `+s.engine.now()+` WHERE id = $1`, id)
	}
	return string(body), err
}

// ModelNamed returns the id of the model that a name leads to.
func (s *Store) ModelNamed(ctx context.Context, name string) (string, error) {
	return one[string](ctx, s.reader, `SELECT model_id FROM model_names WHERE name = $1`, name)
}

// PutModel stores a model's file, and points some names at it. It then deletes the least
// recently used models beyond the limit.
func (s *Store) PutModel(ctx context.Context, id, file, holder string, names ...string) error {
	// Alone, so that no model is cleaned up just as it gets a holder.
	return s.transactAlone(ctx, "models", func(tx *sql.Tx) (err error) {
		run := func(statement string, args ...any) {
			if err == nil {
				_, err = tx.ExecContext(ctx, statement, args...)
			}
		}
		run(`INSERT INTO models (id, body, used) VALUES ($1, $2, `+s.engine.now()+`)
			ON CONFLICT (id) DO UPDATE SET body = excluded.body, used = excluded.used`, id, []byte(file))
		for _, name := range names {
			run(`INSERT INTO model_names (name, model_id, holder) VALUES ($1, $2, $3)
				ON CONFLICT (name) DO UPDATE SET model_id = excluded.model_id, holder = excluded.holder`, name, id, holder)
		}
		run(`DELETE FROM model_names WHERE holder NOT IN ('', $1) AND holder NOT IN (SELECT id FROM studies WHERE state <> 'done')`, OwnerHolds)
		const unheld = `id NOT IN (SELECT model_id FROM model_names WHERE holder <> '')`
		run(`DELETE FROM models WHERE `+unheld+` AND id NOT IN
			(SELECT id FROM models WHERE `+unheld+` ORDER BY id = $1 DESC, used DESC LIMIT $2)`, id, MaxCachedModels)
		run(`DELETE FROM model_names WHERE model_id NOT IN (SELECT id FROM models)`)
		return err
	})
}

// HoldModel stores a model, and keeps it for as long as a stored study may need it.
func (s *Store) HoldModel(ctx context.Context, study, id, file string) error {
	return s.PutModel(ctx, id, file, study, "study-"+study+"-"+id)
}

// ForgetModelName removes a name. Its model stays until it is cleaned up.
func (s *Store) ForgetModelName(ctx context.Context, name string) error {
	return s.changeOne(ctx, `DELETE FROM model_names WHERE name = $1`, name)
}
