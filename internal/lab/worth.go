package lab

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"

	"lusory.example/internal/english"
)

// The verdicts on a tag, in the order in which they are told.
const (
	degenerate = "degenerate"  // seeking it wins far too often
	must       = "must"        // a seat without it is all but lost
	trap       = "trap"        // a seat does better without it
	underrated = "underrated"  // seeking it pays, so free bots take it too seldom
	useful     = "useful"      // a seat without it does worse
	overdone   = "overdone"    // seeking it costs, and doing without it does not
	unclear    = "unclear"     // neither way makes a clear difference
	noChoice   = "not offered" // free bots never had it as a choice
)

var verdicts = []string{degenerate, must, trap, underrated, useful, overdone, unclear, noChoice}

// Against one free seat, a must wins under 30% without it and a degenerate strategy
// over 70% with it. Other tables use the same odds.
const decisiveOdds = 7.0 / 3

// A trial is a tag with a seat barred from it and one that favours it. Either may be nil.
type trial struct {
	game.Tag
	barred, favoured *restricted
	verdict          string
}

type restricted struct {
	*series
	clear bool
}

// lean is how far a clear result lies from a fair share, as a ratio of odds.
func (r *restricted) lean(fair float64) float64 {
	if r == nil || !r.clear {
		return 1
	}
	won := min(max(r.wins().Mean, 1e-6), 1-1e-6)
	return won / (1 - won) / (fair / (1 - fair))
}

func prepareWorth(s *step) error {
	if err := s.fixBase(); err != nil {
		return err
	}
	switch {
	case !alike(s.Bots) || *s.FixedSeats:
		return errors.New("worth holds a seat against a fair share, so it takes one bot for all seats, and no fixed seats")
	case s.base.arm.Players < 2:
		return errors.New("worth needs at least two players")
	case len(s.base.rules.Tags()) == 0:
		return fmt.Errorf("the moves of %s carry no tags, so there is nothing to bar or favour", s.game.Name)
	}
	s.Ways = splitList(strings.Join(s.Ways, ","))
	for i, way := range s.Ways {
		if way == "favor" {
			s.Ways[i] = "favour"
		} else if way != "bar" && way != "favour" {
			return game.Unknown("way", way, []string{"bar", "favour"})
		}
	}
	tags, err := s.chosenTags()
	s.answer = func(w *work) error { return answerWorth(w, tags) }
	return err
}

func (s *step) chosenTags() ([]game.Tag, error) {
	all := s.base.rules.Tags()
	if len(s.Tags) == 0 {
		return all, nil
	}
	var tags []game.Tag
	var names []string
	for _, tag := range all {
		names = append(names, tag.Name, tag.Group)
	}
	for _, pattern := range s.Tags {
		exact, found := slices.ContainsFunc(all, func(t game.Tag) bool { return t.Name == pattern }), false
		for _, tag := range all {
			if tag.Name == pattern || !exact && matches(pattern, tag.Name, tag.Group) {
				if found = true; !slices.Contains(tags, tag) {
					tags = append(tags, tag)
				}
			}
		}
		if !found {
			return nil, game.Unknown(s.game.Name+" tag or group", pattern, slices.Compact(slices.Sorted(slices.Values(names))))
		}
	}
	return tags, nil
}

func answerWorth(w *work, tags []game.Tag) error {
	// Free games come first, to spare the tags that are never a choice.
	games, free := w.usualGames(min(max(12_000/len(tags), 400), 1600)), w.start(w.base)
	if err := w.playEach("free games", min(games, 200), free); err != nil {
		return err
	}
	var trials []*trial
	var all []*restricted
	var arms []*series
	restrict := func(way string, s setup) *restricted {
		if len(w.Ways) > 0 && !slices.Contains(w.Ways, way) {
			return nil
		}
		s.label = way + "=" + s.arm.Bar + s.arm.Favour
		r := &restricted{series: w.start(s, batch.FirstBot)}
		all, arms = append(all, r), append(arms, r.series)
		return r
	}
	for _, tag := range tags {
		t := &trial{Tag: tag, verdict: noChoice}
		if free.Estimate(batch.TakePrefix+tag.Name).Games > 0 || slices.Contains(w.Tags, tag.Name) {
			without, with := w.base, w.base
			without.arm.Bar, with.arm.Favour = tag.Name, tag.Name
			t.barred, t.favoured = restrict("bar", without), restrict("favour", with)
		}
		trials = append(trials, t)
	}
	if err := w.playEach("restricted games", games, arms...); err != nil {
		return err
	}
	fair := 1 / float64(w.base.arm.Players)
	var p []float64
	for _, r := range all {
		p = append(p, r.wins().Against(fair))
	}
	for i, clear := range stats.Holm(p) {
		all[i].clear = clear
	}
	for _, t := range trials {
		t.judge(fair)
		w.section.Worth = append(w.section.Worth, report.Worth{
			Tag: t.Name, Label: t.Label, Group: t.Group, Barred: t.barred.data(), Favoured: t.favoured.data(), Verdict: t.verdict,
		})
	}
	w.offer("these rules", w.base)
	w.tellWorth(trials, free, fair)
	w.exhibitWorth(trials, free, fair)
	return nil
}

func (r *restricted) data() *report.Restricted {
	if r == nil {
		return nil
	}
	return &report.Restricted{Figure: figure(r.wins()), Significant: r.clear}
}

func (t *trial) judge(fair float64) {
	switch without, with := t.barred.lean(fair), t.favoured.lean(fair); {
	case t.barred == nil && t.favoured == nil:
	case with > decisiveOdds:
		t.verdict = degenerate
	case without < 1/decisiveOdds:
		t.verdict = must
	case without > 1:
		t.verdict = trap
	case with > 1:
		t.verdict = underrated
	case without < 1:
		t.verdict = useful
	case with < 1:
		t.verdict = overdone
	default:
		t.verdict = unclear
	}
}

// witness returns the games on which a trial's verdict rests.
func (t *trial) witness() *restricted {
	if t.verdict == degenerate || t.verdict == underrated || t.verdict == overdone {
		return t.favoured
	}
	return cmp.Or(t.barred, t.favoured)
}

func (w *work) tellWorth(trials []*trial, free *series, fair float64) {
	for _, verdict := range verdicts {
		group := slices.DeleteFunc(slices.Clone(trials), func(t *trial) bool { return t.verdict != verdict })
		if len(group) == 0 {
			continue
		}
		var labels []string
		for _, t := range group {
			labels = append(labels, t.Label)
		}
		switch verdict {
		case noChoice:
			f := w.find(verdict, "In %s of free play the bots never had a choice about %s, so there was nothing to try.",
				counted(free.Games, "game"), someOf(labels, 5))
			f.Headline = len(group) == len(trials)
		case unclear:
			w.tellUnclear(group, labels, fair)
		default:
			slices.SortStableFunc(group, func(a, b *trial) int {
				return cmp.Compare(math.Abs(b.witness().wins().Mean-fair), math.Abs(a.witness().wins().Mean-fair))
			})
			w.tellVerdict(group, fair)
		}
	}
}

var verdictWords = map[string]string{
	degenerate: "A degenerate strategy: a seat that goes for %s whenever it can wins %s of games; a fair share is %s.",
	must:       "A must: a seat barred from %s wins only %s of games; a fair share is %s.",
	trap:       "A trap for these bots: a seat barred from %s does better, and wins %s of games; a fair share is %s.",
	underrated: "Underrated by these bots: a seat that goes for %s whenever it can wins %s of games; a fair share is %s.",
	useful:     "Worth having: a seat barred from %s wins %s of games; a fair share is %s.",
	overdone:   "Not to be overdone: a seat that goes for %s whenever it can wins %s of games; a fair share is %s.",
}

// tellVerdict gives each of the few strongest cases a finding, and lists the rest.
func (w *work) tellVerdict(group []*trial, fair float64) {
	alone := 1
	if verdict := group[0].verdict; verdict == degenerate || verdict == must || verdict == trap {
		alone = min(len(group), 3)
	}
	var f *finding
	for _, t := range group[:alone] {
		r := t.witness()
		wins := r.wins()
		won, even := percent.pair(wins.Mean, fair)
		f = w.find(t.verdict, verdictWords[t.verdict], t.Label, won, even)
		f.Basis = percent.basis(wins)
		f.showWins(r.series, wins.Mean > fair)
		f.claimBeyond(r.series, nil, w.measure(batch.FirstBot), wins.Mean, fair)
	}
	var rest []string
	for _, t := range group[alone:] {
		rest = append(rest, fmt.Sprintf("%s (%s)", t.Label, percent.say(t.witness().wins().Mean)))
	}
	if len(rest) > 0 {
		f.add("The same goes for %s.", someOf(rest, 6))
	}
}

func (w *work) tellUnclear(group []*trial, labels []string, fair float64) {
	hidden, widest := 0.0, group[0].witness()
	for _, t := range group {
		for _, r := range []*restricted{t.barred, t.favoured} {
			if r != nil && max(r.wins().High-fair, fair-r.wins().Low) > hidden {
				hidden, widest = max(r.wins().High-fair, fair-r.wins().Low), r
			}
		}
	}
	doing := "Barring or favouring"
	if group[0].barred == nil {
		doing = "Favouring"
	} else if group[0].favoured == nil {
		doing = "Barring"
	}
	f := w.find(unclear, "%s makes no clear difference for %s. An effect of up to %s could still hide.", doing, someOf(labels, 6), points.say(hidden))
	f.Basis = "The widest, " + widest.label + ": " + percent.basis(widest.wins())
	f.showWins(widest.series, true)
}

func (w *work) exhibitWorth(trials []*trial, free *series, fair float64) {
	wins := func(r *restricted) stats.Estimate {
		if r == nil {
			return stats.Estimate{}
		}
		return r.wins()
	}
	var groups []string
	for _, t := range trials {
		if !slices.Contains(groups, t.Group) {
			groups = append(groups, t.Group)
		}
	}
	for _, name := range groups {
		group := slices.DeleteFunc(slices.Clone(trials), func(t *trial) bool { return t.Group != name || t.verdict == noChoice })
		slices.SortStableFunc(group, func(a, b *trial) int {
			return cmp.Or(cmp.Compare(wins(a.barred).Mean, wins(b.barred).Mean), cmp.Compare(wins(b.favoured).Mean, wins(a.favoured).Mean))
		})
		e := report.Exhibit{
			Title: "Worth: " + cmp.Or(name, "moves"), Head: []string{"Tag", "Wins if barred", "Wins if favoured", "Games each", "Offers taken", "Verdict"},
			Note: "One restricted bot takes each seat in turn against free ones. A barred bot still makes a move that is its only one.",
		}
		c := newChart(report.Intervals, percent, "the restricted seat's wins").withMark(fair, "fair share")
		for _, t := range group {
			row := []string{english.Capital(t.Label), "", "", count(t.witness().Games), percent.withSpan(free.Estimate(batch.TakePrefix + t.Name)), t.verdict}
			for i, r := range []*restricted{t.barred, t.favoured} {
				if r != nil {
					row[1+i] = percent.withSpan(r.wins())
				}
			}
			e.Rows = append(e.Rows, row)
			c.row(t.Label, wins(t.barred), wins(t.favoured))
		}
		e.Chart = c.named("barred", "favoured").done()
		w.exhibit(e)
	}
}
