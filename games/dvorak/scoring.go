package dvorak

import "lusory.example/game"

type ending uint8

const (
	running ending = iota
	wonByTitle
	wonByCard
	nobodyWon
	outOfTurns
	looped
	tooManyEffects
)

func (s *state) crown(log *game.Log) {
	if winner := s.leader(); winner != game.None {
		s.end(wonByTitle, winner, card(s.rules.cards+s.highestRank()), log)
	} else {
		s.end(nobodyWon, game.None, noCard, log)
	}
}

func (s *state) end(how ending, winner game.Seat, by card, log *game.Log) {
	s.ending, s.winner, s.endedBy = how, winner, by
	s.ask(game.None, askNothing)
	log.Tell(endEvent, winner, int(how), int(by))
}

func (s *state) Winners() game.Seats {
	if s.winner == game.None {
		return 0
	}
	return game.SeatsOf(s.winner)
}

// Result scores a player's best title, from 1 for the lowest, and a win by a card
// above them all.
func (s *state) Result() game.Result {
	titles := s.rules.titles()
	result := game.Result{Scores: make([]int, s.rules.players), Unfinished: s.ending >= outOfTurns}
	for rank := titles - 1; rank >= 0; rank-- {
		if holder := s.holders[rank]; holder != game.None {
			result.Scores[holder] = titles - rank
		}
	}
	switch s.ending {
	case wonByTitle:
		result.Ending = s.face(s.endedBy).Name + " won"
	case wonByCard:
		result.Ending = s.face(s.endedBy).Name + " won the game"
		result.Scores[s.winner] = titles + 1
	case nobodyWon:
		result.Ending = "nobody held a title"
	case outOfTurns:
		result.Ending = "the turn limit was reached"
	case looped:
		result.Ending = s.face(s.endedBy).Name + " looped"
	case tooManyEffects:
		result.Ending = s.face(s.endedBy).Name + " had too many effects"
	}
	return result
}
