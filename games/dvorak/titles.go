package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

// highestRank returns the rank of the highest title held, or the number of titles.
func (s *state) highestRank() int {
	rank := 0
	for rank < s.rules.titles() && s.holders[rank] == game.None {
		rank++
	}
	return rank
}

// leader returns who holds the highest title, or None.
func (s *state) leader() game.Seat {
	if rank := s.highestRank(); rank < s.rules.titles() {
		return s.holders[rank]
	}
	return game.None
}

func (s *state) obstacleInTitles(a *ability, seat game.Seat) obstacle {
	if a.crowns && !s.rules.untitledEnding && s.leader() == game.None {
		return noTitle
	}
	if a.claims != noCard {
		return s.obstacleToClaim(a.claims, seat)
	}
	return nothing
}

func (s *state) obstacleToClaim(title card, seat game.Seat) obstacle {
	switch holder := s.holders[s.rules.rank(title)]; {
	case holder == seat:
		return titleHeld
	case holder != game.None && has(s.perks[holder].lasting, deck.KeepsTitles):
		return titleKept
	}
	return nothing
}

func (s *state) claim(title card, seat game.Seat, log *game.Log) {
	if s.obstacleToClaim(title, seat) != nothing {
		return
	}
	for i := range s.table {
		if s.table[i].card == title {
			s.lift(i)
			break
		}
	}
	holder := &s.holders[s.rules.rank(title)]
	log.Tell(evClaim, seat, int(title), int(*holder))
	*holder = seat
	s.enter(title, seat)
}

type ending uint8

const (
	running ending = iota
	wonByTitle
	wonByCard
	nobodyWon
	outOfTurns
	looped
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
	log.Tell(evEnd, winner, int(how), int(by))
}

func (s *state) Winners() game.Seats {
	if s.winner == game.None {
		return 0
	}
	return game.Seats(0).With(s.winner)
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
		result.Ending = "the turns ran out"
	case looped:
		result.Ending = s.face(s.endedBy).Name + " looped"
	}
	return result
}
