package experiment

import (
	"cmp"
	"math"
	"slices"

	"lusory.example/internal/gamesheet"
	"lusory.example/internal/lab/stats"
)

// evenWorth is how near the middle row's worth another must be, as a share of wins.
const evenWorth = 0.025

// A balanceRow is one row's number, and the search for a better one.
type balanceRow struct {
	gamesheet.Cell
	subject string // its tag, or its faction's measure
	now     int
	tried   []attempt // once it has been found out of line, the latest last
	done    bool
}

// An attempt is how far a row's worth lay above the middle row's with one number.
type attempt struct {
	value   int
	off, se float64 // off is minus infinity if nobody could take the row
}

// offsets returns how far each worth lies from their median.
func offsets(worth []stats.Estimate) []attempt {
	var means []float64
	for _, e := range worth {
		if e.Games > 0 {
			means = append(means, e.Mean)
		}
	}
	list, middle := make([]attempt, len(worth)), median(means)
	for i, e := range worth {
		if list[i] = (attempt{off: e.Mean - middle, se: e.SE}); e.Games == 0 && 2*len(means) > len(worth) {
			list[i].off = math.Inf(-1)
		} else if e.Games == 0 {
			list[i].off = 0 // most rows are like it
		}
	}
	return list
}

// outOfLine reports whether a row is off by more than is wanted, and more than chance explains
// among so many rows.
func (a attempt) outOfLine(rows int) bool {
	low, _ := stats.Estimate{Mean: math.Abs(a.off), SE: a.se, Games: MaxGames}.Interval(stats.Alpha / float64(rows))
	return math.Abs(a.off) > evenWorth && low > evenWorth/2
}

// adjust takes a round's figures, and moves the rows that are out of line. It reports whether
// there is more to try.
func (b *balancer) adjust(worth []stats.Estimate, last bool) (more bool) {
	seen := offsets(worth)
	if at := slices.Index(b.rows, b.anchor); at >= 0 {
		for i := range seen {
			seen[i].off, seen[i].se = worth[i].Mean-worth[at].Mean, math.Hypot(worth[i].SE, worth[at].SE)
		}
	}
	order := make([]int, len(seen))
	for i := range order {
		order[i], seen[i].value = i, b.rows[i].now
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(math.Abs(seen[j].off), math.Abs(seen[i].off)) })
	// Mending one row moves the others, so few are changed at once, and the worst first.
	room, worst := max(len(b.rows)/3, 1), 0.0
	if b.anchor != nil {
		room = len(b.rows)
	}
	for _, i := range order {
		row, a := b.rows[i], seen[i]
		if row.done || len(row.tried) == 0 && (last || room <= 0 || !a.outOfLine(len(b.rows)) || math.Abs(a.off) < worst/2) {
			continue
		}
		// A number that makes a row a rare choice blurs its worth, and that is no mend.
		if len(row.tried) > 0 && !b.factions && row.tried[0].se > 0 && a.se > max(3*row.tried[0].se, evenWorth) {
			a.off, a.se = math.Inf(-1), 0
		}
		row.tried = append(slices.DeleteFunc(row.tried, func(old attempt) bool { return old.value == a.value }), a)
		if math.Abs(a.off) <= max(evenWorth, a.se) {
			continue
		}
		if !last && b.checkWay(row) {
			// What was tried or given up so far went the wrong way.
			for _, other := range b.rows {
				other.now, other.tried, other.done = other.Value, nil, false
			}
			b.anchor = nil
			return b.adjust(b.first, last)
		}
		next, open := row.next(b.way, b.usualValue())
		if !open && !b.wayKnown && !b.factions && len(row.tried) == 1 {
			next, open = row.next(-b.way, b.usualValue()) // its number is at a limit, but the way is only a guess
		}
		if atLimit := row.now == row.Min || row.now == row.Max; !open && atLimit && !last && b.factions && b.anchor == nil && a.outOfLine(len(b.rows)) {
			for j, other := range b.rows {
				other.now, other.tried, other.done = seen[j].value, nil, false
			}
			b.anchor = row
			return b.adjust(worth, last)
		}
		if !open || last {
			next, row.done = row.best(), true
		}
		if next != row.now {
			row.now, more, room = next, true, room-1
			if !math.IsInf(a.off, 0) {
				worst = max(worst, math.Abs(a.off))
			}
		}
	}
	return more && !last
}

// checkWay turns the search round if the first clear effect of a change goes the wrong way,
// and reports whether it did.
func (b *balancer) checkWay(row *balanceRow) (turned bool) {
	first, latest := row.tried[0], row.tried[len(row.tried)-1]
	if change := latest.off - first.off; !b.wayKnown && !math.IsInf(change, 0) && math.Abs(change) > 3*math.Hypot(first.se, latest.se) {
		if b.wayKnown = true; change*float64(b.way*(latest.value-first.value)) < 0 {
			b.way, turned = -b.way, true
		}
	}
	return turned
}

func (b *balancer) usualValue() int {
	var values []float64
	for _, row := range b.rows {
		values = append(values, float64(row.Value))
	}
	return int(median(values))
}

// next returns the number to try next, by the secant method in whole numbers. It reports
// false if none is left that could be better.
func (row *balanceRow) next(way, usual int) (int, bool) {
	latest := row.tried[len(row.tried)-1]
	toward := way // the direction in which the number must go
	if latest.off > 0 {
		toward = -way
	}
	// from has gone furthest that way and still falls short. beyond is the nearest that overshot.
	from, beyond := latest, (*attempt)(nil)
	for _, a := range row.tried {
		if (a.off > 0) == (latest.off > 0) && toward*(a.value-from.value) > 0 {
			from = a
		}
	}
	for _, a := range row.tried {
		if (a.off > 0) != (latest.off > 0) && toward*(a.value-from.value) > 0 && (beyond == nil || toward*(a.value-beyond.value) < 0) {
			beyond = &a
		}
	}
	if beyond != nil {
		width, part := toward*(beyond.value-from.value), from.off/(from.off-beyond.off)
		if math.IsInf(from.off, 0) || math.IsInf(beyond.off, 0) {
			part = 0.5
		}
		return from.value + toward*min(max(int(math.Round(part*float64(width))), 1), width-1), width > 1
	}
	start, gone := row.tried[0], toward*(from.value-row.tried[0].value)
	step := max(max(from.value, -from.value, usual)/4, 1)
	switch gained := math.Abs(start.off) - math.Abs(from.off); {
	case math.IsInf(from.off, 0) && toward*(usual-from.value) > 0:
		step = max(toward*(usual-from.value)*2/3, 1)
	case gone > 0 && gained > 0 && !math.IsInf(gained, 0):
		step = min(max(int(math.Round(math.Abs(from.off)*float64(gone)/gained)), 1), 3*gone)
	case gone > 0 && len(row.tried) > 4:
		return 0, false // this column does little for this row
	case gone > 0:
		step = max(step, min(gone, max(usual, 2)))
	}
	next := min(max(from.value+toward*step, row.Min), row.Max)
	return next, next != from.value
}

// best returns the number that came nearest. A change must do clearly better than none.
func (row *balanceRow) best() int {
	return slices.MinFunc(row.tried, func(a, b attempt) int {
		miss := func(a attempt) float64 {
			if a.value == row.Value {
				return math.Abs(a.off) - 2*a.se
			}
			return math.Abs(a.off)
		}
		return cmp.Or(cmp.Compare(miss(a), miss(b)), cmp.Compare(math.Abs(float64(a.value-row.Value)), math.Abs(float64(b.value-row.Value))))
	}).value
}

// overshoot returns the try with a neighbouring number, if that was off on the other side.
// No whole number can then bring the row into line.
func (row *balanceRow) overshoot(off float64) (attempt, bool) {
	at := slices.IndexFunc(row.tried, func(a attempt) bool {
		return (a.value == row.now-1 || a.value == row.now+1) && a.off*off < 0 && !math.IsInf(a.off, 0)
	})
	if at < 0 {
		return attempt{}, false
	}
	return row.tried[at], true
}

// undoDoubtful takes back each change whose row, with the old numbers on fresh seeds, is not
// clearly off in the way that the search found. It returns those changes by row.
func (b *balancer) undoDoubtful(fresh []stats.Estimate) map[int]int {
	const z = 1.645 // one-sided, at 5%
	undone := map[int]int{}
	if b.anchor != nil {
		return undone // its rows were changed for the anchor's sake
	}
	for i, a := range offsets(fresh) {
		if row := b.rows[i]; row.now != row.Value && a.off*math.Copysign(1, float64(b.way*(row.Value-row.now))) <= z*a.se {
			undone[i], row.now = row.now, row.Value
		}
	}
	return undone
}

// redoIfNeeded makes some changes again if one of their rows is out of line without them.
func (b *balancer) redoIfNeeded(undone map[int]int, without []stats.Estimate) (needed bool) {
	seen := offsets(without)
	for i := range undone {
		needed = needed || seen[i].outOfLine(len(undone))
	}
	if needed {
		for i, value := range undone {
			b.rows[i].now = value
		}
	}
	return needed
}

// undoUseless takes back all the changes to factions if the old numbers turn out even on fresh
// games, or the new ones no more even. Bots that know one faction better can mislead the search.
func (b *balancer) undoUseless(before, after []stats.Estimate) (undone bool) {
	was, _ := spreadOf(before)
	is, _ := spreadOf(after)
	if is < was && slices.ContainsFunc(offsets(before), func(a attempt) bool { return a.outOfLine(len(b.rows)) }) {
		return false
	}
	for _, row := range b.rows {
		row.now = row.Value
	}
	return true
}
