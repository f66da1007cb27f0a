package prototypes_test

import (
	"slices"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/tabletop"
)

const valley = `
		at = {place.name: place for place in PLACES}
		ada.barracks.deal(at["Marsh"])`

func TestBrushfireCardIsUsedForOneThing(t *testing.T) {
	g := exampleOf(t, "brushfire", 1, valley+`
		at["Marsh"].fire = 2
		put(ada.deck, ada.hand, "Shovel")
		take_turn(ada)`)
	g.wantMoves(ada, "douse with / Shovel", "spend / Shovel", "go with / Shovel / to / Ford", "go with / Shovel / to / Village")
	g.play(ada, "douse with / Shovel")
	g.wantTold(ada, "The fire in Marsh goes from 2 to 1.")
}

func TestBrushfireGearIsDrawnNextTurn(t *testing.T) {
	g := exampleOf(t, "brushfire", 1, valley+`
		put(table.depot, table.market, "Hose", "Pump", "Pump", "Aeroplane")
		put(ada.deck, ada.hand, "Bucket", "Bucket")
		take_turn(ada)
		choose(ada, "Any Hose?", [card for card in ada.hand if card.name == "Hose"])`)
	g.play(ada, "spend / Bucket", "spend / Bucket")
	g.wantMoves(ada, "Hose", "pass")
	g.play(ada, "Hose")
	g.wantMoves(ada, "Hose")
}

func TestBrushfireFlareUpSpreadsAndTheFourthLoses(t *testing.T) {
	g := exampleOf(t, "brushfire", 2, valley+`
		at["Marsh"].fire, at["Ford"].fire, at["Marsh"].firebreaks, table.flare_ups = 3, 3, 1, 2
		for _ in range(3):
			spark(at["Marsh"])`)
	g.wantTold(ben, "The firebreaks in Marsh go from 1 to 0.\nMarsh flares up!", "The fire in Village goes from 0 to 1.")
	g.wantNotTold(ben, "Ford: fire 3")
	g.wantEnd("the valley burned")
}

// fightFire is a rule of thumb: douse, or else go to the worst fire, or else save up for water.
func fightFire(state game.State, moves []game.Move) game.Move {
	seat, fire, here := state.Decider(), map[string]int{}, ""
	for _, place := range zoneLabelled(state.View(seat).(tabletop.View).Tabletop.Zones, "valley").Spaces {
		fire[place.Label] = counterLabelled(place.Counters, "fire")
		if slices.ContainsFunc(place.Pieces, func(pawn tabletop.Piece) bool { return *pawn.Owner == seat }) {
			here = place.Label
		}
	}
	worth := func(move game.Move) int {
		switch parts := strings.Split(state.Describe(move).Text, " / "); parts[0] {
		case "douse with", "use":
			return 100
		case "go with":
			return 10*(fire[parts[3]]-fire[here]) - 5
		case "spend":
			return 0
		default: // gear to buy, or a place for the Aeroplane
			return fire[parts[0]] + slices.Index([]string{"pass", "Horse", "Hose", "Pump", "Aeroplane", "Fire Engine"}, parts[0])
		}
	}
	return slices.MaxFunc(moves, func(a, b game.Move) int { return worth(a) - worth(b) })
}

func TestBrushfireIsWonByGoodPlayAndSeldomByChance(t *testing.T) {
	for players := 1; players <= 4; players++ {
		rules, luck := rulesOf(t, "brushfire", game.Settings{Players: players}), game.NewLuck(1)
		state, byChance, byThought := rules.Rules.NewState(), 0, 0
		for range 200 {
			if playRandomly(state, luck, nil); state.Winners() != 0 {
				byChance++
			}
		}
		for range 20 {
			for state.Setup(luck, nil); state.Decider() != game.None; {
				state.Play(fightFire(state, state.Moves(nil)), luck, nil)
			}
			if state.Winners() != 0 {
				byThought++
			}
		}
		if byChance > 10 || byThought < 8 {
			t.Errorf("%d players win %d of 200 random games, and %d of 20 by a rule of thumb", players, byChance, byThought)
		}
	}
}
