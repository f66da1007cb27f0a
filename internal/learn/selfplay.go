package learn

import (
	"context"
	"slices"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/model"
)

const (
	maxGameMoves = 20_000 // see moveLimit
	// maxPositions is how many of one game's positions are learnt from.
	maxPositions = 500
	// One move in so many is random. A secret opening is so more often, since it comes only once a game.
	exploreOneIn, exploreOpeningOneIn = 30, 3
)

// A position is one example to learn from.
type position struct {
	inputs   []game.Input // the table's, then each seat's
	ends     [1 + game.MaxSeats]int32
	players  int8
	together bool
	explored bool // a random move was made before the next position
	strength [game.MaxSeats]float32
	// What the model said, until the game's end turns these into targets.
	win, score [game.MaxSeats]float32
}

// list returns the inputs of the table, which is 0, or of a seat plus 1.
func (p *position) list(n int) []game.Input {
	if n == 0 {
		return p.inputs[:p.ends[0]]
	}
	return p.inputs[p.ends[n-1]:p.ends[n]]
}

// An episode is one game of self-play.
type episode struct {
	positions []position
	shares    [game.MaxSeats]float64
	scores    [game.MaxSeats]float64 // see centre
	moves     int
	work      int // see table.work
	fault     string
	cutOff    bool // at the move limit
}

// A table plays the games of one ruleset for one worker.
type table struct {
	rules        *game.Ruleset
	state        game.State
	judge        *model.Judge
	trainee      model.Trainee
	rival        *bot.Bot // plays all seats but one, or is nil
	hasEstimate  bool     // the game has one of its own
	positionCost int
	moveLimit    int

	luck, exploreLuck game.Luck
	inputs            []game.Input // a buffer
}

func newTable(rules *game.Ruleset, against string) (t *table, err error) {
	t = &table{rules: rules, state: rules.Rules.NewState(), judge: model.NewJudge(nil, rules), positionCost: positionCost(rules), moveLimit: moveLimit(rules)}
	t.trainee = model.NewTrainee(rules, t.judge)
	_, t.hasEstimate = t.state.(game.Estimator)
	if against != "" {
		t.rival, err = bot.New(against, rules, 0)
	}
	return t, err
}

// work estimates the nanoseconds that this table has used. It is counted and not timed, so
// that it is the same on every machine.
func (t *table) work() int { return t.judge.Positions*t.positionCost + t.judge.InputsRead*inputCost }

// play plays a game. Against a rival, the trainee has only one seat.
func (t *table) play(ctx context.Context, m *model.Model, seat game.Seat, seed uint64) episode {
	e, before := episode{}, t.work()
	t.judge.Model, t.inputs = m, t.inputs[:0]
	t.luck.Reseed(seed)
	t.exploreLuck.Reseed(game.Seed(seed, 1))
	t.trainee.Reseed(game.Seed(seed, 2))
	if t.rival != nil {
		t.rival.Reseed(game.Seed(seed, 3))
	}
	t.state.Setup(&t.luck, nil)
	for ; e.moves < t.moveLimit && t.state.Decider() != game.None && ctx.Err() == nil; e.moves++ {
		if t.state.(game.Observable).CanObserve() {
			e.positions = append(e.positions, t.observe())
		}
		var move game.Move
		switch {
		case t.rival != nil && t.state.Decider() != seat:
			move = t.rival.Choose(ctx, t.state)
		case t.explores():
			var explored bool
			if move, explored = t.trainee.Explore(t.state); explored && len(e.positions) > 0 {
				e.positions[len(e.positions)-1].explored = true
			}
		default:
			move = t.trainee.Choose(ctx, t.state)
		}
		t.state.Play(move, &t.luck, nil)
	}
	e.cutOff = t.state.Decider() != game.None
	t.finish(&e)
	e.work = t.work() - before
	return e
}

func (t *table) explores() bool {
	if d := game.DecisionOf(t.state); t.hasEstimate && d.Sealed && !d.Midway {
		return t.exploreLuck.Intn(exploreOpeningOneIn) == 0
	}
	return t.exploreLuck.Intn(exploreOneIn) == 0
}

func (t *table) observe() position {
	players, start := t.rules.Players, len(t.inputs)
	p := position{players: int8(players), together: t.rules.Together()}
	var chances, scores [game.MaxSeats]float64
	t.judge.Chances(t.state.(game.Observable), t.state.Decider(), chances[:players])
	t.judge.Scores(scores[:players])
	centre(scores[:players], p.together)
	for seat := game.None; int(seat) < players; seat++ {
		t.inputs = append(t.inputs, t.judge.Inputs.Of(seat)...)
		p.ends[seat+1] = int32(len(t.inputs) - start)
	}
	for seat := range players {
		p.win[seat], p.score[seat], p.strength[seat] = float32(chances[seat]), float32(scores[seat]), float32(t.judge.Inputs.Strength[seat])
	}
	return p
}

func (t *table) finish(e *episode) {
	// The game's inputs are copied in one piece, now that their number is known.
	inputs := slices.Clone(t.inputs)
	for i := range e.positions {
		p := &e.positions[i]
		p.inputs, inputs = inputs[:p.ends[p.players]], inputs[p.ends[p.players]:]
	}
	result, winners := t.state.Result(), game.Seats(0)
	if e.fault = result.Fault; t.state.Decider() == game.None {
		winners = t.state.Winners()
	}
	for seat, score := range result.Scores {
		if e.shares[seat], e.scores[seat] = t.rules.Share(winners, game.Seat(seat)), float64(score); t.rules.Game.Lowest {
			e.scores[seat] = -e.scores[seat]
		}
	}
	centre(e.scores[:t.rules.Players], t.rules.Together())
}

// setTargets gives each position its λ-return, as in TD(λ): a mean of what the model said
// of the later positions and of the result, in which a position's weight falls off over a
// horizon. The scores must be in units of their spread by now.
//
// A position before a random move is dropped, and those before it look no further.
func (e *episode) setTargets(horizon float32) {
	var win, score [game.MaxSeats]float32
	for seat := range win {
		win[seat], score[seat] = float32(e.shares[seat]), float32(e.scores[seat])
	}
	for i := len(e.positions) - 1; i >= 0; i-- {
		p := &e.positions[i]
		part := 1 / horizon
		if p.explored {
			part = 1
		}
		for seat := range p.players {
			saidWin, saidScore := p.win[seat], p.score[seat]
			p.win[seat], p.score[seat] = win[seat], score[seat]
			win[seat] += float32(part * (saidWin - win[seat]))
			score[seat] += float32(part * (saidScore - score[seat]))
		}
	}
	e.positions = slices.DeleteFunc(e.positions, func(p position) bool { return p.explored })
	if n := len(e.positions); n > maxPositions {
		kept := make([]position, maxPositions)
		for i := range kept {
			kept[i] = e.positions[(i+1)*n/maxPositions-1]
			kept[i].inputs = slices.Clone(kept[i].inputs)
		}
		e.positions = kept
	}
}
