package art_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"

	"lusory.example/internal/cards/art"
)

func pixels(file string, size int) (*art.Image, *image.RGBA, error) {
	picture, err := art.Open("a", func() ([]byte, error) { return []byte(file), nil })
	if err != nil {
		return nil, nil, err
	}
	drawn, err := picture.Pixels(size, size)
	return picture, drawn, err
}

// sketch writes the middles of a 4 × 4 grid as letters: Red, Green, Blue, blacK, or a dot for clear.
func sketch(picture *image.RGBA) string {
	var rows []string
	for y := range 4 {
		row := ""
		for x := range 4 {
			c := picture.RGBAAt((2*x+1)*picture.Rect.Dx()/8, (2*y+1)*picture.Rect.Dy()/8)
			row += string("K.RGB"[max(0, slices.Index([]bool{false, c.A < 128, c.R > 127, c.G > 127, c.B > 127}, true))])
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, " ")
}

func svg(content string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 4 4">` + content + `</svg>`
}

func TestAnSVGIsDrawnAsABrowserWould(t *testing.T) {
	for content, want := range map[string]string{
		`<rect width="50%" height="1" style="fill:#f00"/><path fill="#00000" d="m3,3h1v1H3z"/>`:                                               "RR.. .... .... ...K",
		`<path fill-rule="evenodd" d="M0 0H4V4H0zM1 1H3V3H1z"/>`:                                                                              "KKKK K..K K..K KKKK",
		`<path d="M0 0H4V4H0zM1 1H3V3H1z"/>`:                                                                                                  "KKKK KKKK KKKK KKKK",
		`<path d="M0 2a2 2 0 014 0z" fill="rgb(0,100%,0)"/>`:                                                                                  ".GG. GGGG .... ....",
		`<path d="M2 2V0A2 2 0 1 0 4 2z"/>`:                                                                                                   ".K.. KK.. KKKK .KK.",
		`<g transform="scale(2)" stroke="blue" stroke-width=".5"><line x2="2" y1=".25" y2=".25"/></g>`:                                        "BBBB .... .... ....",
		`<path d="M0 .5H4" stroke="red" stroke-dasharray="1"/>`:                                                                               "R.R. .... .... ....",
		`<style>.a,.b{fill:lime}</style><rect class="x b" width="1" height="4" transform="rotate(90 2 2)"/>`:                                  "GGGG .... .... ....",
		`<use xlink:href="#r" x="2" color="red"/><defs><rect id="r" width="1" height="1" fill="currentColor"/></defs>`:                        "..R. .... .... ....",
		`<clipPath id="c"><circle cx="2" cy="2" r="1"/></clipPath><rect width="4" height="4" clip-path="url(#c)"/>`:                           ".... .KK. .KK. ....",
		`<g display="none"><rect width="4" height="4"/></g><rect x="-900" width="1800" height="1" opacity=".9"/>`:                             "KKKK .... .... ....",
		`<script>alert(1)</script><image href="file:///a.png"/><use href="other.svg#a"/><rect width="4" height="4" fill="url(other.svg#a)"/>`: ".... .... .... ....",

		`<linearGradient id="a"><stop style="stop-color:red"/><stop offset="1" stop-color="blue"/></linearGradient>` +
			`<linearGradient id="b" href="#a" x2="0" y2="1"/><rect width="1" height="4" fill="url(#b)"/>`: "R... R... B... B...",
	} {
		if _, drawn, err := pixels(svg(content), 64); err != nil || sketch(drawn) != want {
			t.Errorf("%s: %v", content, err)
			if err == nil {
				t.Errorf("got %s, want %s", sketch(drawn), want)
			}
		}
	}
	if picture, _, _ := pixels(svg(`<text>Hi</text><image href="a.png"/>`), 8); !slices.Equal(picture.LeftOut, []string{"text", "images"}) {
		t.Errorf("it says that it leaves out %q", picture.LeftOut)
	}
}

// samples returns a picture whose left half is red and whose right half is blue.
func samples() (asPNG, asJPEG string) {
	picture := image.NewRGBA(image.Rect(0, 0, 64, 32))
	for i := range 64 * 32 {
		picture.Set(i%64, i/64, []color.RGBA{{255, 0, 0, 255}, {0, 0, 255, 255}}[i%64/32])
	}
	var a, b bytes.Buffer
	_, _ = png.Encode(&a, picture), jpeg.Encode(&b, picture, nil) // a buffer takes everything
	return a.String(), b.String()
}

func TestAPhotoIsShrunkAndTurnedAsItsCameraSays(t *testing.T) {
	_, photo := samples()
	for orientation, want := range map[byte]string{1: "RRBB RRBB RRBB RRBB", 3: "BBRR BBRR BBRR BBRR", 6: "RRRR RRRR BBBB BBBB", 8: "BBBB BBBB RRRR RRRR"} {
		exif := "\xff\xe1\x00\x1eExif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00"
		picture, drawn, err := pixels(photo[:2]+exif+photo[2:], 8)
		if err != nil || sketch(drawn) != want || len(drawn.Pix) != 4*16*8 || (picture.Aspect < 1) != (orientation > 4) {
			t.Errorf("orientation %d gives %v, %s at %v", orientation, err, sketch(drawn), drawn.Rect)
		}
	}
}

func TestWhatIsDamagedOrTooLargeIsRefusedWithItsCause(t *testing.T) {
	drawing, photo := samples()
	huge := []byte(drawing)
	copy(huge[16:], "\x00\x00\x75\x30\x00\x00\x75\x30")
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	laughs := `<g id="a0"/>`
	for i := range 12 {
		laughs += fmt.Sprintf(`<g id="a%d">%s</g>`, i+1, strings.Repeat(fmt.Sprintf(`<use href="#a%d"/>`, i), 9))
	}
	for _, c := range [][2]string{
		{drawing[:len(drawing)-20], "damaged: the file is cut short"},
		{drawing[:50] + "x" + drawing[51:], `the checksum of its chunk "IDAT" is wrong`},
		{photo[:len(photo)-10], "damaged: the file is cut short"},
		{string(huge), "30000 × 30000 pixels are over the limit of 25 million"},
		{"", "the file is empty"},
		{"GIF89a", "no PNG, JPEG or SVG"},
		{"<html></html>", "no PNG, JPEG or SVG"},
		{svg("<g>"), "damaged: XML syntax error"},
		{`<!DOCTYPE svg [<!ENTITY x SYSTEM "secret.txt">]>` + svg("&x;"), "invalid character entity"},
		{`<svg viewBox="0 0 0 4"/>`, "no area"},
		{svg(strings.Repeat("<g>", 100)), "nested 64 deep"},
		{svg(strings.Repeat(" ", art.MaxSVGBytes)), "over the limit of 4 MB"},
		{svg(`<g id="a"><use href="#a"/></g>`), "over the limit of work"},
		{svg(laughs), "over the limit of work"},
		{svg(`<path d="M0 0L1e30 1e30 0 4"/>`), "over the limit of work"},
	} {
		if _, _, err := pixels(c[0], 64); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.40q gives %v, want %s", c[0], err, c[1])
		}
	}
}

func FuzzPicture(f *testing.F) {
	drawing, photo := samples()
	for _, file := range []string{drawing, photo, svg(`<path d="M0 2a2 2 0 014 0q1 1 2 0t1 1z" stroke="red" stroke-dasharray="1" transform="rotate(9)"/>`)} {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		if picture, drawn, err := pixels(file, 16); err == nil && (drawn.Rect.Empty() || !(picture.Aspect > 0)) {
			t.Errorf("it has the size %v and the aspect %v", drawn.Rect, picture.Aspect)
		}
	})
}
