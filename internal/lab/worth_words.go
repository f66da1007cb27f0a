package lab

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
)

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
