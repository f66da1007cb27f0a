package batch

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/lab/sim"
	"lusory.example/internal/lab/stats"
)

// The endings of games that the rules did not end.
const (
	endedByLimit = "the limit on moves"
	endedByFault = "a fault in the program"
)

// A clerk takes each game's measures, and writes them on a sheet.
type clerk struct {
	lot      Lot
	winsOnly bool // nothing is wanted that needs a look at the game
	players  int
	measures []Measure
	found    map[[2]string]int // the places of the measures that play brought to light
	tally    game.Tally        // of the game under way
	columns  []Column
	watcher  watcher
	log      game.Log
	sheet    Sheet

	atBot, atOwn, ownCount int
}

func newClerk(lot Lot, rules *game.Ruleset) *clerk {
	c := &clerk{lot: lot, players: rules.Players, found: map[[2]string]int{}, atBot: atSeat + rules.Players}
	c.winsOnly = slices.Equal(lot.Keep, []string{FirstBot})
	measures, tags := Measures(rules), len(rules.Tags())
	atUse := c.atBot + rules.Players
	c.atOwn = atUse + 2*tags
	c.ownCount = len(measures) - c.atOwn
	if c.winsOnly {
		measures = measures[:atUse]
	}
	for _, m := range measures {
		c.enlist(m)
	}
	c.watcher = newWatcher(rules.Players, tags, atUse)
	return c
}

func (c *clerk) enlist(m Measure) {
	column := Column{Share: m.Share}
	if slices.Contains(c.lot.Spread, m.Name) {
		column.Spread = stats.Spread{}
	}
	c.measures, c.columns = append(c.measures, m), append(c.columns, column)
	c.tally = append(c.tally, struct{ Sum, Count float64 }{})
}

// note observes a measure whose name holds a game's own words.
func (c *clerk) note(prefix, words string, value float64) {
	at, known := c.found[[2]string{prefix, words}]
	if !known {
		m, _ := Found(prefix + words)
		at = len(c.measures)
		c.found[[2]string{prefix, words}] = at
		c.enlist(m)
	}
	c.tally.Add(at, value)
}

func (c *clerk) play(table *sim.Table, number int) {
	clear(c.tally)
	if !c.winsOnly {
		c.watcher.begin(c.tally, number)
		table.Watcher = &c.watcher
		if c.ownCount > 0 {
			table.Log = &c.log
		}
	}
	o := table.Play(c.lot.Seed, number)
	if o.Abandoned {
		return
	}
	var result game.Result
	if o.Fault == "" && (!c.winsOnly || c.lot.Rows) {
		result, o.Fault = c.examine(table, o)
	}
	if o.Fault != "" {
		clear(c.tally)
		o.Winners, o.Unfinished, result = 0, true, game.Result{Ending: endedByFault}
		if c.sheet.Failed++; c.sheet.Fault == nil {
			c.sheet.Fault = &Fault{number, o.Fault}
		}
	}
	c.noteWins(table, number, o)
	if result.Ending != "" && !c.winsOnly {
		c.note(EndingPrefix, result.Ending, 1)
	}
	c.write(number, o)
	if c.lot.Rows {
		c.sheet.Rows = append(c.sheet.Rows, c.row(table, number, o, result))
	}
}

// examine runs the game's own code on a game's end, so it too may meet a panic.
func (c *clerk) examine(table *sim.Table, o sim.Outcome) (result game.Result, fault string) {
	defer func() {
		if cause := recover(); cause != nil {
			fault = fmt.Sprintf("panic while measuring: %v", cause)
		}
	}()
	if result = table.State.Result(); table.State.Decider() != game.None {
		result.Ending = endedByLimit
	}
	if c.winsOnly {
		return result, ""
	}
	c.watcher.end(o)
	if c.ownCount > 0 {
		own := c.tally[c.atOwn : c.atOwn+c.ownCount]
		table.Rules.Rules.(game.Measurer).Measure(table.State, c.log.Events, own)
		for i, seen := range own {
			if square := seen.Sum * seen.Sum; math.IsNaN(square) || math.IsInf(square, 0) {
				return result, "the measure " + c.measures[c.atOwn+i].Name + " is not a finite number"
			}
		}
	}
	c.noteScores(result, o.Winners)
	return result, ""
}

func (c *clerk) noteWins(table *sim.Table, number int, o sim.Outcome) {
	c.tally.Add(atMoves, float64(o.Moves))
	c.tally.AddIf(atUnfinished, o.Unfinished)
	c.tally.AddIf(atDraws, o.Draw())
	c.tally.Add(atFirstSeatEdge, o.Winners.Share(0, c.players)-1/float64(c.players))
	firstSide := 0.0
	for i := range c.players {
		won := o.Winners.Share(game.Seat(i), c.players)
		c.tally.Add(atSeat+i, won)
		if c.lot.Arm.Duel == nil {
			c.tally.Add(c.atBot+i, o.Winners.Share(table.SeatOf(i, number), c.players))
		} else if (i+number)%2 == 0 {
			firstSide += won
		}
	}
	if c.lot.Arm.Duel != nil {
		c.tally.Add(c.atBot, min(firstSide, 1))
	}
}

func (c *clerk) noteScores(result game.Result, winners game.Seats) {
	best, runnerUp := math.MinInt, math.MinInt
	for i, score := range result.Scores {
		c.tally.Add(atScore, float64(score))
		if winners.Has(game.Seat(i)) {
			best = max(best, score)
		} else {
			runnerUp = max(runnerUp, score)
		}
	}
	decided := best != math.MinInt && runnerUp != math.MinInt
	if decided {
		c.tally.Add(atWinningScore, float64(best))
		c.tally.Add(atMargin, float64(best-runnerUp))
	}
	for i, faction := range result.Factions {
		if faction != "" {
			c.note(FactionPrefix, faction, winners.Share(game.Seat(i), c.players))
		}
	}
	for _, part := range result.Parts {
		name, all, won := cmp.Or(part.Name, "the rest"), 0, 0
		for i, points := range part.Points {
			c.note(PartPrefix, name, float64(points))
			if all += points; winners.Has(game.Seat(i)) {
				won += points
			}
		}
		if decided {
			c.note(EdgePrefix, name, float64(won)/float64(winners.Len())-float64(all-won)/float64(c.players-winners.Len()))
		}
	}
}

func (c *clerk) write(number int, o sim.Outcome) {
	c.sheet.Games++
	c.sheet.Steps += int64(o.Steps)
	if o.Unfinished {
		c.sheet.Unfinished++
	}
	for i, seen := range c.tally {
		if seen.Count > 0 {
			c.columns[i].add(seen.Sum, seen.Count, number, o.Moves)
		}
	}
}

func (c *clerk) row(table *sim.Table, number int, o sim.Outcome, result game.Result) Row {
	row := Row{
		Game: number, Bots: table.Levels(number), Ending: result.Ending, Scores: result.Scores, Factions: result.Factions,
		Values: map[string]float64{},
	}
	for _, seat := range o.Winners.List() {
		row.Winners = append(row.Winners, int(seat))
	}
	for i, seen := range c.tally {
		if seen.Count > 0 {
			row.Values[c.measures[i].Name] = seen.Sum / seen.Count
		}
	}
	return row
}

func (c *clerk) finish() Sheet {
	c.sheet.Columns = map[string]*Column{}
	for i, m := range c.measures {
		if column := c.columns[i]; column.Games > 0 && (c.lot.Keep == nil || slices.Contains(c.lot.Keep, m.Name)) {
			c.sheet.Columns[m.Name] = &column
		}
	}
	return c.sheet
}
