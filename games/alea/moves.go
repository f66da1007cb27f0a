package alea

import "lusory.example/game"

// An action is what a move does. The rest of the move says with what: dice, a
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

// These words begin the moves' texts.
var actionNames = [...]string{
	toTemplum: "templum", toSenatus: "senatus", toCastrum: "castrum", toForum: "forum", toLatrina: "latrina",
	spendChip: "chip", reroll: "reroll", rollAll: "roll",
	keepCard: "keep", takeProvince: "province", takePatrician: "patrician",
}

const actionShift = 4 * faces // above the largest handful of dice

func (a action) with(d dice) game.Move   { return game.Move(a)<<actionShift | game.Move(d) }
func (a action) of(kind uint8) game.Move { return game.Move(a)<<actionShift | game.Move(kind) }

func actionOf(m game.Move) action { return action(m >> actionShift) }
func diceOf(m game.Move) dice     { return dice(m & (1<<actionShift - 1)) }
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
		for kind, n := range s.rules.of(&s.offer) {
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
