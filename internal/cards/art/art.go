// Package art reads the pictures of cards: PNG, JPEG and SVG. A picture is a stranger's
// input. Its size and the work of drawing it are limited, and an SVG is only ever turned
// into pixels, so none of it reaches an output, and it can neither run nor fetch anything.
package art

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"

	"golang.org/x/sync/semaphore"
)

// The limits of a picture.
const (
	MaxBytes    = 20 << 20
	MaxPixels   = 25_000_000
	MaxSVGBytes = 4 << 20
)

// An Image is a picture whose header has been read. It keeps no content, and reads its
// file again when it is drawn.
type Image struct {
	Name    string
	Aspect  float64  // width to height
	Opaque  bool     // as far as its format and its top row show
	Flat    bool     // it packs as well as only a drawing in a few colours does
	LeftOut []string // the kinds of element in an SVG that are not drawn

	read          func() ([]byte, error)
	format        string
	width, height int // as stored
	orientation   int // of a JPEG, as Exif numbers it
}

// Open reads a picture's header. Its content, and not its name, decides the format.
func Open(name string, read func() ([]byte, error)) (*Image, error) {
	m := &Image{Name: name, read: read}
	file, err := read()
	if err == nil {
		err = m.readHeader(file)
	}
	return m, m.explain(err)
}

func (m *Image) explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("the picture %.100q: %w", m.Name, err)
}

func damaged(cause error) error { return fmt.Errorf("it is damaged: %.200s", cause.Error()) }

func (m *Image) readHeader(file []byte) (err error) {
	var config image.Config
	switch {
	case bytes.HasPrefix(file, []byte("\x89PNG")):
		var transparent bool
		m.format = "png"
		if config, err = png.DecodeConfig(bytes.NewReader(file)); err == nil {
			transparent, err = checkPNG(file)
		}
		m.Opaque = err == nil && !transparent
		m.Flat = len(file) < config.Width*config.Height/5
	case bytes.HasPrefix(file, []byte("\xff\xd8")):
		m.format, m.Opaque = "jpeg", true
		if config, err = jpeg.DecodeConfig(bytes.NewReader(file)); err == nil {
			m.orientation, err = checkJPEG(file)
		}
	case bytes.HasPrefix(bytes.TrimLeft(file, "\ufeff\xff\xfe\x00 \t\r\n"), []byte("<")):
		doc, err := parseSVG(file)
		if err != nil {
			return err
		}
		m.format, m.Aspect, m.LeftOut = "svg", doc.box.W/doc.box.H, doc.leftOut
		return nil
	case bytes.HasPrefix(file, []byte("version https://git-lfs")):
		return errors.New("it is a Git LFS pointer, and not the file itself: run git lfs pull")
	case len(file) == 0:
		return errors.New("the file is empty")
	default:
		return errors.New("it is no PNG, JPEG or SVG: save it as one of these")
	}
	m.width, m.height = config.Width, config.Height
	if int64(m.width)*int64(m.height) > MaxPixels {
		return fmt.Errorf("its %d × %d pixels are over the limit of %d million", m.width, m.height, MaxPixels/1_000_000)
	}
	if err == nil && m.width*m.height == 0 {
		err = errors.New("it has no pixels")
	}
	if err != nil {
		return damaged(err)
	}
	if m.Aspect = float64(m.width) / float64(m.height); m.turned() {
		m.Aspect = 1 / m.Aspect
	}
	return nil
}

func (m *Image) turned() bool { return m.orientation >= 5 }

// surplus returns how many times more pixels each way the picture has than a size needs.
func (m *Image) surplus(width, height int) int {
	if m.turned() {
		width, height = height, width
	}
	return max(1, min(m.width/max(width, 1), m.height/max(height, 1)))
}

// File returns a PNG or JPEG as it is, unless it must be turned, or is far larger than a size needs.
func (m *Image) File(width, height int) ([]byte, error) {
	const mostSurplus = 2
	if m.format == "svg" || m.orientation > 1 || m.surplus(width, height) > mostSurplus {
		return nil, nil
	}
	file, err := m.reread()
	return file, m.explain(err)
}

// reread checks the file again, since it may have been saved anew.
func (m *Image) reread() ([]byte, error) {
	file, err := m.read()
	now := &Image{}
	if err == nil && m.format != "svg" {
		if err = now.readHeader(file); err == nil && (now.format != m.format || now.width != m.width || now.height != m.height) {
			err = errors.New("it changed while it was being read: try again")
		}
	}
	return file, err
}

// decoding bounds the pixels in memory at once, over all goroutines.
var decoding = semaphore.NewWeighted(MaxPixels)

// Pixels draws an SVG at a size. It shrinks any other picture by the largest whole
// factor that leaves it that size.
func (m *Image) Pixels(width, height int) (*image.RGBA, error) {
	file, err := m.reread()
	if err != nil {
		return nil, m.explain(err)
	}
	if m.format == "svg" {
		pixels, err := drawSVG(file, width, height)
		return pixels, m.explain(err)
	}
	weight := int64(m.width * m.height)
	_ = decoding.Acquire(context.Background(), weight) // it fails only if the context ends
	defer decoding.Release(weight)
	decode := png.Decode
	if m.format == "jpeg" {
		decode = jpeg.Decode
	}
	whole, err := decode(bytes.NewReader(file))
	if err != nil {
		return nil, m.explain(damaged(err))
	}
	return orient(shrink(whole, m.surplus(width, height)), m.orientation), nil
}

// shrink averages each square of factor × factor pixels.
func shrink(from image.Image, factor int) *image.RGBA {
	size := from.Bounds().Size().Div(factor)
	to := image.NewRGBA(image.Rectangle{Max: size})
	if factor == 1 {
		draw.Draw(to, to.Rect, from, from.Bounds().Min, draw.Src)
		return to
	}
	// The commonest kind of PNG is read in place.
	straight, _ := from.(*image.NRGBA)
	row, sums := image.NewRGBA(image.Rect(0, 0, size.X*factor, 1)), make([]uint64, 4*size.X)
	scale := 1 / float64(255*factor*factor)
	for y := range size.Y {
		clear(sums)
		for line := y * factor; line < (y+1)*factor; line++ {
			if straight != nil {
				addRow(sums, straight.Pix[line*straight.Stride:], factor, true)
			} else {
				draw.Draw(row, row.Rect, from, from.Bounds().Min.Add(image.Pt(0, line)), draw.Src)
				addRow(sums, row.Pix, factor, false)
			}
		}
		out := to.Pix[y*to.Stride:][:len(sums)]
		for i, sum := range sums {
			out[i] = uint8(float64(int64(sum))*scale + 0.5)
		}
	}
	return to
}

// addRow adds each run of factor pixels to its sum, in 255ths. Straight colours are
// multiplied by their alpha first.
func addRow(sums []uint64, pixels []byte, factor int, straight bool) {
	for ; len(sums) >= 4; sums = sums[4:] {
		var r, g, b, a uint64
		for range factor {
			p, weight := pixels[:4], uint64(255)
			if straight {
				weight = uint64(p[3])
			}
			r, g, b, a, pixels = r+weight*uint64(p[0]), g+weight*uint64(p[1]), b+weight*uint64(p[2]), a+255*uint64(p[3]), pixels[4:]
		}
		sums[0], sums[1], sums[2], sums[3] = sums[0]+r, sums[1]+g, sums[2]+b, sums[3]+a
	}
}

// orient turns a photo upright, by the orientation that its camera recorded.
func orient(from *image.RGBA, orientation int) *image.RGBA {
	if orientation < 2 {
		return from
	}
	width, height := from.Rect.Dx(), from.Rect.Dy()
	to := image.NewRGBA(from.Rect)
	if orientation >= 5 {
		to = image.NewRGBA(image.Rect(0, 0, height, width))
	}
	for y := range height {
		for x := range width {
			right, down := width-1-x, height-1-y
			at := [...]image.Point{{right, y}, {right, down}, {x, down}, {y, x}, {down, x}, {down, right}, {y, right}}[orientation-2]
			to.SetRGBA(at.X, at.Y, from.RGBAAt(x, y))
		}
	}
	return to
}
