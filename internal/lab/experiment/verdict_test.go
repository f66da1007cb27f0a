package experiment_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"lusory.example/internal/lab/experiment"
	"lusory.example/internal/lab/report"
)

// In the stall, a good is worth its points less its cost, and whatever costs over 20 is out of reach.
func stall(rows string) []string {
	return []string{
		"game.yaml", twoPlayers + "zones:\n  stall: {kind: row, holds: goods}", "goods.csv", "Name,Cost,Points\n" + rows,
		"rules.star", `
def play():
    goods = [good for good in table.stall if good.cost <= 20]
    for player in players * 2:
        good = choose(player, "Buy.", goods)
        score(player, "Goods", good.points - good.cost + roll(12))
`}
}

func TestAVerdictComesFirstInEveryForm(t *testing.T) {
	r := must(must(plan("quarry", `do: report, games: 200, set: {head_start: 9}`)).Run(t.Context(), experiment.Runner{Records: true}))
	var text, page strings.Builder
	if r.WriteText(&text) != nil || r.WriteHTML(&page, "http://lusory.example") != nil {
		t.Fatal("the report cannot be written")
	}
	for _, form := range []string{text.String(), page.String()} {
		if at := strings.Index(form, "an edge by turn order"); at < 0 || at > strings.Index(form, "A game lasts") || strings.Count(form, "The first seat wins") != 1 {
			t.Errorf("got %s", form)
		}
		wantText(t, form, "lusory lab sweep quarry")
	}
	for _, data := range []any{r.Flat(), r.Data()} {
		var got struct{ Flaws []map[string]any }
		if err := json.Unmarshal(must(json.Marshal(data)), &got); err != nil || len(got.Flaws) == 0 || got.Flaws[0]["next_step"] != nil {
			t.Fatalf("got %+v, %v", got, err)
		}
		for _, key := range []string{"kind", "subject", "text", "next"} {
			if words, _ := got.Flaws[0][key].(string); words == "" {
				t.Errorf("a flaw lacks its %s", key)
			}
		}
	}
}

func TestAReportSaysWhenItHasTooFewGames(t *testing.T) {
	s := ask("quarry", `do: report, games: 16`)
	wantText(t, finding(t, s, "skill").Text, "Too few games to tell whether skill matters", "in 16 games")
	wantText(t, strings.Join(s.Verdict.Unsure, " "), "any seat has an edge", "skill matters", "dominant or dead")
	if s.Flaws == nil || len(s.Flaws) > 0 || len(s.Verdict.Sound) > 0 {
		t.Errorf("16 games give %+v and %+v", s.Flaws, s.Verdict)
	}
}

func TestATrapThatBetterBotsNeedIsTakenBack(t *testing.T) {
	// A bid wins nearly always at the right price, and loses at any other.
	s := studyFiles(t, experiment.Runner{}, "do: worth, bots: random, tags: bid, ways: bar, games: 200", "game.yaml", twoPlayers, "rules.star", `
def play():
    for player in players:
        if choose(player, "Bid?", ["bid", "pass"]) == "bid":
            score(player, "Lots", 9 if choose(player, "How much?", range(6)) == 3 else -9)
        score(player, "Luck", roll(6))
`).Steps[0]
	if wantText(t, s.Findings[0], "Better bots need “bid”"); s.Worth[0].Verdict != "misplayed" {
		t.Errorf("got %+v", s.Worth[0])
	}
}

func TestAnEndingThatOnlyTheBotsPickRulesOutIsTold(t *testing.T) {
	skipIfShort(t)
	s := ask("karradoc", `do: report, bots: easy, games: 24, measures: ended_by.tokens`)
	wantText(t, finding(t, s, "habit").Text, "the last Capture token", "the bots' own pick of army")
}

func TestATypicalGameIsNearTheMedian(t *testing.T) {
	// The mean is about 100, and hardly any game is.
	s := studyFiles(t, experiment.Runner{}, "do: report, bots: random, games: 300, measures: prize, confirm: false", "game.yaml", twoPlayers, "rules.star", `
def play():
    choose(players[0], "Go.", ["go"])
    lot = roll(100)
    measure("prize", 1000 if lot > 90 else 120 if lot > 85 else 2)
`).Steps[0]
	wantText(t, s.Evidence[0].Examples[0].Label, "A typical game: 2")
}

func TestLengthsAreInMinutesOncePeopleHavePlayed(t *testing.T) {
	runner := experiment.Runner{Pace: experiment.Pace{MinutesAMove: 2.5, Games: 3}}
	r := must(must(plan("quarry", `do: report, measures: moves, games: 9`, `do: compare, against: {variant: long}, measures: moves, games: 20`)).Run(t.Context(), runner))
	wantText(t, r.Findings[0], "3 games that people played, it takes about 15 minutes")
	wantText(t, r.Findings[1], "from about 15 minutes to 30 minutes")
}

func TestPairedDealsSharpenAComparison(t *testing.T) {
	d := ask("quarry", `do: compare, against: {head_start: 1}, measures: seat.0, games: 400`).Differences[0]
	if alone := d.Base.High - d.Base.Low; !d.Significant || d.High-d.Low > alone/2 {
		t.Errorf("got %+v", d)
	}
}

func TestAComparisonStopsOnceItIsClear(t *testing.T) {
	for step, games := range map[string]int{
		`against: {head_start: 9}`: 500, `against: {head_start: 9}, games: 600`: 1200, `against: {rounds: 4}`: 4000,
	} {
		if got := ask("quarry", "do: compare, measures: seat.0, %s", step).Games; got != games {
			t.Errorf("%s plays %d games, want %d", step, got, games)
		}
	}
}

func TestHeadlinesAreConfirmedUnlessTheStepSaysNo(t *testing.T) {
	skipIfShort(t)
	const script = "def play():\n    for player in players:\n        choose(player, 'Go.', [1, 2])\n        score(player, 'Luck', roll(6) + options.edge * player.seat)\n"
	for more, confirmed := range map[string]bool{"": true, ", confirm: no": false} {
		s := studyFiles(t, experiment.Runner{}, "do: compare, bots: random, against: {edge: 3}, measures: seat.0"+more,
			"game.yaml", twoPlayers+"options: {edge: 0}", "rules.star", script).Steps[0]
		if check := s.Evidence[0].Confirmation; (check != nil && check.Verdict == report.Confirmed && check.Games < 500) != confirmed {
			t.Errorf("%q gives %+v", more, check)
		}
	}
}

func TestBarAndFavourTakeSeveralTagsAndPatterns(t *testing.T) {
	// The free bot takes each place a third of the time, and red half.
	for change, want := range map[string][3]float64{
		`bar: [mine, swamp]`: {1, 1, 3}, `favour: place, bar: "sw*, red"`: {4, 1, 1.5},
	} {
		s := ask("quarry", `do: compare, games: 300, against: {%s}, measures: [use.mine, use.swamp, use.red]`, change)
		for i, d := range s.Differences {
			if d.Changed.Mean < want[i]-0.25 || d.Changed.Mean > want[i]+0.25 {
				t.Errorf("%s: %s is %v, want %v", change, d.Measure, d.Changed.Mean, want[i])
			}
		}
	}
}

func TestWorthScreensManyCardsInTheSameGames(t *testing.T) {
	skipIfShort(t)
	var games []int
	for _, cards := range []int{14, 42} {
		rows := "Gold,0,15\n"
		for i := range cards {
			rows += fmt.Sprintf("Good %d,1,1\n", i)
		}
		s := studyFiles(t, experiment.Runner{}, "do: worth, bots: random, games: 100, confirm: false", stall(rows)...).Steps[0]
		if games = append(games, s.Games); len(s.Worth) != cards+1 {
			t.Fatalf("got %+v", s.Worth)
		}
		for _, w := range s.Worth {
			if (w.Verdict == "degenerate") != (w.Tag == "gold") || w.Barred.Games < 90 {
				t.Errorf("got %+v, %+v", w, w.Favoured)
			}
		}
	}
	if games[0] != games[1] {
		t.Errorf("three times the cards take %v games", games)
	}
}

func TestBalanceMendsOnlyTheRowsThatAreOutOfLine(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct {
		column, rows string
		want         []report.Change
	}{
		{"goods.cost", "Salt,1,1\nWool,2,2\nTea,3,3\nGold,1,7\n", []report.Change{{Key: "goods.Gold.cost", From: 1, To: 7}}},
		{"Goods.Points", "Salt,1,1\nWool,2,2\nTea,3,3\nLead,6,1\n", []report.Change{{Key: "goods.Lead.points", From: 1, To: 6}}},
		{"goods.cost", "Salt,1,1\nWool,2,2\nTea,3,3\nMoon,30,5\n", []report.Change{{Key: "goods.Moon.cost", From: 30, To: 5}}},
		{"goods.cost", "Salt,1,1\nWool,2,2\nTea,3,3\n", []report.Change{}},
	} {
		s := studyFiles(t, experiment.Runner{}, "do: balance, bots: random, games: 3000, column: "+c.column, stall(c.rows)...).Steps[0]
		if !slices.Equal(s.Changes, c.want) || s.Changes == nil || !s.Balance.Balanced {
			t.Errorf("%q: got %+v, %q", c.rows, s.Changes, s.Findings)
		} else if len(c.want) > 0 {
			wantText(t, strings.ReplaceAll(s.Balance.Sheet, `"`, ""), "Tea,3,3", fmt.Sprintf(",%d,%[1]d", c.want[0].To))
		}
	}
}

func TestAFindingThatThereWasNoTimeToConfirmSaysSo(t *testing.T) {
	skipIfShort(t)
	s := studyFiles(t, experiment.Runner{}, "do: report, bots: random, games: 400, measures: seat.0", "game.yaml", twoPlayers, "rules.star", `
def play():
    for player in players * 100:
        choose(player, "Go.", [1, 2])
    end(players[0] if roll(10) <= 6 else players[1])
`).Steps[0]
	if check := s.Flaws[0].Confirmation; check == nil || !strings.HasPrefix(check.Text, "Not confirmed") || check.Games > 0 {
		t.Errorf("got %+v", check)
	}
}

func TestALongChangeIsSpelledOutOnce(t *testing.T) {
	s := ask("quarry", `do: compare, games: 100, against: {head_start: 9, rounds: 5}`)
	if text := strings.Join(s.Findings, " "); strings.Count(text, "together with") != 1 || !strings.HasPrefix(s.Findings[1], "The change ") {
		t.Errorf("got %q", s.Findings)
	}
}

func TestAnInterruptedComparisonTellsWhatItsGamesShow(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	r, err := must(plan("quarry", `do: compare, games: 1000000, against: {variant: long}, measures: moves`)).Run(ctx, experiment.Runner{Progress: func(p experiment.Progress) {
		if p.Games > 0 {
			stop()
		}
	}})
	if err == nil || !r.Interrupted || len(r.Findings) == 0 {
		t.Fatalf("got %+v, %v", r, err)
	}
	wantText(t, r.Findings[0], "lengthens the game from 6 to 12 moves")
}
