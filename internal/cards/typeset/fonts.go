// Package typeset shapes text in any script, breaks it into lines, and fits it into a box.
package typeset

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusanscondensed"
	"codeberg.org/go-fonts/dejavu/dejavusanscondensedbold"
	"codeberg.org/go-fonts/dejavu/dejavuserifcondensedbold"
	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
)

// A Font is a parsed font, which typesetters can share.
type Font = font.Font

// ParseFont reads a TrueType, OpenType or WOFF font, or the first of a collection.
func ParseFont(file []byte) (*Font, error) { return parseFont(bytes.NewReader(file), 0) }

func parseFont(file ot.Resource, index int) (parsed *Font, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			parsed, err = nil, fmt.Errorf("%v", cause)
		}
	}()
	loaders, err := ot.NewLoaders(file)
	if err != nil {
		return nil, err
	}
	return font.NewFont(loaders[index])
}

func builtIn(file []byte) func() *Font {
	return sync.OnceValue(func() *Font {
		parsed, _ := ParseFont(file) // the built-in fonts parse
		return parsed
	})
}

// Italics are these, slanted, which is all that this family's own italics are.
var sans, sansBold, serifBold = builtIn(dejavusanscondensed.TTF), builtIn(dejavusanscondensedbold.TTF), builtIn(dejavuserifcondensedbold.TTF)

// Fonts are those beside the built-in ones. Any may be nil.
type Fonts struct {
	Text, Bold, Title *Font // tried first
	// Others returns fonts for the letters that the built-in ones lack, or draw only
	// plainly. It is called when the first such letter is met.
	Others func() []*Font
	System bool // try the system's fonts last
}

// faceFor returns the face that draws a letter in a style, or nil.
func (t *Typesetter) faceFor(letter rune, style Style) *font.Face {
	key := faceKey{letter, style.Bold, style.Title}
	face, known := t.chosen[key]
	if !known {
		face = t.chooseFace(letter, style)
		t.chosen[key] = face
	}
	return face
}

type faceKey struct {
	letter      rune
	bold, title bool
}

func (t *Typesetter) chooseFace(letter rune, style Style) *font.Face {
	first, builtIn := []*Font{t.fonts.Text}, []*Font{sans()}
	switch {
	case style.Title:
		first, builtIn = []*Font{t.fonts.Title, t.fonts.Bold, t.fonts.Text}, []*Font{serifBold(), sansBold(), sans()}
	case style.Bold:
		first, builtIn = []*Font{t.fonts.Bold}, []*Font{sansBold(), sans()}
	}
	const firstEmoji = 0x1f000
	if letter < firstEmoji && unicode.In(letter, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common) {
		first = append(first, builtIn...)
	}
	for _, fonts := range []func() []*Font{
		func() []*Font { return first },
		t.fonts.Others,
		func() []*Font { return builtIn },
	} {
		if fonts == nil {
			continue
		}
		for _, f := range fonts() {
			if face := t.faceWith(f, letter); face != nil {
				return face
			}
		}
	}
	if !t.fonts.System {
		return nil
	}
	// A font that is in use is preferred, so that a sentence does not change fonts.
	for _, f := range t.system {
		if face := t.faceWith(f, letter); face != nil {
			return face
		}
	}
	for _, candidate := range systemFonts() {
		if !candidate.Runes.Contains(letter) {
			continue
		}
		if face := t.faceWith(candidate.load(), letter); face != nil {
			t.system = append(t.system, face.Font)
			return face
		}
	}
	return nil
}

// faceWith returns a font's face, if it has a letter in a form that can be drawn.
func (t *Typesetter) faceWith(f *Font, letter rune) *font.Face {
	if f == nil {
		return nil
	}
	id, has := f.NominalGlyph(letter)
	if !has || id == 0 {
		return nil
	}
	if t.faces[f] == nil {
		t.faces[f] = font.NewFace(f)
	}
	if outline, items := glyphShape(t.faces[f], id); len(outline)+len(items) == 0 && unicode.In(letter, unicode.L, unicode.N, unicode.S) {
		return nil
	}
	return t.faces[f]
}

type systemFont struct {
	fontscan.Footprint
	load func() *Font // nil if it cannot be read
}

// systemFonts lists the system's fonts, upright sans-serif ones first. The library keeps
// its index of them in the user's cache folder.
var systemFonts = sync.OnceValue(func() (fonts []systemFont) {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	// Without the index there are no such fonts, and each missing letter gets its warning.
	found, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), cache)
	for _, footprint := range found {
		if strings.Contains(footprint.Family, "lastresort") { // it has a box for every letter
			continue
		}
		fonts = append(fonts, systemFont{footprint, sync.OnceValue(func() *Font {
			file, err := os.Open(footprint.Location.File)
			if err != nil {
				return nil
			}
			defer file.Close()
			parsed, _ := parseFont(file, int(footprint.Location.Index))
			return parsed
		})})
	}
	slices.SortFunc(fonts, func(a, b systemFont) int {
		return cmp.Or(a.rank()-b.rank(), cmp.Compare(a.Location.File, b.Location.File), cmp.Compare(a.Location.Index, b.Location.Index))
	})
	return fonts
})

func (f systemFont) rank() (rank int) {
	if f.Aspect.Style != font.StyleNormal || f.Aspect.Weight != font.WeightNormal {
		rank += 2
	}
	if !slices.ContainsFunc([]string{"sans", "gothic", "emoji", "hei", "pingfang", "ui"}, func(word string) bool { return strings.Contains(f.Family, word) }) ||
		strings.Contains(f.Family, "unifont") || strings.Contains(f.Family, "mono") {
		rank++
	}
	return rank
}
