package experiment

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/wording"
)

// This file has the sentences of a step of the kind "report". Each report… method adds the
// findings on one topic, if the step wants its measures.

func (r *soundness) reportUnfinished() {
	e, wanted := r.useMeasure(batch.Unfinished)
	switch {
	case r.games.Unfinished > r.games.Failed:
		f := r.addFinding("unfinished", "%s of games never finish: %s of %s were stopped by a limit. %s",
			wording.Percent.Format(e.Mean), wording.Count(r.games.Unfinished-r.games.Failed), wording.Count(e.Games), r.unfinishedCount())
		r.addBasis(f, batch.Unfinished, true)
		f.claimBeyond(r.games, nil, r.measure(batch.Unfinished), e.Mean, 0)
		// Any share is above 0, so a stronger bot must show at least a tenth of this one.
		f.claim.confirming.low = e.Mean / 10
		r.judgeUnfinished(f, e)
	case wanted && r.games.Failed == 0:
		f := r.headlineIfAsked(r.addFinding("finished", "All %s finished. Up to %s of games could still fail to.",
			wording.Counted(e.Games, "game"), wording.Percent.Format(e.High)))
		r.addBasis(f, batch.Unfinished, false)
		r.judgeUnfinished(nil, e)
	}
}

// spreadOf returns a clause that gives the middle 80% of games on a measure, or "" if its
// distribution was not kept.
func (r *soundness) spreadOf(name string) string {
	c := r.games.ByMeasure[name]
	if c == nil || c.Spread == nil || c.Games < 20 {
		return ""
	}
	low, high := c.Spread.Quantile(0.1).Mean, c.Spread.Quantile(0.9).Mean
	if c.Low.Value == c.High.Value {
		return ", and every game is the same"
	}
	if low == high {
		return ", and at least 8 games in 10 have " + wording.Amount.Format(low)
	}
	return fmt.Sprintf(", and 8 games in 10 lie between %s and %s", wording.Amount.Format(low), wording.Amount.Format(high))
}

func (r *soundness) reportLength() {
	if e, ok := r.useMeasure(batch.Moves); ok {
		f := r.addFinding("length", "A game lasts %s moves on average%s.", wording.Amount.Format(e.Mean), r.spreadOf(batch.Moves))
		if r.Pace.Games > 0 {
			f.addSentence("%s, it takes about %s.", r.Pace.basis(), r.Pace.minutes(e.Mean))
		}
		r.addBasis(f, batch.Moves, true)
		r.judgeLength()
	}
}

func (r *soundness) reportEndings() {
	endings := r.useFamily(batch.EndingPrefix)
	var words []string
	for _, m := range endings {
		words = append(words, fmt.Sprintf("“%s” (%s)", strings.TrimPrefix(m.Name, batch.EndingPrefix),
			wording.Percent.Format(r.games.Estimate(m.Name).Mean)))
	}
	if len(endings) > 0 {
		f := r.addFinding("endings", "Games end with %s.", wording.SomeOf(words, 6))
		if r.games.Estimate(endings[0].Name).Mean == 1 {
			r.headlineIfAsked(f).Text = fmt.Sprintf("Every game ends with “%s”.", strings.TrimPrefix(endings[0].Name, batch.EndingPrefix))
		}
		r.addBasis(f, endings[0].Name, true)
		f.Basis = "The most common: " + f.Basis
		if rarest := r.games.ByMeasure[endings[len(endings)-1].Name]; len(endings) > 1 && rarest != nil {
			f.addExample(r.games, usualGame(rarest), "The rarest ending")
		}
	}
	if e, ok := r.useMeasure(batch.Draws); ok && (e.Mean > 0 || len(r.Measures) > 0) {
		f := r.headlineIfAsked(r.addFinding("draws", "%s of games end without a sole winner.", wording.Percent.Format(e.Mean)))
		f.Headline = f.Headline || e.Mean > 0.1
		r.addBasis(f, batch.Draws, true)
		r.judgeDraws(f, e)
	}
}

// scored reports whether the game keeps a score at all.
func (r *soundness) scored() bool {
	if len(withPrefix(r.measuresIn(r.games), batch.PartPrefix)) > 0 {
		return true
	}
	// Without parts, scores that never vary only mark the winner.
	c := r.games.ByMeasure[batch.WinningScore]
	return c != nil && c.Low.Value != c.High.Value || r.games.Estimate(batch.Margin).SE > 0 || r.together() && r.games.Estimate(batch.Score).SE > 0
}

func (r *soundness) reportScores() {
	if !r.scored() {
		return
	}
	if r.together() {
		if e, ok := r.useMeasure(batch.Score); ok {
			r.addBasis(r.addFinding("score", "A player scores %s on average.", wording.Amount.Format(e.Mean)), batch.Score, !r.game.Lowest)
		}
	}
	if margin, ok := r.useMeasure(batch.Margin); ok {
		top, _ := r.useMeasure(batch.WinningScore)
		side := "ahead of"
		if margin.Mean < 0 {
			side = "behind"
		}
		f := r.headlineIfAsked(r.addFinding("margin", "On average the winner scores %s, and ends %s %s the best of the rest.",
			wording.Amount.Format(top.Mean), wording.Amount.Format(max(margin.Mean, -margin.Mean)), side))
		r.addBasis(f, batch.Margin, true)
		f.Basis = "The margin: " + f.Basis
		f.addExample(r.games, r.games.ByMeasure[batch.Margin].Low.Game, "The closest")
	}
	parts, edges := r.useFamily(batch.PartPrefix), r.useFamily(batch.EdgePrefix)
	var words []string
	for _, m := range parts {
		words = append(words, fmt.Sprintf("%s (%s)", strings.TrimPrefix(m.Name, batch.PartPrefix), wording.Amount.Format(r.games.Estimate(m.Name).Mean)))
	}
	if len(parts) == 0 {
		// No sentence covers the edges here, so reportOtherMeasures must.
		for _, m := range edges {
			delete(r.reported, m.Name)
		}
		return
	}
	f := r.headlineIfAsked(r.addFinding("parts", "A player's points come from %s.", wording.SomeOf(words, 6)))
	if len(edges) > 1 {
		edge, good, more := edges[0], 1.0, "more"
		if r.game.Lowest {
			edge, good, more = edges[len(edges)-1], -1, "less"
		}
		f.addSentence("Winners stand out most in %s, where they have %s %s than the others.",
			strings.TrimPrefix(edge.Name, batch.EdgePrefix), wording.Amount.Format(good*r.games.Estimate(edge.Name).Mean), more)
	}
	r.addBasis(f, parts[0].Name, true)
	f.Basis = "The largest part: " + f.Basis
}

func (r *soundness) reportLead() {
	comebacks, ok := r.useMeasure(batch.Comebacks)
	if !ok {
		return
	}
	changes, _ := r.useMeasure(batch.LeadChanges)
	f := r.addFinding("lead", "Whoever leads half-way goes on to win %s of games, and the lead changes %s times a game.",
		wording.Percent.Format(1-comebacks.Mean), wording.Amount.Format(changes.Mean))
	f.about = batch.Comebacks
	f.Basis = "The leader's wins: " + wording.Percent.Basis(r.games.Estimate(batch.LeaderPrefix+"50"))
	f.claimAbout(r.games, nil, r.measure(batch.LeaderPrefix+"50"), 1-comebacks.Mean)
	if c := r.games.ByMeasure[batch.Comebacks]; c.High.Value > 0 {
		f.addExample(r.games, usualGame(c), "A comeback")
	}
	most := r.games.ByMeasure[batch.LeadChanges].High
	f.addExample(r.games, most.Game, "The most changes: "+wording.Amount.Format(most.Value))
}

func (r *soundness) reportChoices() {
	choices, ok := r.useMeasure(batch.Choices)
	if !ok {
		return
	}
	forced, _ := r.useMeasure(batch.Forced)
	f := r.headlineIfAsked(r.addFinding("choices", "A real choice has %s options on average, and %s of moves leave no choice.",
		wording.Amount.Format(choices.Mean), wording.Percent.Format(forced.Mean)))
	r.addBasis(f, batch.Choices, true)
	f.Basis = "Options: " + f.Basis
}

// reportTags lists the moves that the bots almost never take, and those that they almost
// always take.
func (r *soundness) reportTags() {
	if len(r.Measures) > 0 {
		return
	}
	var rarelyTaken, mostlyTaken []string
	var shown []batch.Measure
	tags := r.base.rules.Tags()
	for _, tag := range tags {
		e := r.games.Estimate(batch.TakePrefix + tag.Name)
		switch low, high := e.Interval(stats.Alpha / float64(len(tags))); {
		case e.Games == 0:
			continue
		case high < 0.05:
			rarelyTaken = append(rarelyTaken, tag.Label)
		case low > 0.9:
			mostlyTaken = append(mostlyTaken, tag.Label)
		default:
			continue
		}
		shown = append(shown, r.measure(batch.UsePrefix+tag.Name))
	}
	if len(shown) == 0 {
		return
	}
	var words []string
	if len(rarelyTaken) > 0 {
		words = append(words, "take under 5% of their offers of "+wording.SomeOf(rarelyTaken, 5))
	}
	if len(mostlyTaken) > 0 {
		words = append(words, "take over 90% of their offers of "+wording.SomeOf(mostlyTaken, 5))
	}
	f := r.addFinding("tags", "The bots %s. That is their habit; “lab worth” finds what each is worth.", strings.Join(words, "; they ")).notHeadline()
	r.addBasis(f, shown[0].Name, true)
	f.Basis = english.Capital(shown[0].Label) + ": " + f.Basis
}

// reportOtherMeasures gives a sentence to each pattern that the step asks for, or else to
// the game's own first few measures.
func (r *soundness) reportOtherMeasures() {
	unreported := func(keep func(batch.Measure) bool) []batch.Measure {
		return slices.DeleteFunc(slices.Clone(r.wanted), func(m batch.Measure) bool { return r.reported[m.Name] || !keep(m) })
	}
	if len(r.Measures) == 0 {
		own := unreported(func(m batch.Measure) bool { return m.Own && m.Rank == batch.Main })
		for _, m := range own[:min(len(own), 4)] {
			r.reportMeasure(m).notHeadline()
		}
	}
	for _, pattern := range r.Measures {
		list := unreported(func(m batch.Measure) bool { return r.patternMatches(pattern, m) })
		if len(list) > 2 && !slices.ContainsFunc(list, func(m batch.Measure) bool { return m.Share != list[0].Share }) {
			r.reportFamily(list)
			continue
		}
		for _, m := range list[:min(len(list), 8)] {
			r.reportMeasure(m)
		}
	}
}

func (r *soundness) reportMeasure(m batch.Measure) *finding {
	e, _ := r.useMeasure(m.Name)
	text := fmt.Sprintf("%s: %s", english.Capital(m.Label), wording.UnitOf(m).Format(e.Mean))
	if !m.Share {
		text += " on average" + r.spreadOf(m.Name)
	}
	f := r.addFinding("measure", "%s.", text)
	r.addBasis(f, m.Name, true)
	return f
}

// reportFamily lists all of a few related measures, or the highest and lowest of many. They
// come from the same games, so the highest and lowest count as different only if their
// Bonferroni-corrected intervals do not overlap.
func (r *soundness) reportFamily(list []batch.Measure) {
	ranked, u := r.ranked(list), wording.UnitOf(list[0])
	var labels []string
	for _, m := range ranked {
		r.reported[m.Name], labels = true, append(labels, m.Label)
	}
	frame, items := wording.FactorOut(labels)
	for i, m := range ranked {
		items[i] += " (" + u.Format(r.games.Estimate(m.Name).Mean) + ")"
	}
	const few, ends = 6, 3
	words := english.List(items)
	if len(items) > few {
		lowest := slices.Clone(items[len(items)-ends:])
		slices.Reverse(lowest)
		words = fmt.Sprintf("of %d, the highest are %s, and the lowest %s", len(items), english.List(items[:ends]), english.List(lowest))
	}
	if frame = cmp.Or(frame, list[0].Group); frame != "" {
		words = frame + ": " + words
	}
	f := r.addFinding("family", "%s.", english.Capital(words))
	r.addBasis(f, ranked[0].Name, true)
	f.Basis = "The highest: " + f.Basis
	alpha := stats.Alpha / float64(len(list))
	topLow, topHigh := r.games.Estimate(ranked[0].Name).Interval(alpha)
	bottomLow, bottomHigh := r.games.Estimate(ranked[len(ranked)-1].Name).Interval(alpha)
	if topLow <= bottomHigh {
		f.addSentence("They do not differ clearly; a gap of up to %s could still hide.", u.Difference().Format(topHigh-bottomLow))
	}
}
