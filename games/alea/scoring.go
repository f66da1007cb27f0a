package alea

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// The parts of a score.
const (
	provincePart = iota
	patricianPart
	fortunaPart
	senatePart
	chipPart
	scoreParts
)

var partNames = [scoreParts]string{"Provinces", "Patricians", "Fortuna tiles", "Senate cards", "Chips"}

type score [scoreParts]int

func (s score) total() int {
	total := 0
	for _, points := range s {
		total += points
	}
	return total
}

func (r *rules) score(e *estate, h *housing) score {
	counts := h.household()
	s := score{
		patricianPart: r.valueOf(e.patricians &^ h.unhoused),
		fortunaPart:   e.fortunas.value(),
		senatePart:    r.senatePoints(e, &counts),
		chipPart:      int(e.chips) / r.chipsPerPoint,
	}
	for i := range h.all() {
		s[provincePart] += r.homePoints(&h.homes[i])
	}
	return s
}

// merit returns an estate's best score and its tie-breaker as one number, without
// building the homes.
func (r *rules) merit(e *estate) int {
	points := e.fortunas.value() + int(e.chips)/r.chipsPerPoint
	for _, kind := range r.homeCards {
		points += int(e.cards[kind]) * max(r.senate[kind].worth-1, 0)
	}
	for left := e.provinces; left != 0; left = left.rest() {
		points += max(int(r.land(left.first()).value)-1, 0)
	}
	points += r.senatePoints(e, &household{unhoused: e.patricians})
	var p planner
	p.read(&r.components, e)
	return points*point + r.valueOf(e.patricians) + p.gain()
}

func (s *state) endGame(log *game.Log) {
	s.phase, s.turn = over, game.None
	var merits [maxPlayers]int
	for seat := range game.Seat(s.rules.players) {
		e := &s.players[seat].estate
		merit := s.rules.merit(e)
		merits[seat] = merit
		if log != nil {
			for _, c := range e.cards.list() {
				log.Reveal(game.Everyone, showEvent, seat, int(c))
			}
			log.Reveal(game.Everyone, finalEvent, seat, merit/point, merit%point)
		}
	}
	s.winners = game.Leaders(merits[:s.rules.players])
}

func (s *state) Result() game.Result {
	r, parts := s.rules, partNames
	if !r.open[toTemplum] {
		parts[fortunaPart] = ""
	}
	if !r.chips {
		parts[chipPart] = ""
	}
	var scores [maxPlayers]score
	for seat := range s.seated() {
		e := &s.players[seat].estate
		h := r.bestHousing(e)
		scores[seat] = r.score(e, &h)
	}
	result := gamekit.Scored(r.players, parts[:], func(seat game.Seat, part int) int { return scores[seat][part] })
	if s.phase == over {
		result.Ending = s.ending(result.Scores)
	}
	return result
}

func (s *state) ending(scores []int) string {
	winner := s.winners.List()[0]
	if s.winners.Len() > 1 {
		return "the win was shared"
	}
	for seat, points := range scores {
		if game.Seat(seat) != winner && points == scores[winner] {
			return "unhoused patricians broke a tie"
		}
	}
	return "the last round was scored"
}
