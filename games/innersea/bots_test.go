package innersea

import (
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

func TestTheLevelsAreInOrder(t *testing.T) {
	if share := kittest.NewMatch(t, Game, game.Settings{Players: 2}, "easy", "random").Share(40); share < 0.9 {
		t.Errorf("easy takes %.2f from random", share)
	}
	kittest.NewMatch(t, Game, game.Settings{Players: 2, Variant: "short"}, "search:24", "easy").WantStronger(200)
}

func TestBotsExpandBuildAndWinSomeOfTheirFights(t *testing.T) {
	means := kittest.NewMatch(t, Game, game.Settings{Players: 4}, "easy").Means(12)
	for name, span := range map[string][2]float64{
		"cities": {3, 5}, "wonders": {3, 7}, "first_competition": {1, 2.5}, "attacks_won": {0.35, 0.7}, "cards_committed": {0.5, 2},
	} {
		if means[name] < span[0] || means[name] > span[1] {
			t.Errorf("%s averages %.2f, want %v", name, means[name], span)
		}
	}
}

func TestABotSavesItsCardsInAFightThatIsSettled(t *testing.T) {
	for _, disks := range [][2]int{{6, 1}, {1, 9}} {
		g := duel(t, italy, disks[0], disks[1])
		g.give(red, 0, warMachines)
		g.toCompetition()
		kittest.Want(t, "the choice", g.Choice(g.Bot("easy")), "ready")
	}
}

func TestABotSometimesBluffsARivalWhoHasYetToCommit(t *testing.T) {
	commitments := func(reds, golds int, goldsHand ...card) (n int) {
		g := duel(t, italy, reds, golds)
		g.turn = g.rules.turns - 2
		g.give(red, 0, armoredInfantry)
		g.give(gold, 0, goldsHand...)
		g.toCompetition()
		b := g.Bot("easy")
		for range 100 {
			if unpack(b.Choose(t.Context(), g.state)).action == commitCard {
				n++
			}
		}
		return n
	}
	for _, c := range []struct {
		why         string
		commitments int
		least, most int
	}{
		{"a card that cannot save the fight is a feint", commitments(1, 5, harvest), 8, 35},
		{"a card that would help is held back", commitments(3, 3, harvest), 65, 92},
		{"a rival with no cards is not worth a feint", commitments(1, 5), 0, 0},
	} {
		if c.commitments < c.least || c.commitments > c.most {
			t.Errorf("%s: it was committed %d times in 100, want %d to %d", c.why, c.commitments, c.least, c.most)
		}
	}
}

func TestABotPaysItsWorstCardToKeepACity(t *testing.T) {
	g := duel(t, italy, 3, 2)
	g.turn = g.rules.turns - 2
	g.give(red, 0, chariots, storm, trade)
	g.toCompetition()
	g.by(red, "ready")
	kittest.Want(t, "the choice", g.Choice(g.Bot("easy")), "discard Storm")
}

func TestBotsFightASingleBattleAsWellAsItCanBeFought(t *testing.T) {
	for disks := 3; disks <= 7; disks++ {
		options := with{"troy_disks": disks}
		margin := solve(t, options)
		means := kittest.NewMatch(t, Game, game.Settings{Players: 2, Options: options}, "normal").Means(4)
		if means["won_as.troy"] > 0 != (margin > 0) || means["won_as.mycenae"] > 0 != (margin < 0) {
			t.Errorf("with %d disks Troy should end %d ahead, and bots give %v", disks, margin, means)
		}
	}
}

func TestTheEstimateIsItsWeightedFeatures(t *testing.T) { kittest.CheckEstimate(t, Game) }

func BenchmarkEasy(b *testing.B) { kittest.Benchmark(b, Game, 4, "easy") }
