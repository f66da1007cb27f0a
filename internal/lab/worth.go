package lab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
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
	for _, way := range s.Ways {
		if way != "bar" && way != "favour" {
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
