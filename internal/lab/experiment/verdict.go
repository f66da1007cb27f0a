package experiment

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"lusory.example/internal/document"
	"lusory.example/internal/english"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/lab/wording"
)

// The kinds of flaw.
const (
	faultFlaw       = "fault"
	endlessFlaw     = "endless"
	turnOrderFlaw   = "turn_order"
	factionFlaw     = "faction"
	endingFlaw      = "ending"
	runawayFlaw     = "runaway_leader"
	luckFlaw        = "luck"
	dominantFlaw    = "dominant"
	deadFlaw        = "dead"
	emptyChoiceFlaw = "empty_choice"
	drawsFlaw       = "draws"
	difficultyFlaw  = "difficulty"
)

// flawWords name the kinds in a verdict's first sentence.
var flawWords = map[string]string{
	faultFlaw: "games that fail", endlessFlaw: "games that go on and on", turnOrderFlaw: "an edge by turn order",
	factionFlaw: "unequal factions", endingFlaw: "an ending that only the winner brings about", runawayFlaw: "a runaway leader",
	luckFlaw: "luck over skill", dominantFlaw: "a dominant choice", deadFlaw: "a dead choice", emptyChoiceFlaw: "choices that do not matter",
	drawsFlaw: "many draws", difficultyFlaw: "a result that is hardly in doubt",
}

// A flaw is what a finding gains when it says that something is wrong.
type flaw struct {
	report.Flaw
	// severity orders flaws of different kinds. It is about 0.25 for one that players would
	// notice in time, such as a seat that wins 55%, and 1 for one that spoils the game.
	severity float64
	picture  string // the title of the exhibit that shows it
}

// markFlaw makes a finding a flaw, with the step to take next.
func (run *stepRun) markFlaw(f *finding, kind, subject string, severity float64, size stats.Estimate, next studyfile.Step) *flaw {
	play := run.asked
	play.Games, play.Confirm, play.ConfirmBot, play.ConfirmGames, play.FixedSeats = 0, nil, "", 0, nil
	if !allSame(run.Bots) {
		play.Bots = nil
	} else if len(play.Bots) > 1 {
		play.Bots = run.Bots[:1] // which suits a tournament, and any number of players
	}
	if slices.Contains(next.Vary, "players") {
		play.Players = 0
	}
	next.Play = next.Over(play)
	text, _ := json.Marshal(next) // it is plain data
	f.Headline, f.flaw = true, &flaw{severity: severity, Flaw: report.Flaw{
		Kind: kind, Subject: subject, Size: report.FigureOf(size), Next: run.commandOf(next), NextQuestion: next.Question, NextStep: text,
	}}
	return f.flaw
}

// commandOf writes the command for another step on the same game. A document goes by its name.
func (s *step) commandOf(next studyfile.Step) string {
	other := step{Step: next, asked: next.Play, base: s.base, game: s.game, gameArg: cmp.Or(s.gameArg, s.game.Name)}
	other.Play = next.Over(defaultPlay)
	other.Set = studyfile.Values{}
	for key, value := range next.Set {
		if other.Set[key] = value; document.IsContent(value) {
			other.Set[key] = "FILE"
		}
	}
	return other.command()
}

func (f *flaw) published(from *finding) report.Flaw {
	p := f.Flaw
	p.Text, p.Basis, p.Confirmation, p.Examples = from.Text, from.Basis, from.Confirmation, from.Examples
	return p
}

func (r *soundness) addSound(format string, args ...any) {
	r.verdict.Sound = append(r.verdict.Sound, fmt.Sprintf(format, args...))
}

// addTooFew notes a question that the games cannot answer. The words follow "whether".
func (r *soundness) addTooFew(format string, args ...any) {
	r.verdict.Unsure = append(r.verdict.Unsure, "Too few games to tell whether "+fmt.Sprintf(format, args...)+".")
}

// overruled reports whether a confirmation takes a flaw out of the verdict. A game that never ends
// shows what the rules allow, whoever played it. Nor can a bot overrule one that has clearly beaten it.
func (r *soundness) overruled(f *finding) bool {
	check := f.Confirmation
	return f.flaw.Kind != endlessFlaw && check != nil && check.Verdict == report.Contradicted && !r.provedWeaker(check.Bot)
}

// giveVerdict lists the flaws that are not overruled, worst first.
func (r *soundness) giveVerdict() {
	r.section.Flaws = []report.Flaw{}
	for _, f := range r.findings {
		switch {
		case f.flaw == nil:
		case r.overruled(f):
			r.verdict.Unsure = append(r.verdict.Unsure,
				fmt.Sprintf("The %s bots showed %s (%s), but %s bots did not.", r.Bots[0], flawWords[f.flaw.Kind], f.flaw.Subject, f.Confirmation.Bot))
		default:
			r.flaws = append(r.flaws, f)
		}
	}
	worstFirst := func(a, b *finding) int { return cmp.Compare(b.flaw.severity, a.flaw.severity) }
	slices.SortStableFunc(r.flaws, worstFirst)
	// A second flaw of one kind tells less than the first of another.
	var kinds []string
	for _, f := range r.flaws {
		if words := flawWords[f.flaw.Kind]; slices.Contains(kinds, words) {
			f.flaw.severity /= 2
		} else {
			kinds = append(kinds, words)
		}
	}
	slices.SortStableFunc(r.flaws, worstFirst)
	if len(r.Measures) > 0 {
		return // the step has not asked whether the whole game is sound
	}
	v := &r.verdict
	switch {
	case len(r.flaws) > 0:
		v.Text = fmt.Sprintf("%s: %s.", english.Capital(english.Spelled(len(r.flaws), "flaw")), wording.SomeOf(kinds, 3))
	case len(v.Unsure) > 0:
		v.Text = "No flaw was found, but these games leave some questions open."
	default:
		v.Text = "No flaw was found."
	}
	var titles []string
	for _, f := range r.flaws {
		titles = append(titles, f.flaw.picture)
	}
	for _, title := range append(titles, groupTitles["Wins"], skillTitle, "The game's length") {
		at := slices.IndexFunc(r.section.Exhibits, func(e report.Exhibit) bool { return title != "" && strings.HasPrefix(e.Title, title) && e.Chart != nil })
		if at >= 0 {
			v.Picture = &report.Exhibit{Title: r.section.Exhibits[at].Title, Chart: r.section.Exhibits[at].Chart}
			break
		}
	}
	r.section.Verdict = v
}
