package experiment

import (
	"fmt"
	"math"

	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/wording"
)

// A claim states a finding as one number: a measure of a series, minus the same measure
// of a base series if there is one.
type claim struct {
	series, base *series
	measure      batch.Measure
	// A stronger bot confirms the claim if its whole interval lies inside confirming.
	// Otherwise it contradicts the claim if its whole interval lies outside compatible.
	confirming, compatible interval
	// suspect is set where the bots themselves are a likely cause. Such a claim is tried
	// even when the step gives few games.
	suspect bool
	// reversed, if set, is called if the stronger bot clearly finds the opposite.
	reversed func(again *series)
}

type interval struct{ low, high float64 }

// claimBeyond claims that a value is above, or below, a mark. Stronger bots confirm
// that with a significant gap on the same side, and contradict it if they rule out a gap
// of even half the size.
func (f *finding) claimBeyond(s, base *series, m batch.Measure, value, mark float64) {
	c := &claim{series: s, base: base, measure: m, confirming: interval{mark, math.Inf(1)}, compatible: interval{(mark + value) / 2, math.Inf(1)}}
	if value < mark {
		c.confirming, c.compatible = interval{math.Inf(-1), mark}, interval{math.Inf(-1), (mark + value) / 2}
	}
	f.claim, f.Significant = c, true
}

// claimAbout claims that a value is about right: within ten points for a share, or a
// fifth of the measure's size for an amount.
func (f *finding) claimAbout(s, base *series, m batch.Measure, value float64) {
	slack := 0.1
	if wording.UnitOf(m) == wording.Amount {
		e := s.Estimate(m.Name)
		slack = max(math.Abs(e.Mean), e.SE*math.Sqrt(float64(e.Games)), 1e-9) / 5
	}
	around := interval{value - slack, value + slack}
	f.claim = &claim{series: s, base: base, measure: m, confirming: around, compatible: around}
}

// gamesNeeded guesses how many games of each side would decide a claim that is true.
func (c *claim) gamesNeeded() int {
	const z = 3 // for the interval, and for a fair chance that it falls clear
	e := c.series.Estimate(c.measure.Name)
	value := e.Mean
	low, high := e.Interval(stats.Alpha)
	if c.base != nil {
		d := c.series.minus(c.base, c.measure.Name, stats.Alpha)
		value, low, high = d.Estimate, d.Low, d.High
	}
	room := min(value-c.confirming.low, c.confirming.high-value)
	if room <= 0 {
		return MaxGames
	}
	ratio := z * (high - low) / 4 / room
	return max(int(min(float64(c.series.Games)*ratio*ratio, MaxGames)), minUsefulGames)
}

func (c *claim) sides() []*series {
	if c.base == nil {
		return []*series{c.series}
	}
	return []*series{c.base, c.series}
}

// check holds a claim against a stronger bot's games, and reports whether more of them would add nothing.
func (c *claim) check(s, base *series, alpha float64) (check *report.Confirmation, decided bool) {
	u, e := wording.UnitOf(c.measure), s.Estimate(c.measure.Name)
	low, high := e.Interval(alpha)
	check = &report.Confirmation{Verdict: report.Undecided, Bot: s.arm.Bots[0], Figure: report.FigureOf(e)}
	fewest, seen := e.Games, u.Format(e.Mean)+" ("+u.FormatInterval(low, high)+")"
	if base != nil {
		before := base.Estimate(c.measure.Name)
		wide, gap := s.minus(base, c.measure.Name, alpha), s.minus(base, c.measure.Name, stats.Alpha)
		low, high, fewest = wide.Low, wide.High, min(e.Games, before.Games)
		check.Figure = report.Figure{Mean: gap.Estimate, Low: gap.Low, High: gap.High, Games: s.Games + before.Games}
		from, to := u.FormatPair(before.Mean, e.Mean)
		seen = fmt.Sprintf("from %s to %s (a change of %s)", from, to, u.Difference().FormatInterval(low, high))
	}
	// A few games that agree have an interval of no width, and prove nothing.
	const enough = 8
	switch {
	case fewest == 0:
		seen = "never seen"
	case fewest < enough:
	case c.confirming.low < low && high < c.confirming.high:
		check.Verdict = report.Confirmed
	case high < c.compatible.low || c.compatible.high < low:
		check.Verdict = report.Contradicted
	}
	check.Text = fmt.Sprintf("%s with %s bots: %s, in %s.", english.Capital(check.Verdict),
		check.Bot, seen, wording.Counted(max(check.Games, s.Games), "game"))
	if check.Verdict != report.Contradicted || c.reversed == nil {
		return check, check.Verdict != report.Undecided
	}
	if high < c.confirming.low {
		c.reversed(s)
		return check, true
	}
	return check, check.Mean >= c.confirming.low
}
