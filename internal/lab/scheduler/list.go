package scheduler

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"lusory.example/internal/lab/experiment"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/store"
)

// An Entry is a study as a list shows it.
type Entry struct {
	ID       string              `json:"id"`
	Game     string              `json:"game"`
	Title    string              `json:"title"`
	State    string              `json:"state" jsonschema:"enum=waiting,enum=running,enum=done,enum=cancelled,enum=failed"`
	Progress experiment.Progress `json:"progress"`
	Outcome  string              `json:"outcome"`  // its first finding, or why it failed
	Stopping bool                `json:"stopping"` // it is cancelled, and its leader has yet to save what it found
	Created  time.Time           `json:"created"`
	Of       *Subject            `json:"of,omitempty"`
}

// A Subject is the save of a studio's item that a study plays.
type Subject struct {
	Item   string `json:"item"`
	Title  string `json:"title"`
	Number int    `json:"number"`
}

func entryOf(row store.Study) Entry {
	e := Entry{ID: row.ID, Game: row.Game, Title: row.Title, State: row.State, Outcome: row.Outcome, Created: time.UnixMilli(row.Created).UTC()}
	_ = json.Unmarshal([]byte(row.Progress), &e.Progress) // it is only displayed
	e.Stopping = row.State == store.StudyCancelled && row.Holder != ""
	if row.State == store.StudyOpen {
		if e.State = "running"; row.Holder == "" {
			e.State = "waiting"
		}
	}
	return e
}

func (s *Scheduler) entry(ctx context.Context, id string) (Entry, error) {
	row, err := s.Store.Study(ctx, id)
	return entryOf(row), err
}

// Findings returns a study with its headlines, which it has once it has stopped.
func (s *Scheduler) Findings(ctx context.Context, id string) (Entry, []string, error) {
	entry, err := s.entry(ctx, id)
	if err != nil {
		return entry, nil, err
	}
	r, err := s.Report(ctx, id)
	if r == nil {
		return entry, []string{}, err
	}
	return entry, append([]string{}, r.Findings...), err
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

// List lists the studies.
func (s *Scheduler) List(ctx context.Context) (Shelf, error) {
	rows, err := s.Store.Studies(ctx, maxListed)
	shelf := Shelf{Studies: []Entry{}, BuiltIn: []BuiltIn{}}
	for _, row := range rows {
		shelf.Studies = append(shelf.Studies, entryOf(row))
	}
	for _, g := range s.Games.Compiled() {
		if study, err := studyfile.BuiltIn(s.Games, g.Name); err == nil {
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
	Version  string           `json:"version,omitempty"` // of a prototype, once there is a report
	HTML     string           `json:"html"`              // the report, or "" until the study has stopped
	Rulesets []report.Ruleset `json:"rulesets"`          // that it tried, which the page offers to play
	Changes  []report.Change  `json:"changes,omitempty"` // that a step of the kind "balance" proposes
}

// Page shows one study.
func (s *Scheduler) Page(ctx context.Context, id string) (Page, error) {
	entry, err := s.entry(ctx, id)
	if err != nil {
		return Page{}, err
	}
	page := Page{Entry: entry, Rulesets: []report.Ruleset{}}
	r, err := s.Report(ctx, id)
	if r == nil {
		return page, err
	}
	page.Version = r.Version
	offered := map[string]bool{}
	for _, step := range r.Steps {
		if page.Changes == nil && len(step.Changes) > 0 {
			page.Changes = step.Changes
		}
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
