package innersea

import (
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/english"
	"lusory.example/internal/kittest"
)

// ledger retells a battle of Troy against Mycenae: the sides after each step.
func (g *example) ledger() (rows []string) {
	var forces [2]string
	heading := "abilities"
	endRow := func(next string) {
		rows, heading = append(rows, heading+": "+forces[troy]+" v "+forces[mycenae]), next
	}
	for _, e := range g.Events {
		switch e.Kind {
		case joinEvent, loseEvent, reinforceEvent:
			forces[g.players[e.Seat].civilization] = force(e.Arg(0), e.Arg(1))
		case strikeEvent:
			endRow(g.rules.blowName(card(e.Arg(0))))
		case roundEvent:
			endRow(english.Count(e.Arg(0), "round"))
		case closeEvent:
			endRow("")
		}
	}
	return rows
}

func (g *example) wantTheExample() {
	g.Helper()
	kittest.Want(g, "the battle", strings.Join(g.ledger(), "\n"), `abilities: 4+1 v 3+1
Grand Temple: 4 v 4+2
War Machines: 4 v 4+2
Unreliable Mercenaries: 3 v 4+3
Chariots: 4 v 4+2
Armored Infantry: 4 v 4+2
1 round: 4 v 4+1
2 rounds: 4 v 4+1
3 rounds: 3 v 4
4 rounds: 2 v 3
5 rounds: 1 v 2
6 rounds: 0 v 2`)
	kittest.Want(g, "the loot", g.EventsOf(lootEvent)[0].Arg(0), 2)
}

func (g *example) playTheExample() {
	g.Helper()
	g.by(mycenae, "commit War Machines", "commit Unreliable Mercenaries", "ready")
	g.WantMoves("commit Chariots", "commit Armored Infantry", "ready")
	g.by(troy, "commit Chariots", "commit Armored Infantry", "ready")
	g.by(mycenae, "temple Troy")
	g.by(troy, "lose disk", "pay talent", "discard Ramming Speed")
	g.by(mycenae, "lose disk", "lose disk", "pay talent")
}

func TestTroyAttacksMycenae(t *testing.T) {
	g := start(t, 2, with{"scenario": "troy"})
	g.playTheExample()
	g.wantTheExample()
	kittest.Want(g, "the winners", g.Winners().List(), []game.Seat{1})
	kittest.Want(g, "the factions", g.Result().Factions, []string{"Troy", "Mycenae"})
}

func TestTheExampleInACampaignCostsMycenaeItsCity(t *testing.T) {
	g := emptyMap(t, 2)
	g.order[0], g.order[1] = 1, 0
	g.put(troy, 4, mycenaeHome)
	g.put(mycenae, 3, mycenaeHome)
	g.own(mycenae, grandTemple, mycenaeHome)
	g.give(troy, 1, chariots, armoredInfantry, rammingSpeed)
	g.give(mycenae, 1, warMachines, mercenaries)
	g.toCompetition()
	g.playTheExample()
	g.wantTheExample()
	g.by(mycenae, "pass")
	p := g.players[mycenae]
	kittest.Want(g, "Mycenae's points, talents and next growth", []int{p.score(), int(p.talents), int(p.toPlace)}, []int{0, 2, 3})
}

func TestTheTutorialTellsTheExampleFromEitherSide(t *testing.T) {
	for _, seats := range []with{{}, {"civilization.0": "mycenae", "civilization.1": "troy"}} {
		seats["scenario"] = "tutorial"
		g := start(t, 2, seats)
		for range lesson {
			g.by(g.players[learner].civilization, "next")
		}
		g.wantTheExample()
		g.WantDecider(game.None)
	}
}

func TestTheLearnerCanTakeOverOnAnyPage(t *testing.T) {
	for pages := range lesson {
		g := start(t, 2, with{"scenario": "tutorial"})
		for range pages {
			g.by(troy, "next")
		}
		g.by(troy, "take over")
		for g.Decider() != game.None {
			if g.May("next") {
				t.Fatalf("the lesson goes on after page %d", pages)
			}
			g.Plays(g.Legal()[0])
		}
	}
}

func TestAnyBattleCanBeSetUp(t *testing.T) {
	g := start(t, 2, with{
		"scenario": "troy", "terrain": "sea", "start_player": "troy", "troy_disks": 2, "troy_white": 0, "troy_talents": 0,
		"mycenae_white": 2, "mycenae_talents": 0, "mycenae_cards.war-machines": 0, "mycenae_cards.unreliable-mercenaries": 0,
		"troy_cards.chariots": 0, "troy_cards.armored-infantry": 0, "troy_cards.spare": 1,
	})
	g.wantForces("2 v 3+2")
	g.by(troy, "commit Ramming Speed", "ready")
	g.wantForces("2 v 3")
	g.by(troy, "discard Harvest")
	g.wantDisks(aegeanSea, 1, 1)
	kittest.Want(g, "a draw's winners", g.Winners().List(), []game.Seat{0, 1})
}

func TestImpossibleSettingsAreExplained(t *testing.T) {
	for message, s := range map[string]game.Settings{
		"is for 2 players":       {Players: 3, Variant: "troy"},
		"one side needs 2":       {Variant: "troy", Options: with{"troy_disks": 1, "mycenae_disks": 1}},
		"with 6 or more players": {Players: 4, Options: with{"civilization.1": "carthage"}},
		"another seat has Troy":  {Options: with{"civilization": "troy"}},

		"troy_disks=6 has no effect with scenario=campaign": {Options: with{"troy_disks": 6}},
		"mycenae_cards.spare=1 has no effect":               {Options: with{"mycenae_cards.spare": 1}},
		"terrain=sea has no effect with scenario=tutorial":  {Variant: "tutorial", Options: with{"terrain": "sea"}},
		"loot=3 has no effect with scenario=tutorial":       {Variant: "tutorial", Options: with{"loot": 3}},
		"epochs=2 has no effect with scenario=troy":         {Variant: "troy", Options: with{"epochs": 2}},
	} {
		if _, err := Game.Ruleset(s); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("%+v: got %v, want %q", s, err, message)
		}
	}
}

// bestFor returns the most that a seat can force by some measure of the end, when
// both sides see every card.
func bestFor(seat game.Seat, s state, measure func(*state) int, seen map[state]int) int {
	if s.Decider() == game.None {
		return measure(&s)
	}
	best, known := seen[s]
	if known {
		return best
	}
	for i, m := range s.Moves(nil) {
		next := s
		next.Play(m, nil, nil)
		if value := bestFor(seat, next, measure, seen); i == 0 || (value > best) == (s.Decider() == seat) {
			best = value
		}
	}
	seen[s] = best
	return best
}

// solve returns Troy's disks less Mycenae's, with best play by both.
func solve(t *testing.T, options with) int {
	options["scenario"] = "troy"
	return bestFor(0, *start(t, 2, options).state, func(s *state) int {
		return s.disksOf(0, mycenaeHome) - s.disksOf(1, mycenaeHome)
	}, map[state]int{})
}

// Mycenae commits first, so seeing every card can only help Troy.
func TestTroyCouldNotHaveWon(t *testing.T) {
	for _, c := range []struct {
		change with
		margin int
	}{
		{with{}, -2},
		{with{"troy_disks": 5}, 0},
		{with{"troy_talents": 2}, 0},
		{with{"troy_cards.spare": 1}, 0},
		{with{"troy_disks": 6}, 2},
		{with{"troy_talents": 3}, 2},
		{with{"troy_cards.spare": 2}, 2},
		{with{"troy_disks": 8}, 4},
		{with{"temple": "none"}, 3},
	} {
		if got := solve(t, c.change); got != c.margin {
			t.Errorf("%v: Troy ends %d disks ahead, want %d", c.change, got, c.margin)
		}
	}
}

func TestAPaymentIsWorthADiskToASideThatHasTwo(t *testing.T) {
	bare := func(disks, defenders int, payment string, payments int) int {
		options := with{"temple": "none", "troy_disks": disks, "mycenae_disks": defenders}
		for _, side := range []string{"troy", "mycenae"} {
			options[side+"_white"], options[side+"_talents"] = 0, 0
			for _, kind := range builtIn().battleCards() {
				entry := builtIn().handEntry(troy, kind)
				options[side+"_cards."+entry.Name] = 0
			}
		}
		options[payment] = payments
		return solve(t, options)
	}
	for _, payment := range []string{"troy_talents", "troy_cards.spare"} {
		for defenders := 2; defenders <= 8; defenders++ {
			for payments := 1; payments <= 3; payments++ {
				for disks := 2; disks <= 5; disks++ {
					if got, same := bare(disks, defenders, payment, payments), bare(disks+payments, defenders, payment, 0); got != min(same, disks) {
						t.Errorf("%d disks and %s=%d end %d ahead of %d, and as many disks %d", disks, payment, payments, got, defenders, same)
					}
				}
				if margin := bare(1, defenders, payment, payments); margin > 0 {
					t.Errorf("one disk and %s=%d beat %d", payment, payments, defenders)
				}
			}
		}
	}
}
