package innersea

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// A source is where points come from.
type source int

const (
	fromCities source = iota
	fromWonders
	fromTalents
	fromSeas
	sourceCount
)

var sourceNames = [sourceCount]string{"Cities", "Wonders", "Talents", "Seas"}

func (p *player) score() int {
	return int(p.points[fromCities] + p.points[fromWonders] + p.points[fromTalents] + p.points[fromSeas])
}

func (s *state) award(seat game.Seat, from source, points int, log *game.Log) {
	if points > 0 {
		s.players[seat].points[from] += int16(points)
		log.Tell(scoreEvent, seat, int(from), points)
	}
}

func (s *state) finish() {
	s.lessonAt = 0
	s.ask(game.None, over)
}

// Winners breaks a tie on points by cities, and then by talents.
func (s *state) Winners() game.Seats {
	if s.rules.scenario != campaign {
		return s.battleWinners()
	}
	var points, cities, talents [maxPlayers]int
	n := s.rules.players
	for seat := range n {
		p := &s.players[seat]
		points[seat], cities[seat], talents[seat] = p.score(), p.cities().count(), int(p.talents)
	}
	return game.Leaders(points[:n], cities[:n], talents[:n])
}

func (s *state) Result() game.Result {
	score := s.battleResult
	if s.rules.scenario == campaign {
		score = s.campaignResult
	}
	result := score()
	for seat := range s.seats() {
		result.Factions = append(result.Factions, s.nameOf(int8(seat)))
	}
	return result
}

func (s *state) campaignResult() game.Result {
	parts := sourceNames
	if !slices.ContainsFunc(s.rules.civs[:s.rules.players], func(civ people) bool { return civ.seasPerPoint > 0 }) {
		parts[fromSeas] = ""
	}
	result := gamekit.Scored(s.rules.players, parts[:], func(seat game.Seat, from int) int { return int(s.players[seat].points[from]) })
	if s.step == over {
		result.Ending = "the last epoch ended"
	}
	return result
}
