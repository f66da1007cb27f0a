package innersea

import (
	"fmt"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/english"
)

// detail tells a board which pieces a move concerns. Its numbers index the view's lists.
type detail struct {
	Action string     `json:"action" jsonschema:"enum=place,enum=lift,enum=done,enum=play,enum=buy,enum=build,enum=pass,enum=commit,enum=ready,enum=temple,enum=no_temple,enum=target,enum=lose_disk,enum=pay_talent,enum=discard,enum=next,enum=take_over"`
	Area   *int       `json:"area,omitempty"`
	Card   *int       `json:"card,omitempty"`
	Wonder *int       `json:"wonder,omitempty"`
	Rival  *game.Seat `json:"rival,omitempty"`
}

// verbs begin the moves' texts.
var verbs = [...]string{
	placeDisk: "place", takeBackCamp: "lift", endGrowth: "done",
	playEvent: "play", buyCard: "buy", buildWonder: "build", pass: "pass",
	commitCard: "commit", endCommitting: "ready", invokeTemple: "temple", spareTemple: "no temple", chooseTarget: "target",
	loseDisk: "lose disk", payTalent: "pay talent", discardCard: "discard", turnPage: "next", takeOver: "take over",
}

func (s *state) Describe(packed game.Move) game.MoveInfo {
	m, r := unpack(packed), s.rules
	text, d := verbs[m.action], detail{Action: strings.ReplaceAll(verbs[m.action], " ", "_")}
	isEvent := m.action == playEvent
	if isEvent || m.action == commitCard || m.action == discardCard {
		text, d.Card = text+" "+r.deck[m.card].name, new(int(m.card))
	}
	if m.action == buildWonder {
		text, d.Wonder = text+" "+r.wonders[m.wonder].name, new(int(m.wonder))
	}
	if m.action == placeDisk || m.action == takeBackCamp {
		text, d.Area = text+" "+m.area.String(), new(int(m.area))
	}
	if m.action == buildWonder || isEvent && r.deck[m.card].target.isArea() {
		text, d.Area = text+" in "+m.area.String(), new(int(m.area))
	}
	if m.action == invokeTemple || m.action == chooseTarget {
		text, d.Rival = text+" "+s.nameOf(m.rival), new(game.Seat(m.rival))
	}
	if isEvent && r.deck[m.card].target.isRival() {
		text, d.Rival = text+" on "+s.nameOf(m.rival), new(game.Seat(m.rival))
	}
	return game.MoveInfo{Text: text, Label: s.label(m), Detail: d, Secret: m.action == commitCard}
}

func (s *state) nameOf(seat int8) string { return s.peopleOf(&s.players[seat]).name }

func (s *state) label(m move) string {
	r := s.rules
	switch m.action {
	case placeDisk:
		return "Place a disk in " + m.area.inWords()
	case takeBackCamp:
		return "Take back the camp in " + m.area.inWords()
	case endGrowth:
		return "Finish growing"
	case playEvent:
		return "Play " + r.eventInWords(m.card, m.area, s.nameOf(m.rival))
	case buyCard:
		return "Buy a card for " + english.Count(s.rules.cardPrice, "talent")
	case buildWonder:
		return fmt.Sprintf("Build the %s in %s", r.wonders[m.wonder].name, m.area)
	case pass:
		if s.step == spendingLoot {
			return "Save the loot"
		}
		return "Pass"
	case commitCard:
		return fmt.Sprintf("Commit %s face down", r.deck[m.card].name)
	case endCommitting:
		if n := int(s.fight.side[s.decider].committed.size); n > 0 {
			return "Fight with " + english.Count(n, "card")
		}
		return "Fight without cards"
	case invokeTemple:
		return "Use " + r.blowInWords(byTemple) + " against " + s.nameOf(m.rival)
	case spareTemple:
		return "Save " + r.charge()
	case chooseTarget:
		return fmt.Sprintf("Aim %s at %s", r.blowName(s.fight.blow.card), s.nameOf(m.rival))
	case loseDisk:
		if s.fight.side[s.decider].white > 0 {
			return "Lose a white disk"
		}
		return "Lose a disk"
	case payTalent:
		return "Pay a talent"
	case discardCard:
		return "Discard " + r.deck[m.card].name
	case turnPage:
		return "Next step"
	}
	return "Take over as " + s.nameOf(int8(learner))
}

func (s *state) Prompt() string {
	if s.lessonAt > 0 {
		return "Step through the battle, or take over from here."
	}
	p := &s.players[s.decider]
	switch s.step {
	case growing:
		return p.growthPrompt()
	case playingCards:
		return "Play an event, buy a card, build a wonder, or pass."
	case payingForWonder:
		return fmt.Sprintf("Pay %d more in talents and cards for the wonder.", s.owing)
	case committing:
		if p.hand.kinds&s.rules.worksOn[s.fight.area.terrain()] == 0 && !s.midway {
			return fmt.Sprintf("None of your cards works in %s, but your rivals do not know that.", s.fight.area.inWords())
		}
		return fmt.Sprintf("Commit cards face down to your side of the fight in %s, or keep them.", s.fight.area.inWords())
	case invokingTemple:
		return "Spend a charge of " + s.rules.blowInWords(byTemple) + ", or save it."
	case choosingTarget:
		return fmt.Sprintf("Pick the opponent for %s.", s.rules.blowName(s.fight.blow.card))
	case spendingLoot:
		return "Your loot is now in your treasury. Buy a card with it, or save it."
	case takingLoss:
		return s.lossPrompt()
	}
	return fmt.Sprintf("Discard %s, to keep %d.", english.Count(int(p.hand.size)-s.rules.handLimit, "card"), s.rules.handLimit)
}

func (p *player) growthPrompt() string {
	switch disks := int(p.toPlace + p.toPlaceAtSea); {
	case disks == 0:
		return "You have no more disks to place: finish growing."
	case p.toPlace == 0:
		return fmt.Sprintf("Place %s at sea.", english.Count(disks, "disk"))
	case p.occupies == 0:
		return fmt.Sprintf("Place %s, starting on any land.", english.Count(disks, "disk"))
	case p.toPlaceAtSea > 0:
		return fmt.Sprintf("Place %s in or next to your areas, %d of them at sea.", english.Count(disks, "disk"), p.toPlaceAtSea)
	default:
		return fmt.Sprintf("Place %s in or next to your areas.", english.Count(disks, "disk"))
	}
}

func (s *state) lossPrompt() string {
	cause := fmt.Sprintf("Round %d", s.fight.round)
	if b := s.fight.blow; b.landing {
		cause = s.rules.blowName(b.card)
	}
	return cause + ": lose a disk, or pay a talent or a card to keep it."
}
