// Package kittest has the scaffolding of the built-in games' tests: examples of play,
// matches between bots, and the conventions that their names keep.
package kittest

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/game/gametest"
)

// An Example is a game that a test plays by its moves' texts. A game's tests embed it
// beside their state, through which they set the position up.
type Example struct {
	testing.TB
	Rules  *game.Ruleset
	State  game.State
	Events []game.Event
}

// Rules fixes a game's rules, and fails the test if they are refused.
func Rules(t testing.TB, g *game.Game, settings game.Settings) *game.Ruleset {
	t.Helper()
	rules, err := g.Ruleset(settings)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// Start sets a game up by seeded luck. Later options override earlier ones.
func Start(t testing.TB, g *game.Game, players int, options ...map[string]any) *Example {
	t.Helper()
	settings := game.Settings{Players: players, Options: map[string]any{}}
	for _, more := range options {
		maps.Copy(settings.Options, more)
	}
	e := &Example{TB: t, Rules: Rules(t, g, settings)}
	e.Run(func(luck *game.Luck, log *game.Log) { e.State = e.Rules.Start(luck, log) })
	return e
}

// Run plays a part of the rules directly, by seeded luck, and keeps its events.
func (e *Example) Run(part func(*game.Luck, *game.Log)) {
	log := game.Log{Events: e.Events}
	part(game.NewLuck(1), &log)
	e.Events = log.Events
}

// Plays makes moves. Any outcomes of chance follow a move after colons:
// "reroll 1 4: roll 6: roll 2".
func (e *Example) Plays(moves ...string) {
	e.Helper()
	for _, text := range moves {
		parts := strings.Split(text, ": ")
		e.Events = append(e.Events, gametest.Play(e.TB, e.State, parts[0], parts[1:]...)...)
	}
}

// Legal returns the texts of the legal moves.
func (e *Example) Legal() []string { return gametest.Moves(e.State) }

// May reports whether a move is legal.
func (e *Example) May(move string) bool { return slices.Contains(e.Legal(), move) }

func (e *Example) find(text string) game.Move {
	e.Helper()
	place := slices.Index(e.Legal(), text)
	if place < 0 {
		e.Fatalf("%q is not among %q", text, e.Legal())
	}
	return e.State.Moves(nil)[place]
}

// Info describes a legal move.
func (e *Example) Info(move string) game.MoveInfo {
	e.Helper()
	return e.State.Describe(e.find(move))
}

// EventsOf returns the events of one kind.
func (e *Example) EventsOf(kind string) []game.Event {
	return slices.DeleteFunc(slices.Clone(e.Events), func(event game.Event) bool { return event.Kind != kind })
}

// Tell puts an event into words. The players are Ada, Bo, Cy and so on.
func (e *Example) Tell(event game.Event) string {
	return e.Rules.Rules.(game.Narrator).Narrate(event, []string{"Ada", "Bo", "Cy", "Di", "Ed", "Flo"})
}

// Told returns the log as a viewpoint reads it, a line an event.
func (e *Example) Told(viewpoint game.Seat) string {
	var lines []string
	for _, event := range e.Events {
		if line := e.Tell(event); line != "" && event.Audience.Includes(viewpoint) {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

// Means returns the mean of each measure that the game has observed.
func (e *Example) Means() map[string]float64 {
	measurer := e.Rules.Rules.(game.Measurer)
	measures, means := measurer.Measures(), map[string]float64{}
	tally := make(game.Tally, len(measures))
	measurer.Measure(e.State, e.Events, tally)
	for i, seen := range tally {
		if seen.Count > 0 {
			means[measures[i].Name] = seen.Sum / seen.Count
		}
	}
	return means
}

// Bot returns a new bot of a level.
func (e *Example) Bot(level string) *bot.Bot {
	e.Helper()
	return newBot(e, level, e.Rules, 1)
}

// Choice returns the text of the move that a bot would make.
func (e *Example) Choice(b *bot.Bot) string {
	return e.State.Describe(b.Choose(e.Context(), e.State)).Text
}
