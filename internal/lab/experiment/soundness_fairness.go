package experiment

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/lab/wording"
)

// This file has what a report says of the wins by seat, by turn order, by faction and by bot.

// mover is the kind of contender that moves first, in a game where that is no fixed seat.
const mover = "starting player"

// A contender is a seat, a faction or a bot, whose wins have a known fair share.
type contender struct {
	batch.Measure
	stats.Estimate
	subject     string
	significant bool
}

// reportWins tests the contenders, and the skill matches with them.
func (r *soundness) reportWins() {
	if r.together() {
		r.reportCommonWins()
		return
	}
	fair := r.fairShare()
	prefixes := []string{batch.FirstMover, batch.SeatPrefix, batch.FactionPrefix, batch.BotPrefix}
	var all []contender
	var p []float64
	for _, prefix := range prefixes {
		for _, m := range r.useFamily(prefix) {
			if !r.isComplement(m) {
				all = append(all, contender{Measure: m, Estimate: r.games.Estimate(m.Name), subject: r.subject(m)})
				p = append(p, all[len(all)-1].Against(fair))
			}
		}
	}
	for i, significant := range r.testWithSkill(p) {
		all[i].significant = significant
	}
	for _, prefix := range prefixes {
		if field := slices.DeleteFunc(slices.Clone(all), func(c contender) bool { return !strings.HasPrefix(c.Name, prefix) }); len(field) > 0 {
			kind := strings.Replace(strings.TrimSuffix(prefix, "."), batch.FirstMover, mover, 1)
			r.judgeFairness(r.reportFairness(kind, field, fair), kind, field, len(all))
		}
	}
}

// subject names the seat, faction or bot whose wins a measure counts.
func (r *soundness) subject(m batch.Measure) string {
	if m.Name == batch.FirstMover {
		return "whoever moves first"
	}
	prefix, rest, _ := strings.Cut(m.Name, ".")
	if prefix+"." == batch.FactionPrefix {
		return rest
	}
	at := int(rest[0] - '0')
	if prefix+"." == batch.BotPrefix {
		return fmt.Sprintf("the %s bot (%s)", batch.Ordinals[at], r.Bots[at%len(r.Bots)])
	}
	return "the " + batch.Ordinals[at] + " seat"
}

// reportFairness adds a finding on whether any contender has an advantage. The field is
// sorted best first.
func (r *soundness) reportFairness(kind string, field []contender, fair float64) *finding {
	games := wording.PlayerCount(r.base.arm.Players) + " games"
	significant := slices.DeleteFunc(slices.Clone(field), func(c contender) bool { return !c.significant })
	if len(significant) == 0 {
		widest, largestGap := field[0], 0.0
		for _, c := range field {
			if edge := max(c.High-fair, fair-c.Low); edge > largestGap {
				widest, largestGap = c, edge
			}
		}
		seen := fmt.Sprintf("%s wins %s", field[0].subject, wording.Percent.Format(field[0].Mean))
		if low, high := wording.Percent.Format(field[len(field)-1].Mean), wording.Percent.Format(field[0].Mean); len(field) > 1 {
			seen = fmt.Sprintf("each wins %s to %s", low, high)
			if low == high {
				seen = "each wins " + low
			}
		}
		f := r.addFinding(kind+"s", "No %s has a clear advantage: %s of %s, and a fair share is %s. An edge of up to %s could still hide.",
			kind, seen, games, wording.Percent.Format(fair), wording.Points.Format(largestGap))
		if kind == mover {
			f.Text = strings.Replace(f.Text, "No "+mover+" has a", "The "+mover+" has no", 1)
		}
		r.addBasis(f, widest.Name, true)
		f.Basis = english.Capital(widest.subject) + ": " + f.Basis
		f.claim.confirming = interval{fair * 0.8, fair * 1.2}
		f.claim.compatible = interval{fair - largestGap, fair + largestGap}
		return f
	}
	lead := significant[0]
	won, even := wording.Percent.FormatPair(lead.Mean, fair)
	f := r.addFinding(kind+"s", "%s wins %s of %s; a fair share is %s.", english.Capital(lead.subject), won, games, even)
	var others []string
	for i, c := range significant[1:] {
		if i < 2 || i >= len(significant)-3 {
			others = append(others, c.subject+" wins "+wording.Percent.Format(c.Mean))
		}
	}
	if len(others) > 0 {
		f.addSentence("%s.", english.Capital(english.List(others)))
	}
	f.Basis = english.Capital(lead.subject) + ": " + wording.Percent.Basis(lead.Estimate)
	f.about = lead.Name
	f.addMeasureExamples(r.games, lead.Measure, true)
	f.claimBeyond(r.games, nil, lead.Measure, lead.Mean, fair)
	return f
}

// judgeFairness judges the finding on seats, on factions or on whoever moves first.
// Tested counts the contenders of every kind, since any of them could raise a false alarm.
func (r *soundness) judgeFairness(f *finding, kind string, field []contender, tested int) {
	if kind == "bot" || *r.FixedSeats && !allSame(r.Bots) {
		return // the bots differ, so an edge is theirs
	}
	fair, widest, severity := r.fairShare(), 0.0, 0.0
	var worst contender
	for _, c := range field {
		widest = max(widest, c.High-fair, fair-c.Low)
		// A flaw takes twice the evidence of a finding, so that fair games stay well under 5% of alarms.
		certain := c.significant && c.Against(fair)*float64(tested) < stats.Alpha/2
		if size := edgeSeverity(c.Mean, fair); certain && math.Abs(c.Mean-fair) >= leastEdge && size > severity {
			worst, severity = c, size
		}
	}
	who := "any " + kind
	if kind == mover {
		who = field[0].subject
	}
	if severity == 0 {
		if widest > widestFair {
			r.addTooFew("%s has an edge: one of up to %s could hide in %s", who, wording.Points.Format(widest), wording.Counted(r.games.Games, "game"))
		} else {
			r.addSound("The wins of %s are within %s of a fair share.", strings.Replace(who, "any", "each", 1), wording.Points.Format(widest))
		}
		return
	}
	if first := field[0]; first.significant && first.Mean > fair {
		worst = first // the finding leads with the winner
	}
	flawKind, picture := turnOrderFlaw, groupTitle(worst.Measure)
	next := r.confirmingStep("Does it hold for %s bots?", worst.Name)
	if kind == "faction" {
		flawKind = factionFlaw
		if column := r.columnFor(worst.subject, ""); column != "" {
			next = studyfile.Step{Do: "balance", Column: column, Question: "Which numbers would make the factions equal?"}
		}
	} else if r.playsAtEveryCount() {
		next = studyfile.Step{Do: "sweep", Vary: studyfile.Words{"players"}, Measures: studyfile.Words{batch.FirstSeatEdge}, Question: "Is it so with any number of players?"}
		if kind == mover {
			next.Measures = studyfile.Words{batch.FirstMover}
		}
	}
	r.markFlaw(f, flawKind, worst.subject, min(severity, 1.2), worst.Estimate, next).picture = picture
}

// edgeSeverity grows with the part of the way that some wins lie from a fair share to every game,
// or to none. With more than two players a shortfall counts half, since it spoils the game for one only.
func edgeSeverity(wins, fair float64) float64 {
	part := (wins - fair) / (1 - fair)
	if wins < fair {
		if part = (fair - wins) / fair; fair < 0.5 {
			part /= 2
		}
	}
	return 2.5 * part
}

// playsAtEveryCount reports whether the step's options suit every number of players, of several.
func (r *soundness) playsAtEveryCount() bool {
	arm := r.base.arm
	arm.Bots = arm.Bots[:1]
	for arm.Players = r.game.MinPlayers; arm.Players <= r.game.MaxPlayers; arm.Players++ {
		if _, err := arm.Check(r.game); err != nil {
			return false
		}
	}
	return r.game.MinPlayers < r.game.MaxPlayers && len(r.Bots) == 1
}
