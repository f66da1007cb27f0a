package canvas

import (
	"image"
	"image/draw"
	"math"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/vector"
)

// A Masker turns paths into coverage masks, and reuses its memory from one to the next.
type Masker struct{ raster vector.Rasterizer }

// Mask returns the coverage of a path in pixels, over as much of an area as it touches.
func (m *Masker) Mask(p Path, within image.Rectangle) *image.Alpha { return m.mask(p, within, true) }

// MaskEdges is Mask for loose edges that only together enclose an area, as a stroker gives them.
func (m *Masker) MaskEdges(p Path, within image.Rectangle) *image.Alpha {
	return m.mask(p, within, false)
}

func (m *Masker) mask(p Path, within image.Rectangle, closing bool) *image.Alpha {
	b := p.Bounds()
	box := image.Rect(int(math.Floor(b.X)), int(math.Floor(b.Y)), int(math.Ceil(b.X+b.W)), int(math.Ceil(b.Y+b.H))).Intersect(within)
	mask := image.NewAlpha(box)
	if box.Empty() {
		return mask
	}
	z := &m.raster
	// Up to this width the rasterizer counts in fixed point, which overflows on an edge
	// that reaches far outside.
	const fixedPointLimit = 512
	width := box.Dx()
	if b.W > fixedPointLimit || b.H > fixedPointLimit {
		width = max(width, fixedPointLimit+1)
	}
	z.Reset(width, box.Dy())
	z.DrawOp = draw.Src
	x := func(p Point) float32 { return float32(p.X - float64(box.Min.X)) }
	y := func(p Point) float32 { return float32(p.Y - float64(box.Min.Y)) }
	for _, s := range p {
		switch a, b, c := s.P[0], s.P[1], s.P[2]; s.Op {
		case Move:
			if closing {
				z.ClosePath()
			}
			z.MoveTo(x(a), y(a))
		case Straight:
			z.LineTo(x(a), y(a))
		case Quad:
			z.QuadTo(x(a), y(a), x(b), y(b))
		case Cubic:
			z.CubeTo(x(a), y(a), x(b), y(b), x(c), y(c))
		}
	}
	if closing {
		z.ClosePath()
	}
	if width > box.Dx() {
		mask.Pix, mask.Stride = make([]uint8, width*box.Dy()), width
	}
	whole := &image.Alpha{Pix: mask.Pix, Stride: width, Rect: z.Bounds()}
	z.Draw(whole, whole.Rect, image.Opaque, image.Point{})
	return mask
}

// Pixels draws the drawing into an image of a size, which is clear outside its clip.
func (d *Drawing) Pixels(width, height int) (*image.RGBA, error) {
	sx, sy := float64(width)/d.Bounds.W, float64(height)/d.Bounds.H
	toPixels := Matrix{sx, 0, 0, sy, -d.Bounds.X * sx, -d.Bounds.Y * sy}
	page := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
	var masker Masker
	paint := func(path Path, m Matrix, from image.Image) {
		mask := masker.Mask(path.Transform(m), page.Rect)
		draw.DrawMask(page, mask.Rect, from, mask.Rect.Min, mask, mask.Rect.Min, draw.Over)
	}
	for _, item := range d.Items {
		switch item := item.(type) {
		case Fill:
			paint(item.Path, toPixels, image.NewUniform(item.Colour))
		case Line:
			for _, g := range item.Glyphs {
				paint(g.Outline, toPixels.Mul(Matrix{item.Size, 0, 0, item.Size, g.X, item.Y}), image.NewUniform(g.Colour))
			}
		case Picture:
			scaled, err := item.scaled(toPixels, page.Rect)
			if err != nil {
				return nil, err
			}
			if item.Clip == nil {
				item.Clip = item.Rect.Path()
			}
			paint(item.Clip, toPixels, scaled)
		}
	}
	mask := masker.Mask(d.Clip.Transform(toPixels), page.Rect)
	clipped := image.NewRGBA(page.Rect)
	draw.DrawMask(clipped, mask.Rect, page, mask.Rect.Min, mask, mask.Rect.Min, draw.Src)
	return clipped, nil
}

// scaled returns the part of the picture that lies on a page, in the page's pixels.
func (p Picture) scaled(toPixels Matrix, page image.Rectangle) (*image.RGBA, error) {
	r := p.Rect.Path().Transform(toPixels).Bounds()
	source, err := p.Image.Pixels(int(math.Ceil(r.W)), int(math.Ceil(r.H)))
	if err != nil {
		return nil, err
	}
	scaled := image.NewRGBA(image.Rect(int(r.X), int(r.Y), int(r.X+r.W)+1, int(r.Y+r.H)+1).Intersect(page))
	size := source.Rect.Size()
	// The source has at most twice the pixels each way, so the quick filter is good enough.
	xdraw.ApproxBiLinear.Transform(scaled, f64.Aff3{r.W / float64(size.X), 0, r.X, 0, r.H / float64(size.Y), r.Y}, source, source.Rect, draw.Src, nil)
	return scaled, nil
}
