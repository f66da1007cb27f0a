package art

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"lusory.example/internal/cards/canvas"
)

// paint returns the colours of a fill or a stroke, or nil if it shows nothing.
func (p *painter) paint(value, opacity string, path canvas.Path, s state) image.Image {
	alpha := s.opacity * length(opacity, 1, 1)
	if strings.HasPrefix(value, "url(") {
		return p.gradient(p.find(value), alpha, path, s)
	}
	if strings.EqualFold(value, "currentColor") {
		value = cmp.Or(s.style["color"], "black")
	}
	if c, ok := ParseColour(value); ok {
		return image.NewUniform(faded(c, alpha))
	}
	return nil
}

// isPaint reports whether a fill or a stroke is valid. A browser ignores one that is not.
func isPaint(value string) bool {
	_, isColour := ParseColour(value)
	return isColour || strings.HasPrefix(value, "url(") || slices.Contains([]string{"none", "transparent", "currentcolor"}, strings.ToLower(value))
}

func faded(c color.NRGBA, alpha float64) color.NRGBA {
	c.A = uint8(float64(c.A) * max(0, min(1, alpha)))
	return c
}

// A gradient is an endless image.
type gradient struct {
	toUnit canvas.Matrix // from pixels to where it runs from x = 0 to 1, or from the origin to radius 1
	radial bool
	ramp   [256]color.RGBA64
}

func (*gradient) ColorModel() color.Model   { return color.RGBA64Model }
func (*gradient) Bounds() image.Rectangle   { return image.Rect(-1e9, -1e9, 1e9, 1e9) }
func (g *gradient) At(x, y int) color.Color { return g.RGBA64At(x, y) }

func (g *gradient) RGBA64At(x, y int) color.RGBA64 {
	at := g.toUnit.Apply(canvas.Point{X: float64(x) + 0.5, Y: float64(y) + 0.5})
	if g.radial {
		at.X = math.Sqrt(at.X*at.X + at.Y*at.Y)
	}
	if at.X < 1 {
		return g.ramp[int(255*max(0, at.X))]
	}
	return g.ramp[255]
}

func (p *painter) gradient(n *node, alpha float64, path canvas.Path, s state) image.Image {
	// A gradient takes what it lacks from the one that it refers to.
	var chain, stops []*node
	for next := n; next != nil && strings.HasSuffix(next.tag, "Gradient") && len(chain) < 8; next = p.find(next.attrs["href"]) {
		if chain = append(chain, next); len(stops) == 0 {
			stops = next.children[:min(len(next.children), 256)]
		}
	}
	if len(stops) == 0 {
		return nil
	}
	attr := func(name string) (value string) {
		for _, link := range chain {
			value = cmp.Or(value, link.attrs[name])
		}
		p.spend(20 * float64(len(value)))
		return value
	}
	m, whole := s.matrix, p.box
	if attr("gradientUnits") != "userSpaceOnUse" {
		b := path.Bounds()
		m, whole = m.Mul(canvas.Matrix{b.W, 0, 0, b.H, b.X, b.Y}), canvas.Rect{W: 1, H: 1}
	}
	x := func(name string, usual float64) float64 { return length(attr(name), whole.W, usual*whole.W) }
	y := func(name string, usual float64) float64 { return length(attr(name), whole.H, usual*whole.H) }
	g := &gradient{radial: n.tag == "radialGradient"}
	dx, dy := x("x2", 1)-x("x1", 0), y("y2", 0)-y("y1", 0)
	unit := canvas.Matrix{dx, dy, -dy, dx, x("x1", 0), y("y1", 0)}
	if g.radial {
		unit = canvas.Matrix{x("r", 0.5), 0, 0, x("r", 0.5), x("cx", 0.5), y("cy", 0.5)}
	}
	g.toUnit = m.Mul(parseTransform(attr("gradientTransform"))).Mul(unit).Inverse()
	var before color.NRGBA
	from := 0
	for i, stop := range stops {
		p.spend(float64(2000 + 20*(len(stop.attrs["stop-color"])+len(stop.attrs["offset"])+len(stop.attrs["stop-opacity"]))))
		c, _ := ParseColour(cmp.Or(stop.attrs["stop-color"], "black"))
		if c = faded(c, alpha*length(stop.attrs["stop-opacity"], 1, 1)); i == 0 {
			before = c
		}
		to := max(from, int(255*max(0, min(1, length(stop.attrs["offset"], 1, 0)))))
		for at := from; at < len(g.ramp); at++ {
			share := min(1, float64(at-from+1)/float64(to-from+1))
			mix := func(a, b uint8) uint8 { return uint8(float64(a) + share*(float64(b)-float64(a))) }
			g.ramp[at] = color.RGBA64Model.Convert(color.NRGBA{mix(before.R, c.R), mix(before.G, c.G), mix(before.B, c.B), mix(before.A, c.A)}).(color.RGBA64)
		}
		before, from = c, to
	}
	return g
}

// stroke returns the edges of a path's stroke, in pixels.
func (p *painter) stroke(path canvas.Path, s state) canvas.Path {
	scale := math.Sqrt(math.Abs(s.matrix[0]*s.matrix[3] - s.matrix[1]*s.matrix[2]))
	width := min(scale*length(s.style["stroke-width"], p.box.W, 1), 10_000)
	if !(width > 0) {
		return nil
	}
	dashes := (&canvas.NumberReader{Rest: s.style["stroke-dasharray"]}).All()
	for i := range dashes {
		dashes[i] = max(0.5, scale*dashes[i])
	}
	ends := map[string]rasterx.CapFunc{"round": rasterx.RoundCap, "square": rasterx.SquareCap}[s.style["stroke-linecap"]]
	join, known := map[string]rasterx.JoinMode{"round": rasterx.Round, "bevel": rasterx.Bevel}[s.style["stroke-linejoin"]]
	if !known {
		join = rasterx.Miter
	}
	edges := &edgeList{painter: p}
	stroker := rasterx.NewDasher(p.page.Rect.Dx(), p.page.Rect.Dy(), edges)
	stroker.SetStroke(fixed.Int26_6(64*width), fixed.Int26_6(64*min(100, length(s.style["stroke-miterlimit"], 1, 4))), ends, ends, rasterx.FlatGap, join, dashes, 0)
	for _, segment := range path {
		var at [3]fixed.Point26_6
		for i, point := range segment.Points() {
			at[i] = rasterx.ToFixedP(point.X, point.Y)
		}
		switch segment.Op {
		case canvas.Move:
			stroker.Stop(false)
			stroker.Start(at[0])
		case canvas.Straight:
			stroker.Line(at[0])
		case canvas.Quad:
			stroker.QuadBezier(at[0], at[1])
		case canvas.Cubic:
			stroker.CubeBezier(at[0], at[1], at[2])
		case canvas.Close:
			stroker.Stop(true)
		}
	}
	stroker.Stop(false)
	return edges.path
}

// An edgeList takes the place of the stroker's rasterizer, and only collects what it is given.
type edgeList struct {
	rasterx.Scanner
	painter *painter
	path    canvas.Path
}

func (e *edgeList) add(op canvas.Op, at fixed.Point26_6) {
	const mostEdges = 500_000
	if e.painter.spend(50); len(e.path) > mostEdges {
		panic(errTooComplex)
	}
	e.path.Add(op, canvas.Point{X: float64(at.X) / 64, Y: float64(at.Y) / 64})
}

func (e *edgeList) Start(at fixed.Point26_6) { e.add(canvas.Move, at) }
func (e *edgeList) Line(to fixed.Point26_6)  { e.add(canvas.Straight, to) }
func (*edgeList) SetBounds(int, int)         {}
func (*edgeList) SetWinding(bool)            {}
func (*edgeList) Clear()                     {}
