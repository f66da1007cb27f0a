//go:build unix

package bot_test

import (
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

func (c *clock) choose(tb testing.TB, player *bot.Bot, state game.State) game.Move {
	start := processorTime()
	move := player.Choose(tb.Context(), state)
	// A lone move takes next to no time, and is no choice.
	if spent := processorTime() - start; spent > 20*time.Microsecond {
		c.spent, c.longest, c.choices = c.spent+spent, max(c.longest, spent), c.choices+1
	}
	return move
}

func (c *clock) each() time.Duration { return c.spent / time.Duration(max(c.choices, 1)) }

func duel(b *testing.B, rules *game.Ruleset, stronger, weaker string) {
	newMatch(rules, newBot(b, stronger, rules, 2), newBot(b, weaker, rules, 1)).run(b)
}

// A match has one seat of the stronger bot, and the weaker in all others.
type match struct {
	rules      *game.Ruleset
	bots       [2]*bot.Bot // the weaker first
	clocks     [2]clock
	audit      *auditor
	unfinished float64
	// The stronger bot's share of each deal's wins, as it fell and with its fortune taken off.
	won, earned []float64
}

func newMatch(rules *game.Ruleset, stronger, weaker *bot.Bot) *match {
	return &match{rules: rules, bots: [2]*bot.Bot{weaker, stronger}, audit: newAuditor(rules)}
}

// playDeal plays the next deal once with the stronger bot in each seat.
func (m *match) playDeal(tb testing.TB) {
	var won, fortune float64
	for seat := range game.Seat(m.rules.Players) {
		d := &deal{seed: uint64(len(m.won)), taken: map[uint64]uint64{}}
		state := m.rules.Start(game.GuidedLuck(d.guide), nil)
		for d.mover = state.Decider(); d.mover != game.None; d.mover = state.Decider() {
			side := 0
			if d.mover == seat {
				side = 1
			}
			fortune += m.audit.play(state, m.clocks[side].choose(tb, m.bots[side], state), d, seat)
		}
		won += state.Winners().Share(seat, m.rules.Players)
		if state.Result().Unfinished {
			m.unfinished++
		}
	}
	games := float64(m.rules.Players)
	m.won, m.earned = append(m.won, won/games), append(m.earned, (won-fortune)/games)
}

func (m *match) run(b *testing.B) {
	for b.Loop() {
		m.playDeal(b)
	}
	for name, shares := range map[string][]float64{"won": m.won, "earned": m.earned} {
		mean, margin := percent(shares)
		b.ReportMetric(mean, "%"+name)
		b.ReportMetric(margin, "±"+name)
	}
	b.ReportMetric(m.unfinished, "unfinished")
	b.ReportMetric(m.clocks[1].each().Seconds()*1000, "ms/stronger")
	b.ReportMetric(m.clocks[0].each().Seconds()*1000, "ms/weaker")
}

// percent returns the mean of some shares, and its 95% margin.
func percent(shares []float64) (mean, margin float64) {
	mean, spread := stat.MeanStdDev(shares, nil)
	deals := float64(len(shares))
	return 100 * mean, 100 * distuv.StudentsT{Sigma: 1, Nu: max(deals-1, 1)}.Quantile(0.975) * stat.StdErr(spread, deals)
}
