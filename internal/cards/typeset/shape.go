package typeset

import (
	"encoding/binary"
	"image/color"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	classes "golang.org/x/text/unicode/bidi"

	"lusory.example/internal/cards/canvas"
)

// A Style is how letters look, but for their size.
type Style struct {
	Bold, Italic, Title bool
	Colour              color.RGBA
}

// A Span is text in one style, without line ends, or else an icon that stands for its text.
type Span struct {
	Text  string
	Style Style
	Icon  *Icon
}

// An Icon is a small drawing in a line, at size 1, with its origin on the baseline.
type Icon struct {
	Items []canvas.Item
	Width float64
}

// A Typesetter shapes paragraphs, and keeps the glyphs that it has made. It is for one
// goroutine at a time.
type Typesetter struct {
	fonts  Fonts
	system []*Font
	faces  map[*Font]*font.Face
	chosen map[faceKey]*font.Face
	shapes map[shapeKey]*shape

	shaper   shaping.HarfbuzzShaper
	splitter shaping.Segmenter
	breaker  segmenter.Segmenter
	bidi     bidi.Paragraph
}

// New returns a typesetter.
func New(fonts Fonts) *Typesetter {
	return &Typesetter{fonts: fonts, faces: map[*Font]*font.Face{}, chosen: map[faceKey]*font.Face{}, shapes: map[shapeKey]*shape{}}
}

// A Paragraph is shaped text, which can be broken into lines at any size.
type Paragraph struct {
	Scale    float64 // of its size to its block's
	Gap      float64 // above it, in ems
	Missing  []rune  // the letters that no font has, which are drawn as boxes
	clusters []cluster
	rtl      bool
}

// A cluster is the least part of a line: a letter with its marks, a ligature or an icon.
type cluster struct {
	*shape
	advance  float64 // with kerning
	style    Style
	level    bidi.Level
	mayBreak bool // before it
	space    bool
}

type shape struct {
	glyph canvas.Glyph
	items []canvas.Item
}

type shapeKey struct {
	face         *font.Face
	text, glyphs string
	italic       bool
}

const (
	iconMark   = '\ufffc'
	missingBox = '□'
	em         = 1000 // the size at which text is shaped
)

// A letter is what is known of each rune before shaping.
type letter struct {
	span     *Span
	face     *font.Face
	level    bidi.Level
	mayBreak bool
}

// Shape shapes one paragraph. Its direction is that of its first letter.
func (t *Typesetter) Shape(spans ...Span) *Paragraph {
	p := &Paragraph{Scale: 1}
	text, letters := t.letters(p, spans)
	if len(text) == 0 {
		return p
	}
	t.breaker.Init(text)
	for lines := t.breaker.LineIterator(); lines.Next(); {
		letters[lines.Line().Offset].mayBreak = true
	}
	input := shaping.Input{Text: text, RunEnd: len(text), Size: fixed.I(em)}
	if slices.ContainsFunc(text, isRightToLeft) {
		first := slices.IndexFunc(text, func(r rune) bool { return isRightToLeft(r) || unicode.IsLetter(r) })
		direction := bidi.LeftToRight
		if p.rtl = isRightToLeft(text[first]); p.rtl {
			direction, input.Direction = bidi.RightToLeft, di.DirectionRTL
		}
		runs := t.bidi.Segment(text, direction)
		for n := range runs.NumRuns() {
			for run, i := runs.Run(n), runs.Run(n).Start; i < run.End; i++ {
				letters[i].level = run.Level
			}
		}
	}
	p.clusters = make([]cluster, 0, len(text))
	for _, run := range t.splitter.Split(input, oneFace{t.faceFor(' ', Style{})}) {
		for start, end := run.RunStart, run.RunEnd; start < end; start = run.RunEnd {
			first := letters[start]
			if run.RunStart, run.RunEnd, run.Face = start, start+1, first.face; first.span.Icon != nil {
				p.clusters = append(p.clusters, t.iconCluster(first))
				continue
			}
			for run.RunEnd < end && letters[run.RunEnd].span == first.span && letters[run.RunEnd].face == first.face {
				run.RunEnd++
			}
			p.clusters = t.shapeRun(p.clusters, run, letters)
		}
	}
	return p
}

// oneFace leaves the choice of faces out of the library's splitting into runs.
type oneFace struct{ face *font.Face }

func (f oneFace) ResolveFace(rune) *font.Face { return f.face }

func isRightToLeft(r rune) bool {
	const firstHebrew = 0x590
	if r < firstHebrew {
		return false
	}
	properties, _ := classes.LookupRune(r)
	return properties.Class() == classes.R || properties.Class() == classes.AL
}

// letters joins the spans' runes, and chooses a face for each.
func (t *Typesetter) letters(p *Paragraph, spans []Span) (text []rune, letters []letter) {
	const joiner = '\u200d'
	for i := range spans {
		span := &spans[i]
		if span.Icon != nil {
			text, letters = append(text, iconMark), append(letters, letter{span: span})
			continue
		}
		var face *font.Face
		for _, r := range span.Text {
			if unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp) {
				r = ' '
			}
			// A mark or a joined emoji stays in the font of what it follows.
			invisible := r > 0x7f && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
			joined := face != nil && r > 0x7f && (invisible || (unicode.In(r, unicode.M, unicode.Sk) || text[len(text)-1] == joiner) && t.faceWith(face.Font, r) != nil)
			if !joined {
				if face = t.faceFor(r, span.Style); face == nil {
					if invisible || unicode.IsSpace(r) {
						continue
					}
					if !slices.Contains(p.Missing, r) {
						p.Missing = append(p.Missing, r)
					}
					r, face = missingBox, t.faceFor(missingBox, Style{})
				}
			}
			text, letters = append(text, r), append(letters, letter{span: span, face: face})
		}
	}
	return text, letters
}

func (t *Typesetter) iconCluster(l letter) cluster {
	key := shapeKey{text: l.span.Text, glyphs: "icon"}
	if t.shapes[key] == nil {
		t.shapes[key] = &shape{canvas.Glyph{Text: l.span.Text, Advance: l.span.Icon.Width}, l.span.Icon.Items}
	}
	return cluster{shape: t.shapes[key], advance: l.span.Icon.Width, style: l.span.Style, level: l.level, mayBreak: l.mayBreak}
}

// shapeRun appends a run's clusters in reading order.
func (t *Typesetter) shapeRun(clusters []cluster, run shaping.Input, letters []letter) []cluster {
	start := len(clusters)
	for glyphs := t.shaper.Shape(run).Glyphs; len(glyphs) > 0; {
		count := max(1, min(glyphs[0].GlyphsCount(), len(glyphs)))
		at := glyphs[0].TextIndex()
		l := letters[at]
		c := cluster{style: l.span.Style, level: l.level, mayBreak: l.mayBreak, space: run.Text[at] == ' '}
		c.shape = t.shapeOf(run.Face, string(run.Text[at:at+glyphs[0].RunesCount()]), glyphs[:count], l.span.Style.Italic)
		for _, g := range glyphs[:count] {
			c.advance += ems(g.Advance)
		}
		clusters, glyphs = append(clusters, c), glyphs[count:]
	}
	if run.Direction == di.DirectionRTL {
		slices.Reverse(clusters[start:])
	}
	return clusters
}

func ems(n fixed.Int26_6) float64 { return float64(n) / float64(fixed.I(em)) }

// shapeOf joins a cluster's glyphs into one.
func (t *Typesetter) shapeOf(face *font.Face, text string, glyphs []shaping.Glyph, italic bool) *shape {
	var ids []byte
	var pen fixed.Int26_6
	for _, g := range glyphs {
		ids = binary.AppendVarint(binary.AppendVarint(binary.AppendUvarint(ids, uint64(g.GlyphID)), int64(pen+g.XOffset)), int64(g.YOffset))
		pen += g.Advance
	}
	key := shapeKey{face, text, string(ids), italic}
	if s := t.shapes[key]; s != nil {
		return s
	}
	s, slant := &shape{glyph: canvas.Glyph{Text: text}}, canvas.Identity
	if italic {
		slant[2] = -0.19
	}
	for _, g := range glyphs {
		outline, items := glyphShape(face, g.GlyphID)
		s.glyph.Outline = append(s.glyph.Outline, outline.Transform(slant.Mul(canvas.Matrix{1, 0, 0, 1, s.glyph.Advance + ems(g.XOffset), -ems(g.YOffset)}))...)
		placed := canvas.Drawing{Items: s.items}
		placed.Place(items, s.glyph.Advance, 0, 1)
		s.items, s.glyph.Advance = placed.Items, s.glyph.Advance+ems(g.Advance)
	}
	t.shapes[key] = s
	return s
}
