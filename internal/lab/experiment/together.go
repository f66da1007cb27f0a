package experiment

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/wording"
)

// This file has what differs in a solo or co-operative game. Nobody has an opponent there, so
// a series of games is held against another series, and never against a fair share.

// together reports whether all players win or lose as one, in every setup of the step.
func (s *step) together() bool { return s.game.Together || !s.playersVary && s.base.arm.Players == 1 }

// unfinishedCount says how an unfinished game counts in the wins.
func (s *step) unfinishedCount() string {
	if s.together() {
		return "They count as lost."
	}
	return "They are counted, with the win split between all seats."
}

func (r *soundness) reportCommonWins() {
	if e, ok := r.useMeasure(batch.Wins); ok {
		f := r.addFinding("wins", "The bots win %s of %s games.", wording.Percent.Format(e.Mean), wording.PlayerCount(r.base.arm.Players))
		r.addBasis(f, batch.Wins, true)
		r.judgeDifficulty(f, e)
	}
	r.testWithSkill(nil)
}

func (r *soundness) reportCommonSkill() {
	own, verdict, significant := r.games.wins(), "Too few games to tell whether skill matters", false
	e := report.Exhibit{Title: skillTitle, Head: wording.TableHead("Bots in every seat", "Wins")}
	chart := report.NewChart(report.Intervals, wording.Percent, "wins")
	var words []string
	add := func(level string, wins stats.Estimate) {
		words = append(words, fmt.Sprintf("%s bots win %s", level, wording.Percent.Format(wins.Mean)))
		e.Rows = append(e.Rows, wording.Percent.Row(level, wins))
		chart.AddRow(level, wins)
	}
	add(r.Bots[0], own)
	for _, one := range r.skillMatches {
		wins, stronger := one.wins(), one.worse == r.Bots[0]
		add(one.label, wins)
		r.section.Measures = append(r.section.Measures, report.Measure{
			Measure: one.name, Label: "the wins of " + one.label + " bots", Group: "Skill", Share: true, Figure: report.FigureOf(wins),
		})
		switch significant = significant || one.significant; {
		case !one.significant:
		case stronger != (wins.Mean > own.Mean):
			verdict = "The bot that should be stronger does worse"
		default:
			verdict = "Skill pays"
		}
	}
	last := r.skillMatches[len(r.skillMatches)-1]
	// Where hardly any game is won or lost, wins cannot show skill.
	first, gain := r.skillMatches[0], 1.0
	if !significant && own.Low > 0.1 && own.High < 0.9 {
		gain = widestGap(first.wins(), own) / 0.5
	}
	if gain < leastSkill {
		verdict = "Luck counts for far more than skill"
	}
	f := r.addFinding(skill, "%s: %s.", verdict, english.List(words))
	r.judgeSkill(f, verdict == "Skill pays", gain, first, english.List(words))
	if !significant {
		f.addSentence("A gap of up to %s could still hide.", wording.Points.Format(widestGap(last.wins(), own)))
	}
	f.Significant, f.Basis = significant, english.Capital(last.label)+" bots: "+wording.Percent.Basis(last.wins())
	f.addWinExamples(last.series, true)
	e.Chart = chart.Build()
	r.addExhibit(e)
}

// widestGap is the largest difference between two estimates that their games leave possible.
func widestGap(a, b stats.Estimate) float64 {
	gap := stats.Subtract(a, b, stats.Alpha)
	return max(gap.High, -gap.Low)
}

// everySeat returns the setup in which one entrant of a tournament has all the seats.
func (s *step) everySeat(entrant string) setup {
	all := s.base
	if all.label = entrant; s.Option == "" {
		all.arm.Bots = []string{entrant}
	} else {
		all.arm.Options = maps.Clone(all.arm.Options)
		all.arm.Options[s.Option] = entrant
	}
	return all
}

// answerCommonTournament ranks the entrants by how often each wins with all the seats.
func answerCommonTournament(run *stepRun, entrants []string) error {
	var all []*series
	for _, entrant := range entrants {
		all = append(all, run.newSeries(run.everySeat(entrant), batch.FirstBot))
	}
	if err := run.playEach("games", run.gamesOr(200), all...); err != nil {
		return err
	}
	slices.SortStableFunc(all, func(a, b *series) int { return cmp.Compare(b.wins().Mean, a.wins().Mean) })
	e := report.Exhibit{
		Title: "Wins by entrant", Head: wording.TableHead("Entrant", "Wins"),
		Note: "The players win or lose together, so each entrant plays its own games, in every seat.",
	}
	chart := report.NewChart(report.Intervals, wording.Percent, "wins")
	best, pairs := all[0].wins(), float64(len(all)*(len(all)-1)/2)
	var worse, level []string
	for i, s := range all {
		wins := s.wins()
		e.Rows = append(e.Rows, wording.Percent.Row(s.label, wins))
		chart.AddRow(s.label, wins)
		run.section.Measures = append(run.section.Measures, report.Measure{
			Measure: batch.Wins + "." + s.label, Label: "the wins of " + s.label, Group: "Entrants", Share: true, Figure: report.FigureOf(wins),
		})
		// Any entrant might have come first, so the correction is for every pair.
		if item := fmt.Sprintf("%s (%s)", s.label, wording.Percent.Format(wins.Mean)); stats.Subtract(best, wins, stats.Alpha).P*pairs < stats.Alpha {
			worse = append(worse, item)
		} else if i > 0 {
			level = append(level, item)
		}
	}
	f := run.addFinding("leader", "Of %s entrants, the %s %s wins most often: %s of its games.",
		wording.Count(len(all)), cmp.Or(run.Option, "bot"), all[0].label, wording.Percent.Format(best.Mean))
	if f.Significant = len(worse) > 0; f.Significant {
		f.addSentence("That is clearly more than %s.", wording.SomeOf(worse, 3))
	}
	if len(level) > 0 {
		f.addSentence("It has no clear edge over %s.", wording.SomeOf(level, 3))
	}
	f.Basis = english.Capital(all[0].label) + ": " + wording.Percent.Basis(best)
	f.addWinExamples(all[0], true)
	e.Chart = chart.Build()
	run.addExhibit(e)
	return nil
}
