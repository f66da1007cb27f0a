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

const ofValueOne tiles[patrician] = 0o111111111111

// valueOf adds up patricians' values.
func valueOf(people tiles[patrician]) int {
	return (people & ofValueOne).size() + 2*(people>>1&ofValueOne).size() + 3*(people>>2&ofValueOne).size()
}

func (r *rules) score(e *estate, h *housing) score {
	counts := h.household()
	s := score{
		patricianPart: valueOf(e.patricians &^ h.unhoused),
		fortunaPart:   e.fortunas.value(),
		senatePart:    e.senatePoints(&counts),
		chipPart:      int(e.chips) / r.chipsPerPoint,
	}
	for i := range h.all() {
		s[provincePart] += h.homes[i].points()
	}
	return s
}

// merit returns an estate's best score and its tie-breaker as one number, without
// building the homes.
func (r *rules) merit(e *estate) int {
	points := e.fortunas.value() + int(e.chips)/r.chipsPerPoint + int(e.cards[frontier])*(frontierValue-1)
	for left := e.provinces.without(wildProvince); left != 0; left = left.rest() {
		points += left.first().value() - 1
	}
	points += e.senatePoints(&household{unhoused: e.patricians.size()})
	p := e.planner()
	return points*point + valueOf(e.patricians) + p.gain()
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
	if !r.templum {
		parts[fortunaPart] = ""
	}
	if !r.chips {
		parts[chipPart] = ""
	}
	var scores [maxPlayers]score
	for seat := range s.seated() {
		e := &s.players[seat].estate
		h := e.bestHousing()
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
