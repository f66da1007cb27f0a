package experiment_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"testing"

	"lusory.example/internal/lab/labtest"
	"lusory.example/internal/lab/report"
)

// These tests run on the seeds from 1 upwards, and allow what chance explains: three
// standard deviations of a count with a rate of 5%.
func allowance(results int) (expected, slack float64) {
	return 0.05 * float64(results), 3 * math.Sqrt(0.05*0.95*float64(results))
}

func TestAFairGameRaisesAFindingNoMoreOftenThanChanceExplains(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct {
		game, step string
		runs       int
	}{
		// Paired games of the same rules would be the same games, so each change alters them and leaves the truth.
		{"quarry", `do: compare, against: {rounds: 4}, measures: [seat.0, omen, sixes, take.*], games: 200`, 300},
		{"quarry", `do: compare, players: 3, against: [{bar: red}, {favour: mine}], measures: [wins, bots, scores, lead], games: 100`, 200},
		{"quarry", `do: compare, against: {mine: 2}, measures: [wins, take.*], games: 8`, 300},
		{"quarry", `do: report, players: 4, measures: wins, games: 200`, 300},
		{"quarry", `do: report, players: 3, games: 300`, 300}, // with its test of skill
		{"quarry", `do: tournament, option: tool, entrants: [10, 11], games: 4`, 300},
		{"quarry", `do: sweep, vary: tool=10..15, games: 60`, 150},
		{"quarry", `do: worth, players: 3, games: 150`, 200},
		{"quarry", `do: tournament, option: tool, entrants: [10, 11, 12, 13], games: 60`, 200},
	} {
		alarms := 0
		for seed := 1; seed <= c.runs; seed++ {
			s := ask(c.game, c.step+", seed: %d", seed)
			if slices.ContainsFunc(s.Evidence, func(f report.Finding) bool { return f.Significant }) ||
				slices.ContainsFunc(s.Differences, func(d report.Difference) bool { return d.Significant }) ||
				slices.ContainsFunc(s.Pairings, func(p report.Pairing) bool { return p.Significant }) {
				alarms++
			}
		}
		t.Logf("%s, %s: %d false findings in %d runs", c.game, c.step, alarms, c.runs)
		if expected, slack := allowance(c.runs); float64(alarms) > expected+slack {
			t.Errorf("%s: too many", c.step)
		}
	}
}

// randomPig solves Pig between two players who roll or hold at the toss of a coin. It
// returns the first one's chance to win, and the average number of moves.
func randomPig(goal int) (wins, moves float64) {
	type value struct{ wins, moves float64 }
	values := make([]value, goal*goal*goal)
	at := func(mine, theirs, total int) *value {
		if mine+total >= goal {
			return &value{1, 1}
		}
		return &values[(mine*goal+theirs)*goal+total]
	}
	for range 300 {
		for i := len(values) - 1; i >= 0; i-- {
			mine, theirs, total := i/goal/goal, i/goal%goal, i%goal
			if mine+total >= goal {
				continue
			}
			held, bust := at(theirs, mine+total, 0), at(theirs, mine, 0)
			v := value{(1-held.wins)/2 + (1-bust.wins)/12, 1 + held.moves/2 + bust.moves/12}
			for pips := 2; pips <= 6; pips++ {
				next := at(mine, theirs, total+pips)
				v = value{v.wins + next.wins/12, v.moves + next.moves/12}
			}
			values[i] = v
		}
	}
	return values[0].wins, values[0].moves
}

func TestIntervalsCoverExactValuesNineteenTimesInTwenty(t *testing.T) {
	skipIfShort(t)
	const runs = 400
	pigWins, pigMoves := randomPig(15)
	for _, c := range []struct {
		game, rules string
		exact       map[string]float64
	}{
		// The five ways to bet have the chances 1/4, 1/8, 1/8, 1/4 and 1/4.
		{"kuhn", "", map[string]float64{"seat.0": 9.0 / 16, "moves": 2.25, "ending.a showdown": 5.0 / 8, "winning_score": 11.0 / 8}},
		{"pig", ", set: {goal: 15}", map[string]float64{"seat.0": pigWins, "moves": pigMoves}},
		{"quarry", "", map[string]float64{"omen": 3.5, "sixes": 1.0 / 6, "seat.0": 0.5, "take.mine": 1.0 / 3, "use.red": 3, "choices": 2.5, "part.stone": 10.5}},
	} {
		misses := map[string]int{}
		for seed := 1; seed <= runs; seed++ {
			for _, m := range ask(c.game, `do: report, measures: "*", games: 150, seed: %d%s`, seed, c.rules).Measures {
				if exact, known := c.exact[m.Measure]; known && (exact < m.Low || exact > m.High) {
					misses[m.Measure]++
				}
			}
		}
		t.Logf("%s: misses in %d runs: %v", c.game, runs, misses)
		for name := range c.exact {
			expected, slack := allowance(runs)
			if name == "choices" {
				expected, slack = 0, 0 // every game has the same
			}
			if math.Abs(float64(misses[name])-expected) > slack {
				t.Errorf("%s, %s: %d misses, want about %v", c.game, name, misses[name], expected)
			}
		}
	}
}

func TestADifferenceCoversTheExactOne(t *testing.T) {
	skipIfShort(t)
	const runs = 300
	shortWins, shortMoves := randomPig(8)
	longWins, longMoves := randomPig(12)
	misses := 0
	for seed := 1; seed <= runs; seed++ {
		for i, d := range ask("pig", `do: compare, set: {goal: 8}, against: {goal: 12}, measures: [seat.0, moves], games: 200, seed: %d`, seed).Differences {
			if exact := []float64{longWins - shortWins, longMoves - shortMoves}[i]; exact < d.Low || exact > d.High {
				misses++
			}
		}
	}
	t.Logf("%d misses in %d intervals", misses, 2*runs)
	if expected, slack := allowance(2 * runs); math.Abs(float64(misses)-expected) > slack {
		t.Errorf("want about %v", expected)
	}
}

func TestPlantedFlawsAreFound(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct{ step, kind, text string }{
		{`do: report, players: 4, set: {head_start: 1}`, "seats", "The first seat wins 3"},
		{`do: report, set: {stall: 1}, max_moves: 20, games: 2000`, "unfinished", "of games never finish"},
		{`do: report, set: {crash: 1}, games: 100`, "fault", "the quarry caves in"},
		{`do: report, games: 50, set: {mine: 6}, bots: easy, measures: take.*`, "family", "Offers of … that are taken: the mine ("},
		{`do: report, games: 1200, set: {mine: 6}`, "skill", "Skill pays"},
		{`do: compare, against: {head_start: 1}, measures: seat.0`, "difference", "Setting head start to 1 raises the first seat's wins from "},
		{`do: compare, against: {variant: long}, games: 50`, "difference", "The variant long lengthens the game from 6 to 12 moves."},
		{`do: compare, against: {mine: 0}, measures: seat.0`, "no difference", "could still hide"},
		{`do: compare, set: {mine: 2}, against: {favour: mine}, measures: bot.0`, "difference", "Making one bot favour the mine raises that bot's wins"},
		{`do: sweep, vary: rounds=2..8:2, games: 50`, "trend", "Taking rounds from 2 to 8 lengthens the game from 4 to 16 moves."},
		{`do: tune, vary: [rounds=1..40], target: {moves: 34}`, "best", "The best setting is rounds=17"},
		{`do: tune, vary: [rounds=1..4], target: {moves: 34}`, "best", "at the end of the range of rounds"},
		{`do: worth, set: {swamp: -3}`, "trap", "barred from the swamp does better"},
		{`do: worth, set: {mine: 6}`, "degenerate", "goes for the mine"},
		{`do: worth, set: {mine: 12}, ways: bar`, "must", "barred from the mine"},
		{`do: worth, set: {mine: 6}, tags: colour`, "unclear", "no clear difference for red"},
		{`do: worth, games: 20`, "not offered", "gold"},
		{`do: tournament, option: tool, entrants: [1, 2, 3, 4]`, "cycle", " beats "},
		{`do: tournament, entrants: [random, easy], set: {mine: 6}`, "leader", "the bot easy has the top rating. It clearly beats random"},
	} {
		t.Run(c.step, func(t *testing.T) { wantText(t, finding(t, ask("quarry", "%s", c.step), c.kind).Text, c.text) })
	}
}

func TestHeatsFindTheBestEntrantAndItsCounterInAFewGames(t *testing.T) {
	skipIfShort(t)
	best, counter := strconv.Itoa(labtest.BestTool), strconv.Itoa(labtest.CounterTool)
	const runs = 5
	found := 0
	for seed := 1; seed <= runs; seed++ {
		s := ask("quarry", `do: tournament, include: [5], seed: %d`, seed)
		if s.Games > labtest.Tools*labtest.Tools/2 {
			t.Errorf("%d games is more than one for each pair", s.Games)
		}
		wantText(t, fmt.Sprint(s.Ratings), "{5 {")
		if s.Ratings[0].Entrant == best && slices.ContainsFunc(s.Pairings, func(p report.Pairing) bool {
			return p.Entrant == best && p.Opponent == counter && p.Significant && p.Mean < 0.5
		}) && len(s.Cycles) > 0 {
			found++
		}
	}
	t.Logf("found in %d of %d runs", found, runs)
	if found < runs-1 {
		t.Error("too seldom")
	}
}

func TestAStrongerBotSettlesAFinding(t *testing.T) {
	for _, c := range []struct{ step, kind, verdict string }{
		{`do: report, measures: seat.0, set: {head_start: 3}, games: 1000`, "seats", report.Confirmed},
		// Only a bot that walks into the swamp gains by being kept out of it.
		{`do: worth, tags: swamp, ways: bar, set: {swamp: -9}, games: 1000`, "trap", report.Contradicted},
		{`do: report, measures: seat.0, set: {head_start: 1}, confirm_games: 10`, "seats", report.Undecided},
	} {
		if check := finding(t, ask("quarry", "%s, confirm: true", c.step), c.kind).Confirmation; check == nil || check.Verdict != c.verdict || check.Bot != "easy" {
			t.Errorf("%s: got %+v, want %s", c.step, check, c.verdict)
		}
	}
}

func TestAFallingSweepIsConfirmedAsFalling(t *testing.T) {
	f := finding(t, ask("quarry", `do: sweep, vary: head_start=0..40:20, measures: seat.1, games: 200, confirm: true`), "trend")
	wantText(t, f.Text, "lowers the second seat's wins", "to 0%")
	wantText(t, f.Basis, "The change: 95% interval −")
	wantText(t, f.Examples[1].Label, "head_start=40")
	wantText(t, f.Confirmation.Text, "Confirmed", "to 0% (")
}
