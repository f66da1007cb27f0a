package experiment

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/english"
	"lusory.example/internal/gamesheet"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/lab/wording"
)

// judgeTags adds a flaw for each suspect that its own games bear out.
func (r *soundness) judgeTags() {
	before := len(r.findings)
	r.reportNeverOffered()
	suspects := slices.DeleteFunc(slices.Clone(r.candidates), func(c *candidate) bool { return c.barred == nil })
	alpha, even := stats.Alpha/float64(max(len(suspects), 1)), r.evenWins()
	var open []string
	var dominant, dead []*finding
	rows := map[*finding]game.Tag{}
	for _, c := range suspects {
		with, without := c.favoured.wins(), c.barred.wins()
		gap := stats.Subtract(with, without, alpha)
		_, best := with.Interval(alpha)
		switch c.suspicion {
		case endlessFlaw:
			r.reportLoop(c, alpha)
		case dominantFlaw:
			if gap.Low > 0 && best >= even && oddsGain(with.Mean, without.Mean) >= dominantOdds {
				f := r.reportDominant(c, even)
				dominant, rows[f] = append(dominant, f), r.rowOf(c.Tag)
			} else if best >= even && oddsGain(with.High, without.Low) >= 2*dominantOdds {
				open = append(open, c.Label)
			}
		case deadFlaw:
			if r.seldomTaken(c) && gap.High < slightEffect || gap.High < 0 && without.Low > even {
				f := r.reportDead(c, even)
				dead, rows[f] = append(dead, f), r.rowOf(c.Tag)
			} else if r.seldomTaken(c) && gap.Low < 0 {
				open = append(open, c.Label)
			}
		case emptyChoiceFlaw:
			// Both ways must do as well as free choice, or the skill lies in mixing them.
			if min(with.Low, without.Low) > even-slightEffect && max(with.High, without.High) < even+slightEffect {
				r.reportEmptyChoice(c, even)
			}
		}
	}
	// If building a card is too strong, it is no second flaw that nobody should sell it.
	for _, f := range dead {
		if slices.ContainsFunc(dominant, func(strong *finding) bool { return rows[strong] == rows[f] }) {
			f.notHeadline().flaw = nil
		}
	}
	joinFlaws(slices.DeleteFunc(dead, func(f *finding) bool { return f.flaw == nil }))
	widest := 0.0
	for _, c := range r.candidates {
		widest = max(widest, (c.gap.High-c.gap.Low)/2)
	}
	switch {
	case r.tagsUntried || widest > 0.1 && len(r.findings) == before:
		r.addTooFew("any card or move is dominant or dead")
	case widest > 0.1:
		r.addTooFew("any other card or move is dominant or dead")
	case len(open) > 0:
		r.addTooFew("something is wrong with %s", english.List(open))
	case len(r.candidates) > 0 && len(r.findings) == before:
		r.addSound("Of the %s tried, none is dominant or dead.", wording.Counted(len(r.candidates), "choice"))
	}
	r.exhibitScreen()
}

// rowOf returns the tag of a sheet's row for a prototype's tag of a verb with that row, such
// as “sell Tower” in the group buildings.sell. It returns any other tag as it is.
func (r *soundness) rowOf(tag game.Tag) game.Tag {
	sheetKey, _, hasVerb := strings.Cut(tag.Group, ".")
	row, longest := tag, 0
	for _, other := range r.base.rules.Tags() {
		if hasVerb && other.Group == sheetKey && len(other.Label) > longest && strings.HasSuffix(tag.Label, " "+other.Label+"”") {
			row, longest = other, len(other.Label)
		}
	}
	return row
}

// joinFlaws makes one flaw of several of a kind, so that they leave room for others. The
// worst speaks for the rest, which stay findings.
func joinFlaws(all []*finding) {
	if len(all) < 2 {
		return
	}
	slices.SortStableFunc(all, func(a, b *finding) int { return cmp.Compare(b.flaw.severity, a.flaw.severity) })
	worst := all[0]
	subjects := []string{worst.flaw.Subject}
	for _, f := range all[1:] {
		subjects, f.flaw = append(subjects, f.flaw.Subject), nil
	}
	worst.flaw.Subject = english.List(subjects)
	worst.addSentence("%s %s.", sameGoes, english.List(subjects[1:]))
}

// oddsGain is how many times the odds of winning rise with a tag. Shares within half a point of
// 0 or 1 count as equal, since a few games would swing their ratio widely.
func oddsGain(with, without float64) float64 {
	return odds(min(max(with, 0.005), 0.995)) / odds(min(max(without, 0.005), 0.995))
}

func (r *soundness) benchmarkWords(even float64) string {
	if r.together() {
		return "free bots win " + wording.Percent.Format(even)
	}
	return "a fair share is " + wording.Percent.Format(even)
}

// mendingStep returns the step that would set a tag right: new numbers if it is a row of a sheet.
func (r *soundness) mendingStep(tag game.Tag) studyfile.Step {
	if column := r.columnFor(tag.Label, tag.Group); column != "" {
		return studyfile.Step{Do: "balance", Column: column, Question: "Which numbers would mend it?"}
	}
	return studyfile.Step{Do: "worth", Tags: studyfile.Words{cmp.Or(tag.Group, tag.Name)}, Question: "What is each of its kind worth?"}
}

func (r *soundness) reportDominant(c *candidate, even float64) *finding {
	with, without := c.favoured.wins(), c.barred.wins()
	f := r.addFinding(dominantFlaw, "%s is too strong: a player who goes for it at every chance wins %s of games, and one who never does wins %s; %s.",
		english.Capital(c.Label), wording.Percent.Format(with.Mean), wording.Percent.Format(without.Mean), r.benchmarkWords(even))
	f.Basis = "Without it: " + wording.Percent.Basis(without) + " The bots take " + wording.Percent.Format(c.taken.Mean) + " of its offers."
	f.addWinExamples(c.favoured, true)
	f.claimBeyond(c.favoured, c.barred, r.measure(batch.FirstBot), with.Mean-without.Mean, 0)
	r.markFlaw(f, dominantFlaw, c.Label, min(0.25*math.Log(oddsGain(with.Mean, without.Mean)), 0.9), with, r.mendingStep(c.Tag)).picture = tagsTitle
	return f
}

func (r *soundness) reportDead(c *candidate, even float64) *finding {
	with, without := c.favoured.wins(), c.barred.wins()
	f := r.addFinding(deadFlaw, "%s is not worth choosing: the bots take %s of its offers, a player who goes for it wins %s of games, and one who never does wins %s; %s.",
		english.Capital(c.Label), wording.Percent.Format(c.taken.Mean), wording.Percent.Format(with.Mean), wording.Percent.Format(without.Mean), r.benchmarkWords(even))
	f.Basis = "Offers taken: " + wording.Percent.Basis(c.taken)
	f.addWinExamples(c.favoured, false)
	if with.High < without.Low {
		f.claimBeyond(c.favoured, c.barred, r.measure(batch.FirstBot), with.Mean-without.Mean, 0)
		f.claim.suspect = !r.seldomTaken(c)
		// A stronger bot recovers better from a bad choice, so only a gain from it would contradict this.
		f.claim.compatible.high = 0
	}
	r.markFlaw(f, deadFlaw, c.Label, 0.3-min(c.taken.Mean, 0.15)+min(max(without.Mean-with.Mean, 0), 0.3)/2, c.taken, r.mendingStep(c.Tag)).picture = tagsTitle
	return f
}

func (r *soundness) reportEmptyChoice(c *candidate, even float64) {
	with, without := c.favoured.wins(), c.barred.wins()
	f := r.addFinding(emptyChoiceFlaw, "It does not matter whether a player chooses %s: a player who always does wins %s of games, and one who never does wins %s; %s.",
		c.Label, wording.Percent.Format(with.Mean), wording.Percent.Format(without.Mean), r.benchmarkWords(even))
	f.Basis = "Always: " + wording.Percent.Basis(with)
	f.addWinExamples(c.favoured, true)
	f.claimAbout(c.favoured, c.barred, r.measure(batch.FirstBot), 0)
	r.markFlaw(f, emptyChoiceFlaw, c.Label, 0.22, with, studyfile.Step{
		Do: "compare", Against: studyfile.Changes{{"favour": c.Name}}, Question: "Does it change anything at all?",
	}).picture = tagsTitle
}

// reportLoop tells of a tag with which one seat can keep a game from ending.
func (r *soundness) reportLoop(c *candidate, alpha float64) {
	with, without := c.favoured.Estimate(batch.Unfinished), c.barred.Estimate(batch.Unfinished)
	if stats.Subtract(with, without, alpha).Low <= 0 || c.favoured.Failed > 0 {
		return
	}
	words := fmt.Sprintf("one player goes for %s at every chance, %s of games are still going after %s, against %s if that player never does",
		c.Label, wording.Percent.Format(with.Mean), wording.Counted(c.favoured.arm.MaxMoves, "move"), wording.Percent.Format(without.Mean))
	next := studyfile.Step{
		Do: "compare", Against: studyfile.Changes{{"favour": c.Name}}, Measures: studyfile.Words{batch.Unfinished, batch.FirstBot},
		Play: studyfile.Play{MaxMoves: c.favoured.arm.MaxMoves}, Question: "Does it pay to stall?",
	}
	if f := r.stalled; f != nil {
		f.addSentence("If %s.", words)
		r.markFlaw(f, endlessFlaw, c.Label, max(f.flaw.severity, 0.4+with.Mean/2), r.games.Estimate(batch.Unfinished), next).picture = groupTitles["Endings"]
		return
	}
	f := r.addFinding("unfinished", "A player can keep the game from ending: if %s.", words)
	f.Significant, f.Basis = true, wording.Percent.Basis(with)
	f.addExample(c.favoured, usualGame(c.favoured.ByMeasure[batch.Unfinished]), "A game that goes on and on")
	r.stalled = f
	r.markFlaw(f, endlessFlaw, c.Label, 0.3+with.Mean/2, with, next)
}

// reportNeverOffered tells of cards that no player could ever choose, in a group whose others they
// could. It keeps to the rows of sheets, since another tag may belong to a rule that is switched off.
func (r *soundness) reportNeverOffered() {
	sampled := r.games.Estimate(batch.Choices).Games
	if sampled < 100 {
		return
	}
	var groups []string
	inPlay := map[string]bool{}
	for _, s := range gamesheet.Of(r.base.rules) {
		for i, key := range s.RowKeys() {
			inPlay[key] = inPlay[key] || s.Rows[i].Copies > 0
		}
	}
	tags := r.base.rules.Tags()
	for _, tag := range tags {
		groups = append(groups, tag.Group)
	}
	for _, group := range unique(groups) {
		copies, _ := gamesheet.Cells(r.base.rules, group+".copies")
		var unseen []game.Tag
		var labels []string
		members := 0
		for _, tag := range tags {
			if tag.Group != group || !inPlay[tag.Label] || slices.ContainsFunc(copies, func(c gamesheet.Cell) bool { return c.Row == tag.Label && c.Value == 0 }) {
				continue
			}
			if members++; r.games.Estimate(batch.TakePrefix+tag.Name).Games == 0 && r.games.Estimate(batch.UsePrefix+tag.Name).Mean == 0 {
				unseen, labels = append(unseen, tag), append(labels, tag.Label)
			}
		}
		if len(unseen) == 0 || members < 3 || 3*len(unseen) > members {
			continue
		}
		f := r.addFinding(deadFlaw, "No player ever had the chance to choose %s, in %s.", wording.SomeOf(labels, 5), wording.Counted(sampled, "game"))
		usual, typical := r.games.ByMeasure[batch.Moves].Typical()
		f.addExample(r.games, usual.Game, article(typical)+"game")
		r.markFlaw(f, deadFlaw, english.List(labels[:min(len(labels), 5)]), 0.35, stats.Once(sampled, 0, 0).Estimate(true), r.mendingStep(unseen[0]))
	}
}

func (r *soundness) exhibitScreen() {
	e := report.Exhibit{
		Title: tagsTitle, Head: []string{"Choice", "Wins gained by going for it", "Offers taken"}, Folded: true,
		Note: "In these games every seat was barred from some choices and made to favour others, drawn by lot. " +
			"The gain is a favouring seat's wins, less a barred one's.",
	}
	chart := report.NewChart(report.Intervals, wording.Points, "wins gained by going for it").WithReference(0, "no gain")
	ranked := slices.SortedStableFunc(slices.Values(r.candidates), func(a, b *candidate) int { return cmp.Compare(b.gap.Estimate, a.gap.Estimate) })
	for i, c := range ranked {
		gain := stats.Estimate{Mean: c.gap.Estimate, Low: c.gap.Low, High: c.gap.High, Games: c.Favoured.Wins.Games}
		e.Rows = append(e.Rows, []string{english.Capital(c.Label), wording.Points.CellWithInterval(gain), wording.Percent.CellWithInterval(c.taken)})
		// The chart may stand beside the verdict, so it keeps to both ends and the suspects.
		if i < 4 || i >= len(ranked)-4 || c.barred != nil {
			chart.AddRow(c.Label, gain)
		}
	}
	e.Chart = chart.Build()
	r.addExhibit(e)
}
