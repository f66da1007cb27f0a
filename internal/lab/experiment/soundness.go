package experiment

import (
	"cmp"
	"slices"

	"lusory.example/bot"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/wording"
)

func prepareReport(s *step) error {
	if err := s.prepareBase(); err != nil {
		return err
	}
	s.answer = answerReport
	return s.checkMeasures(s.Measures, skill)
}

// soundness is a step of the kind "report" while it runs.
type soundness struct {
	*stepRun
	games        *series
	skillMatches []skillMatch
	wanted       []batch.Measure
	reported     map[string]bool // the measures that a finding has covered
	verdict      report.Verdict
	stalled      *finding // on games that do not end
	skillPays    bool
	candidates   []*candidate
	tagsUntried  bool // there was no time for them
	otherPicks   []*series
}

func answerReport(run *stepRun) error {
	r := &soundness{stepRun: run, games: run.newSeries(run.base), reported: map[string]bool{}}
	r.verdict = report.Verdict{Sound: []string{}, Unsure: []string{}}
	r.games.spread = []string{batch.Moves, batch.Margin}
	for _, name := range run.Measures {
		if run.known[name] && !run.measure(name).Share && !slices.Contains(r.games.spread, name) && len(r.games.spread) < 10 {
			r.games.spread = append(r.games.spread, name)
		}
	}
	err := r.playGames()
	if r.games.Games < 2 || err != nil && run.ctx.Err() == nil {
		return err
	}
	if err == nil && (len(run.Measures) == 0 && allSame(run.Bots) || slices.Contains(run.Measures, skill)) {
		err = r.playSkillMatches()
	}
	if err == nil {
		err = r.playOtherPicks()
	}
	r.wanted = run.chosenMeasures(r.games)
	run.section.Measures = measured(r.games, r.wanted)
	run.offerRuleset("these rules", run.base)
	r.reportUnfinished()
	r.reportWins()
	r.reportLength()
	r.reportEndings()
	r.reportLastMover()
	r.reportScores()
	r.reportLead()
	r.judgeLead()
	r.reportChoices()
	r.reportTags()
	r.reportOtherMeasures()
	r.reportOtherPicks()
	slices.SortStableFunc(run.findings, func(a, b *finding) int {
		return run.askedOrder(run.measure(a.about)) - run.askedOrder(run.measure(b.about))
	})
	run.reportUnseen(r.wanted, skill)
	r.exhibitAll()
	r.reportSkill()
	switch {
	case len(run.Measures) > 0 || !allSame(run.Bots) || *run.FixedSeats || err != nil:
	case r.foregone():
		r.verdict.Unsure = append(r.verdict.Unsure, "With the result hardly ever in doubt, wins cannot tell whether any card or move is dominant or dead.")
	default:
		if err = r.playTags(); err != nil && run.ctx.Err() == nil {
			return err
		}
		r.judgeTags()
	}
	if e := r.games.Estimate(batch.Unfinished); r.stalled == nil && e.High <= mostEndless {
		r.addSound("All %s came to an end.", wording.Counted(e.Games, "game"))
	}
	r.judgeTraining()
	if err != nil {
		r.verdict.Unsure = append(r.verdict.Unsure, "The study was interrupted before it had made all its checks.")
	}
	run.conclude = r.giveVerdict
	return err
}

func (r *soundness) playGames() error {
	if r.Games != 0 {
		return r.playEach("games", r.Games, r.games)
	}
	slowest := slices.MaxFunc(r.Bots, func(a, b string) int {
		return cmp.Compare(r.stepSeconds(a, &r.games.Totals), r.stepSeconds(b, &r.games.Totals))
	})
	// The first games tell how long the others will take. A few endless ones may change that.
	for _, games := range []int{8, pilot, briefReport, fullReport} {
		affordable := games
		if r.games.Games > 0 {
			affordable = r.affordable(r.games, slowest, r.base.arm.Players, r.afterTeaching(reportSeconds))
		}
		simulations, _ := bot.Simulations(slowest, r.game)
		if simulations == 0 && games == fullReport && affordable < games {
			break
		}
		if simulations == 0 && games == briefReport && affordable >= games/2 && r.game.Source == "" {
			affordable = games
		}
		if err := r.playUpTo("games", min(games, affordable), r.games); err != nil {
			return err
		}
	}
	return nil
}

// useMeasure returns a measure's estimate if the step wants it and a game showed it, and
// marks it as reported.
func (r *soundness) useMeasure(name string) (stats.Estimate, bool) {
	e := r.games.Estimate(name)
	ok := e.Games > 0 && slices.ContainsFunc(r.wanted, func(m batch.Measure) bool { return m.Name == name })
	r.reported[name] = true
	return e, ok
}

// useFamily returns the wanted measures of a family, highest first, and marks them as
// reported.
func (r *soundness) useFamily(prefix string) []batch.Measure {
	list := r.ranked(withPrefix(r.wanted, prefix))
	for _, m := range list {
		r.reported[m.Name] = true
	}
	return list
}

func (r *soundness) ranked(measures []batch.Measure) []batch.Measure {
	return slices.SortedStableFunc(slices.Values(measures), func(a, b batch.Measure) int {
		return cmp.Compare(r.games.Estimate(b.Name).Mean, r.games.Estimate(a.Name).Mean)
	})
}

// addBasis adds the interval, examples and claim to a finding that only gives a
// measure's size.
func (r *soundness) addBasis(f *finding, name string, high bool) {
	m, e := r.measure(name), r.games.Estimate(name)
	f.about, f.Basis = name, wording.UnitOf(m).Basis(e)
	f.addMeasureExamples(r.games, m, high)
	f.claimAbout(r.games, nil, m, e.Mean)
}

// headlineIfAsked puts a finding after the headlines, unless the step asked for its measure.
func (r *soundness) headlineIfAsked(f *finding) *finding {
	f.Headline = len(r.Measures) > 0
	return f
}
