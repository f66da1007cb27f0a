package art

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
)

// A PDF takes most pictures undecoded, which is what makes printing quick. These checks
// of a file's structure find the damage that decoding it would have shown.

var errCutShort = errors.New("the file is cut short")

// checkPNG verifies every chunk, and reports whether the picture seems to have transparency.
func checkPNG(file []byte) (transparent bool, err error) {
	const signature, frame = 8, 12
	var header []byte
	var rows []io.Reader
	for rest := file[signature:]; len(rest) >= frame; {
		length := int64(binary.BigEndian.Uint32(rest))
		if length > int64(len(rest)-frame) {
			break
		}
		kind := string(rest[4:8])
		if crc32.ChecksumIEEE(rest[4:8+length]) != binary.BigEndian.Uint32(rest[8+length:]) {
			return false, fmt.Errorf("the checksum of its chunk %q is wrong", kind)
		}
		switch content := rest[8 : 8+length]; {
		case kind == "IHDR":
			header = content
		case kind == "tRNS":
			transparent = true
		case kind == "IDAT":
			rows = append(rows, bytes.NewReader(content))
		case kind == "IEND" && len(rows) > 0:
			return transparent || topRowIsClear(header, io.MultiReader(rows...)), nil
		}
		rest = rest[frame+length:]
	}
	return false, errCutShort
}

// topRowIsClear reports whether a PNG has an alpha channel, and uses it in its top row. Most
// programs save a painting with that channel too, and decoding it all to find out is slow.
func topRowIsClear(header []byte, packed io.Reader) bool {
	const greyAlpha, colourAlpha, mostPixels = 4, 6, 4096
	if len(header) != 13 || header[9] != greyAlpha && header[9] != colourAlpha {
		return false
	}
	rows, err := zlib.NewReader(packed)
	if err != nil || header[8] != 8 || header[12] != 0 {
		return true
	}
	channels := int(header[9]) - 2
	row := make([]byte, 1+channels*int(min(binary.BigEndian.Uint32(header), mostPixels)))
	if _, err := io.ReadFull(rows, row); err != nil {
		return true
	}
	// With no row above, each filter adds all, half or none of the pixel to the left.
	var alpha byte
	for i := channels; i < len(row); i += channels {
		if alpha = row[i] + [...]byte{0, alpha, 0, alpha / 2, alpha}[row[0]%5]; alpha != 255 {
			return true
		}
	}
	return false
}

// checkJPEG follows the markers to the end of the image, and returns its Exif orientation.
func checkJPEG(file []byte) (orientation int, err error) {
	const startOfScan, endOfImage, exif = 0xda, 0xd9, 0xe1
	scanned := false
	for rest := file[2:]; ; {
		at := bytes.IndexByte(rest, 0xff)
		if at < 0 || at+1 == len(rest) {
			return 0, errCutShort
		}
		marker := rest[at+1]
		switch rest = rest[at+1:]; {
		case marker == 0 || marker == 0xff || marker >= 0xd0 && marker <= 0xd7: // data, padding or a restart
		case marker == endOfImage && scanned:
			return orientation, nil
		case marker < 0xc0:
			return 0, errors.New("its data has an unknown marker")
		case len(rest) < 3 || int(binary.BigEndian.Uint16(rest[1:])) >= len(rest):
			return 0, errCutShort
		default:
			end := 1 + max(2, int(binary.BigEndian.Uint16(rest[1:])))
			if tiff, ok := bytes.CutPrefix(rest[3:end], []byte("Exif\x00\x00")); ok && marker == exif {
				orientation = exifOrientation(tiff)
			}
			scanned, rest = scanned || marker == startOfScan, rest[end:]
		}
	}
}

func exifOrientation(tiff []byte) int {
	const orientationTag, entryBytes = 0x112, 12
	if len(tiff) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := tiff[min(int64(order.Uint32(tiff[4:])), int64(len(tiff)-2)):]
	entries := directory[2:]
	for n := order.Uint16(directory); n > 0 && len(entries) >= entryBytes; n, entries = n-1, entries[entryBytes:] {
		if value := order.Uint16(entries[8:]); order.Uint16(entries) == orientationTag && value <= 8 {
			return int(value)
		}
	}
	return 0
}
