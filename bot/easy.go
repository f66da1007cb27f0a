package bot

import (
	"cmp"
	"context"

	"lusory.example/game"
)

// lookahead is the easy bot. It tries each move, and each way to finish the
// decision that the move begins, and takes the one that leaves it best placed.
//
// A move that involves chance is sampled several times, each on its own guess. All
// moves get the same guesses and the same random numbers, so that luck does not decide
// which looks best.
type lookahead struct {
	levels  []*sandbox   // one for each step of a decision
	guesses []game.State // one for each sample; all one state if nothing is hidden
	guessed int          // how many of the guesses are ready for this choice
	secrets bool
	seat    game.Seat
	seed    uint64
	luck    game.Luck
}

func newLookahead(rules *game.Ruleset, r *restrictions) *lookahead {
	advice := rules.Game.Advice
	l := &lookahead{guesses: make([]game.State, cmp.Or(advice.Samples, 4)), secrets: rules.Game.Secrets}
	for range cmp.Or(advice.Steps, 3) {
		l.levels = append(l.levels, newSandbox(rules, r).withAdvice())
	}
	for i := 1; i < len(l.guesses) && l.secrets; i++ {
		l.guesses[i] = rules.Rules.NewState()
	}
	return l
}

// A bestMove is the best move so far. Ties are broken at random.
type bestMove struct {
	move  game.Move
	value float64
	ties  int
}

func (f *bestMove) consider(move game.Move, value float64, luck *game.Luck) {
	if f.ties == 0 || value > f.value {
		*f = bestMove{move, value, 1}
	} else if value == f.value {
		if f.ties++; luck.Intn(f.ties) == 0 {
			f.move = move
		}
	}
}

func (l *lookahead) choose(ctx context.Context, guess game.State, moves []game.Move, luck *game.Luck) game.Move {
	l.seat, l.seed, l.guesses[0], l.guessed = guess.Decider(), luck.Uint64(), guess, 1
	var sure, risky bestMove
	for i, move := range moves {
		if i%8 == 7 && ctx.Err() != nil {
			break
		}
		if value, usedChance := l.try(move, 0); usedChance {
			risky.consider(move, l.average(move, value), luck)
		} else {
			sure.consider(move, value, luck)
		}
	}
	if sure.ties > 0 && risky.ties > 0 && l.secrets {
		sure.value = l.average(sure.move, sure.value)
	}
	if sure.ties == 0 || risky.ties > 0 && risky.value > sure.value {
		return risky.move
	}
	return sure.move
}

// average returns a move's value over all samples, given its value in the first.
func (l *lookahead) average(move game.Move, sum float64) float64 {
	for sample := 1; sample < len(l.guesses); sample++ {
		value, _ := l.try(move, sample)
		sum += value
	}
	return sum / float64(len(l.guesses))
}

func (l *lookahead) try(move game.Move, sample int) (value float64, usedChance bool) {
	state := l.levels[0].state
	state.CopyFrom(l.guess(sample))
	l.luck.Reseed(l.seed + uint64(sample))
	mark := l.luck.Mark()
	state.Play(move, &l.luck, nil)
	value = l.finish(0)
	usedChance, _ = l.luck.Since(mark)
	return value, usedChance
}

func (l *lookahead) guess(sample int) game.State {
	if !l.secrets {
		return l.guesses[0]
	}
	if sample == l.guessed {
		l.luck.Reseed(^l.seed + uint64(sample))
		l.guesses[sample].CopyFrom(l.guesses[0])
		l.guesses[sample].Guess(l.seat, &l.luck)
		l.guessed++
	}
	return l.guesses[sample]
}

// finish returns the value of the best way to end the decision under way at a level.
func (l *lookahead) finish(level int) float64 {
	box := l.levels[level]
	if level+1 == len(l.levels) || box.state.Decider() != l.seat || !box.decision().Midway {
		box.evaluate(&l.luck, &l.luck)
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
