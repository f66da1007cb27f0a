package batch

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/lab/sim"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/model"
)

// The endings of games that the rules did not end.
const (
	endedByLimit = "the limit on moves"
	endedByFault = "a fault in the program"
)

// A collector takes each game's measures, and adds them to the totals.
type collector struct {
	games      Range
	winsOnly   bool // only the first bot's wins are wanted, so no move is watched
	rules      *game.Ruleset
	players    int
	measures   []Measure
	discovered map[[2]string]int // the indexes of the measures found by playing
	tally      game.Tally        // of the game under way
	byMeasure  []MeasureTotals
	indexes    map[string]int // of all measures, by name
	watcher    watcher
	screener   *screener
	log        game.Log
	totals     Totals

	atBot, atOwn int // where the bots' wins and the game's own measures begin in measures
	ownCount     int
}

func newCollector(games Range, rules *game.Ruleset) *collector {
	c := &collector{games: games, rules: rules, players: rules.Players, discovered: map[[2]string]int{}, indexes: map[string]int{}, atBot: atSeat + rules.Players}
	c.winsOnly = slices.Equal(games.Keep, []string{FirstBot})
	measures, tags := Measures(rules), len(rules.Tags())
	atUse := c.atBot + rules.Players
	c.atOwn = atUse + 2*tags
	c.ownCount = len(measures) - c.atOwn
	if c.winsOnly {
		measures = measures[:atUse]
	}
	for _, m := range measures {
		c.addMeasure(m)
	}
	c.watcher = newWatcher(rules, tags, atUse)
	if games.Arm.Model.File != "" && !c.winsOnly {
		if m, err := model.Load(games.Arm.Model.File); err == nil && m.Helps() {
			c.watcher.judge = model.NewJudge(m, rules)
		}
	}
	if screen := games.Arm.Screen; screen != nil {
		c.screener, c.totals.Screened = newScreener(*screen, rules), make([]Screened, len(screen.Tags))
	}
	return c
}

func (c *collector) addMeasure(m Measure) {
	totals := MeasureTotals{Share: m.Share}
	if slices.Contains(c.games.Spread, m.Name) {
		totals.Spread = stats.Spread{}
	}
	c.indexes[m.Name] = len(c.measures)
	c.measures, c.byMeasure = append(c.measures, m), append(c.byMeasure, totals)
	c.tally = append(c.tally, struct{ Sum, Count float64 }{})
}

// observeDiscovered observes a measure that is found by playing, such as an ending.
func (c *collector) observeDiscovered(prefix, words string, value float64) {
	at, known := c.discovered[[2]string{prefix, words}]
	if !known {
		m, _ := Discovered(prefix + words)
		at = len(c.measures)
		c.discovered[[2]string{prefix, words}] = at
		c.addMeasure(m)
	}
	c.tally.Add(at, value)
}

func (c *collector) play(table *sim.Table, number int) {
	clear(c.tally)
	if !c.winsOnly {
		only := game.None
		if c.games.FirstBotOnly {
			only = table.SeatOf(0, number)
		}
		c.watcher.begin(c.tally, number, only)
		table.Watcher = &c.watcher
		if c.ownCount > 0 {
			table.Log = &c.log
		}
	}
	if c.screener != nil {
		c.screener.restrict(table, c.games.Seed, number)
		table.Watcher = c.screener
	}
	o := table.Play(c.games.Seed, number)
	if o.Abandoned {
		return
	}
	var result game.Result
	if o.Fault == "" && (!c.winsOnly || c.games.Rows) {
		result, o.Fault = c.measureEnd(table, o)
	}
	if o.Fault != "" {
		clear(c.tally)
		o.Winners, o.Unfinished, result = 0, true, game.Result{Ending: endedByFault}
		if c.totals.Failed++; c.totals.Fault == nil {
			c.totals.Fault = &Fault{number, o.Fault}
		}
	}
	c.observeWins(table, number, o)
	if result.Ending != "" && !c.winsOnly {
		c.observeDiscovered(EndingPrefix, result.Ending, 1)
	}
	c.addGame(number, o)
	if c.screener != nil {
		c.screener.addGame(c.totals.Screened, c.rules, o)
	}
	if c.games.Rows {
		c.totals.Rows = append(c.totals.Rows, c.row(table, number, o, result))
	}
}

// measureEnd takes the measures of a finished game. It calls the game's own code,
// which may panic.
func (c *collector) measureEnd(table *sim.Table, o sim.Outcome) (result game.Result, fault string) {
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
	c.observeScores(result, o.Winners)
	return result, ""
}

func (c *collector) observeWins(table *sim.Table, number int, o sim.Outcome) {
	c.tally.Add(atMoves, float64(o.Moves))
	c.tally.AddIf(atUnfinished, o.Unfinished)
	if c.rules.Together() {
		c.tally.Add(atFirstSeatEdge, c.rules.Share(o.Winners, 0))
	} else {
		c.tally.AddIf(atDraws, o.Draw())
		c.tally.Add(atFirstSeatEdge, c.rules.Share(o.Winners, 0)-1/float64(c.players))
	}
	firstSide := 0.0
	for i := range c.players {
		won := c.rules.Share(o.Winners, game.Seat(i))
		c.tally.Add(atSeat+i, won)
		if c.games.Arm.Duel == nil {
			c.tally.Add(c.atBot+i, c.rules.Share(o.Winners, table.SeatOf(i, number)))
		} else if (i+number)%2 == 0 {
			firstSide += won
		}
	}
	if c.games.Arm.Duel != nil {
		c.tally.Add(c.atBot, min(firstSide, 1))
	}
}

// goodWay is 1 if a high score is good, and -1 if a low one is.
func goodWay(rules *game.Ruleset) int {
	if rules.Game.Lowest {
		return -1
	}
	return 1
}

func (c *collector) observeScores(result game.Result, winners game.Seats) {
	best, runnerUp, good := math.MinInt, math.MinInt, goodWay(c.rules)
	counts := func(seat int) bool { return c.watcher.only == game.None || c.watcher.only == game.Seat(seat) }
	for i, score := range result.Scores {
		if counts(i) {
			c.tally.Add(atScore, float64(score))
		}
		if winners.Has(game.Seat(i)) {
			best = max(best, good*score)
		} else {
			runnerUp = max(runnerUp, good*score)
		}
	}
	decided := best != math.MinInt && runnerUp != math.MinInt
	if decided {
		c.tally.Add(atWinningScore, float64(good*best))
		c.tally.Add(atMargin, float64(best-runnerUp))
	}
	for i, faction := range result.Factions {
		if faction != "" {
			c.observeDiscovered(FactionPrefix, faction, c.rules.Share(winners, game.Seat(i)))
		}
	}
	for _, part := range result.Parts {
		name, all, won := cmp.Or(part.Name, "the rest"), 0, 0
		for i, points := range part.Points {
			if counts(i) {
				c.observeDiscovered(PartPrefix, name, float64(points))
			}
			if all += points; winners.Has(game.Seat(i)) {
				won += points
			}
		}
		if decided {
			c.observeDiscovered(EdgePrefix, name, float64(won)/float64(winners.Len())-float64(all-won)/float64(c.players-winners.Len()))
		}
	}
}

func (c *collector) addGame(number int, o sim.Outcome) {
	c.totals.Games++
	c.totals.Steps += int64(o.Steps)
	c.totals.Repeats += int64(o.Repeats)
	if o.Unfinished {
		c.totals.Unfinished++
	}
	for i, seen := range c.tally {
		if seen.Count > 0 {
			c.byMeasure[i].add(seen.Sum, seen.Count, number, o.Moves)
		}
	}
}

// pairWith counts the game just played and the base's game of the same number as a pair.
func (c *collector) pairWith(base *collector) {
	for i, seen := range c.tally {
		if seen.Count == 0 {
			continue
		}
		if at, known := base.indexes[c.measures[i].Name]; known {
			c.byMeasure[i].Products.Add(seen.Sum, seen.Count, base.tally[at].Sum, base.tally[at].Count)
		}
	}
}

func (c *collector) row(table *sim.Table, number int, o sim.Outcome, result game.Result) Row {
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

func (c *collector) finish() Totals {
	c.totals.ByMeasure = map[string]*MeasureTotals{}
	for i, m := range c.measures {
		if totals := c.byMeasure[i]; totals.Games > 0 && (c.games.Keep == nil || m.Name == Unfinished || slices.Contains(c.games.Keep, m.Name)) {
			c.totals.ByMeasure[m.Name] = &totals
		}
	}
	return c.totals
}
