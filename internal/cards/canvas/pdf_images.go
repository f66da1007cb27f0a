package canvas

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"math/bits"
	"runtime"
)

const (
	printDPI     = 300
	pngSignature = "\x89PNG\r\n\x1a\n"
)

// pdfImages prepares a few images at once, and writes them in the order of their use.
type pdfImages struct {
	ids     map[imageKey]int
	pending []pendingImage
}

// An imageKey lets one stored image serve all sizes up to a power of two.
type imageKey struct {
	image Image
	size  int
}

type pendingImage struct {
	id   int
	done chan packedImage
}

type packedImage struct {
	width, height int
	entries       string
	data, alpha   []byte
	err           error
}

func (p *PDF) image(picture Picture) int {
	width, height := picture.pixelSize(printDPI)
	key := imageKey{picture.Image, bits.Len(uint(width))}
	if id, known := p.images.ids[key]; known {
		return id
	}
	if p.images.ids == nil {
		p.images.ids = map[imageKey]int{}
	}
	p.writeImages(min(runtime.GOMAXPROCS(0), 8))
	next := pendingImage{p.reserve(), make(chan packedImage, 1)}
	p.images.ids[key], p.images.pending = next.id, append(p.images.pending, next)
	go func() { next.done <- packImage(picture.Image, width, height) }()
	return next.id
}

// writeImages waits for the oldest images, until only some are pending.
func (p *PDF) writeImages(leave int) {
	for ; len(p.images.pending) > leave; p.images.pending = p.images.pending[1:] {
		packed := <-p.images.pending[0].done
		if p.err = cmp.Or(p.err, packed.err); packed.err != nil {
			continue
		}
		common := fmt.Sprintf("/Type /XObject /Subtype /Image /Width %d /Height %d ", packed.width, packed.height)
		if packed.alpha != nil {
			mask := p.object(p.reserve(), common+"/ColorSpace /DeviceGray /BitsPerComponent 8 /Filter /FlateDecode", packed.alpha)
			packed.entries += fmt.Sprintf(" /SMask %d 0 R", mask)
		}
		p.object(p.images.pending[0].id, common+packed.entries, packed.data)
	}
}

func packImage(from Image, width, height int) packedImage {
	file, err := from.File(width, height)
	if err != nil {
		return packedImage{err: err}
	}
	for _, direct := range []func([]byte) (packedImage, bool){directPNG, directJPEG} {
		if packed, ok := direct(file); ok {
			return packed
		}
	}
	pixels, err := from.Pixels(width, height)
	if err != nil {
		return packedImage{err: err}
	}
	if !isPhoto(pixels) {
		return packLossless(pixels)
	}
	var encoded bytes.Buffer
	err = jpeg.Encode(&encoded, pixels, &jpeg.Options{Quality: 90})
	packed, _ := directJPEG(encoded.Bytes())
	packed.err = err
	return packed
}

// isPhoto reports whether an image is opaque, with few pixels that repeat their neighbour.
// JPEG suits such an image, and would blur a drawing.
func isPhoto(pixels *image.RGBA) bool {
	const step = 4 * 37
	repeats := 0
	for i := 0; i+8 <= len(pixels.Pix); i += step {
		if bytes.Equal(pixels.Pix[i:i+4], pixels.Pix[i+4:i+8]) {
			repeats++
		}
	}
	return 3*repeats < 2*len(pixels.Pix)/step && pixels.Opaque()
}

func packLossless(pixels *image.RGBA) packedImage {
	count := len(pixels.Pix) / 4
	colours, alpha := make([]byte, 3*count), make([]byte, count)
	for i := range count {
		from, to := pixels.Pix[4*i:4*i+4], colours[3*i:3*i+3]
		switch alpha[i] = from[3]; from[3] {
		case 0:
			to[0], to[1], to[2] = 255, 255, 255
		case 255:
			to[0], to[1], to[2] = from[0], from[1], from[2]
		default:
			for c := range to {
				to[c] = uint8(min(255, 255*int(from[c])/int(from[3])))
			}
		}
	}
	packed := packedImage{
		width: pixels.Rect.Dx(), height: pixels.Rect.Dy(), data: deflate(colours),
		entries: "/ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /FlateDecode",
	}
	if !pixels.Opaque() {
		packed.alpha = deflate(alpha)
	}
	return packed
}

// directJPEG stores a grey or colour JPEG as it is.
func directJPEG(file []byte) (packedImage, bool) {
	config, err := jpeg.DecodeConfig(bytes.NewReader(file))
	if err != nil || config.ColorModel == color.CMYKModel {
		return packedImage{}, false
	}
	space := "/DeviceRGB"
	if config.ColorModel == color.GrayModel {
		space = "/DeviceGray"
	}
	return packedImage{width: config.Width, height: config.Height, data: file, entries: "/ColorSpace " + space + " /BitsPerComponent 8 /Filter /DCTDecode"}, true
}

// directPNG stores the packed rows of a PNG as they are, which PDF can read unless they
// have transparency or are interlaced.
func directPNG(file []byte) (packedImage, bool) {
	if !bytes.HasPrefix(file, []byte(pngSignature)) {
		return packedImage{}, false
	}
	chunks := map[string][]byte{}
	for rest := file[len(pngSignature):]; len(rest) >= 12; {
		length := int(min(binary.BigEndian.Uint32(rest), uint32(len(rest)-12)))
		kind := string(rest[4:8])
		chunks[kind], rest = append(chunks[kind], rest[8:8+length]...), rest[12+length:]
	}
	header, palette := chunks["IHDR"], chunks["PLTE"]
	if len(header) != 13 || header[12] != 0 || chunks["tRNS"] != nil {
		return packedImage{}, false
	}
	depth, space, colours := header[8], "", 1
	switch header[9] {
	case 0:
		space = "/DeviceGray"
	case 2:
		space, colours = "/DeviceRGB", 3
	case 3:
		space = fmt.Sprintf("[/Indexed /DeviceRGB %d <%X>]", len(palette)/3-1, palette)
	default:
		return packedImage{}, false
	}
	width, height := int(binary.BigEndian.Uint32(header)), int(binary.BigEndian.Uint32(header[4:]))
	return packedImage{width: width, height: height, data: chunks["IDAT"], entries: fmt.Sprintf(
		"/ColorSpace %s /BitsPerComponent %d /Filter /FlateDecode /DecodeParms <</Predictor 15 /Colors %d /BitsPerComponent %[2]d /Columns %[4]d>>",
		space, depth, colours, width)}, true
}
