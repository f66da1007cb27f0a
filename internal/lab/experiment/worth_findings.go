package experiment

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/wording"
)

func (run *stepRun) reportWorth(results []*tagResult, free *series, fair benchmark) {
	for _, verdict := range verdicts {
		group := slices.DeleteFunc(slices.Clone(results), func(t *tagResult) bool { return t.verdict != verdict })
		if len(group) == 0 {
			continue
		}
		var labels []string
		for _, t := range group {
			labels = append(labels, t.Label)
		}
		switch verdict {
		case noChoice:
			f := run.addFinding(verdict, "In %s of free play the bots never had a choice about %s, so there was nothing to try.",
				wording.Counted(free.Games, "game"), wording.SomeOf(labels, 5))
			f.Headline = len(group) == len(results)
		case unclear:
			run.reportUnclear(group, labels, fair)
		default:
			slices.SortStableFunc(group, func(a, b *tagResult) int {
				// Tags with games of their own come before those that were only screened.
				switch own, other := a.evidence().series != nil, b.evidence().series != nil; {
				case own && !other:
					return -1
				case other && !own:
					return 1
				}
				return cmp.Compare(math.Abs(b.evidence().wins().Mean-fair.share), math.Abs(a.evidence().wins().Mean-fair.share))
			})
			run.reportVerdict(group, fair)
		}
	}
}

var verdictWords = map[string]string{
	degenerate: "A degenerate strategy: a seat that goes for %s whenever it can wins %s of games; %s %s.",
	must:       "A must: a seat barred from %s wins only %s of games; %s %s.",
	trap:       "A trap for these bots: a seat barred from %s does better, and wins %s of games; %s %s.",
	underrated: "Underrated by these bots: a seat that goes for %s whenever it can wins %s of games; %s %s.",
	useful:     "Worth having: a seat barred from %s wins %s of games; %s %s.",
	overdone:   "Not to be overdone: a seat that goes for %s whenever it can wins %s of games; %s %s.",
}

// reportVerdict gives each of the few strongest cases a finding, and lists the rest.
func (run *stepRun) reportVerdict(group []*tagResult, fair benchmark) {
	alone := 1
	if verdict := group[0].verdict; verdict == degenerate || verdict == must || verdict == trap {
		alone = min(len(group), 3)
	}
	against := "a fair share is"
	if fair.free != nil {
		against = "free bots win"
	}
	var f *finding
	for _, t := range group[:alone] {
		r := t.evidence()
		wins := r.wins()
		won, even := wording.Percent.FormatPair(wins.Mean, fair.share)
		f = run.addFinding(t.verdict, verdictWords[t.verdict], t.Label, won, against, even)
		f.Basis = wording.Percent.Basis(wins)
		if r.series == nil {
			f.Significant, f.Basis = true, "From the screen: "+f.Basis
			continue
		}
		f.addWinExamples(r.series, wins.Mean > fair.share)
		if fair.free == nil {
			f.claimBeyond(r.series, nil, run.measure(batch.FirstBot), wins.Mean, fair.share)
		} else {
			f.claimBeyond(r.series, fair.free, run.measure(batch.FirstBot), wins.Mean-fair.share, 0)
		}
		if t.verdict == trap {
			run.suspectTrap(f, t, won)
		}
	}
	var rest []string
	for _, t := range group[alone:] {
		rest = append(rest, fmt.Sprintf("%s (%s)", t.Label, wording.Percent.Format(t.evidence().wins().Mean)))
	}
	if len(rest) > 0 {
		f.addSentence("%s %s.", sameGoes, wording.SomeOf(rest, 6))
	}
}

// suspectTrap has the confirming bot try a trap, and takes the verdict back if that bot needs the tag.
func (run *stepRun) suspectTrap(f *finding, t *tagResult, won string) {
	who := "Other"
	if run.confirmsWithBetterBot() {
		who = "Better"
	}
	f.claim.suspect, f.claim.reversed = true, func(again *series) {
		t.verdict, f.Kind = misplayed, misplayed
		_, others, _ := strings.Cut(f.Text, ". "+sameGoes)
		f.Text = fmt.Sprintf("%s bots need %s: barred from it, one %s bot wins only %s of games. The %s bots misplay it, and win %s without it.",
			who, t.Label, again.arm.Bots[0], wording.Percent.Format(again.wins().Mean), run.Bots[0], won)
		if others != "" {
			f.addSentence("They also do better without%s", others)
		}
	}
}

const sameGoes = "The same goes for"

func (run *stepRun) reportUnclear(group []*tagResult, labels []string, fair benchmark) {
	largestGap, widest := 0.0, group[0].evidence()
	for _, t := range group {
		for _, r := range []*restricted{t.barred, t.favoured} {
			if r != nil && fair.widestGap(r.wins()) > largestGap {
				largestGap, widest = fair.widestGap(r.wins()), r
			}
		}
	}
	doing := "Barring or favouring"
	if group[0].barred == nil {
		doing = "Favouring"
	} else if group[0].favoured == nil {
		doing = "Barring"
	}
	f := run.addFinding(unclear, "%s makes no clear difference for %s. An effect of up to %s could still hide.",
		doing, wording.SomeOf(labels, 6), wording.Points.Format(largestGap))
	if fair.free != nil && (fair.share == 0 || fair.share == 1) {
		f.addSentence("Free bots win %s of games, so wins tell little: try “lab compare --against bar=TAG”, which also looks at scores.", wording.Percent.Format(fair.share))
	}
	if f.Basis = "The widest: " + wording.Percent.Basis(widest.wins()); widest.series != nil {
		f.addWinExamples(widest.series, true)
	}
}

func (run *stepRun) exhibitWorth(results []*tagResult, free *series, fair benchmark) {
	wins := func(r *restricted) stats.Estimate {
		if r == nil {
			return stats.Estimate{}
		}
		return r.wins()
	}
	reference, company := "fair share", "against"
	if fair.free != nil {
		reference, company = "free bots", "beside any"
	}
	var groups []string
	for _, t := range results {
		groups = append(groups, t.Group)
	}
	for _, name := range unique(groups) {
		group := slices.DeleteFunc(slices.Clone(results), func(t *tagResult) bool { return t.Group != name || t.verdict == noChoice })
		slices.SortStableFunc(group, func(a, b *tagResult) int {
			return cmp.Or(cmp.Compare(wins(a.barred).Mean, wins(b.barred).Mean), cmp.Compare(wins(b.favoured).Mean, wins(a.favoured).Mean))
		})
		e := report.Exhibit{
			Title: "Worth: " + cmp.Or(name, "moves"), Head: []string{"Tag", "Wins if barred", "Wins if favoured", "Games each", "Offers taken", "Verdict"},
			Note: "One restricted bot takes each seat in turn " + company + " free ones. A barred bot still makes a move that is its only one.",
		}
		c := report.NewChart(report.Intervals, wording.Percent, "the restricted seat's wins").WithReference(fair.share, reference)
		screened := false
		for _, t := range group {
			row := []string{english.Capital(t.Label), "", "", wording.Count(t.evidence().wins().Games),
				wording.Percent.CellWithInterval(free.Estimate(batch.TakePrefix + t.Name)), t.verdict}
			for i, r := range []*restricted{t.barred, t.favoured} {
				if r != nil {
					row[1+i] = wording.Percent.CellWithInterval(r.wins())
				}
			}
			if t.evidence().series == nil {
				row[3], screened = row[3]+" (screen)", true
			}
			e.Rows = append(e.Rows, row)
			c.AddRow(t.Label, wins(t.barred), wins(t.favoured))
		}
		if screened {
			e.Note += " In the screen, every seat was barred from some tags and favoured others, drawn by lot. That makes each effect a little smaller."
		}
		e.Chart = c.NameSeries("barred", "favoured").Build()
		run.addExhibit(e)
	}
}
