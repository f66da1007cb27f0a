package batch

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"lusory.example/internal/lab/stats"
)

// Totals sum up any number of games in a fixed space.
type Totals struct {
	Games      int                       `json:"games"`
	Steps      int64                     `json:"steps"`
	Repeats    int64                     `json:"repeats,omitempty"` // steps by the seat that made the step before
	Unfinished int                       `json:"unfinished,omitempty"`
	Failed     int                       `json:"failed,omitempty"`
	Fault      *Fault                    `json:"fault,omitempty"`    // of the first failed game
	ByMeasure  map[string]*MeasureTotals `json:"columns"`            // by measure
	Rows       []Row                     `json:"rows,omitempty"`     // if asked for; they are never merged
	Screened   []Screened                `json:"screened,omitempty"` // for each tag of the arm's screen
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

// MeasureTotals sum up one measure, and keep some games as examples.
type MeasureTotals struct {
	stats.Moments
	Share bool `json:",omitempty"`
	// Low is the first game with the lowest value, and High the shortest with the
	// highest. Usual is a game near the average or, of a share, the first above 0.
	Low, High, Usual Sample
	// Early holds those of a series' first games that showed the measure. They are a fair
	// sample, from which to pick a typical game once all are played.
	Early  []Sample     `json:",omitempty"`
	Spread stats.Spread `json:",omitempty"`
	// Products are with the same measure in the games that these are paired with.
	Products stats.Products `json:",omitzero"`
}

const earlyGames = 64

// A Sample is one game's value of a measure.
type Sample struct {
	Game, Moves int
	Value       float64
}

func (c *MeasureTotals) add(sum, count float64, number, moves int) {
	s := Sample{number, moves, sum / count}
	if c.Add(sum, count); c.Games == 1 {
		c.Low, c.High, c.Usual = s, s, s
	} else {
		c.consider(s, s, s)
	}
	if c.Spread != nil {
		c.Spread.Add(s.Value)
	}
	if number < earlyGames {
		c.Early = append(c.Early, s)
	}
}

// Typical returns a game near the median value, and among those one near the median length.
// It reports false if too few of the early games showed the measure.
func (c *MeasureTotals) Typical() (Sample, bool) {
	if len(c.Early) < min(c.Games, 3) {
		return c.Usual, false
	}
	byValue := slices.SortedFunc(slices.Values(c.Early), func(a, b Sample) int { return cmp.Compare(a.Value, b.Value) })
	median := byValue[len(byValue)/2].Value
	if c.Spread != nil {
		median = c.Spread.Quantile(0.5).Mean
	}
	nearest := slices.MinFunc(c.Early, func(a, b Sample) int { return cmp.Compare(math.Abs(a.Value-median), math.Abs(b.Value-median)) })
	game, _ := c.TypicalOf(nearest.Value)
	return game, true
}

// TypicalOf returns a game of median length among those with one value. It reports false
// if there are too few of them to say what is typical.
func (c *MeasureTotals) TypicalOf(value float64) (Sample, bool) {
	alike := slices.DeleteFunc(slices.Clone(c.Early), func(s Sample) bool { return s.Value != value })
	switch {
	case len(alike) > 0:
		slices.SortStableFunc(alike, func(a, b Sample) int { return a.Moves - b.Moves })
		return alike[len(alike)/2], len(alike) >= 3
	case c.Usual.Value == value:
		return c.Usual, false
	case c.High.Value == value:
		return c.High, false
	}
	return c.Low, false
}

func (c *MeasureTotals) consider(low, high, usual Sample) {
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

// Merge adds the games that follow these. It takes ownership of other's maps.
func (t *Totals) Merge(other Totals) {
	t.Games += other.Games
	t.Steps += other.Steps
	t.Repeats += other.Repeats
	t.Unfinished += other.Unfinished
	t.Failed += other.Failed
	if t.Fault == nil {
		t.Fault = other.Fault
	}
	if t.Screened == nil {
		t.Screened = make([]Screened, len(other.Screened))
	}
	for i, theirs := range other.Screened {
		t.Screened[i].Barred.merge(theirs.Barred)
		t.Screened[i].Favoured.merge(theirs.Favoured)
		t.Screened[i].Products.Merge(theirs.Products)
	}
	if t.ByMeasure == nil {
		t.ByMeasure = make(map[string]*MeasureTotals, len(other.ByMeasure))
	}
	for name, theirs := range other.ByMeasure {
		ours := t.ByMeasure[name]
		if ours == nil {
			t.ByMeasure[name] = theirs
			continue
		}
		ours.Merge(theirs.Moments)
		ours.Products.Merge(theirs.Products)
		ours.Early = append(ours.Early, theirs.Early...)
		ours.consider(theirs.Low, theirs.High, theirs.Usual)
		if ours.Spread != nil {
			ours.Spread.Merge(theirs.Spread)
		}
	}
}

// Estimate returns a measure's average. Its count of games is 0 if none showed it.
func (t *Totals) Estimate(measure string) stats.Estimate {
	totals := t.ByMeasure[measure]
	if totals == nil {
		totals = new(MeasureTotals)
	}
	// An ending is observed only when it happens, but every game could have had it.
	if strings.HasPrefix(measure, EndingPrefix) {
		return stats.Once(t.Games, totals.Y, totals.Y).Estimate(true)
	}
	// A script names a part of the score only in games that score it. In the others it is 0.
	for prefix, whole := range map[string]string{PartPrefix: Score, EdgePrefix: Margin} {
		if all := t.ByMeasure[whole]; strings.HasPrefix(measure, prefix) && all != nil && 0 < totals.Games && totals.Games < all.Games {
			moments := totals.Moments
			moments.Games, moments.X, moments.XX = all.Games, all.X, all.XX
			return moments.Estimate(false)
		}
	}
	return totals.Estimate(totals.Share)
}

// Covariance returns that of a measure's averages in these games and in the base games that
// they are paired with.
func (t *Totals) Covariance(measure string, base *Totals) float64 {
	ours, theirs := t.ByMeasure[measure], base.ByMeasure[measure]
	switch {
	case ours == nil || theirs == nil:
		return 0
	case strings.HasPrefix(measure, EndingPrefix):
		products := stats.Products{XX: float64(t.Games), XY: theirs.Y, YX: ours.Y, YY: ours.Products.YY}
		return products.Covariance(stats.Once(t.Games, ours.Y, ours.Y), stats.Once(base.Games, theirs.Y, theirs.Y))
	case t.Estimate(measure).Games != ours.Games || base.Estimate(measure).Games != theirs.Games:
		return 0 // a part of the score that some games lack, and that the products leave out
	}
	return ours.Products.Covariance(ours.Moments, theirs.Moments)
}
