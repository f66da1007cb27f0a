package lab

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/stats"
)

func (r *soundness) tellUnfinished() {
	e, wanted := r.take(batch.Unfinished)
	switch {
	case r.games.Unfinished > r.games.Failed:
		f := r.find("unfinished", "%s of games never finish: %s of %s were stopped by a limit. They are counted, with the win split between all seats.",
			percent.say(e.Mean), count(r.games.Unfinished-r.games.Failed), count(e.Games))
		r.describe(f, batch.Unfinished, true)
		f.claimBeyond(r.games, nil, r.measure(batch.Unfinished), e.Mean, 0)
		f.claim.holds.low = e.Mean / 10
	case wanted && r.games.Failed == 0:
		f := r.minor(r.find("finished", "All %s finished. Up to %s of games could still fail to.", counted(e.Games, "game"), percent.say(e.High)))
		r.describe(f, batch.Unfinished, false)
	}
}

// spreadOf says where most games lie on a measure, if its distribution was kept.
func (r *soundness) spreadOf(name string) string {
	c := r.games.Columns[name]
	if c == nil || c.Spread == nil || c.Games < 20 {
		return ""
	}
	low, high := c.Spread.Quantile(0.1).Mean, c.Spread.Quantile(0.9).Mean
	if c.Low.Value == c.High.Value {
		return ", and every game is the same"
	}
	if low == high {
		return ", and at least 8 games in 10 have " + plain.say(low)
	}
	return fmt.Sprintf(", and 8 games in 10 lie between %s and %s", plain.say(low), plain.say(high))
}

func (r *soundness) tellLength() {
	if e, ok := r.take(batch.Moves); ok {
		r.describe(r.find("length", "A game lasts %s moves on average%s.", plain.say(e.Mean), r.spreadOf(batch.Moves)), batch.Moves, true)
	}
}

func (r *soundness) tellEndings() {
	endings := r.family(batch.EndingPrefix)
	var words []string
	for _, m := range endings {
		words = append(words, fmt.Sprintf("“%s” (%s)", strings.TrimPrefix(m.Name, batch.EndingPrefix), percent.say(r.games.Estimate(m.Name).Mean)))
	}
	if len(endings) > 0 {
		f := r.find("endings", "Games end with %s.", someOf(words, 6))
		if r.games.Estimate(endings[0].Name).Mean == 1 {
			r.minor(f).Text = fmt.Sprintf("Every game ends with “%s”.", strings.TrimPrefix(endings[0].Name, batch.EndingPrefix))
		}
		r.describe(f, endings[0].Name, true)
		f.Basis = "The most common: " + f.Basis
		if rarest := r.games.Columns[endings[len(endings)-1].Name]; len(endings) > 1 && rarest != nil {
			f.show(r.games, rarest.Usual.Game, "The rarest ending")
		}
	}
	if e, ok := r.take(batch.Draws); ok && (e.Mean > 0 || len(r.Measures) > 0) {
		f := r.minor(r.find("draws", "%s of games end without a sole winner.", percent.say(e.Mean)))
		f.Headline = f.Headline || e.Mean > 0.1
		r.describe(f, batch.Draws, true)
	}
}

// scored reports whether the game keeps a score at all.
func (r *soundness) scored() bool {
	c := r.games.Columns[batch.WinningScore]
	return c != nil && c.Low.Value != c.High.Value || r.games.Estimate(batch.Margin).SE > 0
}

func (r *soundness) tellScores() {
	if !r.scored() {
		return
	}
	if margin, ok := r.take(batch.Margin); ok {
		top, _ := r.take(batch.WinningScore)
		side := "ahead of"
		if margin.Mean < 0 {
			side = "behind"
		}
		f := r.minor(r.find("margin", "On average the winner scores %s, and ends %s %s the best of the rest.",
			plain.say(top.Mean), plain.say(max(margin.Mean, -margin.Mean)), side))
		r.describe(f, batch.Margin, true)
		f.Basis = "The margin: " + f.Basis
		f.show(r.games, r.games.Columns[batch.Margin].Low.Game, "The closest")
	}
	parts, edges := r.family(batch.PartPrefix), r.family(batch.EdgePrefix)
	var words []string
	for _, m := range parts {
		words = append(words, fmt.Sprintf("%s (%s)", strings.TrimPrefix(m.Name, batch.PartPrefix), plain.say(r.games.Estimate(m.Name).Mean)))
	}
	if len(parts) == 0 {
		for _, m := range edges {
			delete(r.told, m.Name)
		}
		return
	}
	f := r.minor(r.find("parts", "A player's points come from %s.", someOf(words, 6)))
	if len(edges) > 1 {
		f.add("Winners stand out most in %s, where they have %s more than the others.",
			strings.TrimPrefix(edges[0].Name, batch.EdgePrefix), plain.say(r.games.Estimate(edges[0].Name).Mean))
	}
	r.describe(f, parts[0].Name, true)
	f.Basis = "The largest part: " + f.Basis
}

func (r *soundness) tellLead() {
	comebacks, ok := r.take(batch.Comebacks)
	if !ok {
		return
	}
	changes, _ := r.take(batch.LeadChanges)
	f := r.find("lead", "Whoever leads half-way goes on to win %s of games, and the lead changes %s times a game.",
		percent.say(1-comebacks.Mean), plain.say(changes.Mean))
	f.about = batch.Comebacks
	f.Basis = "The leader's wins: " + percent.basis(r.games.Estimate(batch.LeaderPrefix+"50"))
	f.claimAbout(r.games, nil, r.measure(batch.LeaderPrefix+"50"), 1-comebacks.Mean)
	if c := r.games.Columns[batch.Comebacks]; c.High.Value > 0 {
		f.show(r.games, c.Usual.Game, "A comeback")
	}
	most := r.games.Columns[batch.LeadChanges].High
	f.show(r.games, most.Game, "The most changes: "+plain.say(most.Value))
}

func (r *soundness) tellChoices() {
	choices, ok := r.take(batch.Choices)
	if !ok {
		return
	}
	forced, _ := r.take(batch.Forced)
	f := r.minor(r.find("choices", "A real choice has %s options on average, and %s of moves leave no choice.",
		plain.say(choices.Mean), percent.say(forced.Mean)))
	r.describe(f, batch.Choices, true)
	f.Basis = "Options: " + f.Basis
}

// tellTags names what the bots all but ignore, and what they all but never refuse.
func (r *soundness) tellTags() {
	if len(r.Measures) > 0 {
		return
	}
	var shunned, seized []string
	var shown []batch.Measure
	tags := r.base.rules.Tags()
	for _, tag := range tags {
		e := r.games.Estimate(batch.TakePrefix + tag.Name)
		switch low, high := e.Interval(stats.Alpha / float64(len(tags))); {
		case e.Games == 0:
			continue
		case high < 0.05:
			shunned = append(shunned, tag.Label)
		case low > 0.9:
			seized = append(seized, tag.Label)
		default:
			continue
		}
		shown = append(shown, r.measure(batch.UsePrefix+tag.Name))
	}
	if len(shown) == 0 {
		return
	}
	var words []string
	if len(shunned) > 0 {
		words = append(words, "take under 5% of their offers of "+someOf(shunned, 5))
	}
	if len(seized) > 0 {
		words = append(words, "take over 90% of their offers of "+someOf(seized, 5))
	}
	f := r.find("tags", "The bots %s. That is their habit; “lab worth” finds what each is worth.", strings.Join(words, "; they ")).aside()
	r.describe(f, shown[0].Name, true)
	f.Basis = english.Capital(shown[0].Label) + ": " + f.Basis
}

// tellTheRest gives a sentence to each pattern that the step asks for, or else to
// the game's own first few measures.
func (r *soundness) tellTheRest() {
	untold := func(keep func(batch.Measure) bool) []batch.Measure {
		return slices.DeleteFunc(slices.Clone(r.wanted), func(m batch.Measure) bool { return r.told[m.Name] || !keep(m) })
	}
	if len(r.Measures) == 0 {
		own := untold(func(m batch.Measure) bool { return m.Own && m.Rank == batch.Main })
		for _, m := range own[:min(len(own), 4)] {
			r.tellOne(m).aside()
		}
	}
	for _, pattern := range r.Measures {
		list := untold(func(m batch.Measure) bool { return r.names(pattern, m) })
		if len(list) > 2 && !slices.ContainsFunc(list, func(m batch.Measure) bool { return m.Share != list[0].Share }) {
			r.tellFamily(list)
			continue
		}
		for _, m := range list[:min(len(list), 8)] {
			r.tellOne(m)
		}
	}
}

func (r *soundness) tellOne(m batch.Measure) *finding {
	e, _ := r.take(m.Name)
	text := fmt.Sprintf("%s: %s", english.Capital(m.Label), unitOf(m).say(e.Mean))
	if !m.Share {
		text += " on average" + r.spreadOf(m.Name)
	}
	f := r.find("measure", "%s.", text)
	r.describe(f, m.Name, true)
	return f
}

// tellFamily lists a small family, and names the ends of a large one. Its members come
// from the same games, so the ends differ clearly only if their intervals, corrected
// for all, do not meet.
func (r *soundness) tellFamily(list []batch.Measure) {
	ranked, u := r.ranked(list), unitOf(list[0])
	var labels []string
	for _, m := range ranked {
		r.told[m.Name], labels = true, append(labels, m.Label)
	}
	frame, items := factor(labels)
	for i, m := range ranked {
		items[i] += " (" + u.say(r.games.Estimate(m.Name).Mean) + ")"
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
	f := r.find("family", "%s.", english.Capital(words))
	r.describe(f, ranked[0].Name, true)
	f.Basis = "The highest: " + f.Basis
	alpha := stats.Alpha / float64(len(list))
	topLow, topHigh := r.games.Estimate(ranked[0].Name).Interval(alpha)
	bottomLow, bottomHigh := r.games.Estimate(ranked[len(ranked)-1].Name).Interval(alpha)
	if topLow <= bottomHigh {
		f.add("They do not differ clearly; a gap of up to %s could still hide.", u.gap().say(topHigh-bottomLow))
	}
}
