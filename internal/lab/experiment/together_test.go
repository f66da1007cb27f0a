package experiment_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"lusory.example/internal/lab/experiment"
	"lusory.example/internal/lab/report"
)

// The dam holds if the players dig twice, so random play wins a quarter of its games.
const dam = `
def play():
    dug = 0
    for i in range(2):
        if choose(players[i % len(players)], "Dig?", ["dig", "rest"]) == "dig":
            dug += 1
    end(None if dug == 2 else [])
`

func studyScript(t *testing.T, wins, script, step string) report.Section {
	t.Helper()
	r := studyFiles(t, experiment.Runner{Workers: 2}, "bots: random, "+step, "game.yaml", "format: 1\nplayers: 1-3\nusual_players: 2\nwins: "+wins, "rules.star", script)
	if _, err := json.Marshal(r); err != nil {
		t.Errorf("the report has a figure that is no number: %v", err)
	}
	return r.Steps[0]
}

func wantFigure(t *testing.T, s report.Section, measure string, want float64) {
	t.Helper()
	for _, m := range s.Measures {
		if m.Measure == measure {
			if want < m.Low-1e-9 || want > m.High+1e-9 || math.IsNaN(m.Mean) {
				t.Errorf("%s is %+v, want %v", measure, m.Figure, want)
			}
			return
		}
	}
	t.Errorf("there is no measure %s in %+v", measure, s.Measures)
}

func TestACommonWinIsOneAndACommonLossNone(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct{ wins, players string }{{"together", "1"}, {"together", "2"}, {"together", "3"}, {"highest", "1"}} {
		s := studyScript(t, c.wins, dam, "do: report, games: 2000, players: "+c.players)
		wantFigure(t, s, "wins", 0.25)
		text := strings.Join(s.Findings, "\n")
		for _, word := range []string{"seat", "sole winner", "fair share", "NaN", "lead"} {
			if strings.Contains(text, word) {
				t.Errorf("%+v: the findings speak of %q:\n%s", c, word, text)
			}
		}
		if !strings.Contains(text, "Skill pays") {
			t.Errorf("%+v: skill does not pay:\n%s", c, text)
		}
	}
}

func TestWorthHoldsARestrictedSeatAgainstFreeGames(t *testing.T) {
	// One of two players always digs, which wins half: just what a fair share would be.
	s := studyScript(t, "together", dam, "do: worth, games: 400, tags: dig, ways: favour")
	if w := s.Worth[0]; !w.Favoured.Significant || math.Abs(w.Favoured.Mean-0.5) > 0.08 || !strings.Contains(s.Findings[0], "free bots win 2") {
		t.Errorf("got %+v: %q", w.Favoured, s.Findings)
	}
	always := studyScript(t, "together", strings.Replace(dam, "dug == 2", "dug >= 0", 1), "do: worth, games: 20, players: 1")
	if !strings.Contains(always.Findings[0], "wins tell little") {
		t.Errorf("a game that is always won gives %q", always.Findings)
	}
}

func TestSearchingBotsPlayForTheCommonWin(t *testing.T) {
	s := studyScript(t, "together", dam, "do: tournament, games: 200, entrants: [random, normal, 'mcts:100']")
	wantFigure(t, s, "wins.normal", 1)
	wantFigure(t, s, "wins.mcts:100", 1)
	wantFigure(t, s, "wins.random", 0.25)
}

func TestTheLowestScoreIsTheBestWhereItWins(t *testing.T) {
	skipIfShort(t)
	const script = `
def play():
    for player in players:
        score(player, "Strokes", 3 + 2 * player.seat)
    for player in players * 4:
        choose(player, "Wait.", ["wait", "nap"])
    score(players[0], "Strokes", roll(2) - 1)
`
	s := studyScript(t, "lowest", script, "do: report, games: 400, players: 3")
	for measure, want := range map[string]float64{"winning_score": 3.5, "margin": 1.5, "comebacks": 0, "seat.0": 1} {
		wantFigure(t, s, measure, want)
	}
}

func TestAPartThatAGameDoesNotScoreCountsAsNothing(t *testing.T) {
	skipIfShort(t)
	const script = `
def play():
    if choose(players[0], "Try?", ["try", "skip"]) == "try":
        score(players[0], "Prize", 8)
`
	wantFigure(t, studyScript(t, "highest", script, "do: report, games: 1000"), "part.Prize", 2)
}
