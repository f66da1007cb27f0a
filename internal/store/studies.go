package store

import (
	"context"
	"database/sql"
	"errors"
	"strconv"
	"time"
)

// The states of a study. An open one is waiting, or running if it has a holder.
const (
	StudyOpen      = "open"
	StudyDone      = "done"
	StudyCancelled = "cancelled"
	StudyFailed    = "failed"
)

// studyLease is how long a process keeps a study without renewing it.
const studyLease = 8 * time.Second

// A Study is a saved study, without its body and report.
type Study struct {
	ID, Game, Title   string
	State, Holder     string
	Program           string
	Progress, Outcome string
	Created           int64 // milliseconds since 1970
}

func (s *Study) fields() []any {
	return []any{&s.ID, &s.Game, &s.Title, &s.State, &s.Holder, &s.Program, &s.Progress, &s.Outcome, &s.Created}
}

// unheld is the SQL condition for a study that has no holder, or whose holder's lease has run out.
func (s *Store) unheld() string {
	return `(holder = '' OR seen < ` + s.engine.now() + ` - ` + strconv.FormatInt(studyLease.Milliseconds(), 10) + `)`
}

func (s *Store) selectStudies(ctx context.Context, rest string, args ...any) ([]Study, error) {
	return collect(ctx, s.reader, (*Study).fields, `SELECT id, game, title, state, CASE WHEN `+s.unheld()+` THEN '' ELSE holder END,
		program, progress, outcome, created FROM studies `+rest, args...)
}

// changeOne runs a statement that must change a row, or returns ErrNotFound.
func (s *Store) changeOne(ctx context.Context, statement string, args ...any) error {
	result, err := s.writer.ExecContext(ctx, statement, args...)
	if err != nil {
		return err
	}
	if changed, err := result.RowsAffected(); err != nil || changed > 0 {
		return err
	}
	return ErrNotFound
}

// AddStudy saves an open study. With a holder, it is that process's from the start.
func (s *Store) AddStudy(ctx context.Context, study Study, body []byte) error {
	return s.changeOne(ctx, `INSERT INTO studies (id, game, title, body, state, holder, program, seen, progress, outcome, created)
		VALUES ($1, $2, $3, $4, 'open', $5, $6, `+s.engine.now()+`, '{}', '', `+s.engine.now()+`)`,
		study.ID, study.Game, study.Title, string(body), study.Holder, study.Program)
}

// Studies returns the newest studies.
func (s *Store) Studies(ctx context.Context, most int) ([]Study, error) {
	return s.selectStudies(ctx, `ORDER BY created DESC, id LIMIT $1`, most)
}

// OpenStudies returns the studies that are waiting or running, oldest first.
func (s *Store) OpenStudies(ctx context.Context) ([]Study, error) {
	return s.selectStudies(ctx, `WHERE state = 'open' ORDER BY created, id`)
}

// Study returns one study.
func (s *Store) Study(ctx context.Context, id string) (Study, error) {
	found, err := s.selectStudies(ctx, `WHERE id = $1`, id)
	if err != nil {
		return Study{}, err
	}
	if len(found) == 0 {
		return Study{}, ErrNotFound
	}
	return found[0], nil
}

// StudyBody returns what a study asks.
func (s *Store) StudyBody(ctx context.Context, id string) ([]byte, error) {
	return one[[]byte](ctx, s.reader, `SELECT body FROM studies WHERE id = $1`, id)
}

// StudyReport returns a study's report, which is empty until it has stopped.
func (s *Store) StudyReport(ctx context.Context, id string) ([]byte, error) {
	return one[[]byte](ctx, s.reader, `SELECT report FROM studies WHERE id = $1`, id)
}

// ClaimStudy makes a process the holder of an open study that has none, or a silent
// one. It returns ErrNotFound if another has it.
func (s *Store) ClaimStudy(ctx context.Context, id, holder, program string) error {
	return s.changeOne(ctx, `UPDATE studies SET holder = $2, program = $3, seen = `+s.engine.now()+` WHERE id = $1 AND state = 'open'
		AND `+s.unheld(), id, holder, program)
}

// RenewStudy notes a study's progress. It returns ErrNotFound once the holder should stop.
func (s *Store) RenewStudy(ctx context.Context, id, holder, progress string) error {
	return s.changeOne(ctx, `UPDATE studies SET progress = $3, seen = `+s.engine.now()+` WHERE id = $1 AND holder = $2 AND state = 'open'`,
		id, holder, progress)
}

// ReleaseStudy clears a study's holder. It stores the report so far, which the holder
// passes if the study was cancelled.
func (s *Store) ReleaseStudy(ctx context.Context, id, holder string, report []byte) error {
	return s.changeOne(ctx, `UPDATE studies SET holder = '', report = $3 WHERE id = $1 AND holder = $2`, id, holder, report)
}

// EndStudy saves how a study came out. A study that is done needs its batches no more.
func (s *Store) EndStudy(ctx context.Context, study Study, report []byte) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `UPDATE studies SET state = $3, progress = $4, outcome = $5, report = $6, holder = ''
			WHERE id = $1 AND holder = $2`, study.ID, study.Holder, study.State, study.Progress, study.Outcome, report)
		if err == nil {
			_, err = tx.ExecContext(ctx, `DELETE FROM batches WHERE study_id IN (SELECT id FROM studies WHERE id = $1 AND state = 'done')`, study.ID)
		}
		return err
	})
}

// CancelStudy stops an open study. Its finished batches stay.
func (s *Store) CancelStudy(ctx context.Context, id string) error {
	return s.changeOne(ctx, `UPDATE studies SET state = CASE state WHEN 'open' THEN 'cancelled' ELSE state END WHERE id = $1`, id)
}

// ResumeStudy opens a cancelled or failed study again.
func (s *Store) ResumeStudy(ctx context.Context, id string) error {
	err := s.changeOne(ctx, `UPDATE studies SET state = 'open', holder = '', outcome = '', report = NULL
		WHERE id = $1 AND state IN ('cancelled', 'failed')`, id)
	if errors.Is(err, ErrNotFound) {
		_, err = s.Study(ctx, id)
	}
	return err
}

// DeleteStudy forgets a study.
func (s *Store) DeleteStudy(ctx context.Context, id string) error {
	if err := s.changeOne(ctx, `DELETE FROM studies WHERE id = $1`, id); err != nil {
		return err
	}
	_, err := s.writer.ExecContext(ctx, `DELETE FROM batches WHERE study_id = $1`, id)
	if err == nil {
		_, err = s.writer.ExecContext(ctx, `DELETE FROM save_studies WHERE study_id = $1`, id)
	}
	return err
}
