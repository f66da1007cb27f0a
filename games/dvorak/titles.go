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
	log.Tell(claimEvent, seat, int(title), int(*holder))
	*holder = seat
	s.enter(title, seat)
}
