package experiment

import (
	"fmt"
	"slices"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/wording"
)

// skill is not a measure of the report's own games, but a step may ask for it like one.
const skill = "skill"

const skillTitle = "How much skill matters"

// fewestSearched is how many games of a search must fit the time, for its match to be worth playing.
const fewestSearched = 48

// A skillMatch is one bot at a table of weaker ones.
type skillMatch struct {
	name, better, worse string
	*series
	part        float64 // of the chance of a false finding, which the look that ended the match may spend
	significant bool
}

// playSkillMatches plays the report's bot against random bots, and a stronger bot against
// the report's. The first match goes on while it is unclear. Unless the step asks for skill,
// a search that would play too few games to tell anything is skipped.
func (r *soundness) playSkillMatches() error {
	var skillMatches []skillMatch
	level, players := r.Bots[0], r.base.arm.Players
	seconds, asked := skillSeconds, slices.Contains(r.Measures, skill)
	if !asked {
		seconds = r.extraSeconds(r.afterTeaching(seconds))
	}
	seats := 1
	if r.together() {
		seats = players
	}
	for _, one := range []skillMatch{
		{name: "skill.over_random", better: level, worse: "random"},
		{name: "skill.stronger", better: r.nextBot(level), worse: level},
	} {
		affordable := r.affordable(r.games, one.better, seats, seconds)
		games := min(max(r.games.Games/12, minUsefulGames), affordable)
		simulations, _ := bot.Simulations(one.better, r.game)
		if one.better == one.worse || !asked && simulations > 0 && one.better != level && (games == minUsefulGames || affordable < fewestSearched) {
			continue
		}
		s := r.base
		s.label, s.arm.Fixed = one.better+" against "+one.worse, false
		s.arm.Bots = append([]string{one.better}, slices.Repeat([]string{one.worse}, players-1)...)
		if r.together() {
			s = r.everySeat(one.better)
			if one.better == level {
				s = r.everySeat(one.worse)
			}
		}
		one.series = r.newSeries(s, batch.FirstBot)
		most := games
		if len(skillMatches) == 0 {
			most = max(games, min(r.games.Games, affordable, 800))
		}
		for _, l := range looksUpTo(most, games) {
			if err := r.playUpTo("skill", l.games, one.series); err != nil {
				return err
			}
			if one.part = l.part; r.skillPValue(one) < l.alpha()/(2*game.MaxSeats) {
				break
			}
		}
		skillMatches = append(skillMatches, one)
	}
	r.skillMatches = skillMatches
	return nil
}

// skillPValue tests a match against a fair share or, where the players win together, against
// the report's own games.
func (r *soundness) skillPValue(one skillMatch) float64 {
	if r.together() {
		return stats.Subtract(one.wins(), r.games.wins(), stats.Alpha).P
	}
	return one.wins().Against(r.fairShare())
}

// provedWeaker reports whether a bot clearly did worse than the report's in a skill match.
func (r *soundness) provedWeaker(level string) bool {
	even := r.evenWins()
	return slices.ContainsFunc(r.skillMatches, func(one skillMatch) bool {
		if !one.significant {
			return false
		}
		if one.arm.Bots[0] == level {
			return one.wins().Mean < even
		}
		return one.worse == level && one.wins().Mean > even
	})
}

// testWithSkill marks the skill matches that are significant, and returns which of some other
// p-values are. One Holm correction covers them all.
func (r *soundness) testWithSkill(others []float64) []bool {
	p := slices.Clone(others)
	for _, one := range r.skillMatches {
		p = append(p, r.skillPValue(one)/one.part)
	}
	significant := stats.Holm(p)
	for i := range r.skillMatches {
		r.skillMatches[i].significant = significant[len(others)+i]
	}
	return significant[:len(others)]
}

func (r *soundness) reportSkill() {
	if len(r.skillMatches) == 0 {
		return
	}
	if r.together() {
		r.reportCommonSkill()
		return
	}
	fair := r.fairShare()
	e := report.Exhibit{Title: skillTitle, Head: wording.TableHead("One bot against the rest", "Wins")}
	chart := report.NewChart(report.Intervals, wording.Percent, "wins").WithReference(fair, "fair share")
	var words []string
	for _, one := range r.skillMatches {
		wins := one.wins()
		words = append(words, fmt.Sprintf("one %s bot wins %s against %s play", one.better, wording.Percent.Format(wins.Mean), one.worse))
		e.Rows = append(e.Rows, wording.Percent.Row(one.label, wins))
		chart.AddRow(one.label, wins)
		r.section.Measures = append(r.section.Measures, report.Measure{
			Measure: one.name, Label: "the wins of " + one.label, Group: "Skill", Share: true, Figure: report.FigureOf(wins),
		})
	}
	top, gain := r.skillMatches[len(r.skillMatches)-1], 0.0
	for _, one := range r.skillMatches {
		// A few games of a stronger bot leave much possible, so only a clear gain counts there.
		if one.series == r.skillMatches[0].series || one.significant {
			gain = max(gain, (one.wins().High-fair)/(1-fair))
		}
	}
	if r.games.Estimate(batch.Draws).Mean > 0.5 {
		gain = 1 // where most wins are shared, even perfect play gains little
	}
	verdict := "Too few games to tell whether skill matters"
	pays := func(one skillMatch) bool { return one.significant && one.wins().Mean > fair }
	switch {
	case gain < leastSkill:
		verdict = "Luck counts for far more than skill"
	case pays(top):
		verdict = "Skill pays"
	case top.significant:
		verdict = "The bot that should be stronger does worse"
	case pays(r.skillMatches[0]):
		verdict = "Sensible play pays, and deeper thought has shown no clear gain"
	}
	f := r.addFinding(skill, "%s: %s, where a fair share is %s.", verdict, english.List(words), wording.Percent.Format(fair))
	if !top.significant {
		f.addSentence("A gain of up to %s could still hide in %s.", wording.Points.Format(max(top.wins().High-fair, 0)), wording.Counted(top.Games, "game"))
	}
	f.Significant = top.significant || pays(r.skillMatches[0])
	f.Basis = english.Capital(top.label) + ": " + wording.Percent.Basis(top.wins())
	f.addWinExamples(top.series, true)
	r.judgeSkill(f, slices.ContainsFunc(r.skillMatches, pays), gain, r.skillMatches[0], words[0])
	e.Chart = chart.Build()
	r.addExhibit(e)
}
