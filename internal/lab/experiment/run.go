package experiment

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"

	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/wording"
	"lusory.example/internal/teach"
)

// A Runner says where a plan's games are played, and where progress and rows go.
type Runner struct {
	// Workers is how many batches are under way at once.
	Workers int
	// Play, if set, is called for each batch, in place of playing it in this process.
	Play func(context.Context, batch.Batch) ([]batch.Totals, error)
	// Progress, if set, is called from the goroutine that called Run.
	Progress func(Progress)
	// CSV, if set, gets a row a game.
	CSV io.Writer
	// Records asks for the example games' records in the report.
	Records bool
	// Teacher, if set, gives the bots models. Without it a step that names no bots has easy ones.
	Teacher *teach.Teacher
	// Pace, if people have played the game, lets lengths be given in minutes too.
	Pace Pace
}

// A Pace is how fast people play a game.
type Pace struct {
	MinutesAMove float64
	Games        int // that it rests on
}

func (p Pace) basis() string {
	return "At the pace of " + wording.Counted(p.Games, "game") + " that people played"
}

func (p Pace) minutes(moves float64) string {
	return wording.Counted(max(int(math.Round(moves*p.MinutesAMove)), 1), "minute")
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

// A studyRun is one run of a plan.
type studyRun struct {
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
	s := &studyRun{Runner: runner, ctx: ctx, plan: p, progress: Progress{Steps: len(p.steps)}}
	if s.Play == nil {
		s.Play = func(ctx context.Context, b batch.Batch) ([]batch.Totals, error) { return b.Play(ctx, p.game, nil) }
	}
	play := s.Play
	s.Play = func(ctx context.Context, b batch.Batch) ([]batch.Totals, error) {
		b.Source = p.game.Source
		return play(ctx, b)
	}
	if runner.CSV != nil {
		s.rows = newRowWriter(runner.CSV, p)
	}
	r := &report.Report{
		Heading: report.Heading{Format: report.Format, Game: p.game.Name, Version: p.game.Version, Title: p.Title, Caveat: report.Caveat},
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
func (s *studyRun) answer(step *step, r *report.Report) error {
	run := &stepRun{studyRun: s, step: step, observed: map[string]bool{}}
	if err := run.teach(); err != nil {
		return err
	}
	step = run.step
	run.section = report.Section{
		Step: step.number, Do: step.Do, Question: step.Question, Setup: step.describe() + run.describeModels(), Seed: *step.Seed,
		Command: cmp.Or(step.command(), s.plan.commandFor(step)), Model: run.section.Model, Taught: run.section.Taught,
	}
	err := step.answer(run)
	if err == nil && (step.Confirm == nil || *step.Confirm) {
		err = run.confirm()
	}
	if len(run.findings) == 0 {
		return err
	}
	run.reportUnseenEndings()
	run.reportFailedAndUnfinished()
	if run.conclude != nil {
		run.conclude()
	}
	if recordErr := run.publish(); err == nil {
		err = recordErr
	}
	r.Games += run.section.Games
	r.Steps = append(r.Steps, run.section)
	if run.section.Flaws != nil {
		r.Flaws = append(append([]report.Flaw{}, r.Flaws...), run.section.Flaws...)
	}
	for _, finding := range run.section.Evidence {
		if finding.Headline {
			r.Findings = append(r.Findings, finding.Text)
		}
	}
	return err
}
