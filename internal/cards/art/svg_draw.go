package art

import (
	"cmp"
	"errors"
	"image"
	"image/draw"
	"maps"
	"math"

	"lusory.example/internal/cards/canvas"
)

// maxWork bounds the drawing of one SVG, counted in pixels touched. It is a few seconds.
const maxWork = 600_000_000

var errTooComplex = errors.New("drawing it is over the limit of work: simplify it, or save it as PNG")

type painter struct {
	*document
	page          *image.RGBA
	masker        canvas.Masker
	work, visited int
}

// A state is what an element inherits.
type state struct {
	matrix  canvas.Matrix
	style   map[string]string
	opacity float64
	clip    *image.Alpha // nil for none
	depth   int
}

func drawSVG(file []byte, width, height int) (pixels *image.RGBA, err error) {
	doc, err := parseSVG(file)
	if err != nil {
		return nil, err
	}
	defer func() {
		// The limit of work ends the drawing from inside the stroker, which may panic too.
		if cause := recover(); cause != nil {
			pixels, err = nil, errTooComplex
		}
	}()
	const longestSide = 3000
	scale := min(1, longestSide/float64(max(width, height, 1)))
	width, height = max(1, int(scale*float64(width))), max(1, int(scale*float64(height)))
	p := &painter{document: doc, page: image.NewRGBA(image.Rect(0, 0, width, height))}
	sx, sy := float64(width)/doc.box.W, float64(height)/doc.box.H
	p.draw(doc.root, state{matrix: canvas.Matrix{sx, 0, 0, sy, -doc.box.X * sx, -doc.box.Y * sy}, style: map[string]string{}, opacity: 1}, false)
	return p.page, nil
}

func (p *painter) spend(work float64) {
	if !(work <= float64(maxWork-p.work)) { // also for NaN
		panic(errTooComplex)
	}
	p.work += int(work)
}

// enter returns the state inside an element.
func (p *painter) enter(n *node, s state) state {
	if p.visited++; p.visited > 2*maxElements || s.depth > maxDepth {
		panic(errTooComplex)
	}
	s.depth++
	s.style = maps.Clone(s.style)
	for _, name := range properties {
		if value := n.attrs[name]; value != "" && value != "inherit" && (name != "fill" && name != "stroke" || isPaint(value)) {
			s.style[name] = value
		}
	}
	text := len(n.attrs["d"]) + len(n.attrs["points"]) + len(n.attrs["transform"])
	for _, value := range s.style {
		text += len(value)
	}
	p.spend(20 * float64(text))
	s.matrix = s.matrix.Mul(parseTransform(n.attrs["transform"]))
	s.opacity *= length(n.attrs["opacity"], 1, 1)
	return s
}

// draw paints an element. A symbol shows only where it is used.
func (p *painter) draw(n *node, s state, used bool) {
	if s = p.enter(n, s); n.attrs["display"] == "none" {
		return
	}
	if clip := p.find(n.attrs["clip-path"]); clip != nil && clip.attrs["clipPathUnits"] != "objectBoundingBox" {
		s.clip = p.clipMask(clip, s)
	}
	switch n.tag {
	case "symbol", "svg":
		if n.tag == "symbol" && !used {
			return
		}
		if n != p.root && !used {
			s.matrix = s.matrix.Mul(p.viewport(n, n))
		}
		fallthrough
	case "g", "a", "switch":
		for _, child := range n.children {
			p.draw(child, s, false)
		}
	case "use":
		if target := p.find(n.attrs["href"]); target != nil {
			s.matrix = s.matrix.Mul(p.viewport(n, target))
			p.draw(target, s, true)
		}
	default:
		if path := p.outline(n); len(path) > 0 && s.style["visibility"] != "hidden" {
			p.shape(path, s)
		}
	}
}

// viewport fits the viewBox of some content, if it has one, into the place that an element gives.
func (p *painter) viewport(place, content *node) canvas.Matrix {
	r := canvas.Rect{
		X: length(place.attrs["x"], p.box.W, 0), Y: length(place.attrs["y"], p.box.H, 0),
		W: length(place.attrs["width"], p.box.W, p.box.W), H: length(place.attrs["height"], p.box.H, p.box.H),
	}
	p.spend(20 * float64(len(content.attrs["viewBox"])))
	box := viewBox(content, r)
	if content.attrs["viewBox"] == "" || box.W <= 0 || box.H <= 0 {
		return translation(r.X, r.Y)
	}
	r = r.Contain(box.W / box.H)
	return canvas.Matrix{r.W / box.W, 0, 0, r.H / box.H, r.X, r.Y}.Mul(translation(-box.X, -box.Y))
}

func (p *painter) clipMask(clip *node, s state) *image.Alpha {
	p.spend(4 * float64(p.page.Rect.Dx()*p.page.Rect.Dy()))
	union, outer := image.NewAlpha(p.page.Rect), s.clip
	s = p.enter(clip, s)
	for _, child := range clip.children {
		inner := p.enter(child, s)
		if target := p.find(child.attrs["href"]); child.tag == "use" && target != nil {
			inner.matrix = inner.matrix.Mul(p.viewport(child, target))
			child, inner = target, p.enter(target, inner)
		}
		combine(union, p.fillMask(p.outline(child).Transform(inner.matrix), inner.style["clip-rule"]), func(a, b int) int { return max(a, b) })
	}
	if outer != nil {
		combine(union, outer, multiply)
	}
	return union
}

func multiply(a, b int) int { return a * b / 255 }

// combine changes a mask wherever it overlaps another.
func combine(into, other *image.Alpha, by func(a, b int) int) {
	r := into.Rect.Intersect(other.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		from := other.Pix[other.PixOffset(r.Min.X, y):]
		to := into.Pix[into.PixOffset(r.Min.X, y):][:r.Dx()]
		for x := range to {
			to[x] = uint8(by(int(to[x]), int(from[x])))
		}
	}
}

// charge spends the work of rasterizing a path in pixels, before it is done.
func (p *painter) charge(path canvas.Path) {
	const farthest = 1e6 // beyond it, pixels no longer fit the rasterizer's numbers
	b := path.Bounds()
	if !(max(math.Abs(b.X), math.Abs(b.Y))+b.W+b.H < farthest) {
		panic(errTooComplex)
	}
	work := 2 * min(b.W, float64(max(p.page.Rect.Dx(), 513))) * min(b.H, float64(p.page.Rect.Dy()))
	var at canvas.Point
	for i := range path {
		for _, next := range path[i].Points() {
			if path[i].Op != canvas.Move {
				work += 20 + 4*(math.Abs(next.X-at.X)+math.Abs(next.Y-at.Y))
			}
			at = next
		}
	}
	p.spend(work)
}

func (p *painter) fillMask(path canvas.Path, rule string) *image.Alpha {
	p.charge(path)
	mask := p.masker.Mask(path, p.page.Rect)
	if rule != "evenodd" {
		return mask
	}
	// The rasterizer knows only the nonzero rule, so each subpath inverts what it covers.
	clear(mask.Pix)
	for start, end := 0, 1; start < len(path); end++ {
		if end == len(path) || path[end].Op == canvas.Move {
			p.charge(path[start:end])
			combine(mask, p.masker.Mask(path[start:end], p.page.Rect), func(a, b int) int { return a + b - 2*multiply(a, b) })
			start = end
		}
	}
	return mask
}

func (p *painter) shape(path canvas.Path, s state) {
	onPage := path.Transform(s.matrix)
	paint := func(mask *image.Alpha, source image.Image) {
		if s.clip != nil {
			combine(mask, s.clip, multiply)
		}
		if _, plain := source.(*image.Uniform); !plain {
			p.spend(8 * float64(len(mask.Pix)))
		}
		draw.DrawMask(p.page, mask.Rect, source, mask.Rect.Min, mask, mask.Rect.Min, draw.Over)
	}
	if source := p.paint(cmp.Or(s.style["fill"], "black"), s.style["fill-opacity"], path, s); source != nil {
		paint(p.fillMask(onPage, s.style["fill-rule"]), source)
	}
	if source := p.paint(s.style["stroke"], s.style["stroke-opacity"], path, s); source != nil {
		p.charge(onPage)
		edges := p.stroke(onPage, s)
		p.charge(edges)
		paint(p.masker.MaskEdges(edges, p.page.Rect), source)
	}
}
