package learn_test

import (
	"math"
	"slices"
	"testing"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/games/classic"
	"lusory.example/internal/learn"
)

// A pigPolicy says whether to roll, by the mover's score, the rival's, and the turn's total.
type pigPolicy func(mine, theirs, total int) bool

// solvePig returns, for the positions between turns, the mover's exact chance when either of
// two players is to move. A nil policy plays to maximize its chance.
func solvePig(goal int, policies [2]pigPolicy, onBest func(mine, theirs, total int, rolls bool)) (chance [2][][]float64) {
	for side := range chance {
		for range goal {
			chance[side] = append(chance[side], slices.Repeat([]float64{0.5}, goal))
		}
	}
	within := make([]float64, goal+7)
	turn := func(side, mine, theirs int) float64 {
		for total := goal - mine + 6; total >= 0; total-- {
			if within[total] = 1; mine+total >= goal {
				continue
			}
			hold, roll := 1-chance[1-side][theirs][mine+total], (1-chance[1-side][theirs][mine])/6
			for pips := 2; pips <= 6; pips++ {
				roll += within[total+pips] / 6
			}
			rolls := roll > hold
			if policies[side] != nil {
				rolls = policies[side](mine, theirs, total)
			} else {
				onBest(mine, theirs, total, rolls)
			}
			if within[total] = hold; rolls {
				within[total] = roll
			}
		}
		return within[0]
	}
	// Scores only rise, so only the positions with the same two scores depend on each other.
	for sum := 2 * (goal - 1); sum >= 0; sum-- {
		for a := max(sum-goal+1, 0); a <= min(sum, goal-1); a++ {
			for b, change := sum-a, 1.0; change > 1e-7; {
				before := chance[0][a][b]
				chance[1][b][a] = turn(1, b, a)
				chance[0][a][b] = turn(0, a, b)
				change = math.Abs(chance[0][a][b] - before)
			}
		}
	}
	return chance
}

// againstOptimal returns the share that the learned bot wins, exactly, when both start equally often.
func againstOptimal(t testing.TB, goal int, options learn.Options) float64 {
	best := map[[3]int]bool{}
	optimal := solvePig(goal, [2]pigPolicy{}, func(mine, theirs, total int, rolls bool) { best[[3]int{mine, theirs, total}] = rolls })
	if first := optimal[0][0][0]; goal == 100 && math.Abs(first-0.5306) > 1e-4 {
		t.Fatalf("the first player wins %.4f of perfect games, and Neller and Presser (2004) found 0.5306", first)
	}
	rules := rulesOf(t, classic.Pig, game.Settings{Players: 2, Options: map[string]any{"goal": goal}})
	rules.Model = train(t, rules, options).Encode()
	player, err := bot.New("learned", rules, 1)
	if err != nil {
		t.Fatal(err)
	}
	asked := map[[3]int]bool{}
	learned := func(mine, theirs, total int) bool {
		rolls, known := asked[[3]int{mine, theirs, total}]
		if !known && mine != 1 && theirs != 1 && total != 1 {
			state := pigAt(rules, mine, theirs, total)
			rolls = state.Describe(player.Choose(t.Context(), state)).Text == "roll"
			asked[[3]int{mine, theirs, total}] = rolls
		}
		return rolls
	}
	chance := solvePig(goal, [2]pigPolicy{learned, func(mine, theirs, total int) bool { return best[[3]int{mine, theirs, total}] }}, nil)
	return (chance[0][0][0] + 1 - chance[1][0][0]) / 2
}

// pigAt plays to a position, in which no number may be 1.
func pigAt(rules *game.Ruleset, mine, theirs, total int) game.State {
	pips := 0
	luck := game.GuidedLuck(func(game.Trial) int { return pips - 1 })
	state := rules.Start(luck, nil)
	moves := state.Moves(nil)
	for i, left := range []int{mine, theirs, total} {
		for ; left > 0; left -= pips {
			if pips = min(left, 6); left == 7 {
				pips = 5
			}
			state.Play(moves[0], luck, nil)
		}
		if i < 2 {
			state.Play(moves[1], luck, nil)
		}
	}
	return state
}

func TestShortPigIsLearntAlmostPerfectly(t *testing.T) {
	skipIfShort(t)
	if share := againstOptimal(t, 30, learn.Options{Games: 20_000, Seed: 1, Workers: 2}); share < 0.48 || share > 0.5001 {
		t.Errorf("it wins %.4f against optimal play, want 0.48 to 0.5", share)
	}
}

// BenchmarkPig reports the share that a model of the default training wins against optimal play.
func BenchmarkPig(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(100*againstOptimal(b, 100, learn.Options{Seed: 1, Workers: 2}), "%won")
	}
}
