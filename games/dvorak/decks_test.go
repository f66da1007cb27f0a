package dvorak

import (
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/internal/deck"
	"lusory.example/internal/kittest"
)

func TestRomanPoliticsHasItsCards(t *testing.T) {
	r := position(t).rules
	counts := map[string]int{}
	for _, f := range r.faces {
		for _, sort := range append([]string{f.Type}, f.Kinds...) {
			counts[sort] += f.copies
		}
	}
	if r.total != 139 || r.cards != 67 || r.titles() != 4 || counts["Action"] != 65 || counts["Thing"] != 74 || counts["Person"] != 21 {
		t.Errorf("%d cards of %d names and %d titles: %v", r.total, r.cards, r.titles(), counts)
	}
	before, err := Game.Ruleset(game.Settings{Variant: "before-doubling"})
	if err != nil || before.Rules.(*rules).total != 105 {
		t.Errorf("before the doubling: %v, %v", before, err)
	}
}

var lighthouseDeck = map[string]any{"deck": "lighthouse"}

func TestAFullLighthouseWinsWhenItsTurnStarts(t *testing.T) {
	g := positionWith(t, lighthouseDeck, holding(0, "Lighthouse"), having(0, times(4, "Stone")...), hosting(1, "Lighthouse", 4, times(3, "Stone")...))
	g.Plays("play Lighthouse", "end")
	g.WantEnd("Lighthouse won the game", 1)
}

func TestOilComesFromBarrelsAndKeepersAndBurnsInALongNight(t *testing.T) {
	g := positionWith(t, lighthouseDeck, hosting(0, "Lighthouse", 0, times(3, "Stone")...), having(0, "Keeper", "Keeper"),
		holding(0, "Barrel of Oil"), holding(1, "Long Night"))
	g.Plays("play Barrel of Oil", "target 0 Lighthouse", "pass", "end")
	g.wantThings(0, append(times(3, "Stone"), "Lighthouse+4", "Keeper", "Keeper")...)
	g.Plays("draw: draw Stone", "play Long Night", "pass")
	g.wantThings(0, append(times(3, "Stone"), "Lighthouse+2", "Keeper", "Keeper")...)
}

func TestInADeckWithFogAnyoneWithACardIsAsked(t *testing.T) {
	g := positionWith(t, lighthouseDeck, holding(0, "Salvage"), holding(1, "Stone"), holding(2, "Fog"), discarded("Gale"))
	g.Plays("play Salvage")
	g.wantMoves(1, "pass")
	g.Plays("pass", "play Fog", "answer 0 Salvage", "pass")
	g.wantDiscards("Gale", "Fog", "Salvage")
}

func TestASeaWallOrAMasonKeepsAStoneFromAGale(t *testing.T) {
	g := positionWith(t, lighthouseDeck, holding(0, "Gale"), having(1, "Stone", "Sea Wall"), having(2, "Stone", "Mason"))
	g.Plays("play Gale")
	g.wantMoves(0, "target 1 Stone")
	g.Plays("target 1 Stone", "save 1 Stone with 1 Sea Wall")
	g.wantThings(1, "Stone")
}

func TestASupplyBoatPaysForAPressGangWhosePilotWorksNextTurn(t *testing.T) {
	g := positionWith(t, lighthouseDeck, holding(0, "Supply Boat"), having(1, "Pilot"))
	g.Plays("play Supply Boat: draw Stone")
	g.hands[0].add(g.fromPile("Press Gang"), knower(0))
	g.Plays("play Press Gang", "target 1 Pilot")
	g.wantThings(0, "Pilot")
	g.wantMoves(0, "end")
}

func TestAStolenCardLeavesOthersUnsureOfEveryName(t *testing.T) {
	g := positionWith(t, lighthouseDeck, holding(0, "Smugglers"), discarded("Gale", "Gale", "Stone"))
	for _, name := range []string{"Gale", "Gale", "Stone"} {
		g.recover(1, g.card(name), nil)
	}
	g.Plays("play Smugglers", "target 1", "pass: pick Stone")
	g.wantKnown(0, 1, "Gale", "Gale")
	g.wantKnown(1, 0, "Stone")
	g.wantKnown(2, 1, "Gale")
	g.wantKnown(2, 0)
}

func TestEffectsThatLoopStopTheGameAndNameTheCard(t *testing.T) {
	loop := "cards:\n  - {name: Echo, type: Action, copies: 20, effects: {do: [gain 1 extra play, take 1 card from the discard pile]}}\n"
	g := positionWith(t, map[string]any{"deck": loop}, holding(0, "Echo"), discarded("Echo"))
	for range mostPlaysInATurn {
		g.Plays("play Echo", "take Echo")
	}
	g.Plays("play Echo")
	g.WantEnd("Echo looped")
	if !g.Result().Unfinished || !strings.Contains(g.Told(1), "Echo goes round in a loop") {
		t.Error("the loop is not reported")
	}
}

// randomDeck writes cards from the whole vocabulary, and keeps those that compile.
func randomDeck(luck *game.Luck) *deck.Deck {
	words := map[string][]string{
		"number": {"1", "1", "2", "3"}, "kind": {"Thing", "Red", "Blue", "Red or Blue"}, "card": {"Spark"},
		"title": {"King", "Duke"}, "cause": {"fire"}, "stat": {"Gold", "Fame"}, "change": {"+1", "2", "-1"},
		"cards": {"card", "Action", "Red", "Thing", "the named card"},
	}
	for _, section := range deck.Vocabulary {
		for _, p := range section.Phrases {
			words[section.Name] = append(words[section.Name], p.Pattern)
		}
	}
	var write func(section string) string
	write = func(section string) string {
		phrase := strings.Fields(words[section][luck.Intn(len(words[section]))])
		for i, word := range phrase {
			if word[0] == '{' {
				phrase[i] = write(strings.Trim(word, "{}"))
			}
		}
		return strings.Join(phrase, " ")
	}
	some := func(section string, odds int) (phrases []string) {
		for luck.Intn(odds) == 0 {
			phrases = append(phrases, write(section))
		}
		return phrases
	}
	d := &deck.Deck{Titles: []deck.Card{{Name: "King"}, {Name: "Duke"}}, Cards: []deck.Card{
		{Name: "Brick", Type: deck.Thing, Kinds: []string{"Red"}, Copies: 6, Lasting: []string{"worth 1 Gold"}},
		{Name: "Tile", Type: deck.Thing, Kinds: []string{"Blue"}, Copies: 6, Lasting: []string{"worth 2 Fame"}},
		{Name: "Spark", Type: deck.Action, Copies: 4, Effects: []deck.Effect{{Target: "any Thing", Do: []string{"destroy the target by fire"}}}},
	}}
	for len(d.Cards) < 18 {
		c := deck.Card{Name: "Card " + string(rune('A'+len(d.Cards))), Type: deck.Action, Copies: 1 + luck.Intn(3)}
		if luck.Intn(2) == 0 {
			c.Type, c.Kinds, c.Lasting = deck.Thing, []string{words["kind"][1+luck.Intn(2)]}, some("lasting", 2)
		}
		for range 1 + luck.Intn(2) {
			e := deck.Effect{When: write("when"), If: some("if", 6), Cost: some("cost", 3), Do: append(some("do", 3), write("do"))}
			if luck.Intn(3) > 0 {
				e.Target = write("target")
			}
			if !strings.Contains(strings.Join(e.Do, " "), "win") || luck.Intn(10) == 0 {
				c.Effects = append(c.Effects, e)
			}
		}
		d.Cards = append(d.Cards, c)
		if _, err := deck.Compile(d); err != nil {
			d.Cards = d.Cards[:len(d.Cards)-1]
		}
	}
	return d
}

// checkRandomDecks holds the engine to the contract, and has bots play, with decks that nobody designed.
func checkRandomDecks(t *testing.T, decks int) {
	for seed := range uint64(decks) {
		text := string(randomDeck(game.NewLuck(seed)).YAML())
		g := *Game
		g.MinPlayers, g.MaxPlayers, g.Variants, g.Options = 3, 3, nil, nil
		settings := game.Settings{Players: 3, Options: map[string]any{"deck": text, "max_turns": 24, "hand_size": 4}}
		rules, err := Game.Ruleset(settings)
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		g.Rules = func(game.Config) (game.Rules, error) { return rules.Rules, nil }
		if err := gametest.Check(&g, gametest.Plan{Seed: seed, Games: 1}); err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, text)
		}
		if kittest.NewMatch(t, Game, settings, "easy", "search:4").Play(0).State.Result().Ending == "" {
			t.Fatalf("seed %d: a game of bots has no ending\n%s", seed, text)
		}
	}
}

func TestAnyDeckThatCompilesKeepsTheContract(t *testing.T) { checkRandomDecks(t, 12) }

const (
	millDeck = `cards: [{name: Mill, type: Thing, copies: 200, effects: [{when: your turn starts,
  do: [draw 99 cards, play all Thing from hand, add 1 counter to all Thing]}]}]`
	farmDeck = `cards: [{name: Farm, type: Thing, copies: 140, effects: [{when: your turn starts, do: [add 1 counter to all your Farm]}]}]`
)

// playAtRandom plays a deck with two players by one revision of the rules, to its end.
func playAtRandom(t *testing.T, revision int, options map[string]any) (game.Result, game.Log) {
	t.Helper()
	rules, err := Game.Ruleset(game.Settings{Players: 2, Options: options})
	if err == nil {
		rules, err = Game.Recorded(revision, 2, rules.Values())
	}
	if err != nil {
		t.Fatal(err)
	}
	var log game.Log
	luck := game.NewLuck(1)
	s := rules.Start(luck, &log)
	for s.Decider() != game.None {
		moves := s.Moves(nil)
		s.Play(moves[luck.Intn(len(moves))], luck, &log)
	}
	if err := s.(game.Checker).Check(); err != nil {
		t.Error(err)
	}
	return s.Result(), log
}

func TestEffectsThatMultiplyStopTheGameAndNameTheCard(t *testing.T) {
	for name, deck := range map[string]string{"Mill": millDeck, "Farm": farmDeck} {
		result, log := playAtRandom(t, Game.Revision, map[string]any{"deck": deck})
		if !result.Unfinished || result.Ending != name+" had too many effects" || len(log.Events) > 100_000 {
			t.Errorf("%s ends with %+v after %d events", name, result, len(log.Events))
		}
	}
}

func TestTheFirstRevisionHasNoLimitOnEffects(t *testing.T) {
	result, log := playAtRandom(t, 1, map[string]any{"deck": millDeck, "max_turns": 12})
	if result.Ending != "the turn limit was reached" || len(log.Events) < 2*mostEffectsInATurn {
		t.Errorf("it ends with %+v after %d events", result, len(log.Events))
	}
}
