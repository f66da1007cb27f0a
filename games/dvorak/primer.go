package dvorak

import (
	"fmt"

	"lusory.example/game"
	"lusory.example/internal/english"
)

var romanGoal = []string{
	"In Roman Politics, collect the Things that a title needs, then play the Action that claims it.",
	"The People's Choice is the easiest title, but any higher one beats it, and rivals can claim it from you.",
	"Hold the highest title when The Emperor is Dead is played, and you win.",
}

func primerFor(c game.Config) []string {
	return primer(c.Int("things_per_turn"), c.Int("actions_per_turn"), c.Int("hand_size"), goalOf(c.Text("deck")))
}

func primer(things, actions, handSize int, goal []string) []string {
	return append([]string{
		fmt.Sprintf("On your turn draw a card, play up to %s and %s, and keep %s at most.",
			english.Spelled(things, "Thing"), english.Spelled(actions, "Action"), english.Spelled(handSize, "card")),
		"Things stay in front of you. Actions happen once, and others may answer them first.",
	}, goal...)
}

// goalOf says how a deck is won, in the deck's own words if it has any.
func goalOf(deckFile string) []string {
	if deckFile == romanPolitics {
		return romanGoal
	}
	if compiled, err := loadDeck(deckFile); err == nil && compiled.Deck.Goal != "" {
		return []string{"The goal of this deck: " + compiled.Deck.Goal}
	}
	return []string{"This deck states no goal, so read its cards to learn how it is won."}
}
