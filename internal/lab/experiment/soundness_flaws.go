package experiment

import (
	"fmt"
	"slices"

	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/lab/wording"
	"lusory.example/internal/model"
)

// This file says when a report's figures amount to a flaw, when they are sound, and when
// there are too few games to tell.

const (
	leastEdge    = 0.025 // a smaller one over a fair share is no flaw, however clear
	widestFair   = 0.05  // a game is called fair only if a larger edge is ruled out
	earlyLeader  = batch.LeaderPrefix + "30"
	runawayLead  = 0.65 // of the way from a fair share to every game, for the early leader's wins
	shortestRace = 12   // moves; in a shorter game the deal is the lead
	leastSkill   = 0.2  // of that way, for a better bot's wins
	mostDraws    = 0.25
	endingsEdge  = 0.9  // the wins of whoever ends the game
	longGameSize = 5    // times the median, for one game in twenty
	mostEndless  = 0.02 // games are said to end only if a larger share of endless ones is ruled out
	fewestWins   = 0.03 // of players who win together
	mostWins     = 0.95

	fewTrainingGames = 5000
)

// evenWins is what a seat wins that plays like the others: a fair share or, where the players win
// together, the wins of the report's own games.
func (r *soundness) evenWins() float64 {
	if r.together() {
		return r.games.wins().Mean
	}
	return r.fairShare()
}

// beyondFair returns the share that lies a part of the way from a fair one to every game.
func (r *soundness) beyondFair(part float64) float64 { return r.fairShare() + part*(1-r.fairShare()) }

// judgeUnfinished judges the finding on games that never finish. f is nil if all did.
func (r *soundness) judgeUnfinished(f *finding, e stats.Estimate) {
	switch {
	case f != nil:
		r.markFlaw(f, endlessFlaw, "unfinished games", min(0.2+20*e.Mean, 0.8+e.Mean), e,
			r.confirmingStep("Do %s bots stall too?", batch.Unfinished, batch.Moves, "endings")).picture = groupTitles["Endings"]
		r.stalled = f
	case e.High > mostEndless:
		r.addTooFew("every game ends: all %s did, but %s could still go on for ever", wording.Count(e.Games), wording.Percent.Format(e.High))
	}
}

// judgeLength looks for games that end, but only after many times the usual length.
func (r *soundness) judgeLength() {
	c := r.games.ByMeasure[batch.Moves]
	if r.stalled != nil || c.Games < 100 {
		return
	}
	median, long := c.Spread.Quantile(0.5).Mean, c.Spread.Quantile(0.95)
	if long.Low < max(longGameSize*median, 50) {
		return
	}
	f := r.addFinding("long games", "Some games drag on: one in twenty lasts %s moves or more, where half are over within %s.",
		wording.Amount.Format(long.Mean), wording.Amount.Format(median))
	f.about, f.Basis = batch.Moves, wording.Amount.Basis(long)
	f.addExtremeExample(r.games, c, wording.Amount, true)
	r.markFlaw(f, endlessFlaw, "long games", 0.3, long, r.confirmingStep("Do %s bots drag on too?", batch.Moves, "endings")).picture = "The game's length"
}

// judgeDraws leaves out a game without scores, in which a shared win may be a team's.
func (r *soundness) judgeDraws(f *finding, e stats.Estimate) {
	if e.Low > mostDraws && r.scored() {
		r.markFlaw(f, drawsFlaw, "draws", e.Mean/2, e, studyfile.Step{
			Do: "report", Measures: studyfile.Words{batch.Draws, batch.Margin}, Question: "How close are the scores?",
		}).picture = "The winner's margin"
	}
}

// reportLastMover tells if the game is nearly always ended by its winner. That is the very
// point of a race, so it is a flaw only where points from several sources decide.
func (r *soundness) reportLastMover() {
	if len(r.Measures) > 0 {
		return
	}
	e, ok := r.useMeasure(batch.LastMover)
	if !ok || e.Low < r.beyondFair(0.5) {
		return
	}
	f := r.addFinding("last mover", "Whoever ends the game wins %s of the time; a fair share is %s.", wording.Percent.Format(e.Mean), wording.Percent.Format(r.fairShare()))
	r.addBasis(f, batch.LastMover, true)
	if f.Headline = e.Low > endingsEdge && len(withPrefix(r.wanted, batch.PartPrefix)) > 1; f.Headline {
		f.addSentence("Unless it is meant as a race, that leaves nothing to find out in the final count.")
		r.markFlaw(f, endingFlaw, "whoever ends the game", 0.2, e, studyfile.Step{
			Do: "report", Measures: studyfile.Words{batch.LastMover, "endings", batch.Margin}, Question: "How does it end, and by what margin?",
		}).picture = groupTitle(r.measure(batch.LastMover))
	}
}

func (r *soundness) judgeLead() {
	e, mark := r.games.Estimate(earlyLeader), r.beyondFair(runawayLead)
	switch {
	case len(r.Measures) > 0 || e.Games == 0 || r.games.Estimate(batch.Moves).Mean < shortestRace:
	case e.Low > mark:
		f := r.addFinding("runaway", "The leader runs away: whoever leads after 30%% of a game wins %s of the time; a fair share is %s.",
			wording.Percent.Format(e.Mean), wording.Percent.Format(r.fairShare()))
		r.addBasis(f, earlyLeader, true)
		f.claimBeyond(r.games, nil, r.measure(earlyLeader), e.Mean, r.beyondFair(runawayLead/2))
		r.markFlaw(f, runawayFlaw, "the early leader", 0.25+0.35*(e.Mean-mark)/(1-mark), e, studyfile.Step{
			Do: "report", Measures: studyfile.Words{"leader", "edges"}, Question: "When is it decided, and by which points?",
		}).picture = groupTitles["Leader"]
	case e.Mean < mark && e.High < r.beyondFair(runawayLead+0.1):
		r.addSound("An early lead can be caught: whoever leads after 30%% of a game wins %s.", wording.Percent.Format(e.Mean))
	default:
		r.addTooFew("an early lead decides the game: it won %s of %s", wording.Percent.Format(e.Mean), wording.Counted(e.Games, "game"))
	}
}

// judgeSkill judges the finding on skill. gain is the most that better play could be adding,
// as a part of what there is to gain.
func (r *soundness) judgeSkill(f *finding, pays bool, gain float64, match skillMatch, summary string) {
	switch {
	case gain < leastSkill:
		r.markFlaw(f, luckFlaw, "skill", 0.6, match.wins(), r.ladderStep("Does deeper thought pay?")).picture = skillTitle
	case pays:
		r.skillPays = true
		r.addSound("It is not all luck: %s.", summary)
	default:
		r.addTooFew("skill matters: the test of it had %s", wording.Counted(match.Games, "game"))
	}
}

// foregone reports whether players who win together nearly always do, or nearly never.
func (r *soundness) foregone() bool {
	wins := r.games.Estimate(batch.Wins)
	return r.together() && (wins.High <= fewestWins || wins.Low >= mostWins)
}

// judgeDifficulty judges the wins of a solo or co-operative game. That random bots lose it is no flaw.
func (r *soundness) judgeDifficulty(f *finding, e stats.Estimate) {
	if !r.foregone() || slices.Contains(r.Bots, "random") && e.Mean < 0.5 {
		return
	}
	how := "too hard"
	if e.Mean > 0.5 {
		how = "too easy"
	}
	f.addSentence("%s for them, the result is hardly ever in doubt.", english.Capital(how))
	f.claim.suspect = true
	r.markFlaw(f, difficultyFlaw, how, 0.5, e, r.ladderStep("How do other bots fare?")).picture = skillTitle
}

// judgeTraining warns of bots that have had little training.
func (r *soundness) judgeTraining() {
	if m, err := model.Load(r.model); err == nil && m.Games < fewTrainingGames && slices.Contains(r.Bots, "learned") {
		r.verdict.Unsure = append(r.verdict.Unsure, fmt.Sprintf(
			"The bots have learned from only %s, so they may miss whole ways to play. “lusory learn” trains them further.", wording.Counted(m.Games, "game")))
	}
}

// ladderStep is a tournament of random play, the report's bot and the next bot up.
func (r *soundness) ladderStep(question string) studyfile.Step {
	return studyfile.Step{Do: "tournament", Entrants: unique([]string{"random", r.Bots[0], r.nextBot(r.Bots[0])}), Question: question}
}

// confirmingStep is a report on some measures, with time to confirm them. The question has a %s for the bot.
func (r *soundness) confirmingStep(question string, measures ...string) studyfile.Step {
	return studyfile.Step{Do: "report", Measures: measures, Question: fmt.Sprintf(question, r.nextBot(r.Bots[0])), Play: studyfile.Play{Confirm: new(true)}}
}
