package canvas

import (
	"math"
	"strconv"
	"strings"
)

// A NumberReader reads the numbers of an SVG attribute, which need no separators: "1-2.5.5".
type NumberReader struct{ Rest string }

func (r *NumberReader) skip() { r.Rest = strings.TrimLeft(r.Rest, " ,\t\r\n") }

// Next returns the next number, if the rest starts with one.
func (r *NumberReader) Next() (float64, bool) {
	r.skip()
	s, end := r.Rest, 0
	accept := func(set string) bool {
		if end < len(s) && strings.IndexByte(set, s[end]) >= 0 {
			end++
			return true
		}
		return false
	}
	digits := func() (some bool) {
		for accept("0123456789") {
			some = true
		}
		return some
	}
	accept("+-")
	if digits(); accept(".") {
		digits()
	}
	if mantissa := end; accept("eE") {
		if accept("+-"); !digits() {
			end = mantissa // a unit, such as em
		}
	}
	n, err := strconv.ParseFloat(s[:end], 64)
	if err != nil {
		return 0, false
	}
	r.Rest = s[end:]
	return n, true
}

// All returns the numbers up to the first thing that is none.
func (r *NumberReader) All() (numbers []float64) {
	for n, ok := r.Next(); ok; n, ok = r.Next() {
		numbers = append(numbers, n)
	}
	return numbers
}

// arguments reads those of one path command. An arc's two flags are single digits.
func (r *NumberReader) arguments(command byte) (args [7]float64, ok bool) {
	at := strings.IndexByte("zhvmltqsca", command)
	if at < 0 {
		return args, false
	}
	for i := range [...]int{0, 1, 1, 2, 2, 2, 4, 4, 6, 7}[at] {
		if r.skip(); command == 'a' && (i == 3 || i == 4) && r.Rest != "" {
			args[i], r.Rest = float64(r.Rest[0]-'0'), r.Rest[1:]
		} else if args[i], ok = r.Next(); !ok {
			return args, false
		}
	}
	return args, true
}

// ParsePath reads SVG path data. As a browser does, it keeps what comes before a mistake.
func ParsePath(data string) (p Path) {
	r := NumberReader{data}
	var letter, last byte
	var at, start, control Point
	for r.skip(); r.Rest != ""; r.skip() {
		if c := r.Rest[0]; c >= 'A' {
			letter, r.Rest = c, r.Rest[1:]
		} else if last == 'z' {
			break
		}
		command := letter | 0x20 // in lower case
		args, ok := r.arguments(command)
		if !ok || len(p) == 0 && command != 'm' {
			break
		}
		var origin Point
		if letter == command {
			origin = at
		}
		point := func(i int) Point { return Point{origin.X + args[i], origin.Y + args[i+1]} }
		mirrored := at
		if command == 's' && (last == 'c' || last == 's') || command == 't' && (last == 'q' || last == 't') {
			mirrored = Point{2*at.X - control.X, 2*at.Y - control.Y}
		}
		if last == 'z' && command != 'm' {
			p.Add(Move, at)
		}
		switch last = command; command {
		case 'm':
			at, start = point(0), point(0)
			p.Add(Move, at)
			letter-- // further points are lines, and L stands before M
		case 'l':
			at = point(0)
			p.Add(Straight, at)
		case 'h':
			at.X = origin.X + args[0]
			p.Add(Straight, at)
		case 'v':
			at.Y = origin.Y + args[0]
			p.Add(Straight, at)
		case 'q':
			control, at = point(0), point(2)
			p.Add(Quad, control, at)
		case 't':
			control, at = mirrored, point(0)
			p.Add(Quad, control, at)
		case 'c':
			control, at = point(2), point(4)
			p.Add(Cubic, point(0), control, at)
		case 's':
			control, at = point(0), point(2)
			p.Add(Cubic, mirrored, control, at)
		case 'a':
			p.arc(at, point(5), math.Abs(args[0]), math.Abs(args[1]), args[2]*math.Pi/180, args[3] != 0, args[4] != 0)
			at = point(5)
		case 'z':
			at = start
			p.Add(Close)
		}
	}
	return p
}

// arc adds part of an ellipse as cubics. It works in the space where the ellipse is the unit circle.
func (p *Path) arc(from, to Point, rx, ry, tilt float64, large, clockwise bool) {
	if rx == 0 || ry == 0 || from == to {
		p.Add(Straight, to)
		return
	}
	sin, cos := math.Sincos(tilt)
	toPage := Matrix{rx * cos, rx * sin, -ry * sin, ry * cos, (from.X + to.X) / 2, (from.Y + to.Y) / 2}
	end := toPage.Inverse().Apply(to) // the start lies opposite
	half := math.Hypot(end.X, end.Y)
	if half > 1 { // the radii are too small, and grow
		toPage, end, half = toPage.Mul(Matrix{half, 0, 0, half, 0, 0}), Point{end.X / half, end.Y / half}, 1
	}
	side, sweep := math.Sqrt(1-half*half)/half, 2*math.Asin(half)
	if large == clockwise {
		side = -side
	}
	if large {
		sweep = 2*math.Pi - sweep
	}
	if !clockwise {
		sweep = -sweep
	}
	centre := Point{-end.Y * side, end.X * side}
	const pieces = 4
	angle, step := math.Atan2(-end.Y-centre.Y, -end.X-centre.X), sweep/pieces
	handle := 4 * math.Tan(step/4) / 3
	on := func(angle, along float64) Point {
		sin, cos := math.Sincos(angle)
		return toPage.Apply(Point{centre.X + cos - along*sin, centre.Y + sin + along*cos})
	}
	for range pieces {
		p.Add(Cubic, on(angle, handle), on(angle+step, -handle), on(angle+step, 0))
		angle += step
	}
}
