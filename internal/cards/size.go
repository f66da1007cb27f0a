package cards

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"lusory.example/internal/cards/canvas"
)

// A Shape is the outline of a card.
type Shape uint8

// The shapes. A hexagon has a corner at its top.
const (
	Rectangle Shape = iota
	Round
	Hexagon
)

// A Size is a card's shape, and the rectangle around it in millimetres.
type Size struct {
	Shape         Shape
	Width, Height float64
}

var sizes = map[string]string{
	"poker": "63x88", "bridge": "57x89", "mini": "44x63", "tarot": "70x120", "square": "70x70",
	"round": "round 25", "token": "round 25", "round token": "round 25", "hex": "hex 50",
}

var sizePattern = regexp.MustCompile(`^(?:(round|hex|square) ?(\d+(?:\.\d+)?)|(\d+(?:\.\d+)?) ?(?:mm)? ?[x×] ?(\d+(?:\.\d+)?)) ?(mm|in)?$`)

// ParseSize reads a size: a name such as poker, millimetres such as 60x90, or a shape and
// its width such as "round 30". Any may end in "landscape".
func ParseSize(text string) (Size, error) {
	const least, most = 10, 280
	name, landscape := strings.CutSuffix(strings.Join(strings.Fields(strings.ToLower(text)), " "), " landscape")
	match := sizePattern.FindStringSubmatch(cmp.Or(sizes[name], name))
	if match == nil {
		return Size{}, fmt.Errorf("unknown size %.40q: write poker, bridge, mini, tarot, square, hex or round, or millimetres such as 60x90 or round 30", text)
	}
	var size Size
	size.Width, _ = strconv.ParseFloat(cmp.Or(match[2], match[3]), 64) // the pattern leaves only numbers
	size.Height, _ = strconv.ParseFloat(cmp.Or(match[2], match[4]), 64)
	if match[5] == "in" {
		size.Width, size.Height = size.Width*canvas.MillimetresPerInch, size.Height*canvas.MillimetresPerInch
	}
	switch {
	case match[1] == "round":
		size.Shape = Round
	case match[1] == "hex":
		size.Shape, size.Height = Hexagon, size.Width*2/math.Sqrt(3)
	case landscape:
		size.Width, size.Height = max(size.Width, size.Height), min(size.Width, size.Height)
	}
	if min(size.Width, size.Height) < least || max(size.Width, size.Height) > most {
		return Size{}, fmt.Errorf("size %.40q: each side must be %d to %d mm", text, least, most)
	}
	return size, nil
}

func (s Size) rect() canvas.Rect { return canvas.Rect{W: s.Width, H: s.Height} }

// outline returns the card's edge, moved inwards. Only a rectangle's corners are rounded.
func (s Size) outline(inset, radius float64) canvas.Path {
	r := s.rect().Inset(inset, inset)
	switch s.Shape {
	case Round:
		return r.Rounded(r.W / 2)
	case Hexagon:
		var corners [6]canvas.Point
		for i := range corners {
			sin, cos := math.Sincos(float64(i) * math.Pi / 3)
			corners[i] = canvas.Point{X: s.Width/2 + sin*r.W/math.Sqrt(3), Y: s.Height/2 - cos*r.W/math.Sqrt(3)}
		}
		return canvas.Polygon(corners[:]...)
	}
	return r.Rounded(radius)
}

// safeBox returns a rectangle for words that lies inside the card's shape, within a rim.
func (s Size) safeBox(rim float64) canvas.Rect {
	inner := s.Width - 2*rim
	switch s.Shape {
	case Round:
		return s.rect().Centred(0.72*inner, 0.72*inner)
	case Hexagon:
		return s.rect().Centred(0.8*inner, 0.72*inner)
	}
	return s.rect().Inset(1.6*rim, 1.6*rim)
}

func (s Size) rim() float64 { return max(1.2, 0.055*min(s.Width, s.Height)) }
