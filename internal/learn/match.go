package learn

import (
	"context"
	"math"
	"strconv"
	"time"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/model"
)

// A Contest is one bot in one seat against another in the rest. Each deal is played once with
// the first in each seat. In a game without opponents, each plays the deal alone.
type Contest struct {
	Level, Against string
	// Rules are those of the first bot, and Rivals of the others. They differ at most in their models.
	Rules, Rivals *game.Ruleset
	Deals         int
	Seed          uint64
}

// Play plays the contest.
func (c Contest) Play(ctx context.Context, workers int) (model.Match, error) {
	type seated struct{ one, rest *bot.Bot }
	bots := make([]seated, max(workers, 1))
	for i := range bots {
		var err error
		if bots[i].one, err = bot.New(c.Level, c.Rules, 0); err != nil {
			return model.Match{}, err
		}
		if bots[i].rest, err = bot.New(c.Against, c.Rivals, 0); err != nil {
			return model.Match{}, err
		}
	}
	players, limit := c.Rules.Players, moveLimit(c.Rules)
	shares, gains := make([]float64, c.Deals), make([]float64, c.Deals)
	err := Each(ctx, len(bots), c.Deals, func(worker, deal int) {
		b, seed := bots[worker], game.Seed(^c.Seed, uint64(deal))
		if c.Rules.Together() {
			shares[deal] = c.share(ctx, b.one, b.one, 0, seed, limit)
			gains[deal] = shares[deal] - c.share(ctx, b.rest, b.rest, 0, seed, limit)
			return
		}
		for seat := range game.Seat(players) {
			shares[deal] += c.share(ctx, b.one, b.rest, seat, seed, limit) / float64(players)
		}
		gains[deal] = shares[deal] - 1/float64(players)
	})
	gain, spread := stat.MeanStdDev(gains, nil)
	share, deals := stat.Mean(shares, nil), float64(c.Deals)
	margin := distuv.StudentsT{Sigma: 1, Nu: deals - 1}.Quantile(0.975) * stat.StdErr(spread, deals)
	games := c.Deals * gamesInADeal(c.Rules)
	// Deals that all end alike have no spread. The rule of three then gives the margin.
	margin = max(margin, min(3/float64(games), 1))
	round := func(x float64) float64 { return math.Round(x*1000) / 1000 }
	return model.Match{Players: players, Against: c.Against, Games: games, Share: round(share), Margin: round(margin), Fair: round(share - gain)}, err
}

func gamesInADeal(rules *game.Ruleset) int {
	if rules.Together() {
		return 1
	}
	return rules.Players
}

func (c Contest) share(ctx context.Context, one, rest *bot.Bot, seat game.Seat, seed uint64, limit int) float64 {
	one.Reseed(game.Seed(seed, 1))
	rest.Reseed(game.Seed(seed, 2))
	luck := game.NewLuck(seed)
	state := c.Rules.Start(luck, nil)
	for moves := 0; moves < limit && ctx.Err() == nil; moves++ {
		switch state.Decider() {
		case game.None:
			return c.Rules.Share(state.Winners(), seat)
		case seat:
			state.Play(one.Choose(ctx, state), luck, nil)
		default:
			state.Play(rest.Choose(ctx, state), luck, nil)
		}
	}
	return c.Rules.Share(0, seat)
}

// MeasureWork is what the matches after a training of the default length may take.
const MeasureWork = 20 * time.Second

// Measure plays a model against the yardstick under each ruleset, and notes the results in it.
//
// The yardstick is easy, for a game with its own estimate. For another it is mcts:200, or a
// smaller search if that would leave too few games within the work.
func Measure(ctx context.Context, m *model.Model, rulesets []*game.Ruleset, work time.Duration, seed uint64, workers int) error {
	file := m.Encode()
	var matches []model.Match
	for _, rules := range rulesets {
		taught := *rules
		taught.Model = file
		against, deals, err := yardstick(ctx, m, rules, int(work)/len(rulesets))
		if err != nil {
			return err
		}
		match, err := Contest{Level: "learned", Against: against, Rules: &taught, Rivals: rules, Deals: deals, Seed: seed}.Play(ctx, workers)
		if err != nil {
			return err
		}
		matches = append(matches, match)
	}
	m.Matches = matches
	return nil
}

// yardstick returns the opponent, and how many deals fit the work.
func yardstick(ctx context.Context, m *model.Model, rules *game.Ruleset, work int) (level string, deals int, err error) {
	const trials, fewestGames, mostGames = 4, 40, 4000
	t, err := newTable(rules, "")
	if err != nil {
		return "", 0, err
	}
	moves := 0
	if err := Each(ctx, 1, trials, func(_, n int) { moves += t.play(ctx, m, 0, uint64(n)).moves }); err != nil {
		return "", 0, err
	}
	// The learned bot takes more samples than it does in training, and easy costs about as much.
	moves, level, each := moves/trials, "easy", 3*t.work()/trials+1
	if !t.hasEstimate {
		// A simulation plays half a random game, at each of the opponents' moves.
		random := randomMoves(rules)
		simulation := (moves+random)/2*(random/2*rolloutMoveCost(rules)+t.positionCost)*max(rules.Players-1, 1)/rules.Players + 1
		simulations := 200
		for simulations > 5 && fewestGames*simulations*simulation > work {
			simulations /= 2
		}
		level, each = "mcts:"+strconv.Itoa(simulations), each+simulations*simulation
		if fewestGames*simulations*simulation > work {
			level, each = "random", each-simulations*simulation
		}
	}
	return level, max(min(work/each, mostGames)/gamesInADeal(rules), 4), nil
}
