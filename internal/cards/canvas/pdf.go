package canvas

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/zlib"
	"fmt"
	"image/color"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf16"
)

// A PDF writes pages as they come, so its memory does not grow with their number.
//
// It is not a library's, because those take text and a TrueType file. Shaped Arabic or
// Devanagari, and the collections and CFF fonts that systems have, need glyphs instead.
// Here every glyph goes into a Type 3 font with its text, so a page can be searched.
type PDF struct {
	out     *bufio.Writer
	written int
	offsets []int // of each object, by its number less one
	pages   []int
	fonts   pdfFonts
	images  pdfImages
	err     error
}

// The objects that others refer to before they are written.
const (
	catalogObject = iota + 1
	pagesObject
	infoObject
)

// NewPDF starts a file. [PDF.Close] finishes it, and reports any error on the way.
func NewPDF(to io.Writer, title, author string) *PDF {
	p := &PDF{out: bufio.NewWriter(to), offsets: make([]int, infoObject)}
	p.write([]byte("%PDF-1.6\n%\xe2\xe3\xcf\xd3\n"))
	p.object(catalogObject, fmt.Sprintf("/Type /Catalog /Pages %d 0 R /ViewerPreferences <</PrintScaling /None>>", pagesObject), nil)
	p.object(infoObject, fmt.Sprintf("/Title <FEFF%s> /Author <FEFF%s> /Producer (Lusory)", utf16Hex(title), utf16Hex(author)), nil)
	return p
}

// Err returns the first error so far.
func (p *PDF) Err() error { return p.err }

func (p *PDF) write(data []byte) {
	n, err := p.out.Write(data)
	p.written, p.err = p.written+n, cmp.Or(p.err, err)
}

func (p *PDF) reserve() int {
	p.offsets = append(p.offsets, 0)
	return len(p.offsets)
}

// object writes a dictionary, and a stream after it unless that is nil.
func (p *PDF) object(id int, entries string, stream []byte) int {
	p.offsets[id-1] = p.written
	if stream == nil {
		p.write(fmt.Appendf(nil, "%d 0 obj\n<<%s>>\nendobj\n", id, entries))
		return id
	}
	p.write(fmt.Appendf(nil, "%d 0 obj\n<<%s /Length %d>>\nstream\n", id, entries, len(stream)))
	p.write(stream)
	p.write([]byte("\nendstream\nendobj\n"))
	return id
}

func (p *PDF) packedObject(entries string, content []byte) int {
	return p.object(p.reserve(), entries+" /Filter /FlateDecode", deflate(content))
}

var packers = sync.Pool{New: func() any {
	packer, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // it fails only for a wrong level
	return packer
}}

func deflate(content []byte) []byte {
	packer := packers.Get().(*zlib.Writer)
	defer packers.Put(packer)
	var packed bytes.Buffer
	packer.Reset(&packed)
	_, _ = packer.Write(content) // a buffer takes everything
	_ = packer.Close()
	return packed.Bytes()
}

// A Form is a drawing in a PDF, which pages can show any number of times.
type Form int

// Add stores a drawing.
func (p *PDF) Add(d *Drawing) Form {
	c := &content{pdf: p, fonts: map[int]bool{}, objects: map[int]bool{}}
	c.path(d.Clip, "W n")
	c.items(d.Items)
	b := d.Bounds
	return Form(p.packedObject(fmt.Sprintf("/Type /XObject /Subtype /Form /BBox [%s] %s", numbers(3, b.X, b.Y, b.X+b.W, b.Y+b.H), c.resources()), c.Bytes()))
}

// A Placement is a form on a page.
type Placement struct {
	Form   Form
	Matrix Matrix
}

// Page adds a page of a size, with some forms and then some items over them.
func (p *PDF) Page(width, height float64, forms []Placement, over []Item) {
	const points = 72 / MillimetresPerInch
	c := &content{pdf: p, fonts: map[int]bool{}, objects: map[int]bool{}}
	fmt.Fprintf(c, "%s cm\n", numbers(6, points, 0, 0, -points, 0, height*points))
	for _, placed := range forms {
		c.objects[int(placed.Form)] = true
		fmt.Fprintf(c, "q %s cm /X%d Do Q\n", numbers(3, placed.Matrix[:]...), placed.Form)
	}
	c.items(over)
	contents := p.packedObject("", c.Bytes())
	p.pages = append(p.pages, p.object(p.reserve(), fmt.Sprintf("/Type /Page /Parent %d 0 R /MediaBox [0 0 %.2f %.2f] /Contents %d 0 R %s",
		pagesObject, width*points, height*points, contents, c.resources()), nil))
}

// Close writes the fonts and the index.
func (p *PDF) Close() error {
	p.writeImages(0)
	p.writeFonts()
	var kids strings.Builder
	for _, page := range p.pages {
		fmt.Fprintf(&kids, "%d 0 R ", page)
	}
	p.object(pagesObject, fmt.Sprintf("/Type /Pages /Count %d /Kids [%s]", len(p.pages), &kids), nil)
	index := fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(p.offsets)+1)
	for _, offset := range p.offsets {
		index = fmt.Appendf(index, "%010d 00000 n \n", offset)
	}
	p.write(fmt.Appendf(index, "trailer\n<</Size %d /Root %d 0 R /Info %d 0 R>>\nstartxref\n%d\n%%%%EOF\n", len(p.offsets)+1, catalogObject, infoObject, p.written))
	return cmp.Or(p.err, p.out.Flush())
}

// A content is the drawing commands of a page, a form or a glyph.
type content struct {
	bytes.Buffer
	pdf            *PDF
	fonts, objects map[int]bool // that it uses
}

func (c *content) resources() string {
	list := func(prefix string, ids map[int]bool) (entries string) {
		for _, id := range slices.Sorted(maps.Keys(ids)) {
			entries += fmt.Sprintf("/%s%d %[2]d 0 R ", prefix, id)
		}
		return entries
	}
	return "/Resources <</Font <<" + list("F", c.fonts) + ">> /XObject <<" + list("X", c.objects) + ">>>>"
}

func (c *content) items(items []Item) {
	for _, item := range items {
		switch item := item.(type) {
		case Fill:
			c.colour(item.Colour)
			c.path(item.Path, "f")
		case Line:
			c.line(item)
		case Picture:
			id, r := c.pdf.image(item), item.Rect
			c.objects[id] = true
			if c.WriteString("q "); item.Clip != nil {
				c.path(item.Clip, "W n")
			}
			fmt.Fprintf(c, "%s cm /X%d Do Q\n", numbers(3, r.W, 0, 0, -r.H, r.X, r.Y+r.H), id)
		}
	}
}

func (c *content) colour(rgb color.RGBA) {
	c.WriteString(numbers(3, float64(rgb.R)/255, float64(rgb.G)/255, float64(rgb.B)/255) + " rg\n")
}

func (c *content) path(p Path, operator string) {
	var at Point
	for _, s := range p {
		if s.Op == Quad { // PDF has only cubics
			control, end := s.P[0], s.P[1]
			towards := func(p Point) Point { return Point{(p.X + 2*control.X) / 3, (p.Y + 2*control.Y) / 3} }
			s = Segment{Cubic, [3]Point{towards(at), towards(end), end}}
		}
		for _, at = range s.Points() {
			c.WriteString(number(at.X, 2) + " " + number(at.Y, 2) + " ")
		}
		c.WriteString("mlcch"[s.Op:s.Op+1] + " ")
	}
	c.WriteString(operator + "\n")
}

func numbers(decimals int, list ...float64) string {
	texts := make([]string, len(list))
	for i, n := range list {
		texts[i] = number(n, decimals)
	}
	return strings.Join(texts, " ")
}

func utf16Hex(text string) string {
	var digits []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		digits = fmt.Appendf(digits, "%04X", unit)
	}
	return string(digits)
}
