package bot

import (
	"cmp"

	"lusory.example/game"
)

// lookahead is the easy bot. It tries each move, and each way to finish the
// decision that the move begins, and takes the one that leaves it best placed.
type lookahead struct {
	levels  []*sandbox // one for each step of a decision
	seat    game.Seat
	samples int
	secrets bool
	luck    game.Luck
}

func newLookahead(rules *game.Ruleset, h *habits) *lookahead {
	advice := rules.Game.Advice
	l := &lookahead{samples: cmp.Or(advice.Samples, 4), secrets: rules.Game.Secrets}
	for range cmp.Or(advice.Steps, 3) {
		l.levels = append(l.levels, newSandbox(rules, h).withHelp())
	}
	return l
}

func (l *lookahead) choose(guess game.State, moves []game.Move, luck *game.Luck) game.Move {
	l.seat = guess.Decider()
	seed := luck.Uint64()
	var best game.Move
	bestValue, equals := -1.0, 0
	for _, move := range moves {
		value := l.average(guess, move, seed)
		if value > bestValue {
			bestValue, equals = value, 0
		}
		if value == bestValue {
			if equals++; luck.Intn(equals) == 0 {
				best = move
			}
		}
	}
	return best
}

// average tries a move once, or several times if chance has a hand in it. Every
// move meets the same run of luck, so that luck does not decide between them.
func (l *lookahead) average(guess game.State, move game.Move, seed uint64) float64 {
	box, sum := l.levels[0], 0.0
	for sample := range l.samples {
		l.luck.Reseed(seed + uint64(sample))
		box.state.CopyFrom(guess)
		if sample > 0 && l.secrets {
			box.state.Guess(l.seat, &l.luck)
		}
		mark := l.luck.Mark()
		box.state.Play(move, &l.luck, nil)
		if used, _ := l.luck.Since(mark); !used && sample == 0 && box.state.Decider() == game.None && !l.secrets {
			// A sure win goes before a move that merely won all its playouts.
			if share := box.state.Winners().Share(l.seat, box.players); share == 1 {
				return 2
			}
		}
		sum += l.finish(0)
		if used, _ := l.luck.Since(mark); !used && sample == 0 {
			return sum
		}
	}
	return sum / float64(l.samples)
}

// finish returns the value of the best way to end the decision under way at a level.
func (l *lookahead) finish(level int) float64 {
	box := l.levels[level]
	if level+1 == len(l.levels) || box.state.Decider() != l.seat || !box.decision().Midway {
		box.judge(0, &l.luck)
		return box.outcome[l.seat]
	}
	moves := box.candidates(l.seat, &l.luck)
	next, start, best := l.levels[level+1], l.luck, -1.0
	var end game.Luck
	for _, move := range moves {
		l.luck = start
		next.state.CopyFrom(box.state)
		next.state.Play(move, &l.luck, nil)
		if value := l.finish(level + 1); value > best {
			best, end = value, l.luck
		}
	}
	l.luck = end
	return best
}
