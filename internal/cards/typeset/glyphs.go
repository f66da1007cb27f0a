package typeset

import (
	"image/color"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"

	"lusory.example/internal/cards/art"
	"lusory.example/internal/cards/canvas"
)

// glyphShape returns a glyph at size 1: its outline, or for a colour emoji its items.
func glyphShape(face *font.Face, id font.GID) (outline canvas.Path, items []canvas.Item) {
	switch data := face.GlyphData(id).(type) {
	case font.GlyphColor:
		layers, _ := data.Paint.(tables.PaintColrLayersResolved) // the newer kinds of paint are not drawn
		for _, layer := range layers {
			colour := color.RGBA{A: 255}
			if len(face.CPAL) > 0 && int(layer.PaletteIndex) < len(face.CPAL[0]) {
				c := face.CPAL[0][layer.PaletteIndex]
				colour = color.RGBA{c.Red, c.Green, c.Blue, 255}
			}
			if path := outlineOf(face, font.GID(layer.GlyphID)); len(path) > 0 {
				items = append(items, canvas.Fill{Path: path, Colour: colour})
			}
		}
	case font.GlyphBitmap:
		if picture, err := art.Open("an emoji", func() ([]byte, error) { return data.Data, nil }); err == nil {
			width := float64(face.HorizontalAdvance(id)) / float64(face.Upem())
			items = append(items, canvas.Picture{Image: picture, Rect: canvas.Rect{Y: -0.9, W: width, H: 1.1}.Contain(picture.Aspect)})
		}
	}
	if len(items) > 0 {
		return nil, items
	}
	return outlineOf(face, id), nil
}

func outlineOf(face *font.Face, id font.GID) (path canvas.Path) {
	outline, _ := face.GlyphDataOutline(id)
	scale := 1 / float64(face.Upem())
	for _, from := range outline.Segments {
		segment := canvas.Segment{Op: [...]canvas.Op{
			ot.SegmentOpMoveTo: canvas.Move, ot.SegmentOpLineTo: canvas.Straight, ot.SegmentOpQuadTo: canvas.Quad, ot.SegmentOpCubeTo: canvas.Cubic,
		}[from.Op]}
		for i, point := range from.ArgsSlice() {
			const farthest = 20 // ems, which only a damaged font passes
			segment.P[i] = canvas.Point{X: max(-farthest, min(farthest, float64(point.X)*scale)), Y: max(-farthest, min(farthest, -float64(point.Y)*scale))}
		}
		path = append(path, segment)
	}
	return path
}

// Outline returns the shape of a letter in the built-in bold font, or else the regular
// one, at size 1.
func Outline(letter rune) canvas.Path {
	for _, f := range []*Font{sansBold(), sans()} {
		if id, has := f.NominalGlyph(letter); has {
			return outlineOf(font.NewFace(f), id)
		}
	}
	return nil
}
