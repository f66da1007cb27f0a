package check

import (
	"lusory.example/game"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/prototype/engine"
)

// A game is called long if it takes both many moves and much work.
const (
	longMoves = 100 // for each player
	longSteps = 1_000_000
)

// endings counts the games of a setting that came to an end.
type endings struct{ games, moves, steps, won int }

func (e *endings) add(moves, steps int, winners game.Seats) {
	e.games, e.moves, e.steps = e.games+1, e.moves+moves, e.steps+steps
	if winners != 0 {
		e.won++
	}
}

func (e *endings) meanMoves() int { return e.moves / max(e.games, 1) }

func (c *checker) reportEndings(s setting, ended endings) {
	players := s.ruleset.Players
	if ended.meanMoves() > longMoves*players && ended.steps/ended.games > longSteps && !c.reported["endless"] && c.once("long") {
		c.Problems.Warnf(engine.ScriptFile, 0, "random games last %d moves%s, and bots learn slowly from such long ones: "+
			"if good play ends the game much sooner, add a limit of rounds that it never reaches", ended.meanMoves(), s.where())
	}
	if players == 1 && !c.Game.Together && ended.games > 0 && ended.won == ended.games {
		c.Problems.Warnf(design.File, 0, "a player alone has the best score and so always wins%s, which gives bots nothing to aim at: "+
			"for a solo game, write wins: together and finish with end(players if players[0].score >= GOAL else []); or else let players start at 2", s.where())
	}
}

func (c *checker) reportEndless(s setting, games, endless, line int) {
	const advice = "what ends the game? If only good play does, add a limit of rounds"
	switch {
	case endless == 0 || !c.once("endless"):
	case endless == games:
		c.Problems.Errorf(engine.ScriptFile, line, "no random game ended, and the last was still waiting here%s: %s", s.where(), advice)
	default:
		c.Problems.Warnf(engine.ScriptFile, line, "%d of %d random games did not end, and the last was still waiting here%s: %s", endless, games, s.where(), advice)
	}
}
