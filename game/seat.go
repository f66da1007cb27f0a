package game

import (
	"math"
	"math/bits"
)

// MaxSeats is the most players that any game may have.
const MaxSeats = 8

// A Seat is a player's place at the table, counted from 0.
type Seat int

const (
	// None is no seat: the decider of a finished game, and the viewpoint of a
	// spectator, who knows only what is public.
	None Seat = -1
	// Referee is the viewpoint that sees every secret. It is used for finished
	// games only.
	Referee Seat = -2
)

// Next returns the seat to the left at a table of that many players.
func (s Seat) Next(players int) Seat {
	if int(s)+1 == players {
		return 0
	}
	return s + 1
}

// Seats is a set of players' seats.
type Seats uint8

// SeatsOf returns the set of these seats.
func SeatsOf(seats ...Seat) Seats {
	var set Seats
	for _, seat := range seats {
		set = set.With(seat)
	}
	return set
}

// Leaders returns the seats whose score is the highest. A tie goes to those among
// them who are highest in the first tie-break, then in the next, and so on. Each
// list has a number for each seat.
func Leaders(scores []int, tieBreaks ...[]int) Seats {
	leaders := Seats(1<<len(scores) - 1).highest(scores)
	for _, values := range tieBreaks {
		leaders = leaders.highest(values)
	}
	return leaders
}

func (s Seats) highest(values []int) (top Seats) {
	best := math.MinInt
	for i, value := range values {
		if seat := Seat(i); s.Has(seat) && value > best {
			top, best = SeatsOf(seat), value
		} else if s.Has(seat) && value == best {
			top = top.With(seat)
		}
	}
	return top
}

// With returns the set with seat added.
func (s Seats) With(seat Seat) Seats { return s | 1<<uint(seat) }

// Without returns the set with seat removed.
func (s Seats) Without(seat Seat) Seats { return s &^ (1 << uint(seat)) }

// Has reports whether seat is in the set.
func (s Seats) Has(seat Seat) bool { return s>>uint(seat)&1 != 0 }

// Len returns the number of seats in the set.
func (s Seats) Len() int { return bits.OnesCount8(uint8(s)) }

// List returns the seats in rising order. It is never nil.
func (s Seats) List() []Seat {
	list := make([]Seat, 0, s.Len())
	for seat := range Seat(MaxSeats) {
		if s.Has(seat) {
			list = append(list, seat)
		}
	}
	return list
}

// Share returns seat's part of the win when s are the winners: a shared win is
// split between them, and a game that nobody won between all the players.
func (s Seats) Share(seat Seat, players int) float64 {
	switch {
	case s == 0:
		return 1 / float64(players)
	case s.Has(seat):
		return 1 / float64(s.Len())
	}
	return 0
}

// An Audience is the viewpoints that may see an event or a draw. Audiences
// combine with the | operator.
type Audience uint16

const (
	// Everyone is all seats, the spectators and the referee.
	Everyone Audience = 1<<(MaxSeats-Referee) - 1
	// Nobody is the referee alone: for what only the lab counts, and for a card
	// set aside unseen.
	Nobody Audience = 1
)

// Only returns the audience of one seat and the referee.
func Only(seat Seat) Audience { return Nobody | 1<<uint(seat-Referee) }

// AllBut returns those whom [Only] leaves out. They get the version of an event
// that keeps the secret, such as "Ada draws a card".
func AllBut(seat Seat) Audience { return Everyone &^ Only(seat) }

// Includes reports whether a viewpoint is in the audience.
func (a Audience) Includes(viewpoint Seat) bool { return a>>uint(viewpoint-Referee)&1 != 0 }
