package emdice

import (
	"slices"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/internal/kittest"
)

// The board sends a move and what its detail names as one gesture, so each of those
// must be legal in turn, and must leave nothing more to be asked of that decision, unless
// the move has brought a Re-roll +1 or a die.
// A table takes chance only in the last move of a list.
func TestOneTapFinishesEveryDecision(t *testing.T) {
	g, luck := position(t, 3, with{"tech_costs": "1,1,1,1,1", "tech_planets": "0,0,0,0,0", "planet_costs": "1,1,1,1"}), game.NewLuck(2)
	for range 3 {
		for g.Setup(luck, nil); g.phase != over; {
			moves := g.Moves(nil)
			m := moves[luck.Intn(len(moves))]
			if info := g.Describe(m); !g.Decision().Midway {
				after, d := *g.state, info.Detail.(detail)
				chance := false
				for _, text := range []string{info.Text, d.Use, d.Reroll} {
					if text == "" {
						continue
					}
					if chance != (d.Draws && text == d.Reroll) {
						t.Fatalf("%s with %+v: chance before %q is %v", info.Text, d, text, chance)
					}
					chance = slices.ContainsFunc(gametest.Play(t, &after, text), func(e game.Event) bool { return e.Kind == drawEvent || e.Kind == rollEvent })
				}
				gained := after.empires[g.decider].widensReroll(g.actor())
				if after.Decision().Midway && !gained || d.Ends != (after.ending == supplyEmpty) {
					t.Fatalf("%s with %+v leaves %d tokens and the phase %s", info.Text, d, after.tokens, phaseNames[after.phase])
				}
			}
			g.Play(m, luck, nil)
		}
	}
}

func TestAFollowerWhoGainsARerollOrADieIsAskedWhatToAdd(t *testing.T) {
	g := position(t, 2, with{"tech_costs": "1,1,1,1,1"})
	g.owns(bo, "advanced-trade-c", "fertile-produce-c", "metallic-survey-c")
	g.researched(bo, advanced, 1)
	g.researched(bo, diverse, 1)
	g.rolled(bo, "research")
	g.Plays("lead research")
	for bought, want := range map[track]string{advanced: "reroll", fertile: "", diverse: ""} {
		if got := g.Describe(move(toResearch, oneSpace(bought))).Detail.(detail).Reroll; got != want {
			t.Errorf("one tap on %s also plays %q, want %q", trackTitles[bought], got, want)
		}
	}
}

func TestAMoveThatTripsAFailsafeSaysSo(t *testing.T) {
	for failsafe, want := range map[string]bool{"planets-gone": true, "none": false} {
		g := position(t, 2, with{"failsafe": failsafe})
		g.owns(ada, g.planetNames[1:g.bagPlanets]...)
		info := g.Describe(move(toSurvey, g.display[0]))
		if info.Detail.(detail).Ends != want || strings.HasSuffix(info.Label, "leaves no planet to survey") != want {
			t.Errorf("with failsafe=%s the last planet is offered as %q, %+v", failsafe, info.Label, info.Detail)
		}
	}
}

func TestThePromptOffersFollowingForInfluenceAlone(t *testing.T) {
	for bonus, want := range map[string]string{"participate": "Follow Trade, or", "lead": "Following Trade gains you nothing."} {
		g := position(t, 2, with{"lead_bonus": bonus})
		g.researched(bo, advanced, 3)
		g.Plays("lead trade", "use")
		if got := g.Prompt(); !strings.HasPrefix(got, want) {
			t.Errorf("with lead_bonus=%s the prompt is %q", bonus, got)
		}
	}
}

func TestTheObviousDiceAreTheFewestWithWildOnesLast(t *testing.T) {
	g := position(t, 2, nil)
	g.researched(ada, advanced, 5)
	g.rolled(ada, "warfare warfare research research")
	if got := g.Describe(move(toRecruit, 4)).Detail.(detail).Use; got != "use warfare warfare research" {
		t.Errorf("the obvious dice are %q", got)
	}
}

func TestTheViewSaysWhatEachRoleWouldYield(t *testing.T) {
	g := position(t, 2, nil)
	g.rolled(bo, "warfare warfare")
	g.owns(bo, "fertile-produce-c")
	wantYields := func(want ...string) {
		t.Helper()
		var got []string
		for _, r := range g.View(bo).(view).Players[bo].Roles {
			got = append(got, r.Yield)
		}
		if !slices.Equal(got, want) {
			t.Errorf("the yields are %q, want %q", got, want)
		}
	}
	wantYields("Take a planet", "Take 3 fighters", "Needs 2 icons", "Make 1 resource", "Nothing to trade", "Needs 3 icons")
	g.Plays("lead warfare 1")
	wantYields("Take a planet", "Take 2 fighters", "Needs 2 icons", "Make 1 resource", "Nothing to trade", "Needs 3 icons")
}

func TestTheLogTellsATurn(t *testing.T) {
	g := position(t, 2, nil)
	g.rolled(ada, "survey")
	g.Plays("lead survey advanced-trade-w", "dissent trade trade: roll warfare: roll survey: roll produce")
	kittest.Want(t, "the log", g.Told(ada), `Ada leads Survey with 1 die.
Ada surveys the Advanced planet (Trade icon; attack 3) for 3.
Bo dissents, picking up 2 Trade.
Bo rolls 1 Survey and 1 Warfare.
Ada rolls 1 Produce.`)
}

func TestMeasuresOfARushedGame(t *testing.T) {
	g := position(t, 2, with{"supply": 11})
	g.owns(ada, "advanced-start")
	g.holds(ada, 8, 0)
	g.rolled(ada, "warfare warfare")
	g.Plays("lead colonize", "pass", "lead warfare 1", "follow warfare 2")
	means := map[string]float64{
		"rounds": 1, "ended_by.supply": 1, "ended_by.fighters": 1, "ender_wins": 1, "start_player_wins": 1, "hoarder_wins": 1,
		"planets": 0.5, "planets_face_down": 0.5, "most_fighters": 10, "follows": 0.5, "influence": 0.5,
		"influence.planets": 0.5, "led.colonize": 0.5, "led.warfare": 0.5, "followed.warfare": 0.5,
	}
	for _, m := range g.Measures() {
		if _, named := means[m.Name]; !named {
			means[m.Name] = 0
		}
	}
	g.WantMeans(means)
}

func TestOnlyFightersWithNoTargetAreAHoard(t *testing.T) {
	g := position(t, 2, nil)
	g.rolled(ada, "warfare warfare")
	g.WantTags("lead warfare 2", "lead-warfare")
	g.WantTags("lead warfare 3", "lead-warfare", "hoard")
	g.owns(ada, "fertile-produce-c")
	g.WantTags("lead warfare 3", "lead-warfare", "hoard", "rush")
}
