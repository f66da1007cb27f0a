package dvorak

import (
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

func TestEachCardHasTheDesignersCopies(t *testing.T) {
	several := map[string]int{
		death: 3, favour: 16, "Declaration of Adoption": 3, senator: 10, "Declaration of Favour": 2,
		works: 8, bread: 8, "Riot": 5, "Public Demonstration": 3, "Victory": 11, "Defeat": 6, "Triumph": 3,
		"Bribe": 2, again: 2, "Orgy": 2, "A Visit to the Oracle": 2, hemlock: 2, "No I'm Spartacus": 2,
	}
	r := position(t).rules
	for _, f := range r.faces[:r.cards] {
		if want := max(several[f.Key], 1); f.copies != want {
			t.Errorf("%d copies of %s, want %d", f.copies, f.Name, want)
		}
	}
}

func TestABribedSenatorBuysNoDeclaration(t *testing.T) {
	g := position(t, holding(0, "Bribe", "Declaration of Favour"), having(0, "Ambitious Mother", senator, senator), having(1, senator))
	g.Plays("play Bribe", "target 1 "+senator, "pass", "pass")
	g.wantMoves(0, "end")
}

func TestABribedPontifexIsNoMoreOptional(t *testing.T) {
	g := position(t, having(1, "Pontifex Maximus"), beforeTheDraw)
	g.table[0].sharers = game.SeatsOf(0)
	g.survey()
	g.wantMoves(0, "draw")
	g.Plays("draw: draw Victory: draw Defeat")
	g.wantMoves(0, "discard Victory", "discard Defeat")
}

func TestABribedBodyguardSavesForTheBriber(t *testing.T) {
	g := position(t, holding(0, "Bribe"), having(0, "Consul"), holding(1, "Exile"), having(2, "Bodyguard"))
	g.Plays("play Bribe", "target 2 Bodyguard", "end", "draw: draw Victory", "play Exile", "target 0 Consul")
	g.wantMoves(0, "save 0 Consul with 2 Bodyguard", "pass")
}

func TestFigsSaveARivalsPersonFromHemlock(t *testing.T) {
	g := position(t, holding(0, hemlock), having(1, "Consul"), having(2, "A Diet of Figs"))
	g.Plays("play "+hemlock, "target 1 Consul", "save 1 Consul with 2 A Diet of Figs")
	g.wantThings(1, "Consul")
	g.wantThings(2)
}

func TestANegatedRansomKeepsTheHand(t *testing.T) {
	g := position(t, holding(0, "Raise the Ransom", "Victory", "Defeat"), having(1, senator))
	g.Plays("play Raise the Ransom", "use 1 "+senator, "answer 0 Raise the Ransom")
	g.wantHand(0, "Victory", "Defeat")
	g.wantThings(0)
}

func TestASpySeesAllOfASmallHandAndOnlyItsHolderLearnsWhat(t *testing.T) {
	g := position(t, having(0, "Spy Network"), holding(1, "Riot", "Victory"))
	g.Plays("use 0 Spy Network", "target 1")
	g.wantKnown(0, 1, "Riot", "Victory")
	for viewpoint, want := range map[game.Seat]bool{0: true, 1: true, 2: false, game.None: false} {
		if told := g.Told(viewpoint); strings.Contains(told, "Riot") != want {
			t.Errorf("viewpoint %d reads %q", viewpoint, told)
		}
	}
}

func TestLabelsNamePlayersByTheirPlaceFromTheDecider(t *testing.T) {
	g := position(t, holding(0, "Riot"), having(0, gaul), having(1, favour), having(2, "Consul"))
	g.Plays("play Riot")
	var labels []string
	for _, m := range g.Moves(nil) {
		labels = append(labels, g.Describe(m).Label)
	}
	kittest.WantSame(g, "labels", labels, []string{
		"Choose your Army of Gaul", "Choose the next player's Emperor's Favour", "Choose the previous player's Consul",
	})
	for players, want := range map[int]string{2: "your rival", 4: "the opposite player"} {
		s := state{rules: &rules{players: players}, course: course{decider: game.Seat(players - 1)}}
		if got := s.whom(game.Seat(players/2 - 1)); got != want {
			t.Errorf("%d players: got %q, want %q", players, got, want)
		}
	}
}
