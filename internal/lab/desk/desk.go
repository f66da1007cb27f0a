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

// FileName returns what a study is called as a file, without the extension.
func FileName(game, id string) string { return fmt.Sprintf("%s-study-%.6s", game, id) }

func (d *Desk) plan(id string, order Order) (*lab.Plan, error) {
	plan, err := lab.Prepare(d.Games, order.Study)
	if err != nil {
		return nil, err
	}
	plan.Command = cmp.Or(order.Command, plan.Command, "lusory lab run "+FileName(order.Study.Game, id)+".yaml")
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

// An Entry is a study as a list shows it.
type Entry struct {
	ID       string       `json:"id"`
	Game     string       `json:"game"`
	Title    string       `json:"title"`
	State    string       `json:"state" jsonschema:"enum=waiting,enum=running,enum=done,enum=cancelled,enum=failed"`
	Progress lab.Progress `json:"progress"`
	Outcome  string       `json:"outcome"`  // its first finding, or why it failed
	Stopping bool         `json:"stopping"` // it is cancelled, and its leader has yet to save what it found
	Created  time.Time    `json:"created"`
}

func entryOf(row store.Study) Entry {
	e := Entry{ID: row.ID, Game: row.Game, Title: row.Title, State: row.State, Outcome: row.Outcome, Created: time.UnixMilli(row.Created).UTC()}
	_ = json.Unmarshal([]byte(row.Progress), &e.Progress) // it is only for show
	e.Stopping = row.State == store.StudyCancelled && row.Holder != ""
	if row.State == store.StudyOpen {
		if e.State = "running"; row.Holder == "" {
			e.State = "waiting"
		}
	}
	return e
}

func (d *Desk) entry(ctx context.Context, id string) (Entry, error) {
	row, err := d.Store.Study(ctx, id)
	return entryOf(row), err
}

// A Shelf is the studies that have been run, and those that come with the games.
type Shelf struct {
	Studies []Entry   `json:"studies"` // newest first
	BuiltIn []BuiltIn `json:"built_in"`
}

// A BuiltIn is a game's own study.
type BuiltIn struct {
	Game      string   `json:"game"`
	Questions []string `json:"questions"`
}

// Shelf lists the studies.
func (d *Desk) Shelf(ctx context.Context) (Shelf, error) {
	rows, err := d.Store.Studies(ctx, maxListed)
	shelf := Shelf{Studies: []Entry{}, BuiltIn: []BuiltIn{}}
	for _, row := range rows {
		shelf.Studies = append(shelf.Studies, entryOf(row))
	}
	for _, g := range d.Games {
		if study, err := lab.BuiltIn(d.Games, g.Name); err == nil {
			item := BuiltIn{Game: g.Name, Questions: []string{}}
			for _, step := range study.Steps {
				if step.Question != "" {
					item.Questions = append(item.Questions, step.Question)
				}
			}
			shelf.BuiltIn = append(shelf.BuiltIn, item)
		}
	}
	return shelf, err
}

// A Page is a study with what it has found.
type Page struct {
	Entry
	HTML     string           `json:"html"`     // the report, or "" until the study has stopped
	Rulesets []report.Ruleset `json:"rulesets"` // that it tried, for a table
}

// Page shows one study.
func (d *Desk) Page(ctx context.Context, id string) (Page, error) {
	entry, err := d.entry(ctx, id)
	if err != nil {
		return Page{}, err
	}
	page := Page{Entry: entry, Rulesets: []report.Ruleset{}}
	r, err := d.Report(ctx, id)
	if r == nil {
		return page, err
	}
	offered := map[string]bool{}
	for _, step := range r.Steps {
		for _, rules := range step.Rulesets {
			if key := fmt.Sprint(rules.Players, rules.Variant, rules.Options); !offered[key] {
				offered[key], page.Rulesets = true, append(page.Rulesets, rules)
			}
		}
	}
	var html strings.Builder
	err = r.WriteBody(&html)
	page.HTML = html.String()
	return page, err
}

// Report returns a study's report, or nil if it has none yet.
func (d *Desk) Report(ctx context.Context, id string) (*report.Report, error) {
	packed, err := d.Store.StudyReport(ctx, id)
	if err != nil || len(packed) == 0 {
		return nil, err
	}
	r := new(report.Report)
	if err := unpack(packed, r); err != nil {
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
	if json.Unmarshal(body, &order) != nil || order.Study == nil {
		return order, Refusal{errors.New("the saved study is damaged")}
	}
	return order, nil
}
