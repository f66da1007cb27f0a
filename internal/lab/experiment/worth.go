package experiment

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
	"lusory.example/internal/lab/studyfile"
)

// The verdicts on a tag, in the order in which they are told.
const (
	degenerate = "degenerate"  // seeking it wins far too often
	must       = "must"        // a seat without it is all but lost
	trap       = "trap"        // a seat does better without it
	misplayed  = "misplayed"   // it seemed a trap, but the confirming bot does worse without it
	underrated = "underrated"  // seeking it pays, so free bots take it too seldom
	useful     = "useful"      // a seat without it does worse
	overdone   = "overdone"    // seeking it costs, and doing without it does not
	unclear    = "unclear"     // neither way makes a clear difference
	noChoice   = "not offered" // free bots never had it as a choice
)

var verdicts = []string{degenerate, must, trap, underrated, useful, overdone, unclear, noChoice}

// With two players, a tag is a must if a seat barred from it wins under 30%, and
// degenerate if a seat that favours it wins over 70%. Other player counts use the same odds.
const decisiveOdds = 7.0 / 3

// A tagResult is a tag's games: with one seat barred from it, and with one seat
// favouring it. Either may be nil.
type tagResult struct {
	game.Tag
	barred, favoured *restricted
	verdict          string
}

// restricted is the wins of a seat that avoids or seeks a tag.
type restricted struct {
	*series     // nil if the figure comes from a screen
	screened    stats.Estimate
	significant bool
}

func (r *restricted) wins() stats.Estimate {
	if r.series == nil {
		return r.screened
	}
	return r.series.wins()
}

// Up to mostUnscreened tags each get games of their own. More are screened together first,
// and the followedUp that stand out most then get such games.
const (
	mostUnscreened = 12
	followedUp     = 5
)

// oddsRatio is how far a clear result lies from a fair share, as a ratio of odds.
func (r *restricted) oddsRatio(fair float64) float64 {
	if r == nil || !r.significant {
		return 1
	}
	return odds(r.wins().Mean) / odds(fair)
}

// A benchmark is what a restricted seat's wins are held against: a fair share or, where the
// players win together, the wins of games in which no seat is restricted.
type benchmark struct {
	share float64
	free  *series // nil for a fair share
}

func (b benchmark) pValue(wins stats.Estimate) float64 {
	if b.free == nil {
		return wins.Against(b.share)
	}
	return stats.Subtract(wins, b.free.wins(), stats.Alpha).P
}

// widestGap is the largest effect that some wins leave possible.
func (b benchmark) widestGap(wins stats.Estimate) float64 {
	if b.free == nil {
		return max(wins.High-b.share, b.share-wins.Low)
	}
	return widestGap(wins, b.free.wins())
}

func prepareWorth(s *step) error {
	if err := s.prepareBase(); err != nil {
		return err
	}
	switch {
	case !allSame(s.Bots) || *s.FixedSeats:
		return errors.New("worth holds a seat against a fair share, so it takes one bot for all seats, and no fixed seats")
	case len(s.base.rules.Tags()) == 0:
		return fmt.Errorf("the moves of %s carry no tags, so there is nothing to bar or favour", s.game.Name)
	}
	s.Ways = studyfile.SplitList(strings.Join(s.Ways, ","))
	for _, way := range s.Ways {
		if way != "bar" && way != "favour" {
			return game.Unknown("way", way, []string{"bar", "favour"})
		}
	}
	tags, err := s.chosenTags()
	s.answer = func(run *stepRun) error { return answerWorth(run, tags) }
	return err
}

func (s *step) chosenTags() ([]game.Tag, error) {
	all := s.base.rules.Tags()
	if len(s.Tags) == 0 {
		return all, nil
	}
	found, err := batch.FindTags(s.base.rules, s.Tags...)
	tags := make([]game.Tag, len(found))
	for i, at := range found {
		tags[i] = all[at]
	}
	return tags, err
}

// screenTags gives each tag its figures from a screen. It returns the tags that stand out
// most, and what the figures are to be held against.
func (run *stepRun) screenTags(results []*tagResult, games int) (suspects []*tagResult, fair benchmark, err error) {
	var tags []game.Tag
	for _, t := range results {
		tags = append(tags, t.Tag)
	}
	screen := run.newScreen(run.base, tags)
	if err := run.playEach("screening", 2*screenGames(games, run.base.arm.Players), screen); err != nil {
		return nil, fair, err
	}
	if fair.share = run.fairShare(); run.together() {
		fair = benchmark{screen.wins().Mean, screen}
	}
	least := map[*tagResult]float64{}
	for i, t := range results {
		least[t] = 1
		read := func(way string, seats batch.ScreenedSeats) *restricted {
			if !run.triesWay(way) {
				return nil
			}
			r := &restricted{screened: seats.Wins.Estimate(true)}
			least[t] = min(least[t], fair.pValue(r.screened))
			return r
		}
		t.barred, t.favoured = read("bar", screen.Screened[i].Barred), read("favour", screen.Screened[i].Favoured)
	}
	suspects = slices.SortedStableFunc(slices.Values(results), func(a, b *tagResult) int { return cmp.Compare(least[a], least[b]) })
	return suspects[:followedUp], fair, nil
}

func answerWorth(run *stepRun, tags []game.Tag) error {
	// Unrestricted games come first, to skip the tags that are never a choice.
	free := run.newSeries(run.base)
	if err := run.playEach("free games", min(run.gamesOr(400), 200), free); err != nil {
		return err
	}
	var results, alone, many []*tagResult
	for _, tag := range tags {
		t := &tagResult{Tag: tag, verdict: noChoice}
		if results = append(results, t); slices.Contains(run.Tags, tag.Name) {
			alone = append(alone, t)
		} else if free.Estimate(batch.TakePrefix+tag.Name).Games > 0 {
			many = append(many, t)
		}
	}
	games := run.gamesOr(min(max(12_000/min(len(tags), mostUnscreened), 400), 1600))
	fair := benchmark{share: run.fairShare()}
	var screenFair benchmark
	if len(many) > mostUnscreened {
		var err error
		if many, screenFair, err = run.screenTags(many, games); err != nil {
			return err
		}
	}
	var arms []*series
	for _, t := range results {
		restrict := func(way string) *restricted {
			if !run.triesWay(way) {
				return nil
			}
			arms = append(arms, run.newRestricted(run.base, way, t.Name))
			return &restricted{series: arms[len(arms)-1]}
		}
		if slices.Contains(alone, t) || slices.Contains(many, t) {
			t.barred, t.favoured = restrict("bar"), restrict("favour")
		}
	}
	if err := run.playEach("restricted games", games, arms...); err != nil {
		return err
	}
	if run.together() {
		// Every tag is held against the free games, so there are more of them than of any other.
		if err := run.playEach("free games", 2*games-free.Games, free); err != nil {
			return err
		}
		fair = benchmark{free.wins().Mean, free}
		run.section.Measures = measured(free, []batch.Measure{run.measure(batch.Wins)})
	}
	testRestricted(results, fair, screenFair)
	for _, t := range results {
		t.setVerdict(fair.share)
	}
	run.offerRuleset("these rules", run.base)
	run.reportWorth(results, free, fair)
	run.conclude = func() { // a stronger bot may have changed a verdict
		for _, t := range results {
			run.section.Worth = append(run.section.Worth, report.Worth{
				Tag: t.Name, Label: t.Label, Group: t.Group, Barred: t.barred.data(), Favoured: t.favoured.data(), Verdict: t.verdict,
			})
		}
		run.exhibitWorth(results, free, fair)
	}
	return nil
}

func (r *restricted) data() *report.Restricted {
	if r == nil {
		return nil
	}
	return &report.Restricted{Figure: report.FigureOf(r.wins()), Significant: r.significant, Screened: r.series == nil}
}

func (t *tagResult) setVerdict(fair float64) {
	switch without, with := t.barred.oddsRatio(fair), t.favoured.oddsRatio(fair); {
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

// evidence returns the games on which the verdict rests.
func (t *tagResult) evidence() *restricted {
	if t.verdict == degenerate || t.verdict == underrated || t.verdict == overdone {
		return t.favoured
	}
	return cmp.Or(t.barred, t.favoured)
}

// testRestricted marks the clear results. A screen and the fresh games that follow it each
// get half of the chance of a false finding. The screen's half is shared among all the tags
// that it tried, since their figures chose which of them went on.
func testRestricted(results []*tagResult, fair, screenFair benchmark) {
	var own, screened []*restricted
	for _, t := range results {
		for _, r := range []*restricted{t.barred, t.favoured} {
			if r != nil && r.series != nil {
				own = append(own, r)
			} else if r != nil {
				screened = append(screened, r)
			}
		}
	}
	alpha := stats.Alpha
	if len(screened) > 0 {
		alpha /= 2
	}
	var p []float64
	for _, r := range own {
		p = append(p, fair.pValue(r.wins()))
	}
	for i, significant := range stats.HolmAt(p, alpha) {
		own[i].significant = significant
	}
	for _, r := range screened {
		r.significant = screenFair.pValue(r.screened) <= alpha/float64(len(own)+len(screened))
		if screenFair.free != nil {
			// Restricted seats win fewer games together, so the figure moves to the scale of free ones.
			shift, e := fair.share-screenFair.share, &r.screened
			e.Mean, e.Low, e.High = min(max(e.Mean+shift, 0), 1), min(max(e.Low+shift, 0), 1), min(max(e.High+shift, 0), 1)
		}
	}
}
