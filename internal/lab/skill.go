package lab

import (
	"fmt"
	"slices"

	"lusory.example/bot"
	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
)

// skill is not a measure of the report's own games, but a step may ask for it like one.
const skill = "skill"

// A rung is one bot at a table of weaker ones.
type rung struct{ name, better, worse string }

// ladder seats the report's bot among random ones, and a stronger bot among its kind.
// Unless it is asked, a report of a given size spends only a small part more on that,
// and none plays a search that it can afford only a handful of games of.
func (r *soundness) ladder() (rungs []rung, orders []order) {
	level, players := r.Bots[0], r.base.arm.Players
	seconds, asked := skillSeconds, slices.Contains(r.Measures, skill)
	if !asked && r.Games != 0 {
		seconds = min(seconds, r.reckon(r.games, level, players)*float64(r.games.Games)/25)
	}
	for _, one := range []rung{{"skill.over_random", level, "random"}, {"skill.stronger", r.stronger(level), level}} {
		games := min(max(r.games.Games/12, handful), r.affordable(r.games, one.better, 1, seconds))
		simulations, _ := bot.Simulations(one.better, r.game)
		if one.better == one.worse || players < 2 || !asked && simulations > 0 && one.better != level && games == handful {
			continue
		}
		s := r.base
		s.label, s.arm.Fixed = one.better+" against "+one.worse, false
		s.arm.Bots = append([]string{one.better}, slices.Repeat([]string{one.worse}, players-1)...)
		played := r.start(s, batch.FirstBot)
		rungs, orders = append(rungs, one), append(orders, order{played, played.whole(games)})
	}
	return rungs, orders
}

func (r *soundness) tellSkill() error {
	rungs, orders := r.ladder()
	if err := r.play("skill", orders); err != nil || len(orders) == 0 {
		return err
	}
	fair := 1 / float64(r.base.arm.Players)
	e := report.Exhibit{Title: "How much skill matters", Head: []string{"One bot against the rest", "Wins", "95% interval", "Games"}}
	chart := newChart(report.Intervals, percent, "wins").withMark(fair, "fair share")
	var words []string
	var p []float64
	for i, o := range orders {
		wins := o.series.wins()
		words = append(words, fmt.Sprintf("one %s bot wins %s against %s play", rungs[i].better, percent.say(wins.Mean), rungs[i].worse))
		p = append(p, wins.Against(fair))
		e.Rows = append(e.Rows, []string{o.series.label, percent.cell(wins), percent.span(wins.Low, wins.High), count(wins.Games)})
		chart.row(o.series.label, wins)
		r.section.Measures = append(r.section.Measures, report.Measure{
			Measure: rungs[i].name, Label: "the wins of " + o.series.label, Group: "Skill", Share: true, Figure: figure(wins),
		})
	}
	last, clear := len(orders)-1, stats.Holm(p)
	top, verdict := orders[last].series, "Skill makes no clear difference"
	switch pays := func(i int) bool { return clear[i] && orders[i].series.wins().Mean > fair }; {
	case pays(last):
		verdict = "Skill pays"
	case clear[last]:
		verdict = "The bot that should be stronger does worse"
	case pays(0):
		verdict = "Sensible play pays, and deeper thought has shown no clear gain"
	}
	f := r.find(skill, "%s: %s, where a fair share is %s.", verdict, english.List(words), percent.say(fair))
	if !clear[last] {
		f.add("A gain of up to %s could still hide.", points.say(max(top.wins().High-fair, 0)))
	}
	f.Basis = english.Capital(top.label) + ": " + percent.basis(top.wins())
	f.showWins(top, true)
	e.Chart = chart.done()
	r.exhibit(e)
	return nil
}
