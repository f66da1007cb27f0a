package workshop

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/signintech/gopdf"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

// papers holds each paper's size in millimetres.
var papers = map[string]gopdf.Rect{"a4": {W: 210, H: 297}, "letter": {W: 215.9, H: 279.4}}

const (
	across, down = 3, 3
	// Crop marks lie this near the cards, so that on Letter paper they stay 4 mm clear
	// of the edge, where printers do not print.
	markGap, markLength = 0.7, 3.0
)

// CheckPaper refuses a paper size that is neither "a4" nor "letter", in any case.
func CheckPaper(paper string) error {
	if _, ok := papers[strings.ToLower(paper)]; !ok {
		return game.Unknown("paper", paper, slices.Sorted(maps.Keys(papers)))
	}
	return nil
}

// PDF prints every copy of a checked deck's cards, and its titles, nine to a page. The
// warnings name cards with a missing glyph or very small type.
func PDF(d *deck.Deck, paper string) (file []byte, warnings []string, err error) {
	if err := CheckPaper(paper); err != nil {
		return nil, nil, err
	}
	p := &printer{page: papers[strings.ToLower(paper)]}
	p.Start(gopdf.Config{Unit: gopdf.UnitMM, PageSize: p.page})
	p.SetInfo(gopdf.PdfInfo{Title: d.Name, Author: d.Credit, Producer: "Lusory"})
	for _, style := range slices.Sorted(maps.Keys(fontFiles)) {
		if err := p.AddTTFFontData(style, fontFiles[style]); err != nil {
			return nil, nil, err
		}
	}
	var setter typesetter
	for _, card := range faces(d) {
		if card.Copies == 0 {
			continue
		}
		face := setter.layout(card, d.Name)
		for _, warning := range face.Warnings {
			warnings = append(warnings, card.Name+": "+warning)
		}
		for range card.Copies {
			if err := p.print(face); err != nil {
				return nil, nil, fmt.Errorf("%s: %w", card.Name, err)
			}
		}
	}
	if p.cards == 0 {
		return nil, nil, errors.New("the deck has no copies of any card")
	}
	file, err = p.GetBytesPdfReturnErr()
	return file, warnings, err
}

type printer struct {
	gopdf.GoPdf
	page  gopdf.Rect
	cards int
}

// corner returns where a column and a row of cards begin.
func (p *printer) corner(column, row int) (x, y float64) {
	return (p.page.W-across*cardWidth)/2 + float64(column)*cardWidth, (p.page.H-down*cardHeight)/2 + float64(row)*cardHeight
}

func (p *printer) newPage() {
	p.AddPage()
	p.SetLineWidth(0.15)
	p.SetStrokeColor(0, 0, 0)
	left, top := p.corner(0, 0)
	right, bottom := p.corner(across, down)
	for i := range across + 1 {
		x, y := p.corner(i, i)
		p.Line(x, top-markGap, x, top-markGap-markLength)
		p.Line(x, bottom+markGap, x, bottom+markGap+markLength)
		p.Line(left-markGap, y, left-markGap-markLength, y)
		p.Line(right+markGap, y, right+markGap+markLength, y)
	}
	p.SetLineWidth(0.4)
}

func (p *printer) print(face Face) error {
	slot := p.cards % (across * down)
	if p.cards++; slot == 0 {
		p.newPage()
	}
	x, y := p.corner(slot%across, slot/across)
	for _, box := range face.Boxes {
		style := "D"
		if box.Filled {
			style = "F"
		}
		p.SetStrokeColor(box.Colour.rgb())
		p.SetFillColor(box.Colour.rgb())
		p.RectFromUpperLeftWithStyle(x+box.X, y+box.Y, box.Width, box.Height, style)
	}
	for _, line := range face.Lines {
		if err := p.SetFont(line.Style, "", line.Size/point); err != nil {
			return err
		}
		p.SetTextColor(line.Colour.rgb())
		p.SetXY(x+line.X, y+line.Y)
		if err := p.Text(line.Text); err != nil {
			return err
		}
	}
	return nil
}

func (c Colour) rgb() (r, g, b uint8) { return uint8(c[0]), uint8(c[1]), uint8(c[2]) }
