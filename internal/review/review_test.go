package review_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/games/classic"
	"lusory.example/internal/record"
	"lusory.example/internal/review"
)

// played makes a match from moves with commas between. A move's chance outcome
// follows a slash.
func played(t *testing.T, g *game.Game, options map[string]any, setup []string, moves string) *record.Match {
	t.Helper()
	rules, err := g.Ruleset(game.Settings{Options: options})
	if err != nil {
		t.Fatal(err)
	}
	m, err := record.Resume(rules, setup, nil)
	for move := range strings.SplitSeq(moves, ",") {
		if parts := strings.Split(move, "/"); err == nil {
			err = m.Redo(record.Step{Seat: m.State.Decider(), Move: parts[0], Chance: parts[1:]})
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func reviewOf(t *testing.T, m *record.Match, options review.Options) review.Review {
	t.Helper()
	r, err := review.Run(t.Context(), m, options)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func missedBlock(t *testing.T) *record.Match {
	return played(t, classic.ConnectFour, nil, nil, "4,3,4,3,4,3,4")
}

func TestAMissedBlockIsAMistakeAndTheTurningPoint(t *testing.T) {
	r := reviewOf(t, missedBlock(t), review.Options{Effort: 0.03})
	last := r.Mistakes[len(r.Mistakes)-1]
	if last.Step != 6 || last.Seat != 1 || last.Played != "3" || last.Better != "4" || last.Cost < 0.2 {
		t.Errorf("the last mistake is %+v", last)
	}
	turn := r.TurningPoints[len(r.TurningPoints)-1]
	if turn.Step != 6 || turn.Gainer != 0 || turn.Cause != "mistake" {
		t.Errorf("the last turning point is %+v", turn)
	}
	if len(r.Chances) != 7 || r.Chances[6][0] != 1 || r.Done != 1 {
		t.Errorf("the chances are %v", r.Chances)
	}
	for _, chances := range r.Chances {
		if math.Abs(chances[0]+chances[1]-1) > 1e-3 {
			t.Errorf("the chances %v do not add up", chances)
		}
	}
}

func TestABadRollIsLuckAndNoMistake(t *testing.T) {
	m := played(t, classic.Pig, map[string]any{"goal": 8}, nil, "roll/roll 6,roll/roll 1,roll/roll 5,roll/roll 4,hold")
	for seed := range uint64(10) {
		r := reviewOf(t, m, review.Options{Seed: seed, Effort: 0.01})
		if len(r.Mistakes) != 0 || len(r.TurningPoints) == 0 {
			t.Fatalf("the mistakes are %+v and the turning points %+v", r.Mistakes, r.TurningPoints)
		}
		for _, turn := range r.TurningPoints {
			if turn.Cause != "luck" {
				t.Errorf("a turning point is %+v", turn)
			}
		}
	}
}

// Folding a Queen gives up the same, whichever card the bettor turns out to hold.
func TestAMoveIsJudgedByWhatItsPlayerKnew(t *testing.T) {
	var found [][]review.Mistake
	for _, card := range []string{"deal Jack", "deal King"} {
		m := played(t, classic.KuhnPoker, nil, []string{card, "deal Queen"}, "bet,pass")
		found = append(found, reviewOf(t, m, review.Options{Effort: 0.1}).Mistakes)
	}
	if len(found[0]) != 1 || !reflect.DeepEqual(found[0], found[1]) || math.Abs(found[0][0].Cost-0.5) > 0.05 {
		t.Errorf("the mistakes are %+v against a Jack and %+v against a King", found[0], found[1])
	}
}

func TestAReviewGrowsAndIsTheSameOnAnyWorkers(t *testing.T) {
	var progress []float64
	one := reviewOf(t, missedBlock(t), review.Options{Workers: 1, Effort: 0.005})
	many := reviewOf(t, missedBlock(t), review.Options{Workers: 8, Effort: 0.005, Progress: func(r review.Review) {
		if len(r.Chances) != 7 || len(progress) > 0 && r.Done <= progress[len(progress)-1] {
			t.Errorf("after %v it reports %+v", progress, r)
		}
		progress = append(progress, r.Done)
	}})
	if !reflect.DeepEqual(one, many) || len(progress) < 5 {
		t.Errorf("one worker gives %+v, and eight give %+v in %d reports", one, many, len(progress))
	}
}

func TestAStoppedReviewSaysSo(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	r, err := review.Run(ctx, missedBlock(t), review.Options{Effort: 0.1, Progress: func(review.Review) { stop() }})
	if !errors.Is(err, context.Canceled) || r.Done == 1 {
		t.Errorf("got %v with %v done", err, r.Done)
	}
}
