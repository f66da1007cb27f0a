package store

import "context"

// A Batch names one batch of a study.
type Batch struct {
	Study  string `json:"study"`
	Number int    `json:"number"`
	Hash   string `json:"hash"`
	Ticket string `json:"ticket"`
}

// BatchResult returns a batch's result, or ErrNotFound if it has none for that hash.
func (s *Store) BatchResult(ctx context.Context, b Batch) ([]byte, error) {
	return one[[]byte](ctx, s.reader, `SELECT result FROM batches WHERE study_id = $1 AND number = $2 AND hash = $3 AND result IS NOT NULL`,
		b.Study, b.Number, b.Hash)
}

// PutBatch saves a batch of an open study, with its result or with a body for a worker.
func (s *Store) PutBatch(ctx context.Context, b Batch, body, result []byte) error {
	return s.changeOne(ctx, `INSERT INTO batches (study_id, number, hash, ticket, seen, body, result)
		SELECT id, $2, $3, $4, `+s.engine.now()+`, $5, $6 FROM studies WHERE id = $1 AND state = 'open'
		ON CONFLICT (study_id, number) DO UPDATE SET hash = excluded.hash, ticket = excluded.ticket, seen = excluded.seen, body = excluded.body,
			result = CASE WHEN batches.hash = excluded.hash THEN COALESCE(batches.result, excluded.result) ELSE excluded.result END`,
		b.Study, b.Number, b.Hash, b.Ticket, body, result)
}

// TouchBatch records that a worker is still playing a batch, and returns its body. It
// returns ErrNotFound once the batch is finished, belongs to another job, or is no longer
// wanted.
func (s *Store) TouchBatch(ctx context.Context, b Batch) ([]byte, error) {
	return one[[]byte](ctx, s.writer, `UPDATE batches SET seen = `+s.engine.now()+`
		WHERE study_id = $1 AND number = $2 AND ticket = $3 AND result IS NULL
		AND EXISTS (SELECT 1 FROM studies WHERE id = $1 AND state = 'open') RETURNING body`, b.Study, b.Number, b.Ticket)
}

// FinishBatch saves a worker's result. Of two results for one batch, the first stays.
func (s *Store) FinishBatch(ctx context.Context, b Batch, result []byte) error {
	_, err := s.writer.ExecContext(ctx, `UPDATE batches SET result = $4, body = NULL
		WHERE study_id = $1 AND number = $2 AND hash = $3 AND result IS NULL`, b.Study, b.Number, b.Hash, result)
	return err
}

// A BatchState is how a batch that went to the workers stands.
type BatchState struct {
	Number   int
	Finished bool
	Silence  int64 // milliseconds since its job was heard from
}

// BatchStates looks at some batches of a shared store.
func (s *Store) BatchStates(ctx context.Context, study string, numbers []int) ([]BatchState, error) {
	return collect(ctx, s.reader, func(b *BatchState) []any { return []any{&b.Number, &b.Finished, &b.Silence} },
		`SELECT number, result IS NOT NULL, `+s.engine.now()+` - seen FROM batches WHERE study_id = $1 AND number = ANY($2)`, study, numbers)
}
