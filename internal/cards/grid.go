package cards

import (
	"fmt"

	"lusory.example/internal/cards/canvas"
)

const (
	pageMargin = 5.0 // most printers leave 4 mm
	foldGap    = 3.0 // on each side of the fold, so that the fold is cut away
	tokenGap   = 2.0 // between round or hexagonal pieces

	// Cut marks lie this near the cards, so that on Letter paper they stay 4 mm clear of the edge.
	markGap, markLength, markWidth = 0.7, 3.0, 0.15
)

// A grid is the places of cards of one size on a page. The page is always upright, and
// the cards lie on their sides if more fit so. Then a back is always its face's mirror
// image about the page's middle, whether the page is flipped or folded.
type grid struct {
	size         Size
	paper        canvas.Rect
	area         canvas.Rect // of all the faces
	cell         canvas.Rect // only its size: a card with its bleed, as it lies on the page
	across, down int
	turned       bool
}

func newGrid(size Size, bounds, paper canvas.Rect, fold bool) (grid, error) {
	room, gap := paper.Inset(pageMargin, pageMargin), 0.0
	if fold {
		room.W = room.W/2 - foldGap
	}
	if size.Shape != Rectangle {
		gap = tokenGap
	}
	var best grid
	for _, turned := range []bool{false, true} {
		g := grid{size: size, paper: paper, cell: canvas.Rect{W: bounds.W + gap, H: bounds.H + gap}, turned: turned}
		if turned {
			g.cell.W, g.cell.H = g.cell.H, g.cell.W
		}
		if g.across, g.down = int(room.W/g.cell.W), int(room.H/g.cell.H); g.across*g.down > best.across*best.down {
			best = g
		}
	}
	if best.across == 0 {
		return best, fmt.Errorf("a card of %.0f × %.0f mm does not fit the %.0f × %.0f mm that the page has for it: choose a larger --paper", bounds.W, bounds.H, room.W, room.H)
	}
	if best.area = room.Centred(float64(best.across)*best.cell.W, float64(best.down)*best.cell.H); fold {
		best.area.X = room.X + room.W - best.area.W
	}
	return best, nil
}

// matrix puts a card's face or back into a slot.
func (g grid) matrix(slot int, back bool) canvas.Matrix {
	x, y := g.area.X+(float64(slot%g.across)+0.5)*g.cell.W, g.area.Y+(float64(slot/g.across)+0.5)*g.cell.H
	turn := -1.0
	if back {
		x, turn = g.paper.W-x, 1
	}
	m := canvas.Matrix{1, 0, 0, 1, x, y}
	if g.turned {
		m = canvas.Matrix{0, turn, -turn, 0, x, y}
	}
	return m.Mul(canvas.Matrix{1, 0, 0, 1, -g.size.Width / 2, -g.size.Height / 2})
}

// marks returns the guides for cutting out some slots: marks in the margin for a knife
// and ruler, and a thin line around each card for scissors. A rectangle with bleed has no
// such line, since a crooked cut would show it.
func (g grid) marks(slots int, bleed float64) []canvas.Item {
	var lines, ticks canvas.Path
	edge := canvas.Ring(g.size.outline(-markWidth/2, 0), g.size.outline(markWidth/2, 0))
	used := g.area
	used.W, used.H = float64(min(slots, g.across))*g.cell.W, float64((slots+g.across-1)/g.across)*g.cell.H
	for slot := range slots {
		m := g.matrix(slot, false)
		if bleed == 0 || g.size.Shape != Rectangle {
			lines = append(lines, edge.Transform(m)...)
		}
		if g.size.Shape != Rectangle {
			continue
		}
		trim := g.size.rect().Path().Transform(m).Bounds()
		for _, side := range []float64{0, 1} {
			for _, end := range []float64{0, 1} {
				outside := func(from, length float64) float64 {
					return from - markGap - markLength + end*(length+2*markGap+markLength)
				}
				if slot < g.across {
					ticks = append(ticks, canvas.Rect{X: trim.X + side*trim.W - markWidth/2, Y: outside(used.Y, used.H), W: markWidth, H: markLength}.Path()...)
				}
				if slot%g.across == 0 {
					ticks = append(ticks, canvas.Rect{X: outside(used.X, used.W), Y: trim.Y + side*trim.H - markWidth/2, W: markLength, H: markWidth}.Path()...)
				}
			}
		}
	}
	var items []canvas.Item
	for _, fill := range []canvas.Fill{{Path: lines, Colour: rgb(0xc8c4be)}, {Path: ticks, Colour: rgb(0)}} {
		if len(fill.Path) > 0 {
			items = append(items, fill)
		}
	}
	return items
}

func (g grid) foldLine() canvas.Item {
	const dash = 3.0
	var dashes canvas.Path
	for y := pageMargin; y+dash < g.paper.H-pageMargin; y += 2 * dash {
		dashes = append(dashes, canvas.Rect{X: (g.paper.W - markWidth) / 2, Y: y, W: markWidth, H: dash}.Path()...)
	}
	return canvas.Fill{Path: dashes, Colour: faded}
}
