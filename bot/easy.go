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
	sampler
	samples int
	secrets bool
	luck    game.Luck
}

func newLookahead(rules *game.Ruleset, r *restrictions) *lookahead {
	advice := rules.Game.Advice
	l := &lookahead{samples: cmp.Or(advice.Samples, 4), secrets: rules.Game.Secrets}
	for range cmp.Or(advice.Steps, 3) {
		l.levels = append(l.levels, newSandbox(rules, r).withAdvice())
	}
	l.allowGuesses(rules, l.samples)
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
	l.begin(guess, luck)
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
	for sample := 1; sample < l.samples; sample++ {
		value, _ := l.try(move, sample)
		sum += value
	}
	return sum / float64(l.samples)
}

func (l *lookahead) try(move game.Move, sample int) (value float64, usedChance bool) {
	state := l.levels[0].state
	state.CopyFrom(l.guess(sample))
	l.luck.Reseed(l.seed + uint64(sample))
	mark := l.luck.Mark()
	state.Play(move, &l.luck, nil)
	value = finish(&l.sampler, 0, &l.luck, &l.luck, &l.luck)
	usedChance, _ = l.luck.Since(mark)
	return value, usedChance
}
