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

// add is called for every measure of every game, and a quick game is over in the time
// of a few dozen divisions.
func (c *Column) add(sum, count float64, number, moves int) {
	value := sum
	if count != 1 {
		value /= count
	}
	if c.Add(sum, count); c.Games == 1 || c.isLow(value) {
		c.Low = Sample{number, moves, value}
	}
	if c.Games == 1 || c.isHigh(value, moves) {
		c.High = Sample{number, moves, value}
	}
	if c.Games == 1 || c.isUsual(value) {
		c.Usual = Sample{number, moves, value}
	}
	if c.Spread != nil {
		c.Spread.Add(value)
	}
}

func (c *Column) isLow(value float64) bool { return value < c.Low.Value }

func (c *Column) isHigh(value float64, moves int) bool {
	return value > c.High.Value || moves < c.High.Moves && value == c.High.Value
}

func (c *Column) isUsual(value float64) bool {
	if c.Share {
		return c.Usual.Value == 0 && value > 0
	}
	mean := c.Y / c.X
	return math.Abs(value-mean) < math.Abs(c.Usual.Value-mean)
}

func (c *Column) merge(other *Column) {
	if c.Merge(other.Moments); c.isLow(other.Low.Value) {
		c.Low = other.Low
	}
	if c.isHigh(other.High.Value, other.High.Moves) {
		c.High = other.High
	}
	if c.isUsual(other.Usual.Value) {
		c.Usual = other.Usual
	}
	if c.Spread != nil {
		c.Spread.Merge(other.Spread)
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
		if ours := s.Columns[name]; ours != nil {
			ours.merge(theirs)
		} else {
			s.Columns[name] = theirs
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
