// Package check finds what is wrong with a prototype by playing it: faults, games that do
// not end, leaks of hidden faces, and rows and branches that no game reached.
//
// Its games are random, seeded and limited by counted work, so a prototype gets the same
// result on every machine.
package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/prototype"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/prototype/engine"
	"lusory.example/internal/record"
	"lusory.example/internal/script"
)

// A Report is the result of a check.
type Report struct {
	Problems design.Problems `json:"problems"`
	Games    int             `json:"games"` // random ones, played to find the problems
	// Moves is the mean length of those that ended, at the usual player count.
	Moves int `json:"-"`
	// Records has a game for each fault, which reproduces it.
	Records []*record.Record `json:"-"`
}

// The work of a check, in steps of the script. It comes to a second or two.
const (
	gameWork  = 100_000_000
	twinWork  = 100_000_000
	moveSteps = 100 // what a move costs, besides the script's steps
	mostGames = 3000
)

type checker struct {
	*prototype.Prototype
	Report
	luck      *game.Luck
	branches  map[engine.Branch]bool
	rows      map[engine.Row]bool // whether each has left its pile
	mostGames int
	reported  map[string]bool
}

// A setting is one way to set the game up.
type setting struct {
	flags   string // as typed on the command line; empty for the usual
	ruleset *game.Ruleset
	rules   *engine.Rules
}

func (s setting) where() string {
	if s.flags == "" {
		return ""
	}
	return " (with " + s.flags + ")"
}

// Run checks a prototype that has loaded.
func Run(p *prototype.Prototype) Report { return Within(p, 1) }

// Within is Run with its work divided by a number.
func Within(p *prototype.Prototype, part int) Report {
	c := &checker{Prototype: p, luck: game.NewLuck(1), branches: map[engine.Branch]bool{}, rows: map[engine.Row]bool{}, reported: map[string]bool{}}
	c.mostGames = mostGames / part
	c.Problems = append(design.Problems{}, p.Warnings...)
	if !p.Scripted {
		return c.Report
	}
	main, others := c.settings()
	for i, s := range main {
		ended := c.play(s, gameWork*2/3/part/len(main), 1+(c.mostGames-1)/len(main))
		if c.reportEndings(s, ended); i == 0 {
			c.Moves = ended.meanMoves()
		}
	}
	if len(main) > 0 {
		c.reportMisspeltKeys(main[0].rules)
	}
	for _, s := range others {
		c.play(s, gameWork/3/part/len(others), c.mostGames/3/len(others))
	}
	// A game that fails does not get far, so it would make a long list of what it missed.
	if c.Problems.Err() == nil {
		c.reportUnreached()
	}
	if all := slices.Concat(main, others); p.Game.Secrets {
		for i, s := range all {
			share := 2 * len(main)
			if i >= len(main) {
				share = 2 * len(others)
			}
			c.findLeaks(s, twinWork/part/share)
		}
	}
	slices.SortStableFunc(c.Problems, func(a, b design.Problem) int {
		return cmp.Or(cmp.Compare(a.Severity, b.Severity), cmp.Compare(a.File, b.File), a.Line-b.Line)
	})
	return c.Report
}

// settings returns every player count, the usual one first. The others are the variants,
// and each value of each switch and choice.
func (c *checker) settings() (main, others []setting) {
	const mostOthers = 24
	g := c.Game
	usual := cmp.Or(g.UsualPlayers, g.MinPlayers)
	main = c.addSetting(nil, "", game.Settings{Players: usual})
	for players := g.MinPlayers; players <= g.MaxPlayers; players++ {
		if players != usual {
			main = c.addSetting(main, fmt.Sprint("--players ", players), game.Settings{Players: players})
		}
	}
	for _, v := range g.Variants[:min(len(g.Variants), mostOthers)] {
		others = c.addSetting(others, "--variant "+v.Name, game.Settings{Variant: v.Name})
	}
	for _, o := range g.Options {
		values := o.Choices
		if o.Kind == game.Switch && o.Name != engine.ByHandOption {
			values = []string{"on", "off"}
		}
		for _, value := range values {
			if value != game.FormatValue(o.DefaultFor(usual)) && len(others) < mostOthers {
				others = c.addSetting(others, "--set "+o.Name+"="+value, game.Settings{Options: map[string]any{o.Name: value}})
			}
		}
	}
	return main, others
}

func (c *checker) addSetting(list []setting, flags string, settings game.Settings) []setting {
	s := setting{flags: flags}
	var err error
	if s.ruleset, err = c.Game.Ruleset(settings); err == nil {
		s.rules, err = c.Rules(s.ruleset.Config)
	}
	if err == nil {
		return append(list, s)
	}
	for _, p := range prototype.AsProblems(err) {
		if c.once(p.String()) {
			c.Problems.Errorf(cmp.Or(p.File, design.File), p.Line, "%s%s", p.Text, s.where())
		}
	}
	return list
}

// once reports whether a key is new, so that a problem is told for one setting only.
func (c *checker) once(key ...any) bool {
	text := fmt.Sprint(key...)
	isNew := !c.reported[text]
	c.reported[text] = true
	return isNew
}

// play plays random games until their work is used up, and counts those that end.
func (c *checker) play(s setting, work, most int) (ended endings) {
	trace := &engine.Trace{Branches: make([]bool, len(s.rules.Branches()))}
	state, rows := s.rules.Traced(trace), s.rules.Rows()
	moved := make([]bool, len(rows))
	var moves []game.Move
	games, endless, line := 0, 0, 0
	for ; games == 0 || games < most && trace.Steps < work; games++ {
		seed := c.luck.Uint64()
		luck, choices := game.NewLuck(seed), game.NewLuck(^seed)
		state.Setup(luck, nil)
		played, waiting, begun := 0, 0, trace.Steps
		for ; state.Decider() != game.None && trace.Steps-begun < work+gameWork/10; played++ {
			if played < 200 || played%16 == 0 {
				state.MarkMoved(moved)
				trace.Steps += len(rows) / 4
			}
			moves, waiting = state.Moves(moves[:0]), state.Line()
			trace.Steps += moveSteps
			state.Play(moves[choices.Intn(len(moves))], luck, nil)
		}
		state.MarkMoved(moved)
		if fault := state.Fault(); fault != nil && c.once("fault", fault.Line) {
			c.reportFault(s, fault)
			c.Records = append(c.Records, replayed(s.ruleset, seed))
		} else if fault == nil && (state.Decider() != game.None || state.TooLong()) {
			endless, line = endless+1, waiting
		} else if fault == nil {
			ended.add(played, trace.Steps-begun, state.Winners())
		}
	}
	c.Games += games
	c.reportEndless(s, games, endless, line)
	for i, row := range rows {
		c.rows[row] = c.rows[row] || moved[i]
	}
	c.noteBranches(s, trace.Branches)
	return ended
}

func (c *checker) reportFault(s setting, fault *script.Error) {
	c.Problems.Errorf(fault.File, fault.Line, "%s%s", strings.TrimSuffix(fault.Text+" ["+fault.Trace()+"]", " []"), s.where())
}

// replayed plays a game of play's again, and writes it down.
func replayed(rules *game.Ruleset, seed uint64) *record.Record {
	match, choices := record.Start(rules, game.NewLuck(seed).Intn), game.NewLuck(^seed)
	for !match.Over() {
		moves := match.State.Moves(nil)
		match.PlayMove(moves[choices.Intn(len(moves))])
	}
	return match.Record()
}
