package check

import (
	"cmp"

	"lusory.example/game"
	"lusory.example/internal/prototype"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/prototype/engine"
)

// The most that Quick plays. The work is in steps of the script, and comes to some 30 ms.
const (
	quickGames = 8
	quickWork  = 3_000_000
)

// Quick plays a few random games at the usual player count, and returns a fault only if
// every one of them ends in one. It stops at the first that does not.
func Quick(p *prototype.Prototype) design.Problems {
	if !p.Scripted {
		return nil
	}
	c := &checker{Prototype: p, reported: map[string]bool{}}
	usual := c.addSetting(nil, "", game.Settings{Players: cmp.Or(p.Game.UsualPlayers, p.Game.MinPlayers)})
	if len(usual) == 0 {
		return c.Problems
	}
	s := usual[0]
	trace := &engine.Trace{Branches: make([]bool, len(s.rules.Branches()))}
	state, luck := s.rules.Traced(trace), game.NewLuck(1)
	var moves []game.Move
	for games := 0; games < quickGames && trace.Steps < quickWork; games++ {
		for state.Setup(luck, nil); state.Decider() != game.None && trace.Steps < quickWork; trace.Steps += moveSteps {
			moves = state.Moves(moves[:0])
			state.Play(moves[luck.Intn(len(moves))], luck, nil)
		}
		if state.Fault() == nil {
			return nil
		}
	}
	c.reportFault(s, state.Fault())
	return c.Problems
}
