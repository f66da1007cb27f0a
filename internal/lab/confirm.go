package lab

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"lusory.example/bot"
	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
)

// A claim is a finding as a statement about one number: a measure of a series, less
// the same of a base series if it has one.
type claim struct {
	series, base *series
	measure      batch.Measure
	// A stronger bot confirms the claim if its whole interval lies in holds, and
	// otherwise contradicts it if the whole interval lies outside bears.
	holds, bears band
}

type band struct{ low, high float64 }

// claimBeyond says that a value lies on its side of a mark. Stronger bots confirm
// that by a clear gap to the same side, and contradict it by ruling out even half of
// this one.
func (f *finding) claimBeyond(s, base *series, m batch.Measure, value, mark float64) {
	c := &claim{series: s, base: base, measure: m, holds: band{mark, math.Inf(1)}, bears: band{(mark + value) / 2, math.Inf(1)}}
	if value < mark {
		c.holds, c.bears = band{math.Inf(-1), mark}, band{math.Inf(-1), (mark + value) / 2}
	}
	f.claim, f.Significant = c, true
}

// claimAbout says that a value is about right: within ten points for a share, or a
// fifth of the measure's size for an amount.
func (f *finding) claimAbout(s, base *series, m batch.Measure, value float64) {
	slack := 0.1
	if unitOf(m) == plain {
		e := s.Estimate(m.Name)
		slack = max(math.Abs(e.Mean), e.SE*math.Sqrt(float64(e.Games)), 1e-9) / 5
	}
	around := band{value - slack, value + slack}
	f.claim = &claim{series: s, base: base, measure: m, holds: around, bears: around}
}

// stronger returns the next bot up.
func (w *work) stronger(level string) string {
	if simulations, _ := bot.Simulations(level, w.game); simulations > 0 {
		normal, _ := bot.Simulations("normal", w.game)
		return "search:" + strconv.Itoa(min(max(4*simulations, normal), bot.MaxSimulations))
	}
	if level == "random" {
		return "easy"
	}
	return "normal"
}

// confirm plays the games behind the headlines again, with a stronger bot.
func (w *work) confirm() error {
	var checked []*finding
	var orders []order
	again := map[*series]*series{}
	for _, f := range w.findings {
		if !f.Headline || f.claim == nil {
			continue
		}
		sides := slices.DeleteFunc([]*series{f.claim.series, f.claim.base}, func(s *series) bool { return s == nil })
		if slices.ContainsFunc(sides, func(s *series) bool { return !alike(append(slices.Clone(s.arm.Bots), w.Bots[0])) }) {
			continue // the finding is about these very bots
		}
		checked = append(checked, f)
		for _, s := range sides {
			if again[s] == nil {
				better := s.setup
				better.arm.Bots = []string{cmp.Or(w.ConfirmBot, w.stronger(w.Bots[0]))}
				better.label = s.title() + ", confirming"
				again[s] = w.start(better, s.keep...)
				orders = append(orders, order{again[s], s.Games})
			}
		}
	}
	for first, second := range again {
		games := min(first.Games, w.affordable(first, second.arm.Bots[0], first.arm.Players, confirmSeconds/float64(len(again))))
		at := slices.IndexFunc(orders, func(o order) bool { return o.series == second })
		orders[at].games = second.whole(cmp.Or(w.ConfirmGames, games))
	}
	if err := w.play("confirming", orders); err != nil {
		return err
	}
	// A claim can be wrongly confirmed at one end of its interval only, hence the 2.
	for _, f := range checked {
		f.Confirmation = f.claim.check(again[f.claim.series], again[f.claim.base], min(2*stats.Alpha/float64(len(checked)), stats.Alpha))
	}
	return nil
}

func (c *claim) check(s, base *series, alpha float64) *report.Confirmation {
	u, e := unitOf(c.measure), s.Estimate(c.measure.Name)
	low, high := e.Interval(alpha)
	check := &report.Confirmation{Verdict: report.Undecided, Bot: s.arm.Bots[0], Figure: figure(e)}
	fewest, seen := e.Games, u.say(e.Mean)+" ("+u.span(low, high)+")"
	if base != nil {
		before := base.Estimate(c.measure.Name)
		wide, gap := stats.Subtract(e, before, alpha), stats.Subtract(e, before, stats.Alpha)
		low, high, fewest = wide.Low, wide.High, min(e.Games, before.Games)
		check.Figure = report.Figure{Mean: gap.Estimate, Low: gap.Low, High: gap.High, Games: e.Games + before.Games}
		from, to := u.pair(before.Mean, e.Mean)
		seen = fmt.Sprintf("from %s to %s (a change of %s)", from, to, u.gap().span(low, high))
	}
	// A handful of games that agree has an interval of no width, and proves nothing.
	const enough = 8
	switch {
	case fewest == 0:
		seen = "never seen"
	case fewest < enough:
	case c.holds.low < low && high < c.holds.high:
		check.Verdict = report.Confirmed
	case high < c.bears.low || c.bears.high < low:
		check.Verdict = report.Contradicted
	}
	check.Text = fmt.Sprintf("%s with %s bots: %s, in %s.", english.Capital(check.Verdict), check.Bot, seen, counted(max(check.Games, s.Games), "game"))
	return check
}
