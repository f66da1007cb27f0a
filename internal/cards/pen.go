package cards

import (
	"cmp"
	"fmt"
	"image/color"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"lusory.example/internal/cards/art"
	"lusory.example/internal/cards/canvas"
	"lusory.example/internal/cards/typeset"
	"lusory.example/internal/english"
	"lusory.example/internal/sheet"
)

const (
	point    = canvas.MillimetresPerInch / 72
	readable = 6 * point

	// maxLetters bounds the work of one card. A poker card is unreadable long before.
	maxLetters = 8000
)

// A pen draws one side of one card.
type pen struct {
	*canvas.Drawing
	Finish
	set    *Set
	plan   *plan
	card   Card
	setter *typeset.Typesetter

	unit   float64    // a millimetre on a poker card, and less on a smaller one
	colour color.RGBA // the card's own
	accent color.RGBA // the same, dark enough for letters

	letters  int     // set so far
	smallest float64 // of the type that players must read
	missing  []rune
	warnings []string
	err      error
}

func newPen(s *Set, plan *plan, card Card, finish Finish) *pen {
	const pokerWidth, cornerRadius = 63, 3
	p := &pen{set: s, plan: plan, card: card, Finish: finish, smallest: readable}
	p.unit = min(plan.size.Width, plan.size.Height) / pokerWidth
	p.unit = min(p.unit*1.12, (p.unit+1)/2) // type grows and shrinks less than the card
	radius := 0.0
	if finish.Rounded && finish.Bleed == 0 {
		radius = cornerRadius * p.unit
	}
	clip := plan.size.outline(-finish.Bleed, radius)
	p.Drawing = &canvas.Drawing{Bounds: clip.Bounds(), Clip: clip}
	p.setColour(plan.colourOf(card.Row))
	return p
}

func (p *pen) setColour(c color.RGBA) { p.colour, p.accent = c, darkened(c) }

// frameLetters returns the colour of letters on the frame.
func (p *pen) frameLetters() color.RGBA {
	if p.InkSaving {
		return p.accent
	}
	return lettersOn(p.colour)
}

// tint returns the card's colour, thinned with white.
func (p *pen) tint(strength float64) color.RGBA { return mix(white, p.colour, strength) }

func (p *pen) warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); len(p.warnings) < 10 && !slices.Contains(p.warnings, warning) {
		p.warnings = append(p.warnings, warning)
	}
}

func (p *pen) allWarnings() []string {
	warnings := p.warnings
	if p.smallest < readable {
		warnings = append(warnings, fmt.Sprintf("its words fit only at %.1f points, which is hard to read", p.smallest/point))
	}
	if len(p.missing) > 0 {
		warnings = append(warnings, fmt.Sprintf("the fonts have no glyph for %.20q, so a box is printed in its place: add a font that has %U", string(p.missing), p.missing[0]))
	}
	return warnings
}

func (p *pen) cell(at place) string { return p.plan.cell(p.card.Row, at) }

var camelCase = regexp.MustCompile(`(\p{Ll}{2}\d*)(\p{Lu}\p{Ll})`)

// heading returns a column's heading as a label: "victory_points" becomes "Victory points".
func (p *pen) heading(column int) string {
	c := p.plan.sheet.Columns[column]
	if c.Unnamed {
		return ""
	}
	return english.Capital(camelCase.ReplaceAllString(strings.ReplaceAll(fmt.Sprintf("%.60s", c.Heading), "_", " "), "$1 $2"))
}

// limit returns as much of a text as the card has letters left for.
func (p *pen) limit(text string) string {
	left := max(0, maxLetters-p.letters)
	if p.letters += utf8.RuneCountInString(text); p.letters <= maxLetters || text == "" {
		return text
	}
	p.warn("its text is cut at the limit of %d characters", maxLetters)
	return fmt.Sprintf("%.*s", left, text)
}

func (p *pen) shape(spans ...typeset.Span) *typeset.Paragraph {
	paragraph := p.setter.Shape(spans...)
	for _, letter := range paragraph.Missing {
		if !slices.Contains(p.missing, letter) {
			p.missing = append(p.missing, letter)
		}
	}
	return paragraph
}

// plain shapes a line without markup.
func (p *pen) plain(text string, style typeset.Style) typeset.Block {
	return typeset.Block{p.shape(typeset.Span{Text: text, Style: style})}
}

// write sets a block centred in a box, as large as fits up to a size, and returns its size.
func (p *pen) write(block typeset.Block, box canvas.Rect, largest float64) float64 {
	size := block.Fit(box, largest)
	block.Draw(p.Drawing, box, size, true)
	return size
}

// mustRead records the size of type that matters in play. Type that was meant to be
// small, as on a token, is no cause for a warning.
func (p *pen) mustRead(size, meant float64) {
	if size < meant {
		p.smallest = min(p.smallest, size)
	}
}

// outlineOf draws a thin line just inside a rounded rectangle.
func (p *pen) outlineOf(r canvas.Rect, radius, width float64, colour color.RGBA) {
	p.Fill(canvas.Ring(r.Rounded(radius), r.Inset(width, width).Rounded(radius-width)), colour)
}

// picture opens the picture that a cell names, or returns nil.
func (p *pen) picture(cell string) *art.Image { return p.open(p.set.files.findPicture(cell)) }

func (p *pen) open(path string) *art.Image {
	if path == "" {
		return nil
	}
	picture, err := p.set.files.image(path)
	if p.err = cmp.Or(p.err, err); err == nil && len(picture.LeftOut) > 0 {
		p.warn("%.60q is drawn without its %s: save it as PNG, or turn them into paths", path, english.List(picture.LeftOut))
	}
	return picture
}

// An illustration is a card's art: a picture, a built-in icon, or a large symbol.
type illustration struct {
	picture *art.Image
	icon    []layer
	symbol  string
}

// illustration returns the art that a cell names, or nil.
func (p *pen) illustration(cell string) *illustration {
	if picture := p.picture(cell); picture != nil {
		return &illustration{picture: picture}
	}
	if icon := builtInIcon(stem(cell)); icon != nil && !sheet.IsPictureFile(cell) {
		return &illustration{icon: icon}
	}
	if cell != "" && isSymbol(cell) {
		return &illustration{symbol: cell}
	}
	return nil
}

// covers reports whether art fills its box and is cropped, or else is shown whole.
func (p *pen) covers(a *illustration, box canvas.Rect) bool {
	if a.picture == nil || p.plan.look.Fit != "" {
		return a.picture != nil && p.plan.look.Fit == "cover"
	}
	mismatch := max(a.picture.Aspect*box.H/box.W, box.W/box.H/a.picture.Aspect)
	if a.picture.Flat { // a logo or a diagram is spoilt by losing its edges
		return a.picture.Opaque && mismatch < 1.15
	}
	return a.picture.Opaque && mismatch < 2.1
}

// illustrate draws art in a box, within a clip.
func (p *pen) illustrate(a *illustration, box canvas.Rect, clip canvas.Path) {
	margin := 0.07 * min(box.W, box.H)
	switch inner := box.Inset(margin, margin); {
	case p.covers(a, box):
		p.Items = append(p.Items, canvas.Picture{Image: a.picture, Rect: box.Cover(a.picture.Aspect), Clip: clip})
	case a.picture != nil && a.picture.Opaque:
		p.Items = append(p.Items, canvas.Picture{Image: a.picture, Rect: box.Contain(a.picture.Aspect), Clip: clip})
	case a.picture != nil:
		p.Items = append(p.Items, canvas.Picture{Image: a.picture, Rect: inner.Contain(a.picture.Aspect)})
	case a.icon != nil:
		p.Items = append(p.Items, drawIcon(a.icon, inner.Inset(margin, margin).Contain(1))...)
	default:
		p.write(p.plain(a.symbol, typeset.Style{Colour: p.accent}), inner, inner.H)
	}
}
