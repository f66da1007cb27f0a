package lab

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
)

// A Runner says where a plan's games are played, and who hears of them.
type Runner struct {
	// Workers is how many batches are under way at once.
	Workers int
	// Play, if set, stands in for playing a batch in this process.
	Play func(context.Context, batch.Batch) ([]batch.Sheet, error)
	// Progress, if set, is called from the goroutine that called Run.
	Progress func(Progress)
	// CSV, if set, gets a row a game.
	CSV io.Writer
	// Records asks for the example games' records in the report.
	Records bool
}

// Progress is how far a study has come. An adaptive step cannot say how many games
// it will play in all, so Done and Total are of the round under way.
type Progress struct {
	Step  int    `json:"step"` // from 1
	Steps int    `json:"steps"`
	Doing string `json:"doing"`
	Done  int    `json:"done"`
	Total int    `json:"total"`
	Games int    `json:"games"` // in the whole study so far
}

// A session is one run of a plan.
type session struct {
	Runner
	ctx      context.Context
	plan     *Plan
	batches  int // numbered so far
	progress Progress
	rows     *rowWriter
}

// Run answers the study. If ctx ends first, it returns ctx's error and a report of
// what had been answered by then.
func (p *Plan) Run(ctx context.Context, runner Runner) (*report.Report, error) {
	s := &session{Runner: runner, ctx: ctx, plan: p, progress: Progress{Steps: len(p.steps)}}
	if s.Play == nil {
		s.Play = func(ctx context.Context, b batch.Batch) ([]batch.Sheet, error) { return b.Play(ctx, p.games, nil) }
	}
	if runner.CSV != nil {
		s.rows = newRowWriter(runner.CSV, p)
	}
	r := &report.Report{
		Heading: report.Heading{Format: report.Format, Game: p.game.Name, Title: p.Title, Caveat: report.Caveat},
		Command: p.commandFor(p.steps...), Findings: []string{}, Steps: []report.Section{},
	}
	var err error
	for i, step := range p.steps {
		s.progress.Step = i + 1
		if err = s.answer(step, r); err != nil {
			break
		}
	}
	if s.rows != nil {
		if err := s.rows.flush(); err != nil {
			return nil, fmt.Errorf("writing CSV: %w", err)
		}
	}
	if err != nil && ctx.Err() == nil {
		return nil, err
	}
	r.Interrupted = err != nil
	if r.Interrupted {
		return r, ctx.Err()
	}
	return r, nil
}

// answer adds a step's section to the report, if it found anything before an error.
func (s *session) answer(step *step, r *report.Report) error {
	w := &work{session: s, step: step, met: map[string]bool{}}
	w.section = report.Section{
		Step: step.number, Do: step.Do, Question: step.Question, Setup: step.describe(), Seed: *step.Seed,
		Command: cmp.Or(step.command(), s.plan.commandFor(step)),
	}
	err := step.answer(w)
	if err == nil && *step.Confirm {
		err = w.confirm()
	}
	if len(w.findings) == 0 {
		return err
	}
	w.mindTheEndings()
	w.mindTheUnfinished()
	if recordErr := w.publish(); err == nil {
		err = recordErr
	}
	r.Games += w.section.Games
	r.Steps = append(r.Steps, w.section)
	for _, finding := range w.section.Evidence {
		if finding.Headline {
			r.Findings = append(r.Findings, finding.Text)
		}
	}
	return err
}
