package dvorak

import (
	_ "embed"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/internal/kittest"
)

var (
	//go:embed testdata/kitchen.yaml
	kitchen string
	//go:embed testdata/fair.yaml
	fair string
	//go:embed testdata/diner.yaml
	diner string
)

func inKitchen(t *testing.T, givens ...given) *example {
	t.Helper()
	return positionWith(t, map[string]any{"deck": kitchen}, givens...)
}

func atFair(t *testing.T, givens ...given) *example {
	t.Helper()
	return positionWith(t, map[string]any{"deck": fair}, givens...)
}

// withDeck is the game with one deck as its default, so that the checks spend their games on it.
func withDeck(deck string) *game.Game {
	g := *Game
	g.Variants, g.Options = nil, append([]game.Option{}, Game.Options...)
	for i := range g.Options {
		switch o := &g.Options[i]; o.Name {
		case "deck":
			o.Default = deck
		case "max_turns":
			o.Default, o.Max = 60, 60
		}
	}
	return &g
}

func checkDecks(t *testing.T, plan gametest.Plan) {
	for name, deck := range map[string]string{"pirates": pirates, "kitchen": kitchen, "fair": fair, "diner": diner} {
		if err := gametest.Check(withDeck(deck), plan); err != nil {
			t.Errorf("%s: %.300v … %s", name, err, err.Error()[max(len(err.Error())-1500, 0):])
		}
	}
}

func TestDecksWithEveryPhraseKeepTheContract(t *testing.T) {
	checkDecks(t, gametest.Plan{Games: 2, RandomRulesets: 1})
}

func TestEasyBeatsRandomWithDecksThatCountPoints(t *testing.T) {
	for name, deck := range map[string]string{"pirates": pirates, "kitchen": kitchen, "fair": fair, "diner": diner} {
		settings := game.Settings{Players: 2, Options: map[string]any{"deck": deck}}
		if share := kittest.NewMatch(t, Game, settings, "easy", "random").Share(60); share < 0.7 {
			t.Errorf("%s: easy takes %.2f", name, share)
		}
	}
}

func TestStatsAddUpWithModifiersAndMayWin(t *testing.T) {
	dishes := having(0, "Signature Dish", "Signature Dish", "Soup of the Day")
	g := inKitchen(t, dishes, having(0, "Garnish", "Bad Review"), having(1, "Soup of the Day"), holding(0, "Michelin Inspector"))
	g.wantStat(0, "Stars", 9)
	g.wantStat(1, "Stars", 2)
	g.Plays("play Michelin Inspector")
	g.wantMoves(0, "end")

	g = inKitchen(t, dishes, having(0, "Garnish"), holding(0, "Michelin Inspector"))
	g.Plays("play Michelin Inspector")
	g.WantEnd("Michelin Inspector won the game", 0)
}

func TestAThingMayNeedAnotherOfItsKind(t *testing.T) {
	g := inKitchen(t, having(0, "Soup of the Day"), having(1, "Soup of the Day", "Signature Dish"))
	g.untilTurnOf(2)
	g.wantThings(0)
	g.wantThings(1, "Soup of the Day", "Signature Dish")
}

func TestATriggerHappensBeforeThePlayIsAnswered(t *testing.T) {
	g := inKitchen(t, holding(0, "Dinner Rush", "Garnish", "Garnish", "Sous Chef", "Tip Jar", "Signature Dish"), having(0, "Angry Chef"))
	g.unanswered("play Dinner Rush", "play Garnish", "play Garnish", "play Sous Chef")
	g.wantMoves(0, "end")

	g = inKitchen(t, holding(0, "Grease Fire", "Garnish", "Tip Jar"), having(1, "Angry Chef"), holding(1, "Yes Chef!"))
	g.Plays("play Grease Fire", "discard Garnish")
	g.wantMoves(1, "play Yes Chef!", "pass")
	g.Plays("pass")
	g.wantMoves(0, "play Tip Jar", "end")
}

func TestAnAbilityOnceATurn(t *testing.T) {
	g := inKitchen(t, having(0, "Tip Jar"), holding(0, "Leftovers"))
	g.Plays("use 0 Tip Jar: draw Garnish")
	g.wantMoves(0, "play Garnish", "end")
	g.Plays("end", "draw: draw Leftovers", "end")
	g.wantMoves(0, "use 0 Tip Jar", "pass")
}

func TestHandsAreExchangedShownAndThinned(t *testing.T) {
	g := inKitchen(t, holding(0, "Swap Shifts", "Garnish"), holding(1, "Leftovers"))
	g.unanswered("play Swap Shifts", "target 1")
	g.wantHand(0, "Leftovers")
	g.wantKnown(0, 1, "Garnish")
	g.wantKnown(2, 1)

	g = inKitchen(t, holding(0, "Health Inspection", "Leftovers"), holding(1, "Grease Fire", "Garnish"))
	g.unanswered("play Health Inspection")
	g.wantKnown(2, 1, "Garnish")
	g.wantDiscards("Health Inspection", "Leftovers", "Grease Fire")
}

func TestCardsGoOnTopFaceDown(t *testing.T) {
	g := inKitchen(t, holding(0, "Mise en Place"))
	g.Plays("play Mise en Place: draw Garnish: draw Leftovers: draw Tip Jar", "put Garnish", "put Tip Jar")
	g.wantTop(0, "Tip Jar", "Garnish")
	g.wantTop(1, "?", "?")
	g.wantUntold(1, "Garnish")
}

func TestHandLimitsAreSetAndThenChanged(t *testing.T) {
	if limit := inKitchen(t, having(0, "Walk-in Fridge")).handLimit(0); limit != 8 {
		t.Errorf("the fridge keeps %d", limit)
	}
	if g := atFair(t, having(0, "Fence")); g.handLimit(0) != 5 || g.handLimit(1) != 4 {
		t.Errorf("the fence leaves %d and %d", g.handLimit(0), g.handLimit(1))
	}
}

func TestPointsArePaidStolenAndRolledFor(t *testing.T) {
	g := atFair(t, having(0, "Stall", "Stall", "Big Top"), holding(0, "Prize", "Hammer"))
	g.wantStat(0, "Tickets", 4)
	g.wantMoves(0, "play Hammer", "end")
	g.Plays("play Hammer: roll 1: roll 2")
	g.wantStat(0, "Tickets", 7)
	g.spent = spent{}
	g.Plays("play Prize")
	g.wantStat(0, "Tickets", 1)
	g.WantEnd("Prize won the game", 0)

	g = atFair(t, holding(0, "Gift", "Storm"), having(1, "Stall"))
	g.Plays("play Gift", "target 1", "give Storm")
	g.wantStat(0, "Tickets", 1)
	g.wantStat(1, "Tickets", 0)
	g.wantHand(1, "Storm")
	g.wantUntold(2, "Storm")
}

func TestATieWinsNoGame(t *testing.T) {
	g := atFair(t, having(1, "Stall"), having(2, "Stall"), beforeTheDraw)
	g.Plays("draw: draw Closing Time", "play Closing Time")
	g.wantMoves(0, "end")
	g = atFair(t, having(1, "Stall"), beforeTheDraw)
	g.Plays("draw: draw Closing Time", "play Closing Time")
	g.WantEnd("Closing Time won the game", 1)
}

func TestGuardsAndFiltersNarrowAChoice(t *testing.T) {
	g := atFair(t, holding(0, "Storm", "Rust"), having(1, "Stall", "Fence", "Big Top"), having(2, "Stall", "Barker"))
	if g.Plays("play Rust"); g.May("target 1 Big Top") {
		t.Error("a guarded Thing can be aimed at")
	}
	g.Plays("target 2 Barker", "play Storm")
	g.wantDiscards("Storm", "Big Top", "Stall")
	g.wantThings(2, "Barker", "Rust")
	g.wantStat(2, "Tickets", -1)
}

func TestDestroyedThingsSetOffTriggersWithTargets(t *testing.T) {
	g := atFair(t, having(0, "Sweeper", "Stall"), having(1, "Balloon"))
	g.Run(func(luck *game.Luck, log *game.Log) {
		g.question = askNothing
		g.bury(2, destroyEvent, 0, log)
		g.bury(0, destroyEvent, 0, log)
		g.advance(luck, log)
	})
	g.wantMoves(1, "target 0 Sweeper")
	g.Plays("target 0 Sweeper")
	g.wantHand(0, "Sweeper")
	g.wantStat(0, "Tickets", -1)
}

func TestAnOptionalStepIsOfferedOnlyToThoseWhoCanTakeIt(t *testing.T) {
	g := atFair(t, having(0, "Toll"), having(1, "Barker"), holding(1, "Storm"))
	g.Plays("end")
	if prompt := g.Prompt(); prompt != "Toll: will you discard 1 card?" {
		t.Error(prompt)
	}
	g.Plays("agree")
	g.wantStat(1, "Tickets", 3)
	g.Plays("draw: draw Stall", "end")
	g.wantMoves(2, "draw")
	g.wantStat(2, "Tickets", 0)
}

func TestBansOnDrawingAndWinning(t *testing.T) {
	g := atFair(t, having(0, times(6, "Stall")...), holding(0, "Prize"), having(1, "Queue"))
	g.wantMoves(0, "end")
	g.Plays("end")
	g.wantThings(1)
	g = atFair(t, having(0, "Queue"), beforeTheDraw)
	g.Plays("draw")
	g.wantHand(0)
}

func TestACoinIsFlippedOnceATurn(t *testing.T) {
	g := atFair(t, holding(0, "Alms"), having(1, "Juggler", "Stall"), holding(1, "Storm"), holding(2, "Gift"))
	g.Plays("play Alms: draw Stall: draw Stall: draw Stall: flip heads: draw Rust")
	g.wantHand(0, "Stall", "Stall", "Stall")
	g.wantHand(1, "Storm", "Rust")
}

func TestAnExtraTurnComesFirstAndPlayGoesOn(t *testing.T) {
	g := atFair(t, holding(0, "Encore", "Stall"))
	g.Plays("play Encore")
	g.wantMoves(0, "draw")
	g.Plays("draw: draw Stall", "end")
	g.wantMoves(1, "draw")
}

func TestTakingFromTheTopHidesWhichCardWent(t *testing.T) {
	g := atFair(t, holding(0, "Fortune"), holding(1, "Lucky Dip"))
	g.Plays("play Fortune: draw Stall: draw Rust", "end", "draw")
	g.wantTop(0, "Rust")
	g.Plays("play Lucky Dip: draw Storm: draw Gift", "take Storm")
	g.wantTop(0, "?", "?")
	g.wantTop(1, "Rust", "Gift")
	g.wantUntold(0, "Storm")
}

func TestACardFoundBySearchingCountsAsDrawn(t *testing.T) {
	g := atFair(t, holding(0, "Rummage"))
	g.Plays("play Rummage", "take Closing Time", "decline: draw Stall", "take Storm")
	g.wantHand(0, "Stall", "Storm")
}

func TestACopyWithTwoEffectsAsksWhich(t *testing.T) {
	g := atFair(t, holding(0, "Mime", "Litter"), discarded("Shell Game"))
	g.Plays("play Mime")
	g.wantMoves(0, "copy 1", "copy 2")
	g.Plays("copy 2", "play Litter: draw Rust: draw Stall")
	g.wantMoves(0, "take Stall")
}

func TestTriggersThatFeedEachOtherStopTheGame(t *testing.T) {
	const echo = "cards:\n  - {name: Echo, type: Thing, copies: 40, effects: [{when: whenever you draw a card, do: discard 1 card at random}, " +
		"{when: whenever you discard a card, do: draw 2 cards}]}\n"
	if result, _ := playAtRandom(t, Game.Revision, map[string]any{"deck": echo}); result.Ending != "Echo had too many effects" {
		t.Errorf("%+v", result)
	}
}

func atDiner(t *testing.T, givens ...given) *example {
	t.Helper()
	return positionWith(t, map[string]any{"deck": diner}, givens...)
}

func TestAPlayerChoosesARivalsDiscard(t *testing.T) {
	g := atDiner(t, holding(0, "Taste Test"), holding(1, "Michelin Star", "Rush Hour", "Rats"))
	g.unanswered("play Taste Test", "target 1")
	g.wantMoves(0, "discard Michelin Star", "discard Rush Hour", "discard Rats")
	kittest.Want(g, "a bot's choice", g.Choice(g.Bot("easy")), "discard Michelin Star")
	g.Plays("discard Michelin Star")
	g.wantKnown(0, 1, "Rush Hour", "Rats")
	g.wantKnown(2, 1)
	g.wantDiscards("Michelin Star", "Taste Test")
}

func TestASearchInTheOpenShowsItsCard(t *testing.T) {
	g := atDiner(t, holding(0, "Secret Recipe"))
	g.unanswered("play Secret Recipe")
	g.Plays("take Bouncer")
	g.wantKnown(2, 0, "Bouncer")
}

func TestATargetMayBeLimitedToThePlayerWithTheMost(t *testing.T) {
	g := atDiner(t, holding(0, "Hostile Takeover"), having(1, "Head Chef"), having(2, "Michelin Star", "Tip Jar"))
	g.Plays("play Hostile Takeover")
	g.wantMoves(0, "target 2 Michelin Star", "target 2 Tip Jar")

	g = atDiner(t, holding(0, "Hostile Takeover"), having(0, "Michelin Star", "Tip Jar"), having(1, "Head Chef"))
	kittest.Want(g, "whether the leader may play it", g.May("play Hostile Takeover"), false)
}
