package innersea

import (
	"encoding/json"
	"os"
	"slices"
	"testing"
)

func TestNeighboursAreMutual(t *testing.T) {
	if lands.count() != 28 || seas.count() != 12 {
		t.Errorf("the map has %d lands and %d seas", lands.count(), seas.count())
	}
	for a := range areaCount {
		for next := range atlas[a].neighbours.each {
			if next == a || !atlas[next].neighbours.has(a) {
				t.Errorf("%s is next to %s, but not the other way round", a, next)
			}
		}
	}
}

func TestEachPartIsConnectedAndSmallEnoughToMeetByTheSecondTurn(t *testing.T) {
	for players := 2; players <= maxPlayers; players++ {
		g := start(t, players)
		within := func(areas areaSet, steps int) areaSet {
			for range steps {
				areas = areas.andNeighbours() & g.rules.inPlay
			}
			return areas
		}
		if within(setOf(troyHome), int(areaCount)) != g.rules.inPlay {
			t.Errorf("the part for %d players is not connected", players)
		}
		for seat := range g.seats() {
			if within(g.players[seat].occupies, 2*g.rules.growth)&g.rivalAreas(seat) == 0 {
				t.Errorf("with %d players, %s cannot reach a rival in two turns", players, civilization(seat))
			}
		}
	}
}

func TestTheBoardDrawsThisMap(t *testing.T) {
	text, err := os.ReadFile("../../web/src/boards/innersea/map.gen.json")
	if err != nil {
		t.Fatal(err)
	}
	var drawing struct {
		Areas []struct {
			Name, Kind string
			X          int
			Touches    []string
		}
	}
	if err := json.Unmarshal(text, &drawing); err != nil || len(drawing.Areas) != int(areaCount) {
		t.Fatalf("the drawing has %d areas: %v", len(drawing.Areas), err)
	}
	byName := map[string]area{}
	for a := range areaCount {
		byName[a.String()] = a
	}
	xs := make([]int, areaCount)
	for _, drawn := range drawing.Areas {
		a, known := byName[drawn.Name]
		var touches areaSet
		for _, name := range drawn.Touches {
			touches = touches.with(byName[name])
		}
		if !known || touches != atlas[a].neighbours || (drawn.Kind == "sea") != (a.terrain() == sea) {
			t.Errorf("%s is drawn as %s, touching %q, and the rules disagree", drawn.Name, drawn.Kind, drawn.Touches)
		}
		xs[a] = -drawn.X
	}
	if !slices.IsSorted(xs) {
		t.Errorf("the areas are not numbered from east to west: %v", xs)
	}
}
