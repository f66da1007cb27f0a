package dvorak

import (
	"context"
	"fmt"
	"testing"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/kittest"
)

// choice returns what a bot of a level does in an example, to the end of its decision.
func (g *example) choice(level string) []string {
	g.Helper()
	player := g.Bot(level)
	var moves []string
	for len(moves) == 0 || game.DecisionOf(g.state).Midway {
		moves = append(moves, g.Choice(player))
		g.Plays(moves[len(moves)-1])
	}
	return moves
}

func eachLevel(t *testing.T, test func(t *testing.T, level string)) {
	for _, level := range []string{"easy", "normal"} {
		t.Run(level, func(t *testing.T) { test(t, level) })
	}
}

func TestBotsPlayTheEmperorsDeathOnlyWhenItWinsForThem(t *testing.T) {
	eachLevel(t, func(t *testing.T, level string) {
		for rivals, want := range map[string]string{people: "play " + death, heir: "decline"} {
			g := position(t, having(0, senate), having(1, rivals), beforeTheDraw)
			g.Plays("draw: draw " + death)
			kittest.WantSame(g, "the choice", g.choice(level), []string{want})
		}
	})
}

func TestBotsClaimATitleThatTakesTheLead(t *testing.T) {
	eachLevel(t, func(t *testing.T, level string) {
		g := position(t, holding(0, "Declaration of Adoption"), having(0, times(5, favour)...), having(1, people, gaul))
		kittest.WantSame(g, "the choice", g.choice(level), []string{"play Declaration of Adoption"})
	})
}

func TestBotsNegateARivalsWin(t *testing.T) {
	eachLevel(t, func(t *testing.T, level string) {
		g := position(t, holding(0, death), having(0, people), having(1, senator))
		g.Plays("play " + death)
		kittest.WantSame(g, "the choice", g.choice(level), []string{"use 1 " + senator, "answer 0 " + death})
	})
}

func TestBotsHinderWhoeverIsAboutToClaim(t *testing.T) {
	eachLevel(t, func(t *testing.T, level string) {
		g := position(t, holding(0, "Riot"), having(0, people), having(1, gaul), having(1, times(5, favour)...), discarded("Declaration of Adoption"))
		g.fetch(1, g.card("Declaration of Adoption"), nil)
		kittest.WantSame(g, "the choice", g.choice(level), []string{"play Riot", "target 1 " + favour})
	})
	// With three players, keeping the Riot wins as often, and a search may do either.
	for _, level := range []string{"easy", "learned"} {
		g := position(t, holding(0, "Riot"), having(0, people), having(1, gaul, favour), having(2, times(5, favour)...), discarded("Declaration of Adoption"))
		g.fetch(2, g.card("Declaration of Adoption"), nil)
		kittest.WantSame(g, "the choice", g.choice(level), []string{"play Riot", "target 2 " + favour})
	}
}

// wins plays two-player games, and counts those that easy takes from random.
func wins(t *testing.T, deck string, games int) (won int) {
	ruleset, err := Game.Ruleset(game.Settings{Players: 2, Options: map[string]any{"deck": deck}})
	if err != nil {
		t.Fatal(err)
	}
	var bots [2]*bot.Bot
	for i, level := range []string{"easy", "random"} {
		if bots[i], err = bot.New(level, ruleset, 1); err != nil {
			t.Fatal(err)
		}
	}
	s, luck := ruleset.Rules.NewState(), game.NewLuck(1)
	for range games {
		for s.Setup(luck, nil); s.Decider() != game.None; {
			s.Play(bots[s.Decider()].Choose(context.Background(), s), luck, nil)
		}
		if s.Winners().Has(0) {
			won++
		}
	}
	return won
}

func TestEasyTakesFourGamesInFiveFromRandomWithEitherDeck(t *testing.T) {
	for _, deck := range []string{"roman-politics", "lighthouse"} {
		if won := wins(t, deck, 150); won < 120 {
			t.Errorf("%s: easy won %d of 150", deck, won)
		}
	}
}

func TestBotsValueCardsThatComeFromElsewhereThanTheHand(t *testing.T) {
	const tree = `cards:
  - {name: Tree, type: Thing, copies: 15, effects: [{when: action, if: this has 3 counters, do: win the game}]}
  - {name: Rain, type: Action, copies: 10, effects: [{when: %s, do: add 1 counter to all your Trees}]}
  - {name: Theft, type: Action, copies: %d, effects: [{target: an opponent's Tree, do: take control of the target}]}
`
	for _, deck := range []string{fmt.Sprintf(tree, "drawn", 1), fmt.Sprintf(tree, "played", 10)} {
		settings := game.Settings{Players: 2, Options: map[string]any{"deck": deck, "max_turns": 200}}
		if share := kittest.NewMatch(t, Game, settings, "easy", "random").Share(60); share < 0.75 {
			t.Errorf("easy takes %.2f from random with\n%s", share, deck)
		}
	}
}

func TestBotsDoNotPayTwoCardsForOne(t *testing.T) {
	const ideas = "cards:\n  - {name: Idea, type: Action, copies: 40, effects: {when: any time, cost: discard 1 card, do: draw 1 card}}\n"
	eachLevel(t, func(t *testing.T, level string) {
		g := positionWith(t, map[string]any{"deck": ideas}, holding(0, "Idea", "Idea"), holding(1, "Idea", "Idea"), holding(2, "Idea", "Idea"))
		for _, want := range []string{"end", "pass", "pass"} {
			kittest.WantSame(g, "the choice", g.choice(level), []string{want})
		}
	})
}
