package main

import (
	"slices"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/games/alea"
	"lusory.example/games/dvorak"
	"lusory.example/games/emdice"
	"lusory.example/games/innersea"
	"lusory.example/games/karradoc"
	"lusory.example/internal/gameinfo"
)

func primerAt(t *testing.T, g *game.Game, settings game.Settings) []string {
	t.Helper()
	rules, err := g.Ruleset(settings)
	if err != nil {
		t.Fatal(err)
	}
	return gameinfo.Describe(rules).Primer
}

func TestUnchangedRulesHaveTheGamesOwnPrimer(t *testing.T) {
	for _, g := range games {
		if got := primerAt(t, g, game.Settings{}); !slices.Equal(got, g.Primer) {
			t.Errorf("%s: got %q, want %q", g.Name, got, g.Primer)
		}
	}
}

func TestThePrimerDescribesTheRulesInPlay(t *testing.T) {
	const ownDeck = "name: Bricks\ncards:\n  - {name: Brick, type: Thing, copies: 40}\n"
	with := func(key string, value any) game.Settings { return game.Settings{Options: map[string]any{key: value}} }
	for _, c := range []struct {
		game          *game.Game
		settings      game.Settings
		says, leftOut string
	}{
		{innersea.Game, game.Settings{Players: 2, Variant: "troy"}, "left alone in the area wins", "wonders"},
		{innersea.Game, game.Settings{Players: 2, Variant: "tutorial"}, "Troy against Mycenae", "city"},
		{innersea.Game, with("seas_per_disk", 3), "every three seas", "two seas"},
		{dvorak.Game, with("deck", "lighthouse"), "Build a Lighthouse", "Roman Politics"},
		{dvorak.Game, with("deck", ownDeck+"goal: Lay ten Bricks.\n"), "Lay ten Bricks.", "Emperor"},
		{dvorak.Game, with("deck", ownDeck), "states no goal", "title"},
		{dvorak.Game, with("hand_size", 7), "seven cards", "five cards"},
		{alea.Game, with("templum", false), "Senatus", "Templum"},
		{alea.Game, game.Settings{Players: 3, Variant: "published"}, "Senatus", "Templum"},
		{alea.Game, with("chips", false), "most prestige wins", "chips"},
		{emdice.Game, with("fighters_from_supply", false), "Resources come from the supply", "Fighters"},
		{karradoc.Game, with("mage_tokens", 0), "a Shield or a Die", "Dragon Mage"},
		{karradoc.Game, with("quiet_turns", 0), "tokens run out.", "fighting stops"},
	} {
		got := strings.Join(primerAt(t, c.game, c.settings), "\n")
		if !strings.Contains(got, c.says) || strings.Contains(got, c.leftOut) {
			t.Errorf("%s with %v must say %q and not %q:\n%s", c.game.Name, c.settings, c.says, c.leftOut, got)
		}
	}
}
