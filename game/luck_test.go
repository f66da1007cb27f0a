package game_test

import (
	"fmt"
	"math"
	"testing"

	"lusory.example/game"
)

var die = game.Numbered("roll", 1, 6)

func TestDrawsFollowTheBag(t *testing.T) {
	const draws = 60_000
	luck, seen := game.NewLuck(1), [4]float64{}
	for range draws {
		bag := []uint8{1, 0, 2, 3}
		kind := game.Draw(luck, die, bag, 6, game.Everyone)
		seen[kind]++
		if bag[0]+bag[1]+bag[2]+bag[3] != 5 {
			t.Fatalf("drawing kind %d left %v", kind, bag)
		}
	}
	for kind, count := range []float64{1, 0, 2, 3} {
		p := count / 6
		if math.Abs(seen[kind]-p*draws) > 4*math.Sqrt(draws*p*(1-p)) {
			t.Errorf("kind %d came %v times in %d, and its chance is %.3f", kind, seen[kind], draws, p)
		}
	}
}

// Studies give each game the next seed, so neighbouring seeds must not roll alike.
func TestNeighbouringSeedsAreIndependent(t *testing.T) {
	const pairs = 36_000
	var seen [6][6]float64
	for seed := range uint64(pairs) {
		seen[game.NewLuck(2*seed).Roll(die)][game.NewLuck(2*seed+1).Roll(die)]++
	}
	chiSquare := 0.0
	for _, row := range seen {
		for _, count := range row {
			chiSquare += (count - pairs/36) * (count - pairs/36) / (pairs / 36)
		}
	}
	if chiSquare > 66.6 { // the 99.9th percentile at 35 degrees of freedom
		t.Errorf("chi-square is %.1f", chiSquare)
	}
}

func TestAGuideWithTicketsRollsWhatTheGeneratorWould(t *testing.T) {
	plain, tickets := game.NewLuck(7), game.NewLuck(7)
	guided := game.GuidedLuck(func(trial game.Trial) int { return trial.Outcome(tickets.Intn(trial.Total)) })
	for range 200 {
		a := [2]int{plain.Roll(die), game.Draw(plain, die, []int{3, 0, 5}, 8, game.Nobody)}
		b := [2]int{guided.Roll(die), game.Draw(guided, die, []int{3, 0, 5}, 8, game.Nobody)}
		if a != b {
			t.Fatalf("the generator gave %v and the guide %v", a, b)
		}
	}
}

func TestASecretDrawLeavesNoSignature(t *testing.T) {
	luck := game.NewLuck(1)
	mark := luck.Mark()
	game.Draw(luck, die, []int{1, 1}, 2, game.Only(0))
	luck.RollFor(game.Only(0), die)
	if used, signature := luck.Since(mark); !used || signature != 0 {
		t.Errorf("after a secret draw and roll: used %v, signature %d", used, signature)
	}
	luck.Roll(die)
	if _, signature := luck.Since(mark); signature == 0 {
		t.Error("an open roll left no signature")
	}
}

func TestAGuideLearnsWhoSeesARoll(t *testing.T) {
	var seen []game.Audience
	luck := game.GuidedLuck(func(trial game.Trial) int {
		seen = append(seen, trial.Audience)
		return 3
	})
	if luck.Roll(die) != 3 || luck.RollFor(game.Only(1), die) != 3 || seen[0] != game.Everyone || seen[1] != game.Only(1) {
		t.Errorf("the audiences are %v", seen)
	}
}

func ExampleOnly() {
	var log game.Log
	log.TellTo(game.Only(1), "draw", 1, 17)
	log.TellTo(game.AllBut(1), "draw_hidden", 1)
	for _, viewpoint := range []game.Seat{game.Referee, game.None, 0, 1} {
		for _, e := range log.Events {
			if e.Audience.Includes(viewpoint) {
				fmt.Println(viewpoint, e.Kind)
			}
		}
	}
	// Output:
	// -2 draw
	// -1 draw_hidden
	// 0 draw_hidden
	// 1 draw
}

func ExampleDraw() {
	deck := &game.Chance{Verb: "draw", Names: []string{"Guard", "Thief", "Queen"}}
	counts, total := []int{0, 2, 0}, 2
	card := game.Draw(game.NewLuck(1), deck, counts, total, game.Only(0))
	fmt.Println(deck.Names[card], counts)
	// Output: Thief [0 1 0]
}
