package canvas

import (
	"fmt"
	"math"
	"strings"
)

// pdfFonts gathers glyphs into Type 3 fonts, which hold 255 each.
type pdfFonts struct {
	codes map[*Glyph]glyphCode
	all   []pdfFont
}

type glyphCode struct{ font, code int } // the font is its object's number

type pdfFont struct {
	id     int
	glyphs []*Glyph // from code 1
}

func (p *PDF) code(g *Glyph) glyphCode {
	f := &p.fonts
	if code, known := f.codes[g]; known {
		return code
	}
	if f.codes == nil {
		f.codes = map[*Glyph]glyphCode{}
	}
	if len(f.all) == 0 || len(f.all[len(f.all)-1].glyphs) == 255 {
		f.all = append(f.all, pdfFont{id: p.reserve()})
	}
	last := &f.all[len(f.all)-1]
	last.glyphs = append(last.glyphs, g)
	f.codes[g] = glyphCode{last.id, len(last.glyphs)}
	return f.codes[g]
}

func (g *Glyph) width() float64 { return math.Round(g.Advance * glyphUnits) }

func (c *content) line(line Line) {
	const hexDigits = "0123456789ABCDEF"
	fmt.Fprintf(c, "BT 1 0 0 -1 %s Tm\n", numbers(3, line.X, line.Y))
	font, pen := 0, 0.0 // in glyph units from the line's start
	for i, g := range line.Glyphs {
		code := c.pdf.code(g.Glyph)
		if recoloured := i == 0 || g.Colour != line.Glyphs[i-1].Colour; recoloured || code.font != font {
			if i > 0 {
				c.WriteString(">] TJ\n")
			}
			font, c.fonts[code.font] = code.font, true
			c.colour(g.Colour)
			fmt.Fprintf(c, "/F%d %s Tf [<", font, number(line.Size, 4))
		}
		if back := math.Round(pen - (g.X-line.X)/line.Size*glyphUnits); math.Abs(back) > 2 {
			fmt.Fprintf(c, ">%.0f<", back)
			pen -= back
		}
		c.WriteByte(hexDigits[code.code>>4])
		c.WriteByte(hexDigits[code.code&15])
		pen += g.width()
	}
	c.WriteString(">] TJ ET\n")
}

func (p *PDF) writeFonts() {
	for _, font := range p.fonts.all {
		var names, procedures, widths, texts strings.Builder
		for i, g := range font.glyphs {
			outline := g.Outline.Transform(Matrix{glyphUnits, 0, 0, -glyphUnits, 0, 0})
			var c content
			b := outline.Bounds()
			fmt.Fprintf(&c, "%.0f 0 %s d1\n", g.width(), numbers(0, b.X-1, b.Y-1, b.X+b.W+1, b.Y+b.H+1))
			if len(outline) > 0 {
				c.path(outline, "f")
			}
			fmt.Fprintf(&names, "/g%d ", i+1)
			fmt.Fprintf(&procedures, "/g%d %d 0 R ", i+1, p.packedObject("", c.Bytes()))
			fmt.Fprintf(&widths, "%.0f ", g.width())
			fmt.Fprintf(&texts, "1 beginbfchar <%02X> <%s> endbfchar\n", i+1, utf16Hex(g.Text))
		}
		toUnicode := p.packedObject("", []byte("/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"+
			"/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def /CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"+
			"1 begincodespacerange <00> <FF> endcodespacerange\n"+texts.String()+"endcmap CMapName currentdict /CMap defineresource pop end end\n"))
		p.object(font.id, fmt.Sprintf("/Type /Font /Subtype /Type3 /FontBBox [-1000 -500 3000 1300] /FontMatrix [0.001 0 0 0.001 0 0] /Resources <<>> "+
			"/FirstChar 1 /LastChar %d /Widths [%s] /Encoding <</Type /Encoding /Differences [1 %s]>> /CharProcs <<%s>> /ToUnicode %d 0 R",
			len(font.glyphs), &widths, &names, &procedures, toUnicode), nil)
	}
}
