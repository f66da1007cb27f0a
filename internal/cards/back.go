package cards

import (
	"cmp"

	"lusory.example/internal/cards/canvas"
	"lusory.example/internal/cards/typeset"
	"lusory.example/internal/sheet"
)

// backKey returns what a card's back shows: cards of a sheet with the same key have the same back.
func (p *plan) backKey(row sheet.Row) string {
	if i := p.column(backPlace); i >= 0 {
		return row.Cells[i]
	}
	return p.look.Back
}

func (p *pen) back() {
	colour, given := parseColour(p.plan.look.BackColour)
	if !given {
		colour = p.plan.colours[""]
	}
	p.setColour(colour)
	words, size := p.plan.backKey(p.card.Row), p.plan.size
	var emblem *illustration
	if sheet.IsPictureFile(words) {
		emblem, words = p.illustration(words), ""
	}
	if p.InkSaving {
		emblem = nil
	} else {
		p.Fill(p.Bounds.Path(), p.colour)
	}
	if emblem != nil && p.covers(emblem, p.Bounds) {
		p.illustrate(emblem, p.Bounds, nil)
		return
	}
	rim, line := 1.2*size.rim(), mix(p.colour, p.frameLetters(), 0.7)
	p.Fill(canvas.Ring(size.outline(rim, 2*p.unit), size.outline(rim+0.4*p.unit, 1.6*p.unit)), line)
	box := size.safeBox(rim)
	if emblem != nil {
		p.illustrate(emblem, box, nil)
		return
	}
	title := cmp.Or(p.set.source.Title, p.plan.sheet.Title)
	if words == "" && (title == "" || len(p.set.plans) > 1) {
		words = p.sheetName()
	}
	if words == "" {
		title, words = "", title
	}
	block := p.paragraphs("", words, typeset.Style{Title: true, Colour: p.frameLetters()})
	if title != "" && len(block) > 0 {
		above := p.plain(p.limit(title), typeset.Style{Bold: true, Colour: line})
		above[0].Scale, block[0].Gap = 0.5, 0.25
		block = append(above, block...)
	}
	if size.Shape == Rectangle {
		middle := box.Centred(box.W, min(box.H, 0.62*box.W))
		if !p.InkSaving {
			p.drawLattice(box, middle)
		}
		box = middle.Inset(p.unit, p.unit)
	}
	p.write(block, box, min(22*point*p.unit, 0.2*box.W))
}

// drawLattice fills a box with rows of diamonds, and leaves a band clear.
func (p *pen) drawLattice(box, band canvas.Rect) {
	const across = 7
	step := box.W / across
	var diamonds canvas.Path
	for row := 0; float64(row+2)*step/2 <= band.Y-box.Y; row++ {
		for column := range across - row%2 {
			x, inwards, r := box.X+step*(float64(column)+0.5+float64(row%2)/2), float64(row+1)*step/2, 0.4*step
			for _, y := range []float64{box.Y + inwards, box.Y + box.H - inwards} {
				diamonds = append(diamonds, canvas.Polygon(
					canvas.Point{X: x, Y: y - r}, canvas.Point{X: x + r, Y: y}, canvas.Point{X: x, Y: y + r}, canvas.Point{X: x - r, Y: y})...)
			}
		}
	}
	if len(diamonds) > 0 {
		p.Fill(diamonds, mix(p.colour, p.frameLetters(), 0.16))
	}
}
