package canvas

import (
	"math"
	"slices"
)

// A Point is a position.
type Point struct{ X, Y float64 }

// An Op is the kind of a segment.
type Op uint8

// The kinds of segment. Filling closes every subpath, so only a stroke needs Close.
const (
	Move Op = iota
	Straight
	Quad
	Cubic
	Close
)

// A Segment has its control points and then its end point.
type Segment struct {
	Op Op
	P  [3]Point
}

// Points returns the points that the segment uses.
func (s *Segment) Points() []Point { return s.P[:[...]int{1, 1, 2, 3, 0}[s.Op]] }

// A Path is an outline.
type Path []Segment

// Add appends a segment.
func (p *Path) Add(op Op, points ...Point) {
	s := Segment{Op: op}
	copy(s.P[:], points)
	*p = append(*p, s)
}

// A Matrix maps x, y to m[0]x + m[2]y + m[4], m[1]x + m[3]y + m[5], as in SVG and PDF.
type Matrix [6]float64

// Identity changes nothing.
var Identity = Matrix{1, 0, 0, 1, 0, 0}

// Apply maps a point.
func (m Matrix) Apply(p Point) Point {
	return Point{m[0]*p.X + m[2]*p.Y + m[4], m[1]*p.X + m[3]*p.Y + m[5]}
}

// Mul returns the matrix that applies inner, and then m.
func (m Matrix) Mul(inner Matrix) Matrix {
	return Matrix{
		m[0]*inner[0] + m[2]*inner[1], m[1]*inner[0] + m[3]*inner[1],
		m[0]*inner[2] + m[2]*inner[3], m[1]*inner[2] + m[3]*inner[3],
		m[0]*inner[4] + m[2]*inner[5] + m[4], m[1]*inner[4] + m[3]*inner[5] + m[5],
	}
}

// Inverse returns the matrix that undoes m.
func (m Matrix) Inverse() Matrix {
	d := m[0]*m[3] - m[1]*m[2]
	return Matrix{m[3] / d, -m[1] / d, -m[2] / d, m[0] / d, (m[2]*m[5] - m[3]*m[4]) / d, (m[1]*m[4] - m[0]*m[5]) / d}
}

// Transform returns a mapped copy of the path.
func (p Path) Transform(m Matrix) Path {
	mapped := slices.Clone(p)
	for i := range mapped {
		for j, point := range mapped[i].Points() {
			mapped[i].P[j] = m.Apply(point)
		}
	}
	return mapped
}

// Bounds returns the rectangle around the path's points, control points included.
func (p Path) Bounds() Rect {
	if len(p) == 0 {
		return Rect{}
	}
	low, high := p[0].P[0], p[0].P[0]
	for i := range p {
		for _, point := range p[i].Points() {
			low, high = Point{min(low.X, point.X), min(low.Y, point.Y)}, Point{max(high.X, point.X), max(high.Y, point.Y)}
		}
	}
	return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}

// Polygon returns the closed path through some points.
func Polygon(points ...Point) (p Path) {
	for i, point := range points {
		p.Add(Op(min(i, int(Straight))), point)
	}
	p.Add(Close)
	return p
}

// Path returns the rectangle's outline.
func (r Rect) Path() Path {
	return Polygon(Point{r.X, r.Y}, Point{r.X + r.W, r.Y}, Point{r.X + r.W, r.Y + r.H}, Point{r.X, r.Y + r.H})
}

// Rounded returns the rectangle's outline with round corners.
func (r Rect) Rounded(radius float64) Path {
	radius = min(radius, r.W/2, r.H/2)
	return r.Elliptic(radius, radius)
}

// Elliptic returns the rectangle's outline with corners that are quarters of an ellipse.
func (r Rect) Elliptic(rx, ry float64) (p Path) {
	if rx <= 0 || ry <= 0 {
		return r.Path()
	}
	k := 1 - 4*(math.Sqrt2-1)/3 // how far from the corner a control point lies
	left, top, right, bottom := r.X, r.Y, r.X+r.W, r.Y+r.H
	p.Add(Move, Point{left + rx, top})
	p.Add(Straight, Point{right - rx, top})
	p.Add(Cubic, Point{right - k*rx, top}, Point{right, top + k*ry}, Point{right, top + ry})
	p.Add(Straight, Point{right, bottom - ry})
	p.Add(Cubic, Point{right, bottom - k*ry}, Point{right - k*rx, bottom}, Point{right - rx, bottom})
	p.Add(Straight, Point{left + rx, bottom})
	p.Add(Cubic, Point{left + k*rx, bottom}, Point{left, bottom - k*ry}, Point{left, bottom - ry})
	p.Add(Straight, Point{left, top + ry})
	p.Add(Cubic, Point{left, top + k*ry}, Point{left + k*rx, top}, Point{left + rx, top})
	p.Add(Close)
	return p
}

// Ring returns what lies between two outlines that wind alike. The inner one must be
// symmetric from left to right, since it is mirrored to wind the other way.
func Ring(outer, inner Path) Path {
	box := inner.Bounds()
	return append(slices.Clip(outer), inner.Transform(Matrix{-1, 0, 0, 1, 2*box.X + box.W, 0})...)
}

// IsRing reports whether the path is two outlines around the same centre, as [Ring] makes.
func (p Path) IsRing() bool {
	outer, inner := p[:len(p)/2].Bounds(), p[len(p)/2:].Bounds()
	return len(p) > 1 && p[len(p)/2].Op == Move && math.Hypot(outer.X+outer.W/2-inner.X-inner.W/2, outer.Y+outer.H/2-inner.Y-inner.H/2) < 1e-6
}
