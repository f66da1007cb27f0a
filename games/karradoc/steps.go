package karradoc

import (
	"cmp"
	"slices"
)

// openSquares returns the squares that a path from a place may pass through.
func (s *state) openSquares(from square) region {
	open := s.rules.grid
	if !s.rules.jumping {
		open.exclude(&s.occupied)
	}
	open.remove(from)
	return open
}

// reach returns the squares on which a path of some steps may end, whatever stands there.
func (s *state) reach(from square, steps int) region {
	if s.rules.exact {
		return s.exactReach(from, steps)
	}
	// A shortest path never touches a square twice, so a flood finds them all.
	reached := s.rules.within[1][from]
	if steps > 1 {
		open := s.openSquares(from)
		for range steps - 1 {
			last := reached
			reached.step(&open, &s.rules.grid, s.rules.diagonals)
			reached.include(&last)
		}
		reached.remove(from)
	}
	return reached
}

func (s *state) exactReach(from square, steps int) region {
	var w walk
	s.startWalk(&w, from, steps)
	var reached region
	for sq := range w.after[steps].all() {
		if w.leadsTo(sq, steps) {
			reached.add(sq)
		}
	}
	return reached
}

// canStep reports whether a piece with some steps can end on an empty square.
func (s *state) canStep(from square, steps int) bool {
	if !s.rules.exact && s.rules.within[1][from].exceeds(&s.occupied) {
		return true
	}
	var w walk
	s.startWalk(&w, from, steps)
	for taken := s.fewestSteps(steps); taken <= steps; taken++ {
		for sq := range w.after[taken].all() {
			if !s.occupied.has(sq) && w.leadsTo(sq, taken) {
				return true
			}
		}
	}
	return false
}

func (s *state) fewestSteps(steps int) int {
	if s.rules.exact {
		return steps
	}
	return 1
}

// path returns the numbers of the squares on a legal way to a square, without the
// start, or none if there is no way.
func (s *state) path(from, to square, steps int) []int {
	var w walk
	s.startWalk(&w, from, steps)
	for taken := s.fewestSteps(steps); taken <= steps; taken++ {
		if w.after[taken].has(to) && w.leadsTo(to, taken) {
			path := make([]int, taken)
			for i := range path {
				path[i] = w.trail[i+1].number()
			}
			return path
		}
	}
	return []int{}
}

// A walk finds paths that touch no square twice. Trying every path would take
// millions of steps, so it first finds where a piece could be after each step if it
// might cross its own trail, and then searches back from a square through those.
type walk struct {
	from      place
	diagonals bool
	open      region
	after     [maxSteps + 1]region
	trail     [maxSteps + 1]square
}

func (s *state) startWalk(w *walk, from square, steps int) {
	w.from, w.diagonals, w.open = s.rules.places[from], s.rules.diagonals, s.openSquares(from)
	w.after[1] = s.rules.within[1][from]
	for taken := 2; taken <= steps; taken++ {
		w.after[taken] = w.after[taken-1]
		w.after[taken].step(&w.open, &s.rules.grid, w.diagonals)
		w.after[taken].remove(from)
	}
}

// compass lists the directions in turning order.
var compass = [8][2]int{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}

// leadsTo reports whether a path ends on a square after exactly some steps, and
// leaves that path in the trail. The square must be in after[taken].
func (w *walk) leadsTo(sq square, taken int) bool {
	w.trail[taken] = sq
	if taken == 1 {
		return true
	}
	wasOpen := w.open.has(sq)
	w.open.remove(sq)
	found := false
	// Heading for the start first gives the path that a person would draw.
	heading := slices.Index(compass[:], [2]int{cmp.Compare(int(w.from.file), sq.file()), cmp.Compare(int(w.from.rank), sq.rank())})
	for _, turn := range [...]int{0, 1, 7, 2, 6, 3, 5, 4} {
		way := compass[(heading+turn)%len(compass)]
		file, rank := sq.file()+way[0], sq.rank()+way[1]
		if min(file, rank) < 0 || max(file, rank) >= maxBoardSize || !w.diagonals && way[0]*way[1] != 0 {
			continue
		}
		if before := squareAt(file, rank); w.after[taken-1].has(before) && w.open.has(before) && w.leadsTo(before, taken-1) {
			found = true
			break
		}
	}
	if wasOpen {
		w.open.add(sq)
	}
	return found
}

// reaches reports whether a piece with some extra steps has a path to a square of the grid.
func (s *state) reaches(p piece, sq square, extra int) bool {
	steps := int(p.value) + extra
	return !sq.isSlot() && s.rules.distance(p.at, sq) <= steps && len(s.path(p.at, sq, steps)) > 0
}

// distanceTo returns the steps from a square to a side's nearest piece.
func (s *state) distanceTo(d *side, sq square) int {
	nearest, away := uint8(2*maxBoardSize), &s.rules.between[sq]
	for _, p := range d.inPlay() {
		nearest = min(nearest, away[p.at])
	}
	return int(nearest)
}
