package alea

import "lusory.example/game"

// An action is what a move does. The move's low 24 bits say with what: dice, a
// province, a patrician or a card.
type action uint8

const (
	toTemplum action = iota
	toSenatus
	toCastrum
	toForum
	toLatrina
	spendChip
	reroll
	rollAll
	keepCard
	takeProvince
	takePatrician
)

// These words begin the moves' texts, and name the events that they cause.
var actionNames = [...]string{
	toTemplum: "templum", toSenatus: "senatus", toCastrum: "castrum", toForum: "forum", toLatrina: "latrina",
	spendChip: "chip", reroll: "reroll", rollAll: "roll",
	keepCard: "keep", takeProvince: "province", takePatrician: "patrician",
}

func (a action) with(d dice) game.Move   { return game.Move(a)<<24 | game.Move(d) }
func (a action) of(kind uint8) game.Move { return game.Move(a)<<24 | game.Move(kind) }

func actionOf(m game.Move) action { return action(m >> 24) }
func diceOf(m game.Move) dice     { return dice(m & (1<<24 - 1)) }
func kindOf(m game.Move) uint8    { return uint8(m) }

func (s *state) Moves(buf []game.Move) []game.Move {
	switch s.phase {
	case rolling:
		return append(buf, rollAll.with(0))
	case placing:
		return s.placements(buf)
	case rerolling:
		return s.rerolls(buf)
	case keepingCard:
		for kind, n := range &s.offer {
			if n > 0 {
				buf = append(buf, keepCard.of(uint8(kind)))
			}
		}
	case pickingProvince:
		for left := s.provinces; left != 0; left = left.rest() {
			buf = append(buf, takeProvince.of(uint8(left.first())))
		}
	case pickingPatrician:
		for left := s.patricians; left != 0; left = left.rest() {
			buf = append(buf, takePatrician.of(uint8(left.first())))
		}
	}
	return buf
}

func (s *state) placements(buf []game.Move) []game.Move {
	before := len(buf)
	buf = s.templumMoves(buf)
	buf = s.senatusMoves(buf)
	buf = s.castrumMoves(buf)
	buf = s.forumMoves(buf)
	if len(buf) == before {
		buf = append(buf, toLatrina.with(0))
	}
	if s.decider().chips > 0 {
		buf = append(buf, spendChip.with(0))
	}
	return buf
}

// rerolls appends every handful that can be taken from the roll.
func (s *state) rerolls(buf []game.Move) []game.Move {
	first := len(buf)
	for left := s.roll; left != 0; {
		face := left.lowest()
		lower := len(buf)
		for n := 1; n <= left.count(face); n++ {
			buf = append(buf, reroll.with(alike(n, face)))
			for _, m := range buf[first:lower] {
				buf = append(buf, reroll.with(diceOf(m)+alike(n, face)))
			}
		}
		left -= alike(left.count(face), face)
	}
	return buf
}

func (s *state) Play(m game.Move, luck *game.Luck, log *game.Log) {
	switch a := actionOf(m); a {
	case rollAll:
		s.roll, s.phase = rollDice(int(s.decider().hand), luck), placing
		log.Tell(rollEvent, s.turn, int(s.roll))
	case spendChip:
		s.decider().chips--
		s.phase = rerolling
	case reroll:
		fresh := rollDice(diceOf(m).size(), luck)
		s.roll, s.phase = s.roll-diceOf(m)+fresh, placing
		log.Tell(rerollEvent, s.turn, int(diceOf(m)), int(fresh))
	case keepCard:
		s.keepCard(card(kindOf(m)), luck, log)
	case takeProvince:
		s.takeProvince(province(kindOf(m)), luck, log)
	case takePatrician:
		s.takePatrician(patrician(kindOf(m)), luck, log)
	default:
		s.place(a, diceOf(m), luck, log)
	}
}

func (s *state) place(building action, d dice, luck *game.Luck, log *game.Log) {
	p := s.decider()
	switch building {
	case toTemplum:
		s.placeInTemplum(d, luck, log)
	case toSenatus:
		s.placeInSenatus(d, log)
	case toCastrum:
		s.placeInCastrum(d, log)
	case toForum:
		s.placeInForum(d, log)
	case toLatrina:
		p.hand--
		p.latrina++
		log.Tell(latrinaEvent, s.turn)
	}
	p.hand -= uint8(d.size())
	if p.hand == 0 && !s.closing {
		s.closing = true
		log.Tell(closingEvent, s.turn)
	}
	s.roll, s.phase, s.turn = 0, rolling, s.turn.Next(s.rules.players)
	if s.closing && s.turn == s.start {
		s.scoreRound(luck, log)
	}
}
