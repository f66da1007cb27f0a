package bot_test

import (
	"hash/crc32"
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/games/alea"
)

// A deal is luck that falls as nearly the same as it can in games that go differently,
// so that it cancels out when the bots swap seats. Each seat has its own run of luck
// for each die and bag. Each outcome of a roll or a draw has an exponential clock that
// runs at the rate of its weight, and the first to ring is taken: that is fair, and
// seldom changes when another card has left the bag.
type deal struct {
	seed   uint64
	mover  game.Seat
	taken  map[uint64]uint64 // how far each run has gone
	trials uint64
}

func (d *deal) guide(t game.Trial) (outcome int) {
	run := game.Seed(uint64(crc32.ChecksumIEEE([]byte(t.Chance.Verb))), uint64(t.Audience))
	if t.Audience == game.Everyone {
		run = game.Seed(run, uint64(d.mover))
	}
	d.taken[run]++
	d.trials++
	clocks, first := game.NewLuck(game.Seed(game.Seed(d.seed, run), d.taken[run])), math.Inf(1)
	for i, weight := range t.Weights {
		uniform := (float64(clocks.Uint64()>>12) + 0.5) / (1 << 52)
		if rings := -math.Log(uniform) / float64(weight); rings < first {
			outcome, first = i, rings
		}
	}
	return outcome
}

func TestADealIsFair(t *testing.T) {
	d := deal{taken: map[uint64]uint64{}}
	var seen [4]float64
	for range 20_000 {
		seen[d.guide(game.Trial{Chance: &game.Chance{Verb: "draw"}, Weights: []int{1, 0, 3, 6}})]++
	}
	for outcome, want := range []float64{2000, 0, 6000, 12_000} {
		if math.Abs(seen[outcome]-want) > 4*math.Sqrt(want) {
			t.Errorf("outcome %d falls %v times, want about %v", outcome, seen[outcome], want)
		}
	}
}

// An auditor plays moves, and says what chance did for a seat in each: the estimate of
// the position that came about, less its mean over the positions that might have. That
// is zero on average however poor the estimate is, so taking it off a result removes
// noise and adds no bias (White and Bowling, 2009).
type auditor struct {
	before, retry game.State
	judge         func(state game.State, seat game.Seat, seed uint64) float64
}

func newAuditor(rules *game.Ruleset) *auditor {
	return &auditor{rules.Rules.NewState(), rules.Rules.NewState(), bot.Judge(rules)}
}

func (a *auditor) play(state game.State, move game.Move, d *deal, seat game.Seat) (fortune float64) {
	const retries = 32
	a.before.CopyFrom(state)
	trials := d.trials
	if state.Play(move, game.GuidedLuck(d.guide), nil); d.trials == trials {
		return 0
	}
	luck := game.NewLuck(game.Seed(^d.seed, trials))
	for range retries {
		a.retry.CopyFrom(a.before)
		a.retry.Play(move, luck, nil)
		seed := luck.Uint64()
		fortune += (a.judge(state, seat, seed) - a.judge(a.retry, seat, seed)) / retries
	}
	return fortune
}

func TestFortuneFavoursNobodyAndExplainsSomeWins(t *testing.T) {
	rules := rulesOf(t, alea.Game, game.Settings{Players: 2})
	audit, easy := newAuditor(rules), newBot(t, "easy", rules, 1)
	fortunes, wins := make([]float64, 120), make([]float64, 120)
	for i := range fortunes {
		d := &deal{seed: uint64(i), taken: map[uint64]uint64{}}
		state := rules.Start(game.GuidedLuck(d.guide), nil)
		for d.mover = state.Decider(); d.mover != game.None; d.mover = state.Decider() {
			fortunes[i] += audit.play(state, easy.Choose(t.Context(), state), d, 0)
		}
		wins[i] = state.Winners().Share(0, 2)
	}
	mean, spread := stat.MeanStdDev(fortunes, nil)
	if math.Abs(mean) > 3*stat.StdErr(spread, float64(len(fortunes))) {
		t.Errorf("fortune is %.3f on average, with a spread of %.3f", mean, spread)
	}
	if r := stat.Correlation(fortunes, wins, nil); !(r > 0.3) {
		t.Errorf("fortune and wins correlate by %.2f", r)
	}
}
