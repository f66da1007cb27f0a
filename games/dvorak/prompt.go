package dvorak

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/deck"
	"lusory.example/internal/english"
)

func (s *state) Prompt() string {
	var name string
	if id := cmp.Or(s.plan.ability, s.task.ability); id > usualDraw {
		name = s.face(s.rules.abilities[id].named()).Name + ": "
	}
	switch s.question {
	case askDraw:
		return "Draw a card."
	case askPlay:
		return s.promptToPlay()
	case askAnswer:
		if len(s.stack) == 0 {
			return "Act before this turn ends, or pass."
		}
		return "Answer " + s.face(s.rules.abilities[s.stack[len(s.stack)-1].ability].named()).Name + ", or pass."
	case askTarget:
		a := s.rules.abilities[s.plan.ability]
		if step := &a.Steps[0]; step.Players == deck.You && aimsAtTarget(step) && step.Verb != deck.Give {
			return name + "choose " + targetWords(a) + " to " + purposes[step.Verb] + "."
		}
		return name + "choose " + targetWords(a) + "."
	case askPayment:
		return name + "spend " + strconv.Itoa(s.left) + " of your Things."
	case askDiscard:
		if name == "" {
			return "Discard down to " + english.Count(len(s.hands[s.decider])-s.left, "card") + "."
		}
		return name + "discard " + english.Count(s.left, "card") + "."
	case askAssign:
		f := s.face(s.table[s.needy()].card)
		if s.newcomer == 0 {
			return "Assign " + indefinite(f.needsKind.Name) + " to " + f.Name + ", or give it up."
		}
		return "Assign " + indefinite(f.needsKind.Name) + " to " + f.Name + "."
	case askAtOnce:
		return s.promptAtOnce()
	case askBuyOff:
		return name + "discard " + english.Count(s.step().Number, "card") + ", or let it happen."
	case askRecover:
		return name + "take a card from the discard pile."
	case askPick:
		return name + "choose " + indefinite(s.step().Kind.Name) + " of yours to " + strings.TrimSuffix(purposes[s.step().Verb], " it to") + "."
	case askCount:
		return name + "choose how many counters to remove."
	}
	return name + "save a Thing from being destroyed, or pass."
}

func (s *state) promptToPlay() string {
	switch thing, action := s.mayPlayThing(), s.mayPlayAction(); {
	case thing && action:
		return "Play a Thing or an Action, or end your turn."
	case thing:
		return "Play a Thing, or end your turn."
	case action:
		return "Play an Action, or end your turn."
	}
	return "End your turn."
}

func (s *state) promptAtOnce() string {
	f := s.face(s.turnedUp)
	switch leader := s.leader(); {
	case !f.abilities[0].crowns:
		return "Play " + f.Name + " now, or draw again."
	case leader == s.decider:
		return "You hold the highest title: play this card to win, or draw again."
	case leader == game.None:
		return "This card would end the game with no winner. Play it, or draw again."
	}
	return "This card would end the game, and a rival would win. Play it, or draw again."
}

// whyNot says what keeps the decider from playing a card in hand, if anything does.
func (s *state) whyNot(c card) string {
	if s.question != askPlay && s.question != askAnswer {
		return ""
	}
	f, turn := s.face(c), s.question == askPlay
	open := timingsInHand(f, turn && s.mayPlayThing(), turn && s.mayPlayAction())
	why := "You have no " + f.Type + " left to play this turn."
	if !turn {
		why = "It cannot be played as an answer."
	} else if f.timings == setOf(deck.PlayedThrough) {
		why = "Only another card can play it."
	}
	for i := range f.abilities {
		a := &f.abilities[i]
		if !has(open, a.When) {
			continue
		}
		switch s.obstacleTo(a, s.decider, nil, len(s.hands[s.decider])-1) {
		case nothing:
			return ""
		case unmet:
			why = "You do not meet its condition yet."
		case unaffordable:
			why = "You cannot pay for it yet."
		case noTarget:
			why = "It needs " + targetWords(a) + " to aim at."
		case noFreeThings:
			why = fmt.Sprintf("It needs %d × %s of yours, not yet assigned.", f.needs, f.needsKind.Name)
		case titleHeld:
			why = "You already hold that title."
		case titleKept:
			why = "That title cannot be taken from its holder."
		case noTitle:
			why = "Nobody holds a title yet."
		}
	}
	return why
}
