package innersea

import (
	"testing"

	"lusory.example/bot"
	"lusory.example/game"
)

// A match plays seeded games, with its bots moved round by a seat each time.
type match struct {
	testing.TB
	rules *game.Ruleset
	bots  []*bot.Bot
}

func newMatch(t testing.TB, s game.Settings, levels ...string) *match {
	t.Helper()
	rules, err := Game.Ruleset(s)
	if err != nil {
		t.Fatal(err)
	}
	m := &match{TB: t, rules: rules}
	for i := range rules.Players {
		b, err := bot.New(levels[min(i, len(levels)-1)], rules, uint64(i))
		if err != nil {
			t.Fatal(err)
		}
		m.bots = append(m.bots, b)
	}
	return m
}

// play returns the end of the nth game, in which the first bot has seat n.
func (m *match) play(n int, log *game.Log) *state {
	luck, players := game.NewLuck(uint64(n)), m.rules.Players
	s := m.rules.Start(luck, log)
	for s.Decider() != game.None {
		b := m.bots[(int(s.Decider())+players-n%players)%players]
		s.Play(b.Choose(m.Context(), s), luck, log)
	}
	return s.(*state)
}

func (m *match) shareOfFirst(games int) (share float64) {
	for n := range games {
		share += m.play(n, nil).Winners().Share(game.Seat(n%m.rules.Players), m.rules.Players)
	}
	return share / float64(games)
}

func (m *match) means(games int) map[string]float64 {
	means := map[string]float64{}
	for n := range games {
		var log game.Log
		end := m.play(n, &log)
		for name, value := range measured(end, log.Events) {
			means[name] += value / float64(games)
		}
	}
	return means
}

func TestTheLevelsAreInOrder(t *testing.T) {
	if share := newMatch(t, game.Settings{Players: 2}, "easy", "random").shareOfFirst(40); share < 0.9 {
		t.Errorf("easy takes %.2f from random", share)
	}
	if share := newMatch(t, game.Settings{Players: 2}, "search:60", "easy").shareOfFirst(40); share < 0.55 {
		t.Errorf("a small search takes %.2f from easy", share)
	}
}

func TestBotsExpandBuildAndWinSomeOfTheirFights(t *testing.T) {
	means := newMatch(t, game.Settings{Players: 4}, "easy").means(12)
	for name, span := range map[string][2]float64{
		"cities": {3, 5}, "wonders": {3, 7}, "first_competition": {1, 2.5}, "attacks_won": {0.35, 0.7}, "cards_committed": {0.5, 2},
	} {
		if means[name] < span[0] || means[name] > span[1] {
			t.Errorf("%s averages %.2f, want %v", name, means[name], span)
		}
	}
}

func (g *table) bot(level string) *bot.Bot {
	g.Helper()
	b, err := bot.New(level, &game.Ruleset{Game: Game, Config: game.Config{Players: g.rules.players}, Rules: g.rules}, 1)
	if err != nil {
		g.Fatal(err)
	}
	return b
}

func (g *table) wantChoice(level, text string) {
	g.Helper()
	want(g, level+" plays", g.Describe(g.bot(level).Choose(g.Context(), g.state)).Text, text)
}

func TestABotSavesItsCardsInAFightThatIsSettled(t *testing.T) {
	for _, disks := range [][2]int{{6, 1}, {1, 9}} {
		g := duel(t, italy, disks[0], disks[1])
		g.give(red, 0, warMachines)
		g.toCompetition()
		g.wantChoice("easy", "ready")
	}
}

func TestABotSometimesBluffsARivalWhoHasYetToCommit(t *testing.T) {
	commitments := func(reds, golds int, goldsHand ...card) (n int) {
		g := duel(t, italy, reds, golds)
		g.turn = g.rules.turns - 2
		g.give(red, 0, armoredInfantry)
		g.give(gold, 0, goldsHand...)
		g.toCompetition()
		b := g.bot("easy")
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
	g.wantChoice("easy", "discard Storm")
}

func TestBotsFightASingleBattleAsWellAsItCanBeFought(t *testing.T) {
	for disks := 3; disks <= 7; disks++ {
		options := settings{"troy_disks": disks}
		margin := solve(t, options)
		means := newMatch(t, game.Settings{Options: options}, "normal").means(4)
		if means["won_as.troy"] > 0 != (margin > 0) || means["won_as.mycenae"] > 0 != (margin < 0) {
			t.Errorf("with %d disks Troy should end %d ahead, and bots give %v", disks, margin, means)
		}
	}
}

func BenchmarkEasy(b *testing.B) {
	m, games := newMatch(b, game.Settings{Players: 4}, "easy"), 0
	for ; b.Loop(); games++ {
		m.play(games, nil)
	}
	b.ReportMetric(float64(games)/b.Elapsed().Seconds(), "games/s")
}
