// Package gameinfo describes games to people and programs: the command line and the
// API give the same description, made from a game's one declaration.
package gameinfo

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lusory.example/game"
)

// A Summary is a game as a list shows it.
type Summary struct {
	Name         string `json:"name"`
	Title        string `json:"title"`
	Summary      string `json:"summary"`
	Credit       string `json:"credit"`
	Shelf        string `json:"shelf,omitempty"`
	MinPlayers   int    `json:"min_players"`
	MaxPlayers   int    `json:"max_players"`
	UsualPlayers int    `json:"usual_players"`
	Secrets      bool   `json:"secrets"`
	Together     bool   `json:"together,omitempty"` // all players win, or none does
	Version      string `json:"version,omitempty"`  // of a prototype
}

// Summarize describes a game briefly.
func Summarize(g *game.Game) Summary {
	return Summary{
		Name: g.Name, Title: g.Title, Summary: g.Summary, Credit: g.Credit, Shelf: g.Shelf,
		MinPlayers: g.MinPlayers, MaxPlayers: g.MaxPlayers, UsualPlayers: cmp.Or(g.UsualPlayers, g.MinPlayers),
		Secrets: g.Secrets, Together: g.Together, Version: g.Version,
	}
}

// Summaries describes a list of games.
func Summaries(games []*game.Game) []Summary {
	list := make([]Summary, len(games))
	for i, g := range games {
		list[i] = Summarize(g)
	}
	return list
}

// Details are a game in full, under one ruleset.
type Details struct {
	Summary
	Revision  int            `json:"revision"`
	Players   int            `json:"players"`
	Primer    []string       `json:"primer"`
	Options   []Option       `json:"options"`
	Variants  []Variant      `json:"variants"`
	Tags      []game.Tag     `json:"tags"`
	Measures  []game.Measure `json:"measures"`
	WhyManual string         `json:"why_manual,omitempty"` // set if people must run this game by hand
}

// An Option is what a form needs to offer one option.
type Option struct {
	Name    string          `json:"name"`
	Help    string          `json:"help"`
	Kind    game.OptionKind `json:"kind" jsonschema:"enum=number,enum=switch,enum=choice,enum=numbers,enum=document"`
	Default string          `json:"default"` // as typed in a flag, at this player count
	Range   string          `json:"range"`   // in words
	Min     int             `json:"min"`
	Max     int             `json:"max"`
	Choices []string        `json:"choices"` // for a document, the built-in ones
	Format  string          `json:"format,omitempty"`
	PerSeat bool            `json:"per_seat"`
	Family  bool            `json:"family"`
	Entries []game.Entry    `json:"entries"`
}

// A Variant is a named set of option values, as typed in flags.
type Variant struct {
	Name    string            `json:"name"`
	Help    string            `json:"help"`
	Options map[string]string `json:"options"`
}

var manualPrimer = []string{
	"You run this game by hand, as at a real table: nothing checks the rules for you.",
	"Read a piece, and do what it says by moving pieces yourself. Everyone sees each act in the log.",
	"Anyone may act at any time, so ask for the floor before you interrupt.",
	"When someone has won, declare it.",
}

// Describe describes a game in full.
func Describe(rules *game.Ruleset) Details {
	g := rules.Game
	d := Details{
		Summary: Summarize(g), Revision: rules.Revision, Players: rules.Players,
		Primer: append([]string{}, g.Primer...), Tags: append([]game.Tag{}, rules.Tags()...),
		Options: []Option{}, Variants: []Variant{}, Measures: []game.Measure{},
	}
	if g.PrimerFor != nil {
		d.Primer = append([]string{}, g.PrimerFor(rules.Config)...)
	}
	if measurer, ok := rules.Rules.(game.Measurer); ok {
		d.Measures = append(d.Measures, measurer.Measures()...)
	}
	if manual, ok := rules.Start(game.NewLuck(0), nil).(game.Freeform); ok {
		d.WhyManual, d.Primer = manual.WhyManual(), manualPrimer
	}
	for i := range g.Options {
		d.Options = append(d.Options, describeOption(&g.Options[i], rules.Config))
	}
	for _, v := range g.Variants {
		values := map[string]string{}
		for key, value := range v.Options(rules.Players) {
			values[key] = game.FormatValue(value)
		}
		d.Variants = append(d.Variants, Variant{v.Name, v.Help, values})
	}
	return d
}

func describeOption(o *game.Option, config game.Config) Option {
	d := Option{
		Name: o.Name, Help: o.Help, Kind: o.Kind, Range: o.Range(), Min: o.Min, Max: o.Max,
		Choices: append([]string{}, o.Choices...), Entries: []game.Entry{},
		Format: o.Format, PerSeat: o.PerSeat, Family: o.Entries != nil,
	}
	if o.Kind == game.Document {
		d.Choices = append([]string{}, slices.Sorted(maps.Keys(o.Library))...)
	}
	if d.Family {
		// The rules were made from this config, so it lists its entries without fault.
		entries, _ := o.Entries(config)
		d.Entries = append(d.Entries, entries...)
	} else {
		d.Default = game.FormatValue(o.DefaultFor(config.Players))
	}
	return d
}

// Key returns how an option is named in a flag.
func Key(o *game.Option) string {
	switch {
	case o.Entries != nil:
		return o.Name + ".NAME"
	case o.PerSeat:
		return o.Name + "[.SEAT]"
	}
	return o.Name
}

// Default says what an option is unless it is set, at every player count.
func Default(g *game.Game, o *game.Option) string {
	if o.Entries != nil {
		return "each its own"
	}
	if len(o.ByPlayers) == 0 {
		return cmp.Or(game.FormatValue(o.Default), "none")
	}
	var values []string
	for players := g.MinPlayers; players <= g.MaxPlayers; players++ {
		values = append(values, game.FormatValue(o.DefaultFor(players)))
	}
	return fmt.Sprintf("%s for %d–%d players", strings.Join(values, "/"), g.MinPlayers, g.MaxPlayers)
}

// cell keeps a designer's words inside one cell of a Markdown table.
var cell = strings.NewReplacer("|", `\|`, "\n", " ")

// Rulebook returns a game's rulebook as Markdown, with its options and variants.
func Rulebook(g *game.Game) string { return withOptions(g, g.Rulebook) }

// RulebookOf is [Rulebook] with the components of one ruleset, if its rules can list them.
func RulebookOf(rules *game.Ruleset) string { return withOptions(rules.Game, PlainRulebook(rules)) }

// PlainRulebook is [RulebookOf] without the options and variants, for those who cannot change them.
func PlainRulebook(rules *game.Ruleset) string {
	if writer, ok := rules.Rules.(interface{ Rulebook() string }); ok {
		return writer.Rulebook()
	}
	return rules.Game.Rulebook
}

func withOptions(g *game.Game, rulebook string) string {
	var text strings.Builder
	text.WriteString(strings.TrimSpace(rulebook) + "\n")
	if len(g.Options) > 0 {
		text.WriteString("\n## Options\n\n| Option | What it changes | Default | Values |\n|---|---|---|---|\n")
	}
	for i := range g.Options {
		o := &g.Options[i]
		fmt.Fprintf(&text, "| `%s` | %s | %s | %s |\n", Key(o), cell.Replace(o.Help), cell.Replace(Default(g, o)), cell.Replace(o.Range()))
	}
	if len(g.Variants) > 0 {
		text.WriteString("\n## Variants\n\n")
	}
	for _, v := range g.Variants {
		fmt.Fprintf(&text, "- `%s`: %s\n", v.Name, v.Help)
	}
	return text.String()
}
