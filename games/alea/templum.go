package alea

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// templumNeeds returns how many dice a seat must add in the Templum, and the least
// that they must total.
func (s *state) templumNeeds(seat game.Seat) (count, total int) {
	if s.templumLeader == game.None {
		return 1, 1
	}
	largest, own := s.players[s.templumLeader].offering, s.players[seat].offering
	return largest.size() + 1 - own.size(), largest.sum() + 1 - own.sum()
}

func (s *state) templumMoves(buf []game.Move) []game.Move {
	count, total := s.templumNeeds(s.turn)
	return offerings(buf, 0, s.roll, count, total)
}

// offerings appends each way to add count of the dice left to those chosen, so that
// the added ones reach a total. The highest comes first.
func offerings(buf []game.Move, chosen, left dice, count, total int) []game.Move {
	for left.size() >= count {
		face := left.highest()
		if face*count < total {
			break
		}
		if die := alike(1, face); count == 1 {
			buf = append(buf, toTemplum.with(chosen+die))
		} else {
			buf = offerings(buf, chosen+die, left-die, count-1, total-face)
		}
		left -= alike(left.count(face), face)
	}
	return buf
}

func (s *state) placeInTemplum(d dice, luck *game.Luck, log *game.Log) {
	p := s.decider()
	p.offering += d
	s.templumLeader = s.turn
	var drawn fortunas
	left := s.fortunaPile.size()
	gamekit.Deal(luck, fortunaBag, s.fortunaPile.bag(), left, drawn[:], min(d.size(), left), game.Only(s.turn))
	p.drawn = p.drawn.plus(drawn)
	log.Tell(templumEvent, s.turn, int(d), int(p.offering), drawn.size())
	if log != nil && drawn.size() > 0 {
		log.TellTo(game.Only(s.turn), peekEvent, s.turn, new(drawn.args())[:]...)
	}
}

// templumKeeps returns how many of this round's tiles a seat may keep as things stand.
func (s *state) templumKeeps(seat game.Seat) int {
	if seat == s.templumLeader {
		return s.rules.templumKeep
	}
	return 1
}

func (s *state) scoreTemplum(log *game.Log) {
	for seat := range game.Seat(s.rules.players) {
		p := &s.players[seat]
		if p.drawn.size() == 0 {
			continue
		}
		kept := p.drawn.best(s.templumKeeps(seat))
		p.fortunas = p.fortunas.plus(kept)
		s.fortunaPile, p.drawn = s.fortunaPile.plus(p.drawn.minus(kept)), fortunas{}
		if log != nil {
			log.Reveal(game.Everyone, fortunaEvent, seat, new(kept.args())[:]...)
		}
	}
}
