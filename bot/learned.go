package bot

import (
	"cmp"
	"context"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/model"
)

// learned is the bot that looks one decision ahead with a model.
//
// It tries every move once. Where luck or secrets can change the outcome it tries again, and
// gives its remaining samples to the best few. All moves get the same guesses and the same luck.
type learned struct {
	sampler
	samples int
	tries   int // if not 0, about how many samples all moves get together
	lists   int // how many shortlists it tries
	// finalists is how many moves get all the samples. Of those that luck cannot change, sure may be among them.
	finalists, sure int
	// firstSamples is how many the better moves get before the finalists are chosen.
	firstSamples int
	// jitters is for a game without luck or secrets, in which every game would otherwise be the same.
	jitters bool

	secretsMatter bool // any move may depend on them, and not only one that involves luck

	planner    *policy // for a game that does not say where its decisions end; else nil
	strata     *strata
	policyLuck game.Luck

	tried                   []triedMove
	listed, spare, openings []game.Move
}

type triedMove struct {
	move    game.Move
	plan    plan
	sum     float64
	samples int
	varies  bool // by luck or by what is hidden
	goesOn  bool // the seat decides again after it, before any luck
}

func (t *triedMove) value() float64 { return t.sum / float64(t.samples) }

func newLearned(rules *game.Ruleset, r *restrictions, judge *model.Judge) *learned {
	l := &learned{strata: newStrata(), sure: 1, samples: 2 * blockSize, lists: max(rules.Game.Advice.Shortlists, 1)}
	l.levels = append(l.levels, newSandbox(rules, r).withAdvice().withModel(judge))
	if l.levels[0].estimator != nil {
		l.samples = min(max(rules.Game.Advice.Samples, 4), blockSize)
		for len(l.levels) < cmp.Or(rules.Game.Advice.Steps, 3) {
			l.levels = append(l.levels, newSandbox(rules, r).withAdvice().withModel(judge))
		}
	} else {
		l.planner = &policy{box: newSandbox(rules, r).withAdvice().withModel(judge)}
	}
	l.secretsMatter = rules.Game.Secrets && (l.levels[0].estimator == nil || rules.Game.Advice.Guesses > 0)
	l.samples = max(l.samples, rules.Game.Advice.Guesses)
	l.finalists, l.firstSamples = min(l.samples/2, 3), max(rules.Game.Advice.Guesses/4, 2)
	l.allowGuesses(rules, l.samples)
	l.jitters = !rules.Game.Secrets && !hasChance(l.levels[0].state)
	return l
}

// hasChance reports whether the start of a random game has a roll or a draw.
func hasChance(scratch game.State) bool {
	const longest = 100
	var moves []game.Move
	luck, choices := game.NewLuck(1), game.NewLuck(2)
	start := luck.Mark()
	scratch.Setup(luck, nil)
	for played := 0; ; played++ {
		if used, _ := luck.Since(start); used || played == longest || scratch.Decider() == game.None {
			return used
		}
		moves = scratch.Moves(moves[:0])
		scratch.Play(moves[choices.Intn(len(moves))], luck, nil)
	}
}

// jitter moves a winning chance by up to a point either way, and less the surer it is.
func jitter(chance float64, luck *game.Luck) float64 {
	return chance + float64(float64(chance*(1-chance))*float64(luck.Intn(2001)-1000)/25_000)
}

func (l *learned) choose(ctx context.Context, guess game.State, moves []game.Move, luck *game.Luck) game.Move {
	if moves = l.candidates(guess, moves, luck); len(moves) == 1 {
		return moves[0]
	}
	return l.rank(ctx, guess, moves, luck)[0].move
}

// candidates returns the moves that are worth trying. It may overwrite those it is given.
func (l *learned) candidates(guess game.State, moves []game.Move, luck *game.Luck) []game.Move {
	lister, ok := guess.(game.Shortlister)
	if !ok {
		return moves
	}
	if d := game.DecisionOf(guess); d.Sealed && !d.Midway {
		// No rule of thumb knows which secret opening suits the rules, so it tries a random few
		// too. That also keeps the choice unpredictable.
		const suggested, random = 6, 16
		l.openings = append(l.openings[:0], moves...)
		l.listed, l.spare = shortlists(lister, l.openings, suggested, luck, l.listed, l.spare)
		for range random {
			if m := moves[luck.Intn(len(moves))]; !slices.Contains(l.listed, m) {
				l.listed = append(l.listed, m)
			}
		}
		return l.listed
	}
	l.listed, l.spare = shortlists(lister, moves, l.lists, luck, l.listed, l.spare)
	return l.listed
}

// rank returns the moves with their values, the best first.
func (l *learned) rank(ctx context.Context, guess game.State, moves []game.Move, luck *game.Luck) []triedMove {
	l.begin(guess, luck)
	l.tried = l.tried[:0]
	for i, first := 0, luck.Intn(len(moves)); i < len(moves) && (i%8 != 7 || ctx.Err() == nil); i++ {
		start := len(l.tried)
		l.addPairs(moves[(first+i)%len(moves)], luck)
		for j := start; j < len(l.tried); j++ {
			l.tryFirst(&l.tried[j], luck)
		}
	}
	if l.planner != nil && ctx.Err() == nil {
		l.planBest(luck)
	}
	samples := l.samples
	if l.tries > 0 {
		samples = min(l.tries/len(moves), blockSize, l.samples)
	}
	if samples <= 1 || !slices.ContainsFunc(l.tried, func(t triedMove) bool { return t.varies }) {
		return bestOfEach(sortByValue(l.tried))
	}
	left, sure := l.tried[:0], 0
	for _, t := range sortByValue(l.tried) {
		if !t.varies {
			sure++
		}
		if t.varies || sure <= l.sure {
			t.varies = t.varies || len(l.guesses) > 1
			left = append(left, t)
		}
	}
	left = l.sample(left[:min(len(left), 4*l.finalists)], min(l.firstSamples, samples))
	return bestOfEach(l.sample(leading(left, l.finalists), samples))
}

// sample gives each move that varies so many samples, and sorts the moves by value.
func (l *learned) sample(moves []triedMove, samples int) []triedMove {
	for i := range moves {
		for t := &moves[i]; t.varies && t.samples < samples; {
			l.try(t)
		}
	}
	return sortByValue(moves)
}

func sortByValue(moves []triedMove) []triedMove {
	slices.SortStableFunc(moves, func(x, y triedMove) int { return cmp.Compare(y.value(), x.value()) })
	return moves
}

// tryFirst takes a move's first sample, in place of any that it had.
func (l *learned) tryFirst(t *triedMove, luck *game.Luck) {
	t.sum, t.samples, t.varies = 0, 0, l.secretsMatter
	if l.try(t); l.jitters {
		t.sum = jitter(t.sum, luck)
	}
}

// try takes one more sample of a move.
func (l *learned) try(t *triedMove) {
	l.policyLuck.Reseed(l.seed + uint64(t.samples))
	mark := l.policyLuck.Mark()
	t.goesOn = l.play(t, t.samples)
	t.sum += finish(&l.sampler, 0, l.strata.luck, &l.policyLuck, &l.strata.place)
	usedPolicy, _ := l.policyLuck.Since(mark)
	t.samples, t.varies = t.samples+1, t.varies || usedPolicy || l.strata.trials > 0
}
