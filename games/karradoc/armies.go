package karradoc

import (
	"cmp"
	"fmt"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/english"
)

// An army counts pieces by their value. Index 0 is unused.
type army [maxValue + 1]int8

func (a army) size() int {
	size := 0
	for _, n := range a {
		size += int(n)
	}
	return size
}

func (a army) points() int {
	points := 0
	for value, n := range a {
		points += value * int(n)
	}
	return points
}

// values lists the pieces, the strongest first.
func (a army) values() []int {
	values := make([]int, 0, a.size())
	for value := maxValue; value > 0; value-- {
		for range a[value] {
			values = append(values, value)
		}
	}
	return values
}

// join writes the pieces' values with a separator between them.
func (a army) join(separator byte) string {
	text := make([]byte, 0, 2*maxBoardSize)
	for value := maxValue; value > 0; value-- {
		for range a[value] {
			text = append(text, separator, byte('0'+value))
		}
	}
	return string(text[1:])
}

// inWords returns "five 5s, one 3 and two 1s".
func (a army) inWords() string {
	groups := make([]string, 0, maxValue)
	for value := maxValue; value > 0; value-- {
		if a[value] > 0 {
			groups = append(groups, english.Spelled(int(a[value]), digit(value)))
		}
	}
	return english.List(groups)
}

// allArmies lists the armies that the options allow: those with the fewest pieces
// first, and among them those with the most strong ones.
func allArmies(c game.Config) []army {
	fewest, most := c.Int("min_pieces"), min(c.Int("max_pieces"), c.Int("board_size"))
	var list []army
	var fill func(a army, value, points int)
	fill = func(a army, value, points int) {
		if a.size()+(points+value-1)/value > most {
			return
		}
		if value == 1 {
			if a[1] = int8(points); a.size() >= fewest {
				list = append(list, a)
			}
			return
		}
		for n := points / value; n >= 0; n-- {
			a[value] = int8(n)
			fill(a, value-1, points-n*value)
		}
	}
	fill(army{}, maxValue, c.Int("army_points"))
	slices.SortStableFunc(list, func(a, b army) int { return cmp.Compare(a.size(), b.size()) })
	return list
}

func entrants(c game.Config) []string {
	var list []string
	for _, a := range allArmies(c) {
		list = append(list, a.join(','))
	}
	return list
}

func (r *rules) listArmies(c game.Config) error {
	fewest, most := c.Int("min_pieces"), c.Int("max_pieces")
	if fewest > most {
		return fmt.Errorf("min_pieces=%d: must be at most max_pieces, which is %d", fewest, most)
	}
	if most > r.size && (fewest > r.size || r.armyPoints > r.size*maxValue) {
		return fmt.Errorf("board_size=%d: a home row has no room for an army of %d points in %d or more pieces; lower army_points or min_pieces too",
			r.size, r.armyPoints, fewest)
	}
	most = min(most, r.size)
	if r.armies = allArmies(c); len(r.armies) == 0 {
		return fmt.Errorf("army_points=%d: an army of %d to %d pieces has %d to %d points; change min_pieces or max_pieces too",
			r.armyPoints, fewest, most, fewest, most*maxValue)
	}
	for seat := range game.Seat(players) {
		key := game.SeatKey("army", seat)
		var fixed army
		for _, value := range c.Ints(key) {
			fixed[value]++
		}
		for i, a := range r.armies {
			if fixed == (army{}) || a == fixed {
				r.armyMoves[seat] = append(r.armyMoves[seat], chooseArmy.of(i))
			}
		}
		if len(r.armyMoves[seat]) == 0 {
			return fmt.Errorf("%s=%s: that is %d points in %s, and an army needs %d points in %d to %d pieces",
				key, fixed.join(','), fixed.points(), english.Count(fixed.size(), "piece"), r.armyPoints, fewest, most)
		}
	}
	return nil
}
