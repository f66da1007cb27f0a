// Package learn trains a game's model by self-play, with TD(λ).
//
// Training goes in rounds. While the workers play one round's games with a fixed model,
// the network learns from the rounds before. Games are counted, and merged in the order of
// their numbers, so a seed gives the same model with any number of workers on any machine.
package learn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"lusory.example/game"
	"lusory.example/internal/model"
)

// Options say how to train.
type Options struct {
	// Games is how many to play. With 0, Work decides.
	Games int
	// Work is how long one ordinary core would take. It is estimated from counts, so it gives
	// the same games anywhere. With 0 it is DefaultWork.
	Work time.Duration
	// From is a model to carry on from, or nil. Inputs that it has not seen start at 0.
	From *model.Model
	// Against is a bot's level. If it is set, one seat learns to beat that bot in all the
	// others. Otherwise the model plays every seat.
	Against string
	// Rules goes into the model's Info.
	Rules   string
	Seed    uint64
	Workers int
	// Progress is called after each round, with a part from 0 to 1. It may be nil.
	Progress func(games int, part float64)
	// Stalled is called after a round in which most games were cut off at so many moves. It may be nil.
	Stalled func(moves int)
	// Faulted is called for each game that ends in a fault of the rules, and so teaches nothing. It may be nil.
	Faulted func(fault string)
}

// The sizes of a round and of the memory that the network learns from, in positions.
const roundPositions, memoryPositions = 3000, 60_000

// stepsPerPosition is how often a position is learnt from, on average.
const stepsPerPosition = 2

type trainer struct {
	Options
	*network
	tables [][]*table // by worker, then by ruleset

	played       []int // games, by ruleset
	memory       []position
	oldest       int // in a full memory
	games, work  int
	rounds, seen int // seen counts positions
	// The running mean of the games' centred scores, and of their squares.
	scoreMean, scoreSquare float64
	shuffle                *game.Luck
}

// Train returns one model for all the rulesets. If ctx ends first, it returns
// the model so far, which is nil if no round was finished, along with the cause.
func Train(ctx context.Context, rulesets []*game.Ruleset, options Options) (*model.Model, error) {
	if err := model.Check(rulesets[0]); err != nil {
		return nil, err
	}
	t := &trainer{Options: options, network: newNetwork(options.Seed), shuffle: game.NewLuck(^options.Seed)}
	t.Work, t.played = cmp.Or(t.Work, DefaultWork), make([]int, len(rulesets))
	if t.From != nil {
		t.network = carryOn(t.From, t.Seed)
	}
	t.tables = make([][]*table, max(t.Workers, 1))
	for worker := range t.tables {
		for _, rules := range rulesets {
			one, err := newTable(rules, t.Against)
			if err != nil {
				return nil, err
			}
			t.tables[worker] = append(t.tables[worker], one)
		}
	}
	err := t.run(ctx)
	if t.rounds == 0 || err != nil && ctx.Err() == nil {
		return nil, err
	}
	return t.finished(rulesets), err
}

func (t *trainer) part() float64 {
	if t.Games > 0 {
		return float64(t.games) / float64(t.Games)
	}
	return min(float64(t.work)/float64(t.Work), 1)
}

func (t *trainer) run(ctx context.Context) error {
	var playing model.Model
	var last []episode
	for t.part() < 1 {
		t.quantize(&playing, 1)
		plan, first := t.planRound(), t.games
		round := make([]episode, len(plan))
		// The first job learns from the last round, while the others play this one.
		err := Each(ctx, len(t.tables), 1+len(round), func(worker, job int) {
			if job == 0 {
				t.learnFrom(last)
				return
			}
			next := plan[job-1]
			round[job-1] = t.tables[worker][next.ruleset].play(ctx, &playing, next.seat, game.Seed(t.Seed, uint64(first+job-1)))
		})
		if err != nil {
			if t.rounds == 0 {
				t.learnFrom(last) // an interruption came before the first job
			}
			return err
		}
		if !slices.ContainsFunc(round, func(e episode) bool { return e.fault == "" }) {
			return fmt.Errorf("%w, such as: %s", ErrFaults, round[0].fault)
		}
		t.noteStall(round)
		for _, e := range round {
			const leastWork, stepWork = 5000, 2500 // for a game, and for learning from a position once
			if e.fault != "" && t.Faulted != nil {
				t.Faulted(e.fault)
			}
			t.games, t.seen = t.games+1, t.seen+len(e.positions)
			t.work += leastWork + e.work + len(e.positions)*stepsPerPosition*stepWork
		}
		if last = round; t.Progress != nil {
			t.Progress(t.games, t.part())
		}
	}
	t.learnFrom(last)
	return nil
}

// ErrFaults is for rules that nothing can be learnt from.
var ErrFaults = errors.New("every game ends in a fault")

func (t *trainer) noteStall(round []episode) {
	cutOff, moves := 0, 0
	for _, e := range round {
		if e.cutOff {
			cutOff, moves = cutOff+1, e.moves
		}
	}
	if t.Stalled != nil && 2*cutOff > len(round) {
		t.Stalled(moves)
	}
}

type plannedGame struct {
	ruleset int
	seat    game.Seat // the trainee's, against a rival
}

// planRound gives the rulesets about equal work, and so a small table more games: a game's
// work grows with about the square of its players.
func (t *trainer) planRound() []plannedGame {
	plan, tables := make([]plannedGame, t.roundGames()), t.tables[0]
	work := func(ruleset int) int {
		players := max(tables[ruleset].rules.Players, 2)
		return t.played[ruleset] * players * players
	}
	for i := range plan {
		least := 0
		for ruleset := range tables {
			if work(ruleset) < work(least) {
				least = ruleset
			}
		}
		plan[i] = plannedGame{least, game.Seat(t.played[least] % tables[least].rules.Players)}
		t.played[least]++
	}
	return plan
}

func (t *trainer) roundGames() int {
	games := 16
	if t.seen > 0 {
		games = min(max(roundPositions*t.games/t.seen, 12), 1000)
	}
	if t.Games > 0 {
		return min(games, t.Games-t.games)
	}
	return games
}

// learnFrom adds a round's games to the memory, and learns from random positions of that.
func (t *trainer) learnFrom(round []episode) {
	if len(round) == 0 {
		return
	}
	t.rounds++
	t.scaleScores(round)
	var fresh []position
	for i := range round {
		if e := &round[i]; e.fault == "" {
			e.setTargets(t.horizon())
			fresh = append(fresh, e.positions...)
		}
	}
	t.admit(fresh, max(1/float32(t.rounds), 0.05))
	// While the model changes quickly, old games mislead.
	room := min(memoryPositions, max(t.seen/4, 2*len(fresh)))
	for _, p := range fresh {
		if len(t.memory) < room {
			t.memory = append(t.memory, p)
		} else {
			t.memory[t.oldest], t.oldest = p, (t.oldest+1)%len(t.memory)
		}
	}
	// The pace falls to a fifth. A model that only has to improve on something starts slower.
	pace, fastest := float32(1-float64(0.8*t.part())), float32(1)
	if t.refines() {
		pace, fastest = pace/2, 0.1
	}
	t.setRates(pace)
	for range stepsPerPosition * len(fresh) {
		t.step(&t.memory[t.shuffle.Intn(len(t.memory))], pace)
	}
	t.follow(max(min(10/float32(t.rounds), fastest), 0.005))
}

// refines reports whether the model starts from an earlier one, or from the game's own estimate.
func (t *trainer) refines() bool { return t.From != nil || t.tables[0][0].hasEstimate }

// horizon returns how many positions ahead a target looks, on average. A model that knows
// nothing must learn from results. Later its own judgement has less noise than they do.
func (t *trainer) horizon() float32 {
	length := float32(t.seen) / float32(t.games)
	shortest := 1 + length/12
	if t.refines() {
		return shortest
	}
	const halfway = 600 // games
	return shortest + length/2*halfway/float32(halfway+t.games)
}

// scaleScores puts a round's scores in units of their spread.
func (t *trainer) scaleScores(round []episode) {
	var sum, squares float64
	for _, e := range round {
		sum, squares = sum+e.scores[0], squares+float64(e.scores[0]*e.scores[0])
	}
	part, n := max(1/float64(t.rounds), 0.02), float64(len(round))
	if t.tables[0][0].rules.Together() {
		t.scoreMean += float64(part * (sum/n - t.scoreMean))
	}
	t.scoreSquare += float64(part * (squares/n - t.scoreSquare))
	spread := math.Sqrt(max(t.scoreSquare-float64(t.scoreMean*t.scoreMean), 0)) + 0.1
	for i := range round {
		for seat, score := range round[i].scores {
			round[i].scores[seat] = min(max((score-t.scoreMean)/spread, -3), 3)
		}
	}
}

// finished returns the model as its file keeps it, without the rarest inputs if it must.
func (t *trainer) finished(rulesets []*game.Ruleset) *model.Model {
	m := &model.Model{Info: model.Info{Game: rulesets[0].Game.Name, Rules: t.Rules, Games: t.games}}
	if t.From != nil {
		m.Games += t.From.Games
	}
	for _, rules := range rulesets {
		m.Players = append(m.Players, rules.Players)
	}
	t.quantize(m, model.Grain)
	worth := make([]float32, len(m.Rows))
	for r := range m.Rows {
		for _, weight := range &m.Rows[r] {
			worth[r] += float32(int32(weight) * int32(weight))
		}
		worth[r] *= t.power[r] + 1e-5
	}
	// The rest is for the matches, which are added later.
	const room = model.MaxBytes - 2000
	for kept := len(m.Rows) - 1; ; {
		keepBest(m, worth, kept)
		size := len(m.Encode())
		if size <= room {
			return m
		}
		kept = kept * room / size * 49 / 50
	}
}

// keepBest leaves a model so many of its rows. Those of no worth go in any case.
func keepBest(m *model.Model, worth []float32, kept int) {
	least := slices.Sorted(slices.Values(worth))[len(worth)-1-kept]
	for number, r := range m.Index {
		if worth[r] <= least {
			m.Index[number] = 0
		}
	}
}
