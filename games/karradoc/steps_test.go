package karradoc

import (
	"fmt"
	"slices"
	"testing"

	"lusory.example/game"
)

type point struct{ file, rank int }

func (g *example) pointOf(sq square) point {
	file, rank := g.rules.at(sq)
	return point{file, rank}
}

// A plainBoard tries every path, straight from the rulebook.
type plainBoard struct {
	exact, diagonals, jumping bool
	size                      int
	taken                     [maxBoardSize][maxBoardSize]bool
}

func (b *plainBoard) mayStep(path []point, next point) bool {
	last := path[len(path)-1]
	files, ranks := max(next.file-last.file, last.file-next.file), max(next.rank-last.rank, last.rank-next.rank)
	return min(next.file, next.rank) >= 0 && max(next.file, next.rank) < b.size &&
		max(files, ranks) == 1 && (b.diagonals || files+ranks == 1) &&
		(len(path) == 1 || b.jumping || !b.taken[last.file][last.rank]) && !slices.Contains(path, next)
}

func (b *plainBoard) ends(path []point, steps int, found *region) {
	last := path[len(path)-1]
	if len(path) > 1 && (steps == 0 || !b.exact) {
		found.add(squareAt(last.file, last.rank))
	}
	for i := 0; i < 9 && steps > 0; i++ {
		if next := (point{last.file + i%3 - 1, last.rank + i/3 - 1}); b.mayStep(path, next) {
			b.ends(append(path, next), steps-1, found)
		}
	}
}

func TestReachIsThatOfEveryPath(t *testing.T) {
	for rule := range 16 {
		board := plainBoard{exact: rule&1 != 0, diagonals: rule&2 != 0, jumping: rule&4 != 0, size: []int{20, 11}[rule/8]}
		options := with{"steps": []string{"up-to", "exact"}[rule&1], "diagonals": board.diagonals, "jumping": board.jumping, "board_size": board.size}
		t.Run(fmt.Sprint(options), func(t *testing.T) {
			g, luck := start(t, options), game.NewLuck(uint64(rule))
			for range []int{150, 40}[rule/8] {
				compareReach(g, board, luck)
			}
		})
	}
}

func compareReach(g *example, board plainBoard, luck *game.Luck) {
	from := squareAt(luck.Intn(board.size), luck.Intn(board.size))
	switch luck.Intn(6) {
	case 0:
		from = firstSlot + square(luck.Intn(slotCount))
	case 1:
		from = squareAt(luck.Intn(2)*(board.size-1), luck.Intn(2)*(board.size-1))
	}
	crowding := luck.Intn(8)
	g.occupied = region{}
	for sq := range g.rules.grid.all() {
		if sq == from || luck.Intn(10) < crowding {
			g.occupied.add(sq)
			board.taken[sq.file()][sq.rank()] = true
		}
	}
	// An open board has too many long diagonal paths to try them all.
	steps := 1 + luck.Intn(9)
	if board.diagonals && (board.jumping || crowding < 4) {
		steps = 1 + luck.Intn(6)
	}

	var want region
	board.ends(append(make([]point, 0, maxSteps+1), g.pointOf(from)), steps, &want)
	if got := g.reach(from, steps); got != want {
		g.Fatalf("from %v in %d steps among %v: reach is %v, want %v",
			from, steps, slices.Collect(g.occupied.all()), slices.Collect(got.all()), slices.Collect(want.all()))
	}
	if got := g.canStep(from, steps); got != want.exceeds(&g.occupied) {
		g.Fatalf("from %v in %d steps: canStep is %v", from, steps, got)
	}
	for to := range want.all() {
		path := []point{g.pointOf(from)}
		for _, number := range g.path(from, to, steps) {
			next := g.pointOf(numbered(number))
			if !board.mayStep(path, next) {
				g.Fatalf("the path %v cannot go on to %v", path, next)
			}
			path = append(path, next)
		}
		if taken := len(path) - 1; path[taken] != g.pointOf(to) || taken > steps || board.exact && taken != steps {
			g.Fatalf("%v is no path to %v in %d steps", path, to, steps)
		}
	}
}
