//go:build unix

package bot_test

import (
	"hash/crc32"
	"math"
	"syscall"
	"testing"
	"time"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"lusory.example/bot"
	"lusory.example/game"
)

// processorTime is what this process has used, which a busy machine does not inflate.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on a wrong argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// A clock sums the time that a level spends on real choices.
type clock struct {
	spent, longest time.Duration
	choices        int
}

func (c *clock) choose(b *testing.B, player *bot.Bot, state game.State) game.Move {
	start := processorTime()
	move := player.Choose(b.Context(), state)
	if spent := processorTime() - start; len(state.Moves(nil)) > 1 {
		c.spent, c.longest, c.choices = c.spent+spent, max(c.longest, spent), c.choices+1
	}
	return move
}

func (c *clock) each() time.Duration { return c.spent / time.Duration(max(c.choices, 1)) }

// A deal is luck that falls as nearly the same as it can in games that go differently,
// so that it cancels out when the bots swap seats. Each seat has its own run of luck
// for each die and bag. Each outcome of a roll or a draw has an exponential clock that
// runs at the rate of its weight, and the first to ring is taken: that is fair, and
// seldom changes when another card has left the bag.
type deal struct {
	seed  uint64
	mover game.Seat
	taken map[uint64]uint64 // how far each run has gone
}

func (d *deal) guide(t game.Trial) (outcome int) {
	run := game.Seed(uint64(crc32.ChecksumIEEE([]byte(t.Chance.Verb))), uint64(t.Audience))
	if t.Audience == game.Everyone {
		run = game.Seed(run, uint64(d.mover))
	}
	d.taken[run]++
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

func duel(b *testing.B, rules *game.Ruleset, stronger, weaker string) {
	match(b, rules, newBot(b, stronger, rules, 2), newBot(b, weaker, rules, 1))
}

func match(b *testing.B, rules *game.Ruleset, stronger, weaker *bot.Bot) {
	bots := [2]*bot.Bot{weaker, stronger}
	var clocks [2]clock
	var shares []float64
	var unfinished float64
	// play gives the stronger bot some seats, and returns one seat's share.
	play := func(strongerSeats game.Seats, seat game.Seat) float64 {
		d := &deal{seed: uint64(len(shares)), taken: map[uint64]uint64{}}
		luck := game.GuidedLuck(d.guide)
		state := rules.Start(luck, nil)
		for d.mover = state.Decider(); d.mover != game.None; d.mover = state.Decider() {
			side := 0
			if strongerSeats.Has(d.mover) {
				side = 1
			}
			state.Play(clocks[side].choose(b, bots[side], state), luck, nil)
		}
		if state.Result().Unfinished {
			unfinished++
		}
		return rules.Share(state.Winners(), seat)
	}
	for b.Loop() {
		share := 0.0
		if rules.Together() {
			// Each plays the deal alone, and the figure is how many more the stronger wins.
			share = play(^game.Seats(0), 0) - play(0, 0)
		}
		for seat := game.Seat(0); int(seat) < rules.Players && !rules.Together(); seat++ {
			share += play(game.SeatsOf(seat), seat) / float64(rules.Players)
		}
		shares = append(shares, share)
	}
	mean, spread := stat.MeanStdDev(shares, nil)
	deals := float64(len(shares))
	b.ReportMetric(100*mean, "%won")
	b.ReportMetric(100*distuv.StudentsT{Sigma: 1, Nu: max(deals-1, 1)}.Quantile(0.975)*stat.StdErr(spread, deals), "±")
	b.ReportMetric(unfinished, "unfinished")
	b.ReportMetric(clocks[1].each().Seconds()*1000, "ms/stronger")
	b.ReportMetric(clocks[0].each().Seconds()*1000, "ms/weaker")
}
