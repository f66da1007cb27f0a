package lab

import (
	"fmt"
	"slices"

	"lusory.example/bot"
	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
)

// skill is not a measure of the report's own games, but a step may ask for it like one.
const skill = "skill"

// A rung is one bot at a table of weaker ones.
type rung struct {
	name, better, worse string
	*series
	clear bool
}

// playLadder seats the report's bot among random ones, and a stronger bot among its kind.
// Unless it is asked, a report of a given size spends only a small part more on that,
// and none plays a search that it can afford only a handful of games of.
func (r *soundness) playLadder() error {
	var rungs []rung
	var orders []order
	level, players := r.Bots[0], r.base.arm.Players
	seconds, asked := skillSeconds, slices.Contains(r.Measures, skill)
	if !asked && r.Games != 0 {
		seconds = min(seconds, r.reckon(r.games, level, players)*float64(r.games.Games)/25)
	}
	for _, one := range []rung{
		{name: "skill.over_random", better: level, worse: "random"},
		{name: "skill.stronger", better: r.stronger(level), worse: level},
	} {
		games := min(max(r.games.Games/12, handful), r.affordable(r.games, one.better, 1, seconds))
		simulations, _ := bot.Simulations(one.better, r.game)
		if one.better == one.worse || players < 2 || !asked && simulations > 0 && one.better != level && games == handful {
			continue
		}
		s := r.base
		s.label, s.arm.Fixed = one.better+" against "+one.worse, false
		s.arm.Bots = append([]string{one.better}, slices.Repeat([]string{one.worse}, players-1)...)
		one.series = r.start(s, batch.FirstBot)
		rungs, orders = append(rungs, one), append(orders, order{one.series, one.whole(games)})
	}
	err := r.play("skill", orders)
	if err == nil {
		r.ladder = rungs
	}
	return err
}

func (r *soundness) tellSkill() {
	if len(r.ladder) == 0 {
		return
	}
	fair := 1 / float64(r.base.arm.Players)
	e := report.Exhibit{Title: "How much skill matters", Head: heads("One bot against the rest", "Wins")}
	chart := newChart(report.Intervals, percent, "wins").withMark(fair, "fair share")
	var words []string
	for _, one := range r.ladder {
		wins := one.wins()
		words = append(words, fmt.Sprintf("one %s bot wins %s against %s play", one.better, percent.say(wins.Mean), one.worse))
		e.Rows = append(e.Rows, percent.row(one.label, wins))
		chart.row(one.label, wins)
		r.section.Measures = append(r.section.Measures, report.Measure{
			Measure: one.name, Label: "the wins of " + one.label, Group: "Skill", Share: true, Figure: figure(wins),
		})
	}
	top, verdict := r.ladder[len(r.ladder)-1], "Skill makes no clear difference"
	pays := func(one rung) bool { return one.clear && one.wins().Mean > fair }
	switch {
	case pays(top):
		verdict = "Skill pays"
	case top.clear:
		verdict = "The bot that should be stronger does worse"
	case pays(r.ladder[0]):
		verdict = "Sensible play pays, and deeper thought has shown no clear gain"
	}
	f := r.find(skill, "%s: %s, where a fair share is %s.", verdict, english.List(words), percent.say(fair))
	if !top.clear {
		f.add("A gain of up to %s could still hide.", points.say(max(top.wins().High-fair, 0)))
	}
	f.Significant = top.clear || pays(r.ladder[0])
	f.Basis = english.Capital(top.label) + ": " + percent.basis(top.wins())
	f.showWins(top.series, true)
	e.Chart = chart.done()
	r.exhibit(e)
}
