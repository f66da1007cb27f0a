package cards

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"math"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"lusory.example/internal/cards/canvas"
	"lusory.example/internal/sheet"
)

// The formats of an export.
const (
	PNG = "png"
	SVG = "svg"
	TTS = "tts" // Tabletop Simulator
)

// ExportOptions say how cards become files.
type ExportOptions struct {
	Format    string // PNG if empty
	DPI       int    // 300 if 0
	Bleed     float64
	InkSaving bool
	URL       string // for TTS: where the pictures will be found, ending in a slash
}

// Check refuses options that are not known, or do not go together.
func (o ExportOptions) Check() error {
	if o.Format == TTS && o.Bleed > 0 {
		return fmt.Errorf("bleed=%v: Tabletop Simulator shows all of a picture, so its cards have no bleed", o.Bleed)
	}
	return cmp.Or(oneOf("format", o.Format, PNG, SVG, TTS), checkBleed(o.Bleed))
}

// An exporter draws and saves several files at once.
type exporter struct {
	ExportOptions
	set      *Set
	save     func(name string, file []byte) error
	jobs     *errgroup.Group
	failed   context.Context
	files    int
	warnings warnings
}

// Export makes a file of each card's face and of each different back, or the sheets and
// the object of Tabletop Simulator. It calls save from several goroutines, with names that
// are safe on any system.
func (s *Set) Export(cards []Card, options ExportOptions, save func(name string, file []byte) error) (Result, error) {
	const mostAtOnce = 4 // each holds several large images
	total, err := countCopies(cards)
	if err = cmp.Or(options.Check(), err); err != nil {
		return Result{}, err
	}
	options.Format, options.DPI = cmp.Or(options.Format, PNG), cmp.Or(options.DPI, 300)
	e := &exporter{ExportOptions: options, set: s, save: save}
	e.jobs, e.failed = errgroup.WithContext(context.Background())
	e.jobs.SetLimit(min(runtime.GOMAXPROCS(0), mostAtOnce))
	cards = slices.DeleteFunc(slices.Clone(cards), func(card Card) bool { return card.Copies == 0 })
	if options.Format == TTS {
		err = e.saveTTS(cards)
	} else {
		err = e.eachCard(cards)
	}
	err = cmp.Or(e.jobs.Wait(), err)
	return Result{Cards: total, Files: e.files, Warnings: e.warnings}, err
}

func (e *exporter) side(draw func(Card, Finish) (Side, error), card Card) (Side, error) {
	side, err := draw(card, Finish{Bleed: e.Bleed, InkSaving: e.InkSaving, Rounded: e.Format == SVG})
	e.warnings.add(card, side)
	return side, cmp.Or(err, e.failed.Err())
}

// start makes and saves a file in the background.
func (e *exporter) start(name string, content func() ([]byte, error)) {
	e.files++
	e.jobs.Go(func() error {
		file, err := content()
		if err != nil {
			return err
		}
		return e.save(name, file)
	})
}

// fileName joins some parts as lower-case words with hyphens.
func fileName(parts ...string) string {
	for i, part := range parts {
		parts[i] = strings.Trim(fmt.Sprintf("%.30s", strings.ReplaceAll(sheet.FieldName(part), "_", "-")), "-")
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "-")
}

// prefix starts the names of a sheet's files, and no other sheet's.
func (s *Set) prefix(of *sheet.Sheet) string {
	name, sheets := fileName(of.Key), s.source.Book.Sheets
	if slices.ContainsFunc(sheets, func(other *sheet.Sheet) bool { return other.Key != of.Key && fileName(other.Key) == name }) {
		return fmt.Sprint(name, "-", slices.Index(s.source.Book.Keys(), of.Key)+1)
	}
	return name
}

func (e *exporter) eachCard(cards []Card) error {
	backs := map[[2]string]bool{}
	for _, card := range cards {
		// The number is the card's place in its sheet, whichever cards are chosen.
		at, _ := slices.BinarySearchFunc(card.Sheet.Rows, card.Line, func(row sheet.Row, line int) int { return row.Line - line })
		name := strings.TrimSuffix(fmt.Sprintf("%s-%03d-%s", e.set.prefix(card.Sheet), at+1, fileName(card.Name)), "-")
		if err := e.one(name, e.set.Face, card); err != nil {
			return err
		}
		plan := e.set.plans[card.Sheet.Key]
		if key := [2]string{card.Sheet.Key, plan.backKey(card.Row)}; !backs[key] {
			if backs[key] = true; key[1] == "" || plan.column(backPlace) < 0 {
				name = e.set.prefix(card.Sheet)
			}
			if err := e.one(name+"-back", e.set.Back, card); err != nil {
				return err
			}
		}
	}
	return nil
}

func (e *exporter) one(name string, draw func(Card, Finish) (Side, error), card Card) error {
	const maxPixels = 40_000_000
	side, err := e.side(draw, card)
	if err != nil {
		return err
	}
	if e.Format == SVG {
		e.start(name+".svg", side.SVG)
		return nil
	}
	size := pixelSize(side.Bounds, float64(e.DPI))
	if size.X*size.Y > maxPixels {
		return fmt.Errorf("a card of %d × %d pixels is over the limit of %d million: lower --dpi", size.X, size.Y, maxPixels/1_000_000)
	}
	e.start(name+".png", func() ([]byte, error) {
		pixels, err := side.Pixels(size.X, size.Y)
		if err != nil {
			return nil, err
		}
		return encodePNG(pixels, e.DPI)
	})
	return nil
}

func pixelSize(r canvas.Rect, dpi float64) image.Point {
	return image.Pt(int(math.Round(r.W*dpi/canvas.MillimetresPerInch)), int(math.Round(r.H*dpi/canvas.MillimetresPerInch)))
}

// encodePNG records the resolution too, so that other programs print a card at its size.
func encodePNG(pixels image.Image, dpi int) ([]byte, error) {
	const headerEnd = 33 // the signature and the first chunk
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, pixels); err != nil {
		return nil, err
	}
	perMetre := uint32(math.Round(float64(dpi) * 1000 / canvas.MillimetresPerInch))
	chunk := append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32([]byte("\x00\x00\x00\x09pHYs"), perMetre), perMetre), 1)
	return slices.Insert(file.Bytes(), headerEnd, binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))...), nil
}
