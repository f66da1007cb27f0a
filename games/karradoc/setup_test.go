package karradoc

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/internal/kittest"
)

// layOutRow chooses an army and sets it out, from a row such as "..5555.55...........".
func (g *example) layOutRow(row string) {
	g.Helper()
	var a army
	row = strings.ReplaceAll(row, ".", "0")
	for _, value := range row {
		a[value-'0']++
	}
	g.Plays("army " + a.join(' '))
	for _, value := range row {
		g.Plays("set " + g.rules.names[g.nextHomeSquare(g.mover)] + " " + string(value))
	}
}

const (
	giants = ".......555555......."
	horde  = "11111222222222211111"
)

func TestThereAre603Armies(t *testing.T) {
	g := start(t)
	if moves := g.Legal(); len(moves) != 603 {
		t.Errorf("%d armies", len(moves))
	}
	g.WantLegal("army 5 5 5 5 5 5", "army 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1")
	for _, a := range g.rules.armies {
		if a.points() != 30 || a.size() < 6 || a.size() > 20 {
			t.Errorf("%s is offered", a.inWords())
		}
	}
}

func TestArmiesStandOnTheHomeRowsAndRankOneMovesFirst(t *testing.T) {
	g := start(t)
	g.layOutRow("5..5.5.....5.5.....5")
	g.layOutRow("555554.............1")
	g.wantPieces(south, "5@a1 5@d1 5@f1 5@l1 5@n1 5@t1")
	g.wantPieces(north, "5@a20 5@b20 5@c20 5@d20 5@e20 4@f20 1@t20")
	g.WantDecider(south)
	if a, b, pile := g.sides[south].hand.size(), g.sides[north].hand.size(), g.pile.size(); a != 5 || b != 5 || pile != 70 {
		t.Errorf("hands of %d and %d, and a pile of %d", a, b, pile)
	}
}

func TestThePileHoldsEightyTokens(t *testing.T) {
	want := tokens{captureToken: 45, dieToken: 25, rescueToken: 5, shieldToken: 4, mageToken: 1}
	if g := start(t); g.pile != want || !slices.Equal(g.rules.faces, []int{1, 1, 1, 2, 2, 3, 3, 4}) {
		t.Errorf("the pile is %v, and the die %v", g.pile, g.rules.faces)
	}
}

func TestEveryPieceMustBeLaidOut(t *testing.T) {
	g := start(t)
	g.Plays("army 5 5 5 5 5 5")
	g.WantMoves("set a1 0", "set a1 5")
	for range 14 {
		g.Plays("set " + g.rules.names[g.nextHomeSquare(south)] + " 0")
	}
	g.WantMoves("set o1 5")
}

func TestAnArmyIsSecretEvenInTheNumberOfItsMoves(t *testing.T) {
	few, many := start(t), start(t)
	few.layOutRow(giants)
	many.layOutRow(horde)
	if few.laid != many.laid || !reflect.DeepEqual(few.Events, many.Events) || !few.Decision().Sealed {
		t.Errorf("after %v and %v steps the events are %v and %v", few.laid, many.laid, few.Events, many.Events)
	}
	for _, viewer := range []game.Seat{north, game.None} {
		if !reflect.DeepEqual(few.View(viewer), many.View(viewer)) {
			t.Errorf("seat %d can tell the armies apart", viewer)
		}
	}
}

func TestAnOptionFixesOneSeatsArmy(t *testing.T) {
	g := start(t, with{"army.1": "4,5,4,4,5,4,4"})
	g.layOutRow(horde)
	g.WantMoves("army 5 5 4 4 4 4 4")
}

func TestEveryEntrantIsALegalArmy(t *testing.T) {
	rules := kittest.Rules(t, Game, game.Settings{Variant: "skirmish"})
	list := entrants(rules.Config)
	if offered := gametest.Moves(rules.Start(nil, nil)); len(list) != len(offered) {
		t.Errorf("%d entrants for %d armies", len(list), len(offered))
	}
	for _, entrant := range list {
		if _, err := Game.Ruleset(game.Settings{Variant: "skirmish", Options: with{"army": entrant}}); err != nil {
			t.Error(err)
		}
	}
}

func TestPresetsAreLegalAtAnySize(t *testing.T) {
	for _, points := range []int{6, 17, 30, 100} {
		g := start(t, with{"army_points": points})
		presets := g.View(south).(view).Muster.Presets
		if len(presets) == 0 || points == 30 && len(presets) != len(styles) {
			t.Errorf("%d presets at %d points", len(presets), points)
		}
		for _, p := range presets {
			g.WantLegal("army " + strings.ReplaceAll(game.FormatValue(p.Values), ",", " "))
		}
	}
}

func TestImpossibleOptionsAreRefused(t *testing.T) {
	for want, options := range map[string]with{
		"army.0=5,5: that is 10 points in 2 pieces, and an army needs 30 points in 6 to 20 pieces": {"army.0": "5,5"},
		"army_points=5: an army of 6 to 20 pieces has 6 to 100 points":                             {"army_points": 5},
		"min_pieces=6: must be at most max_pieces, which is 4":                                     {"max_pieces": 4},
		"die=2,2: the faces must not all be the same":                                              {"die": "2,2"},
	} {
		if _, err := Game.Ruleset(game.Settings{Options: options}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%v gives %v, want %s", options, err, want)
		}
	}
}
