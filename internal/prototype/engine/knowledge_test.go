package engine_test

import (
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
)

func TestOnlyItsPlayerSeesAHand(t *testing.T) {
	e := start(t, `
table.deck.deal(a.hand, 2)
say("{} holds {}.", a, a.hand[0])`, draws("Bow Axe")...)
	e.wantSeen(0, "Axe Bow")
	e.wantSeen(1, "")
	e.wantSeen(game.None, "")
	e.wantTold(0, "Ada holds Axe.")
	e.wantTold(1, "Ada holds a card.")
}

func TestDrafterRemembersTheHandThatWasPassedOn(t *testing.T) {
	for name, pass := range map[string]string{
		"at once": "b.hand.move_all(c.hand)\na.hand.move_all(b.hand)",
		"card by card": `packs = [list(p.hand) for p in players]
for p in players:
    for card in packs[p.seat]:
        card.move_to(p.next.hand)`,
	} {
		t.Run(name, func(t *testing.T) {
			e := start(t, `
table.deck.deal(a.hand, 3)
table.deck.deal(b.hand, 2)
`+pass+`
choose(b, "Pick.", b.hand).move_to(b.front, face_down = True)
choose(b, "Pick.", b.hand)`, draws("Axe Bow Cup Drum Egg")...)
			e.play("Bow")
			e.wantSeen(0, "")
			e.wantGuessed(0, "Axe Bow Cup")
			e.wantGuessed(1, "Axe Cup")
			e.wantGuessed(2, "Axe Bow Cup Fan Gold")
		})
	}
}

func TestCardTakenOpenlyIsRememberedUntilItIsShuffled(t *testing.T) {
	e := start(t, `
table.deck.deal(table.row)[0].move_to(b.hand)
choose(b, "Pick.", b.hand).move_to(table.deck)
table.deck.deal(b.hand)
choose(b, "Pick.", b.hand)`, "draw Egg")
	e.wantGuessed(0, "Egg")
	e.play("Egg", "draw Egg")
	e.wantGuessed(0, "Axe Bow Cup Drum Egg Fan Gold")
}

func TestPlayOfAKnownCardsTwinTellsNothingOfTheHand(t *testing.T) {
	e := start(t, `
table.deck.deal(b.hand)
table.deck.deal(table.row)[0].move_to(b.hand)
choose(b, "Play.", b.hand).move_to(table.row)
choose(b, "Play.", b.hand)`, draws("Gold Gold")...)
	e.wantMoves("Gold")
	e.play("Gold")
	e.wantGuessed(0, "Axe Bow Cup Drum Egg Fan Gold")
}

func TestGuessNeverDealsATileIntoTheDeck(t *testing.T) {
	e := start(t, `
table.deck.deal(b.hand)
table.bag.deal(b.hand)
choose(b, "Hide.", b.hand).move_to(b.front, face_down = True)
choose(a, "Wait.", ["go"])
table.bag.move_all(a.hand)
choose(a, "Pick.", a.hand)`, "draw Axe", "draw Lake")
	e.play("Axe")
	e.wantGuessed(0, "Hill Lake", "go")
}

func TestCardPutOnTopIsDrawnNextAndKnownToItsPlayerAlone(t *testing.T) {
	e := start(t, `
table.deck.deal(a.hand)[0].move_to(table.deck, at = "top")
choose(a, "Wait.", ["go"])
table.deck.deal(b.hand)
choose(b, "Pick.", b.hand)`, "draw Cup")
	e.wantGuessed(0, "Cup", "go")
	e.wantGuessed(2, "Axe Bow Cup Drum Egg Fan Gold", "go")
	e.play("go")
	e.wantMoves("Cup")
}

func TestShownCardIsSeenByThatPlayerAlone(t *testing.T) {
	e := start(t, `
table.deck.deal(b.hand, 2)
b.hand[0].show(to = a)
choose(a, "Take.", b.hand).move_to(a.hand)`, draws("Axe Bow")...)
	e.wantSeen(0, "Axe")
	e.wantSeen(2, "")
	e.wantGuessed(0, "Axe a card in hand of player 2")
	e.play("a card in hand of player 2", "take 1")
	e.wantSeen(0, "Axe Bow")
	e.wantSeen(2, "")
}

func TestListOfChoicesIsWorkedOutAgainInAGuess(t *testing.T) {
	e := start(t, `
table.deck.deal(b.hand, 2)
cheap = []
for card in b.hand:
    if card.cost <= 2:
        cheap.append(card)
choose(b, "Buy.", cheap + ["pass"])`, draws("Axe Fan")...)
	e.wantGuessed(1, "Axe pass")
	e.wantGuessed(0, "Axe Bow Gold pass")
}

func TestSealedAnswersArePickedAgainInAGuess(t *testing.T) {
	e := start(t, `
answers = choose_all(players, "Throw.", lambda player: ["rock", "paper"])
choose(a, "Read.", [answers[0] + "-" + answers[1]])`)
	e.play("rock")
	e.play("paper")
	if told := e.told(2); told != "" {
		t.Errorf("the last to answer is told %q", told)
	}
	e.wantGuessed(0, "rock-paper rock-rock", "rock")
	e.wantGuessed(2, "paper-paper paper-rock rock-paper rock-rock", "rock")
	e.play("rock")
	e.wantTold(2, "Bo chooses “paper”")
}

func TestSealedListsAllTakeAsManySteps(t *testing.T) {
	e := start(t, `
lists = choose_all([a, b], "Pick.", lambda player: [1, 2, 3], 1, 3)
choose(a, "Read.", [str(lists).replace(",", "").replace("[", "(").replace("]", ")")])`)
	e.wantMoves("1", "2", "3")
	e.play("2")
	e.wantMoves("1", "3", "done")
	e.play("done")
	e.wantMoves("done")
	for _, move := range []string{"done", "3", "1", "2"} {
		e.play(move)
	}
	e.wantMoves("((2) (3 1 2))")
}

func TestDieInAHandIsUnderACup(t *testing.T) {
	e := start(t, `
table.tray.deal(b.hand)[0].roll()
choose(b, "Pick.", b.hand)`, "roll 3")
	e.wantMoves("Die 3")
	e.wantGuessed(1, "Die 3")
	e.wantGuessed(0, "Die 1 Die 2 Die 3")
}

func TestGuessDealsEveryHiddenCardEquallyOften(t *testing.T) {
	const yaml = "players: 3\nzones:\n  deck: {kind: pile, holds: cards}\n  hand: {kind: hand, each: player}\n"
	script := inPlay("table.deck.deal(a.hand)\nheld = table.deck.deal(b.hand, 2)[0]\nchoose(a, '', ['go'])\nchoose(b, '', [held])")
	// A pack of cards that all differ is dealt by code of its own.
	for _, cards := range []string{"Name\nAxe\nBow\nCup\nDrum\nEgg\n", "Name,Copies\nAxe,1\nBow,1\nCup,1\nDrum,1\nEgg,1\nGold,2\n"} {
		e := startGame(t, gameOf(t, yaml, script, "cards.csv", cards), draws("Axe Bow Cup")...)
		guess, luck, counts, hidden := e.rules.Rules.NewState(), game.NewLuck(1), map[string]int{}, 4+2*strings.Count(cards, "Gold")
		for range 400 * hidden {
			guess.CopyFrom(e.state)
			guess.Guess(0, luck)
			guess.Play(guess.Moves(nil)[0], luck, nil)
			counts[gametest.Moves(guess)[0]]++
		}
		for name := range strings.FieldsSeq("Bow Cup Drum Egg") {
			if n := counts[name]; n < 330 || n > 470 || counts["Axe"] > 0 {
				t.Errorf("of %d hidden cards the guesses have %v, want about 400 of each", hidden, counts)
			}
		}
	}
}

func TestRandomCardFromAHandDoesNotTellThatTheShownOneHasATwin(t *testing.T) {
	for _, taken := range []string{"take 1", "take 2"} {
		e := start(t, `
table.deck.deal(a.hand, 2)[0].show(to=b)
a.hand.deal(table.discard)
choose(b, "Take one.", a.hand)`, "draw Gold", "draw Gold", taken)
		e.wantMoves("a card in hand of player 1")
	}
}
