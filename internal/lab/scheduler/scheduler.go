// Package scheduler stores studies in the database, and runs them.
//
// One process at a time holds a study's lease, and is its leader. The leader runs the
// study's plan. For each batch it takes the stored result if there is one. Otherwise it
// plays the batch itself on SQLite, or queues it for the workers on PostgreSQL. So a new
// leader simply runs the plan from its start, and no finished batch is played twice.
package scheduler

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"lusory.example/internal/catalog"
	"lusory.example/internal/cmdline"
	"lusory.example/internal/lab/experiment"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/store"
	"lusory.example/internal/teach"
)

// The limits of a database's studies.
const (
	maxOpen   = 20
	maxListed = 200
)

// Config is what a scheduler is made from. Games and Store are required.
type Config struct {
	Games *catalog.Catalog
	Store *store.Store
	Log   *slog.Logger
	// Workers is how many batches this process plays at once. On PostgreSQL it may be 0.
	Workers int
	// Teacher gives the bots their models, and must have Store among its storages. Without it
	// they have none.
	Teacher *teach.Teacher
	// Busy, if set, reports whether more urgent work needs the processor.
	Busy func() bool
	// Pace, if set, returns the minutes that people take over a decision of a game, and in how many games.
	Pace func(ctx context.Context, db *store.Store, game string) (minutes float64, games int, err error)
	// Program replaces the fingerprint of this program's rules and bots.
	Program string
	// WorkerTimeout is how long a worker may be silent before its batch goes to another.
	WorkerTimeout time.Duration
}

// A Scheduler runs the studies stored in a database. Several processes may share one database.
type Scheduler struct {
	Config
	wake          chan struct{}
	sameBuildOnly bool // it leads only the studies that the same build began
}

// New makes a scheduler, which does nothing until Serve, Run or Work is called.
func New(config Config) *Scheduler {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.WorkerTimeout = cmp.Or(config.WorkerTimeout, 15*time.Second)
	return &Scheduler{Config: config, wake: make(chan struct{}, 1)}
}

// A Submission is a study as it is stored.
type Submission struct {
	Study   *studyfile.Study `json:"study"`
	Steps   []int            `json:"steps,omitempty"`   // only these, counted from 1
	Command string           `json:"command,omitempty"` // that reproduces it, if that is known
	Path    string           `json:"path,omitempty"`    // the study's Path, which is shown and never opened
	// Learns is false for a study that was stored before bots had models, which keeps its bots.
	Learns bool `json:"learns,omitempty"`
}

// A Refusal is an error in a submission or a stored study, and not in the database.
type Refusal struct{ error }

func (r Refusal) Unwrap() error { return r.error }

// FileName returns what a study is called as a file, without the extension.
func FileName(game, id string) string { return fmt.Sprintf("%s-study-%.6s", game, id) }

func (s *Scheduler) plan(id string, submission Submission) (*experiment.Plan, error) {
	submission.Study.Path = submission.Path
	if !submission.Learns {
		submission.Study.Model = studyfile.NoModel
	}
	plan, err := experiment.Prepare(s.Games, submission.Study)
	if err != nil {
		return nil, err
	}
	plan.Command = cmp.Or(submission.Command, plan.Command, cmdline.Program+" lab run "+FileName(submission.Study.Game, id)+".yaml")
	return plan, plan.Only(submission.Steps)
}

// Submit checks and saves a study, for whichever process is free to lead it.
func (s *Scheduler) Submit(ctx context.Context, submission Submission) (Entry, error) {
	id, _, err := s.add(ctx, submission, "")
	if err != nil {
		return Entry{}, err
	}
	s.wakeUp()
	return s.entry(ctx, id)
}

func (s *Scheduler) add(ctx context.Context, submission Submission, holder string) (string, *experiment.Plan, error) {
	id := store.NewID()
	submission.Learns = true
	plan, err := s.plan(id, submission)
	var models []string
	if err == nil && s.Teacher != nil {
		if models, err = plan.PinModels(ctx, s.Teacher, submission.Study); submission.Command != "" {
			submission.Command = plan.Command
		}
	}
	if err != nil {
		return "", nil, Refusal{err}
	}
	open, err := s.Store.OpenStudies(ctx)
	if err != nil {
		return "", nil, err
	}
	if len(open) >= maxOpen {
		return "", nil, Refusal{fmt.Errorf("%d studies are waiting already, which is the limit: cancel one, or wait for it", len(open))}
	}
	submission.Study.Pin(plan.Game())
	body, err := json.Marshal(submission)
	if err != nil {
		return "", nil, err
	}
	title := submission.Study.Title
	if title == "" {
		title = plan.Questions()[0]
	}
	row := store.Study{ID: id, Game: submission.Study.Game, Title: storable(title), Holder: holder}
	if holder != "" {
		row.Program = s.program()
	}
	// A leader may take the study up at once, so its models are stored before it and held after.
	if err := s.holdModels(ctx, id, models); err != nil {
		return "", nil, err
	}
	if err := s.Store.AddStudy(ctx, row, body); err != nil {
		return "", nil, err
	}
	return id, plan, s.holdModels(ctx, id, models)
}

// storable returns text as PostgreSQL takes it.
func storable(text string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", ""), "")
}

func (s *Scheduler) wakeUp() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// Resume has a cancelled or failed study carry on from its finished batches.
func (s *Scheduler) Resume(ctx context.Context, id string) error {
	defer s.wakeUp()
	return s.Store.ResumeStudy(ctx, id)
}

// Report returns a study's report, or nil if it has none yet.
func (s *Scheduler) Report(ctx context.Context, id string) (*report.Report, error) {
	packed, err := s.Store.StudyReport(ctx, id)
	if err != nil || len(packed) == 0 {
		return nil, err
	}
	r := new(report.Report)
	if err = unpack(packed, r); r.Format > report.Format {
		err = Refusal{studyfile.Newer("study's report", r.Format, report.Format)}
	}
	if err != nil {
		return nil, err
	}
	return r, nil
}

// NextStep returns the study that a flaw of a finished one proposes. Both count from 1.
func (s *Scheduler) NextStep(ctx context.Context, id string, step, flaw int) (Submission, error) {
	r, err := s.Report(ctx, id)
	if err != nil {
		return Submission{}, err
	}
	var next studyfile.Step
	at := -1
	if r != nil {
		at = slices.IndexFunc(r.Steps, func(section report.Section) bool { return section.Step == step })
	}
	if at < 0 || flaw < 1 || flaw > len(r.Steps[at].Flaws) || json.Unmarshal(r.Steps[at].Flaws[flaw-1].NextStep, &next) != nil {
		return Submission{}, Refusal{errors.New("the study's report has no such flaw")}
	}
	first, err := s.Submission(ctx, id)
	if err != nil {
		return Submission{}, err
	}
	first.Study.Title, first.Study.Play, first.Study.Steps = "", studyfile.Play{}, []studyfile.Step{next}
	return Submission{Study: first.Study, Path: first.Path}, nil
}

// Submission returns what a study asks.
func (s *Scheduler) Submission(ctx context.Context, id string) (Submission, error) {
	var submission Submission
	body, err := s.Store.StudyBody(ctx, id)
	if err != nil {
		return submission, err
	}
	switch err := json.Unmarshal(body, &submission); {
	case submission.Study != nil && submission.Study.Format > studyfile.Format:
		return submission, Refusal{studyfile.Newer("study", submission.Study.Format, studyfile.Format)}
	case err != nil || submission.Study == nil:
		return submission, Refusal{errors.New("the saved study is damaged")}
	}
	return submission, nil
}
