package batch

import (
	"lusory.example/game"
	"lusory.example/internal/lab/sim"
	"lusory.example/internal/lab/stats"
)

// A Screen tries many tags in the same games, as a randomized factorial experiment. In each
// game, each seat is barred from some of the tags and favours others, all drawn by lot. So
// the games needed do not grow with the number of tags.
type Screen struct {
	Tags   []int `json:"tags"` // indexes into the rules' tags
	Bar    bool  `json:"bar,omitempty"`
	Favour bool  `json:"favour,omitempty"`
	// Offered counts a seat for a tag only if it had that choice. Such seats may win more than a
	// fair share, but the gap between the two ways is sharper.
	Offered bool `json:"offered,omitempty"`
}

// ScreenOneIn says how often a seat of a screen is barred from a tag, and how often it favours it.
const ScreenOneIn = 6

// Screened sums up one tag of a screen.
type Screened struct {
	Barred, Favoured ScreenedSeats
	Products         stats.Products // of the favouring seats' wins and the barred ones'
}

// ScreenedSeats sum up the seats that were restricted in one way.
type ScreenedSeats struct {
	Wins       stats.Moments
	Uses       int // of the tag by those seats, if the screen watches for offers
	Unfinished int // games
}

func (s *ScreenedSeats) merge(other ScreenedSeats) {
	s.Wins.Merge(other.Wins)
	s.Uses, s.Unfinished = s.Uses+other.Uses, s.Unfinished+other.Unfinished
}

// Gap returns the wins of a seat that favours the tag, minus those of a seat barred from it.
func (s Screened) Gap(alpha float64) stats.Difference {
	with, without := s.Favoured.Wins, s.Barred.Wins
	return stats.SubtractPaired(with.Estimate(true), without.Estimate(true), s.Products.Covariance(with, without), alpha)
}

// A screener restricts a table's bots for each game, and counts what they use.
type screener struct {
	Screen
	barred, favoured []game.Seats // for each of the screen's tags
	uses             [][game.MaxSeats]int
	offered          []game.Seats // for each of the rules' tags, like uses
	bar, favour      []int        // buffers
	moves            []game.Move
}

func newScreener(s Screen, rules *game.Ruleset) *screener {
	n := len(s.Tags)
	return &screener{
		Screen: s, barred: make([]game.Seats, n), favoured: make([]game.Seats, n),
		uses: make([][game.MaxSeats]int, len(rules.Tags())), offered: make([]game.Seats, len(rules.Tags())),
	}
}

func (s *screener) restrict(table *sim.Table, seed uint64, number int) {
	var luck game.Luck
	luck.Reseed(game.Seed(^seed, ^uint64(number)))
	clear(s.barred)
	clear(s.favoured)
	clear(s.uses)
	clear(s.offered)
	for slot, player := range table.Bots {
		seat := table.SeatOf(slot, number)
		s.bar, s.favour = s.bar[:0], s.favour[:0]
		for i, tag := range s.Tags {
			if lot := luck.Intn(ScreenOneIn); lot == 0 && s.Bar {
				s.bar, s.barred[i] = append(s.bar, tag), s.barred[i].With(seat)
			} else if lot == 1 && s.Favour {
				s.favour, s.favoured[i] = append(s.favour, tag), s.favoured[i].With(seat)
			}
		}
		player.Restrict(s.bar, s.favour)
	}
}

// Watch implements [sim.Watcher].
func (s *screener) Watch(state game.State, move game.Move, _ bool) {
	tagger, ok := state.(game.Tagger)
	if !ok || !s.Offered {
		return
	}
	seat := state.Decider()
	s.bar = tagger.MoveTags(move, s.bar[:0])
	for _, tag := range s.bar {
		s.uses[tag][seat]++
	}
	s.moves = state.Moves(s.moves[:0])
	for _, other := range s.moves {
		s.bar = tagger.MoveTags(other, s.bar[:0])
		for _, tag := range s.bar {
			s.offered[tag] = s.offered[tag].With(seat)
		}
	}
}

func (s *screener) addGame(into []Screened, rules *game.Ruleset, o sim.Outcome) {
	add := func(to *ScreenedSeats, tag int, seats game.Seats) (won, count float64) {
		for seat := range game.Seat(rules.Players) {
			if seats.Has(seat) && (!s.Offered || s.offered[tag].Has(seat)) {
				won, count, to.Uses = won+rules.Share(o.Winners, seat), count+1, to.Uses+s.uses[tag][seat]
			}
		}
		if count > 0 {
			if to.Wins.Add(won, count); o.Unfinished {
				to.Unfinished++
			}
		}
		return won, count
	}
	for i, tag := range s.Tags {
		with, favouring := add(&into[i].Favoured, tag, s.favoured[i])
		without, barred := add(&into[i].Barred, tag, s.barred[i])
		into[i].Products.Add(with, favouring, without, barred)
	}
}
