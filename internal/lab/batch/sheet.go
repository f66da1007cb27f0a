package batch

import (
	"math"
	"strings"

	"lusory.example/internal/lab/stats"
)

// A Sheet sums up any number of games in a fixed space.
type Sheet struct {
	Games      int                `json:"games"`
	Steps      int64              `json:"steps"`
	Unfinished int                `json:"unfinished,omitempty"`
	Failed     int                `json:"failed,omitempty"`
	Fault      *Fault             `json:"fault,omitempty"` // of the first failed game
	Columns    map[string]*Column `json:"columns"`         // by measure
	Rows       []Row              `json:"rows,omitempty"`  // if asked for; they are never merged
}

// A Fault is a game in which the rules or a bot panicked.
type Fault struct {
	Game  int    `json:"game"`
	Error string `json:"error"`
}

// A Row is one game.
type Row struct {
	Game     int                `json:"game"`
	Bots     []string           `json:"bots"`
	Winners  []int              `json:"winners"`
	Ending   string             `json:"ending"`
	Scores   []int              `json:"scores"`
	Factions []string           `json:"factions"`
	Values   map[string]float64 `json:"values"`
}

// A Column sums up one measure, and remembers three games that show it.
type Column struct {
	stats.Moments
	Share bool `json:",omitempty"`
	// Low is the first game with the lowest value, and High the shortest with the
	// highest. Usual is a game near the average or, of a share, the first above 0.
	Low, High, Usual Sample
	Spread           stats.Spread `json:",omitempty"`
}

// A Sample is one game's value of a measure.
type Sample struct {
	Game, Moves int
	Value       float64
}

func (c *Column) add(sum, count float64, number, moves int) {
	s := Sample{number, moves, sum / count}
	if c.Add(sum, count); c.Games == 1 {
		c.Low, c.High, c.Usual = s, s, s
	} else {
		c.consider(s, s, s)
	}
	if c.Spread != nil {
		c.Spread.Add(s.Value)
	}
}

func (c *Column) consider(low, high, usual Sample) {
	if low.Value < c.Low.Value {
		c.Low = low
	}
	if high.Value > c.High.Value || high.Value == c.High.Value && high.Moves < c.High.Moves {
		c.High = high
	}
	if c.Share {
		if c.Usual.Value == 0 && usual.Value > 0 {
			c.Usual = usual
		}
	} else if mean := c.Mean(); math.Abs(usual.Value-mean) < math.Abs(c.Usual.Value-mean) {
		c.Usual = usual
	}
}

// Merge adds the games that follow this sheet's. It takes over parts of the other.
func (s *Sheet) Merge(other Sheet) {
	s.Games += other.Games
	s.Steps += other.Steps
	s.Unfinished += other.Unfinished
	s.Failed += other.Failed
	if s.Fault == nil {
		s.Fault = other.Fault
	}
	if s.Columns == nil {
		s.Columns = make(map[string]*Column, len(other.Columns))
	}
	for name, theirs := range other.Columns {
		ours := s.Columns[name]
		if ours == nil {
			s.Columns[name] = theirs
			continue
		}
		ours.Merge(theirs.Moments)
		ours.consider(theirs.Low, theirs.High, theirs.Usual)
		if ours.Spread != nil {
			ours.Spread.Merge(theirs.Spread)
		}
	}
}

// Estimate returns a measure's average. Its count of games is 0 if none showed it.
func (s *Sheet) Estimate(measure string) stats.Estimate {
	column := s.Columns[measure]
	if column == nil {
		column = new(Column)
	}
	// An ending is written down only when it happens, but every game could have had it.
	if strings.HasPrefix(measure, EndingPrefix) {
		return stats.Once(s.Games, column.Y, column.Y).Estimate(true)
	}
	return column.Estimate(column.Share)
}
