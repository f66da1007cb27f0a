// Package desk keeps studies in the store, and sees them through.
//
// One process at a time leads a study: it runs the study's plan, and has each batch
// that has no stored result played, by itself on SQLite and by any worker on
// PostgreSQL. So a study that changes hands is simply run again from its start.
package desk

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"lusory.example/internal/lab"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/record"
	"lusory.example/internal/store"
)

// The limits of a database's studies.
const (
	maxOpen   = 20
	maxListed = 200
)

// Config is what a desk is made from. Games and Store are required.
type Config struct {
	Games record.Catalog
	Store *store.Store
	Log   *slog.Logger
	// Workers is how many batches this process plays at once. On PostgreSQL it may be 0.
	Workers int
	// Busy, if set, reports whether more urgent work needs the processor.
	Busy func() bool
	// Program stands in for the fingerprint of this program's rules and bots.
	Program string
	// Patience is how long a worker may be silent before its batch goes to another.
	Patience time.Duration
}

// A Desk is one process's hand in a database's studies.
type Desk struct {
	Config
	wake     chan struct{}
	onlyOurs bool // it leads only the studies that this very program began
}

// New makes a desk. It does nothing until it is told to.
func New(config Config) *Desk {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.Patience = cmp.Or(config.Patience, 15*time.Second)
	return &Desk{Config: config, wake: make(chan struct{}, 1)}
}

// An Order is a study as it is stored.
type Order struct {
	Study   *lab.Study `json:"study"`
	Steps   []int      `json:"steps,omitempty"`   // only these, counted from 1
	Command string     `json:"command,omitempty"` // that reproduces it, if its maker knows
}

// A Refusal is an order that was not taken, through no fault of the database.
type Refusal struct{ error }

func (r Refusal) Unwrap() error { return r.error }

// FileName returns what a study is called as a file, without the extension.
func FileName(game, id string) string { return fmt.Sprintf("%s-study-%.6s", game, id) }

func (d *Desk) plan(id string, order Order) (*lab.Plan, error) {
	plan, err := lab.Prepare(d.Games, order.Study)
	if err != nil {
		return nil, err
	}
	plan.Command = cmp.Or(order.Command, plan.Command, lab.Program+" lab run "+FileName(order.Study.Game, id)+".yaml")
	return plan, plan.Only(order.Steps)
}

// Submit checks and saves a study, for whichever process is free to lead it.
func (d *Desk) Submit(ctx context.Context, order Order) (Entry, error) {
	id, _, err := d.add(ctx, order, "")
	if err != nil {
		return Entry{}, err
	}
	d.rouse()
	return d.entry(ctx, id)
}

func (d *Desk) add(ctx context.Context, order Order, holder string) (string, *lab.Plan, error) {
	id := store.NewID()
	plan, err := d.plan(id, order)
	if err != nil {
		return "", nil, Refusal{err}
	}
	open, err := d.Store.OpenStudies(ctx)
	if err != nil {
		return "", nil, err
	}
	if len(open) >= maxOpen {
		return "", nil, Refusal{fmt.Errorf("%d studies are waiting already, which is the limit: cancel one, or wait for it", len(open))}
	}
	body, err := json.Marshal(order)
	if err != nil {
		return "", nil, err
	}
	title := order.Study.Title
	if title == "" {
		title = plan.Questions()[0]
	}
	row := store.Study{ID: id, Game: order.Study.Game, Title: storable(title), Holder: holder}
	if holder != "" {
		row.Program = d.program()
	}
	return id, plan, d.Store.AddStudy(ctx, row, body)
}

// storable returns text as PostgreSQL takes it.
func storable(text string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", ""), "")
}

func (d *Desk) rouse() {
	select {
	case d.wake <- struct{}{}:
	default:
	}
}

// Resume has a cancelled or failed study carry on from its finished batches.
func (d *Desk) Resume(ctx context.Context, id string) error {
	defer d.rouse()
	return d.Store.ResumeStudy(ctx, id)
}

// Report returns a study's report, or nil if it has none yet.
func (d *Desk) Report(ctx context.Context, id string) (*report.Report, error) {
	packed, err := d.Store.StudyReport(ctx, id)
	if err != nil || len(packed) == 0 {
		return nil, err
	}
	r := new(report.Report)
	if err = unpack(packed, r); r.Format > report.Format {
		err = Refusal{lab.Newer("study's report", r.Format, report.Format)}
	}
	if err != nil {
		return nil, err
	}
	return r, nil
}

// Order returns what a study asks.
func (d *Desk) Order(ctx context.Context, id string) (Order, error) {
	var order Order
	body, err := d.Store.StudyBody(ctx, id)
	if err != nil {
		return order, err
	}
	switch err := json.Unmarshal(body, &order); {
	case order.Study != nil && order.Study.Format > lab.Format:
		return order, Refusal{lab.Newer("study", order.Study.Format, lab.Format)}
	case err != nil || order.Study == nil:
		return order, Refusal{errors.New("the saved study is damaged")}
	}
	return order, nil
}
