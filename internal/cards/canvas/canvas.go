// Package canvas holds a drawing as a list of filled paths, pictures and lines of type,
// and writes it as PDF, SVG or pixels. All three draw the same glyph outlines, so they
// agree, and none needs a font. Measures are in millimetres, with y pointing down.
package canvas

import (
	"image"
	"image/color"
	"math"
)

// A Drawing is one side of a card.
type Drawing struct {
	Bounds Rect // with any bleed, which lies at negative coordinates
	Clip   Path // nothing outside it is drawn
	Items  []Item
}

// An Item is a [Fill], a [Picture] or a [Line].
type Item interface{ item() }

// A Fill is a path in one opaque colour. Where it winds back over itself, it has a hole.
type Fill struct {
	Path   Path
	Colour color.RGBA
}

// A Picture is an image stretched over a rectangle.
type Picture struct {
	Image Image
	Rect  Rect
	Clip  Path // may be nil
}

// A Line is glyphs of one size on a baseline.
type Line struct {
	Text         string // in reading order
	X, Y, Width  float64
	Size         float64
	Bold, Italic bool // of its first glyph
	Glyphs       []Placed
}

// A Placed is a glyph in a line.
type Placed struct {
	*Glyph
	X      float64
	Colour color.RGBA
}

// A Glyph is the shape of a letter with its marks, or of a ligature, at size 1. The
// writers store each once, and know it by its address.
type Glyph struct {
	Text    string
	Outline Path
	Advance float64
}

func (Fill) item()    {}
func (Picture) item() {}
func (Line) item()    {}

// An Image gives its content when a writer knows how many pixels it needs. Its methods
// may be called from several goroutines.
type Image interface {
	// Pixels returns the image at about a size or larger, if it has that many pixels.
	Pixels(width, height int) (*image.RGBA, error)
	// File returns the image's PNG or JPEG file if that can stand for it at a size, or nil.
	File(width, height int) ([]byte, error)
}

// Fill adds a filled path.
func (d *Drawing) Fill(path Path, colour color.RGBA) { d.Items = append(d.Items, Fill{path, colour}) }

// Place adds items that were made at size 1, at a point and a size.
func (d *Drawing) Place(items []Item, x, y, size float64) {
	m := Matrix{size, 0, 0, size, x, y}
	for _, item := range items {
		switch item := item.(type) {
		case Fill:
			d.Fill(item.Path.Transform(m), item.Colour)
		case Picture:
			r := item.Rect
			d.Items = append(d.Items, Picture{item.Image, Rect{x + r.X*size, y + r.Y*size, r.W * size, r.H * size}, item.Clip.Transform(m)})
		}
	}
}

// MillimetresPerInch converts a resolution.
const MillimetresPerInch = 25.4

// pixelSize returns the pixels that a picture needs at a resolution.
func (p Picture) pixelSize(dpi float64) (width, height int) {
	return int(math.Ceil(p.Rect.W * dpi / MillimetresPerInch)), int(math.Ceil(p.Rect.H * dpi / MillimetresPerInch))
}

// A Rect is a rectangle by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// Inset returns the rectangle with its sides moved inwards.
func (r Rect) Inset(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// CutTop removes a strip from the rectangle's top, and returns it.
func (r *Rect) CutTop(height float64) Rect {
	strip := Rect{r.X, r.Y, r.W, height}
	r.Y, r.H = r.Y+height, r.H-height
	return strip
}

// CutBottom removes a strip from the rectangle's bottom, and returns it.
func (r *Rect) CutBottom(height float64) Rect {
	r.H -= height
	return Rect{r.X, r.Y + r.H, r.W, height}
}

// CutLeft removes a strip from the rectangle's left, and returns it.
func (r *Rect) CutLeft(width float64) Rect {
	strip := Rect{r.X, r.Y, width, r.H}
	r.X, r.W = r.X+width, r.W-width
	return strip
}

// CutRight removes a strip from the rectangle's right, and returns it.
func (r *Rect) CutRight(width float64) Rect {
	r.W -= width
	return Rect{r.X + r.W, r.Y, width, r.H}
}

// Centred returns a rectangle of a size with the same centre.
func (r Rect) Centred(width, height float64) Rect { return r.Inset((r.W-width)/2, (r.H-height)/2) }

// Contain returns the largest centred rectangle inside, whose width is aspect times its height.
func (r Rect) Contain(aspect float64) Rect {
	return r.Centred(min(r.W, r.H*aspect), min(r.H, r.W/aspect))
}

// Cover returns the smallest such rectangle around.
func (r Rect) Cover(aspect float64) Rect {
	return r.Centred(max(r.W, r.H*aspect), max(r.H, r.W/aspect))
}
