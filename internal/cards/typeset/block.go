package typeset

import (
	"iter"
	"slices"
	"strings"

	"github.com/go-text/typesetting/bidi"

	"lusory.example/internal/cards/canvas"
)

const (
	leading  = 1.22
	baseline = 0.96 // below the top of a line, so that capitals stand in its middle
)

// A Block is paragraphs, one under the other.
type Block []*Paragraph

// A Measure is what a block needs at one size.
type Measure struct {
	Width, Height float64
	Lines         int
	brokenWord    bool
}

// Measure breaks the block into lines of a width.
func (b Block) Measure(width, size float64) (m Measure) {
	for i, p := range b {
		if i > 0 {
			m.Height += p.Gap * size
		}
		for line, broken := range p.lines(width / (size * p.Scale)) {
			m.Width = max(m.Width, advance(line)*size*p.Scale)
			m.Height, m.Lines, m.brokenWord = m.Height+leading*size*p.Scale, m.Lines+1, m.brokenWord || broken
		}
	}
	return m
}

// Fit returns the largest size, up to a limit, at which the block fits a box. It gives up
// half of that limit to keep every word whole.
func (b Block) Fit(box canvas.Rect, largest float64) float64 {
	const step, smallest = 0.95, 0.005
	size := largest
	for ; size > smallest; size *= step {
		m := b.Measure(box.W, size)
		if m.Height <= box.H && m.Width <= box.W+1e-9 && (!m.brokenWord || size < largest/2) {
			break
		}
		if m.Height > 4*box.H {
			size *= 0.7
		}
	}
	return size
}

// Draw sets the block in the middle of a box's height. Lines are centred, or else start
// at the side where their script does.
func (b Block) Draw(d *canvas.Drawing, box canvas.Rect, size float64, centred bool) {
	y := box.Y + (box.H-b.Measure(box.W, size).Height)/2
	for i, p := range b {
		if i > 0 {
			y += p.Gap * size
		}
		size := size * p.Scale
		for clusters := range p.lines(box.W / size) {
			line := canvas.Line{X: box.X, Y: y + baseline*size, Width: advance(clusters) * size, Size: size}
			if centred {
				line.X += (box.W - line.Width) / 2
			} else if p.rtl {
				line.X += box.W - line.Width
			}
			if y += leading * size; len(clusters) > 0 {
				drawLine(d, line, clusters)
			}
		}
	}
}

func drawLine(d *canvas.Drawing, line canvas.Line, clusters []cluster) {
	var text strings.Builder
	for _, c := range clusters {
		text.WriteString(c.glyph.Text)
	}
	line.Text, line.Bold, line.Italic = text.String(), clusters[0].style.Bold || clusters[0].style.Title, clusters[0].style.Italic
	line.Glyphs = make([]canvas.Placed, len(clusters))
	x := line.X
	for i, c := range visualOrder(clusters) {
		line.Glyphs[i] = canvas.Placed{Glyph: &c.glyph, X: x, Colour: c.style.Colour}
		d.Place(c.items, x, line.Y, line.Size)
		x += c.advance * line.Size
	}
	d.Items = append(d.Items, line)
}

// visualOrder puts a line from left to right, by rule L2 of Unicode's bidirectional algorithm.
func visualOrder(line []cluster) []cluster {
	var highest bidi.Level
	for _, c := range line {
		highest = max(highest, c.level)
	}
	if highest > 0 {
		line = slices.Clone(line)
	}
	for level := highest; level > 0; level-- {
		for start := 0; start < len(line); start++ {
			end := start
			for end < len(line) && line[end].level >= level {
				end++
			}
			slices.Reverse(line[start:end])
			start = end
		}
	}
	return line
}

// lines yields the lines that fit a width in ems, and whether each ends inside a word.
// An empty paragraph is one empty line.
func (p *Paragraph) lines(width float64) iter.Seq2[[]cluster, bool] {
	return func(yield func([]cluster, bool) bool) {
		for rest := p.clusters; ; {
			end, lastBreak, used := 0, 0, 0.0
			for ; end < len(rest); end++ {
				if rest[end].mayBreak {
					lastBreak = end
				}
				if used += rest[end].advance; used > width && !rest[end].space && end > 0 {
					break
				}
			}
			broken := end < len(rest) && lastBreak == 0
			if end < len(rest) && !broken {
				end = lastBreak
			}
			line := rest[:end]
			for len(line) > 0 && line[len(line)-1].space {
				line = line[:len(line)-1]
			}
			if rest = rest[end:]; !yield(line, broken) || len(rest) == 0 {
				return
			}
		}
	}
}

func advance(line []cluster) (total float64) {
	for _, c := range line {
		total += c.advance
	}
	return total
}
