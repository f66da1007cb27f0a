package canvas

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"html"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"strconv"
	"strings"

	"lusory.example/internal/escape"
)

const (
	svgDPI     = 200
	glyphUnits = 1000 // to the em, so that outlines are written in whole numbers
)

// SVG writes the drawing as a file that needs nothing else: it has no script, style,
// font or link, and its pictures are PNG or JPEG inside it. Its title is its text.
func (d *Drawing) SVG() ([]byte, error) {
	w := &svgWriter{ids: map[*Glyph]int{}}
	var words []string
	body := w.clip(d.Clip)
	for _, item := range d.Items {
		switch item := item.(type) {
		case Fill:
			body = append(body, `<path fill="`+Hex(item.Colour)+`" d="`+svgPath(item.Path, 1, 2)+`"/>`...)
		case Line:
			words, body = append(words, item.Text), w.line(body, item)
		case Picture:
			var err error
			if body, err = w.picture(body, item); err != nil {
				return nil, err
			}
		}
	}
	// Ids differ from card to card, so that several can stand in one page.
	prefix := []byte("c" + strconv.FormatUint(uint64(crc32.Update(crc32.ChecksumIEEE(w.defs), crc32.IEEETable, body)), 36) + "-")
	b := d.Bounds
	file := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%smm" height="%smm" viewBox="%s %s %[1]s %[2]s"><title>%[5]s</title><defs>`,
		number(b.W, 2), number(b.H, 2), number(b.X, 2), number(b.Y, 2), html.EscapeString(escape.Printable(strings.Join(words, " "))))
	file = append(file, bytes.ReplaceAll(w.defs, []byte(idMark), prefix)...)
	file = append(append(file, "</defs>"...), bytes.ReplaceAll(body, []byte(idMark), prefix)...)
	return append(file, "</g></svg>\n"...), nil
}

// idMark stands for the prefix of an id until that is known.
const idMark = "@"

type svgWriter struct {
	defs  []byte
	ids   map[*Glyph]int
	clips int
}

// clip returns the start of a group that is clipped to a path.
func (w *svgWriter) clip(path Path) []byte {
	w.clips++
	w.defs = fmt.Appendf(w.defs, `<clipPath id="%sk%d"><path d="%s"/></clipPath>`, idMark, w.clips, svgPath(path, 1, 2))
	return fmt.Appendf(nil, `<g clip-path="url(#%sk%d)">`, idMark, w.clips)
}

func (w *svgWriter) line(body []byte, line Line) []byte {
	scale, first := line.Size/glyphUnits, line.Glyphs[0].Colour
	body = fmt.Appendf(body, `<g fill="%s" transform="translate(0 %s)scale(%s)">`, Hex(first), number(line.Y, 2), number(scale, 7))
	for _, g := range line.Glyphs {
		if len(g.Outline) == 0 {
			continue
		}
		id, known := w.ids[g.Glyph]
		if !known {
			id = len(w.ids)
			w.ids[g.Glyph] = id
			w.defs = fmt.Appendf(w.defs, `<path id="%s%d" d="%s"/>`, idMark, id, svgPath(g.Outline, glyphUnits, 0))
		}
		if body = fmt.Appendf(body, `<use href="#%s%d" x="%.0f"`, idMark, id, g.X/scale); g.Colour != first {
			body = append(body, ` fill="`+Hex(g.Colour)+`"`...)
		}
		body = append(body, "/>"...)
	}
	return append(body, "</g>"...)
}

func (w *svgWriter) picture(body []byte, p Picture) ([]byte, error) {
	const largestFile = 200 << 10 // a larger one is packed again, since a table shows many
	file, err := p.Image.File(p.pixelSize(svgDPI))
	if err == nil && (file == nil || len(file) > largestFile) {
		file, err = pack(p)
	}
	if err != nil {
		return nil, err
	}
	kind := "jpeg"
	if bytes.HasPrefix(file, []byte(pngSignature)) {
		kind = "png"
	}
	if p.Clip != nil {
		body = append(body, w.clip(p.Clip)...)
	}
	body = fmt.Appendf(body, `<image x="%s" y="%s" width="%s" height="%s" preserveAspectRatio="none" href="data:image/%s;base64,`,
		number(p.Rect.X, 2), number(p.Rect.Y, 2), number(p.Rect.W, 2), number(p.Rect.H, 2), kind)
	body = append(base64.StdEncoding.AppendEncode(body, file), `"/>`...)
	if p.Clip != nil {
		body = append(body, "</g>"...)
	}
	return body, nil
}

func pack(p Picture) ([]byte, error) {
	pixels, err := p.Image.Pixels(p.pixelSize(svgDPI))
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	if isPhoto(pixels) {
		err = jpeg.Encode(&file, pixels, &jpeg.Options{Quality: 85})
	} else {
		err = png.Encode(&file, pixels)
	}
	return file.Bytes(), err
}

func svgPath(p Path, scale float64, decimals int) string {
	var data strings.Builder
	for i := range p {
		data.WriteByte("MLQCZ"[p[i].Op])
		for j, point := range p[i].Points() {
			if j > 0 {
				data.WriteByte(' ')
			}
			data.WriteString(number(point.X*scale, decimals) + " " + number(point.Y*scale, decimals))
		}
	}
	return data.String()
}

// number writes a number with no exponent and no needless zeros.
func number(n float64, decimals int) string {
	scale := math.Pow10(decimals)
	return strconv.FormatFloat(math.Round(n*scale)/scale+0, 'f', -1, 64)
}

// Hex writes a colour as #rrggbb.
func Hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
