package cli

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/cmdline"
	"lusory.example/internal/english"
	"lusory.example/internal/escape"
	"lusory.example/internal/model"
)

// learned is what "lusory learn" prints.
type learned struct {
	Game        string     `json:"game"`
	Version     string     `json:"version,omitempty"` // of a prototype
	Model       string     `json:"model"`             // its id
	From        string     `json:"from,omitempty"`
	File        string     `json:"file,omitempty"`
	Bytes       int        `json:"bytes"`
	Players     []int      `json:"players"`
	Seed        uint64     `json:"seed"`
	Games       int        `json:"games"` // of this run
	TotalGames  int        `json:"total_games"`
	Seconds     float64    `json:"seconds"`
	Matches     []strength `json:"matches"`
	Previous    *strength  `json:"previous,omitempty"` // against the model that the bots had before, by its id
	Helps       bool       `json:"helps"`
	Findings    []string   `json:"findings"`
	Interrupted bool       `json:"interrupted,omitempty"`
	// SetAside is for an interrupted model that was not yet as good as the one before, which stays in use.
	SetAside bool `json:"set_aside,omitempty"`
}

// A strength is a match, with its 95% interval.
type strength struct {
	Players  int     `json:"players"`
	Against  string  `json:"against"`
	Games    int     `json:"games"`
	WinShare float64 `json:"win_share"`
	Low      float64 `json:"low"`
	High     float64 `json:"high"`
	Fair     float64 `json:"fair"`
}

func strengthOf(m model.Match) strength {
	bound := func(x float64) float64 { return min(max(math.Round(1000*x)/1000, 0), 1) }
	return strength{m.Players, m.Against, m.Games, m.Share, bound(m.Share - m.Margin), bound(m.Share + m.Margin), m.Fair}
}

func (s strength) clearlyBetter() bool { return s.Low > s.Fair }
func (s strength) clearlyWorse() bool  { return s.High < s.Fair }

func (s strength) wins() string {
	return fmt.Sprintf("%.0f%% of %d games (%.0f%% to %.0f%%, at 95%%)", 100*s.WinShare, s.Games, 100*s.Low, 100*s.High)
}

func (s strength) sentence(rules *game.Ruleset) string {
	verdict := "no clear difference"
	if s.clearlyBetter() {
		verdict = "it is clearly stronger"
	} else if s.clearlyWorse() {
		verdict = "it is clearly weaker"
	}
	if rules.Together() {
		return fmt.Sprintf("With %s, learned wins %s, where %s wins %.0f%%: %s.",
			english.Count(s.Players, "player"), s.wins(), s.Against, 100*s.Fair, verdict)
	}
	return fmt.Sprintf("With %d players, learned wins %s against %s, where a fair share is %.0f%%: %s.",
		s.Players, s.wins(), s.Against, 100*s.Fair, verdict)
}

func (l *learnRun) report(r learned, file string) error {
	m, err := model.Load(file)
	if err != nil {
		return err
	}
	g := l.lesson.Rulesets[0].Game
	r.Game, r.Version, r.Model, r.Bytes = g.Name, g.Version, model.ID(file), len(file)
	r.Players, r.TotalGames, r.Helps = m.Players, m.Games, m.Helps()
	for i, match := range m.Matches {
		r.Matches = append(r.Matches, strengthOf(match))
		r.Findings = append(r.Findings, r.Matches[i].sentence(l.lesson.Rulesets[i]))
	}
	if l.faults > 0 {
		r.Findings = append(r.Findings, fmt.Sprintf("%s of the training ended in a fault, and taught nothing. The first: %s",
			english.Count(l.faults, "game"), escape.Printable(l.firstFault)))
	}
	r.Findings = append(r.Findings, r.caveats(g)...)
	if l.flags.asJSON {
		return l.printJSON(r)
	}
	say(l.out, "Learned %s from %s in %.0f seconds, as the model %s.", g.Title, english.Count(r.Games, "game"), r.Seconds, r.Model)
	switch {
	case l.flags.out != "":
		say(l.out, "Play it with --bots learned --model %s", cmdline.Quote(r.File))
	case r.SetAside:
		say(l.out, "The model that the bots had before is still the better one, and stays in use. Carry on with --from %s", r.Model)
	default:
		say(l.out, "Later commands and tables use it. It is kept in %s", cmp.Or(r.File, "the database."))
	}
	for _, finding := range r.Findings {
		say(l.out, "%s", finding)
	}
	return nil
}

// caveats says where the model does not help, and what might.
func (r *learned) caveats(g *game.Game) (sentences []string) {
	if slices.ContainsFunc(r.Matches, func(s strength) bool { return strings.HasPrefix(s.Against, "mcts:") }) {
		sentences = append(sentences, "The opponent mcts:N knows only the rules, and plays N random games to their end before each move.")
	}
	if !r.Helps {
		sentences = append(sentences, "The model does not help yet, so normal and hard search without it.")
	}
	longer, bluffs := slices.ContainsFunc(r.Matches, func(s strength) bool { return !s.clearlyBetter() }), g.Secrets && !g.Together
	const noBluffs = "A model only judges positions, and does not learn to bluff or to read a bluff."
	switch {
	case longer && bluffs:
		sentences = append(sentences, noBluffs+" Unless the game turns on that, longer training may help: see --minutes.")
	case longer:
		sentences = append(sentences, "Longer training may help: see --minutes.")
	case bluffs:
		sentences = append(sentences, noBluffs)
	}
	if r.Previous != nil && r.Previous.clearlyWorse() && !r.SetAside {
		sentences = append(sentences, "The model that the bots had before is stronger: this one wins "+r.Previous.wins()+
			" against it. Run this command with --forget to go back to a shipped model, or with --from "+r.Previous.Against+" to carry on from that one.")
	}
	return sentences
}
