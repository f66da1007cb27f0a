package workshop

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"lusory.example/internal/deck"
)

// A card's measures, in millimetres.
const (
	cardWidth, cardHeight = 63.0, 88.0
	frameInset            = 2.5 // leaves room for a crooked cut
	textInset             = 5.0
	bandHeight            = 14.0

	point    = 25.4 / 72
	leading  = 1.22
	readable = 6 * point
)

// A Face is a card laid out for printing, so that a page can show just what a PDF
// will. Measures are in millimetres from the card's top left corner.
type Face struct {
	Boxes    []Box      `json:"boxes"`
	Lines    []TextLine `json:"lines"`
	Warnings []string   `json:"warnings"`
}

// A Box is a rectangle that is filled, or else outlined.
type Box struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Colour Colour  `json:"colour"`
	Filled bool    `json:"filled"`
}

// A TextLine is one line of type, whose baseline starts at X and Y.
type TextLine struct {
	Text   string  `json:"text"`
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Size   float64 `json:"size"`
	Style  string  `json:"style" jsonschema:"enum=regular,enum=bold,enum=italic"`
	Colour Colour  `json:"colour"`
}

// A Colour is red, green and blue from 0 to 255.
type Colour [3]int

var (
	ink, faded, white = Colour{30, 26, 22}, Colour{95, 88, 80}, Colour{255, 255, 255}
	typeColours       = map[string]Colour{deck.Thing: {32, 74, 122}, deck.Action: {150, 44, 32}, deck.Title: {122, 90, 14}}

	fontFiles = map[string][]byte{"regular": goregular.TTF, "bold": gobold.TTF, "italic": goitalic.TTF}
	fonts     = sync.OnceValue(func() map[string]*sfnt.Font {
		parsed := map[string]*sfnt.Font{}
		for style, file := range fontFiles {
			parsed[style], _ = sfnt.Parse(file) // the fonts are built in, and parse
		}
		return parsed
	})
)

// A typesetter lays cards out, and remembers the widths of the letters that it meets.
type typesetter struct {
	widths  map[glyph]float64 // in ems; negative for one that the font lacks
	buffer  sfnt.Buffer
	face    Face
	missing []rune
}

type glyph struct {
	style  string
	letter rune
}

// layout lays one card out, with the deck's name at its foot.
func (t *typesetter) layout(card deck.Card, deckName string) Face {
	colour, ok := typeColours[card.Type]
	if !ok {
		colour = faded
	}
	t.missing = nil
	t.face = Face{Lines: []TextLine{}, Warnings: []string{}, Boxes: []Box{
		{frameInset, frameInset, cardWidth - 2*frameInset, bandHeight, colour, true},
		{frameInset, frameInset, cardWidth - 2*frameInset, cardHeight - 2*frameInset, colour, false},
	}}
	const below, foot = frameInset + bandHeight, cardHeight - frameInset - 4
	smallest := min(
		t.fit(frameInset+1, below-1, 13*point, true, paragraph{card.Name, "bold", white}),
		t.fit(below+1, below+6, 8*point, true, paragraph{card.TypeLine(), "bold", colour}),
		t.fit(below+8, foot-0.5, 11*point, false, paragraph{card.Text, "regular", ink}, paragraph{card.Flavour, "italic", faded}),
	)
	t.fit(foot, foot+3, 5.5*point, true, paragraph{deckName, "regular", faded})
	if smallest < readable {
		t.warn("its words fit only at %.1f points, which is hard to read", smallest/point)
	}
	if len(t.missing) > 0 {
		t.warn("the font has no glyph for %.20q, so a box is printed in its place", string(t.missing))
	}
	return t.face
}

func (t *typesetter) warn(format string, args ...any) {
	t.face.Warnings = append(t.face.Warnings, fmt.Sprintf(format, args...))
}

type paragraph struct {
	text, style string
	colour      Colour
}

// fit sets paragraphs between two heights at the largest size that holds them all,
// and returns that size.
func (t *typesetter) fit(top, bottom, size float64, centred bool, paragraphs ...paragraph) float64 {
	const width = cardWidth - 2*textInset
	for i, p := range paragraphs {
		paragraphs[i].text = t.printable(p)
	}
	for ; ; size *= 0.93 {
		var lines []TextLine
		height := 0.0
		for _, p := range paragraphs {
			if p.text != "" && len(lines) > 0 {
				height += size / 2
			}
			for _, text := range t.wrap(p, width/size) {
				lines = append(lines, TextLine{text, textInset, height + 0.95*size, t.width(text, p.style) * size, size, p.style, p.colour})
				height += size * leading
			}
		}
		if height > bottom-top {
			continue
		}
		for _, line := range lines {
			if line.Y += top; centred {
				line.X, line.Y = (cardWidth-line.Width)/2, line.Y+(bottom-top-height)/2
			}
			if line.Text != "" {
				t.face.Lines = append(t.face.Lines, line)
			}
		}
		return size
	}
}

// printable returns a text with a box for each letter that the font lacks.
func (t *typesetter) printable(p paragraph) string {
	return strings.Map(func(letter rune) rune {
		switch {
		case letter == '\n':
		case unicode.IsSpace(letter):
			return ' '
		case unicode.In(letter, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
			return -1
		case t.letterWidth(letter, p.style) < 0:
			if !slices.Contains(t.missing, letter) {
				t.missing = append(t.missing, letter)
			}
			return '□'
		}
		return letter
	}, norm.NFC.String(strings.TrimSpace(p.text)))
}

// wrap breaks a paragraph at spaces, and inside a word that is longer than a line.
func (t *typesetter) wrap(p paragraph, ems float64) []string {
	var lines []string
	for text := range strings.Lines(p.text) {
		text = oneLine(text)
		start, space, used := 0, -1, 0.0
		for i, letter := range text {
			if letter == ' ' {
				space = i
			}
			if used += t.letterWidth(letter, p.style); used <= ems || i == start {
				continue
			}
			if space > start {
				lines, start = append(lines, text[start:space]), space+1
			} else {
				lines, start = append(lines, text[start:i]), i
			}
			used = t.width(text[start:i+len(string(letter))], p.style)
		}
		lines = append(lines, text[start:])
	}
	return lines
}

func (t *typesetter) width(text, style string) (ems float64) {
	for _, letter := range text {
		ems += t.letterWidth(letter, style)
	}
	return ems
}

func (t *typesetter) letterWidth(letter rune, style string) float64 {
	ems, known := t.widths[glyph{style, letter}]
	if known {
		return ems
	}
	const em = 1000
	ems = -1
	if index, err := fonts()[style].GlyphIndex(&t.buffer, letter); err == nil && index != 0 {
		advance, _ := fonts()[style].GlyphAdvance(&t.buffer, index, fixed.I(em), font.HintingNone)
		ems = float64(advance) / float64(fixed.I(em))
	}
	if t.widths == nil {
		t.widths = map[glyph]float64{}
	}
	t.widths[glyph{style, letter}] = ems
	return ems
}
