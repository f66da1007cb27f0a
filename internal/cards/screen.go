package cards

import (
	"cmp"
	"slices"

	"lusory.example/internal/cards/canvas"
	"lusory.example/internal/sheet"
)

// A Summary is what a face shows, for a table that has too little room to draw it whole.
type Summary struct {
	Type, Text, Colour string
	Facts              []Fact
	HasArt             bool // its row names some. Otherwise a picture may still have the card's name
	HasOwnColour       bool // its row or its look gives the colour
}

// A Fact is a printed cell with its heading.
type Fact struct {
	Label, Value string
	Place        string // left or right for a corner, bottom for another badge, and "" for a line
}

// Summarize says what a card's face shows, but for some columns. It reads no file.
func (s *Set) Summarize(card Card, without ...int) Summary {
	p := &pen{set: s, plan: s.plans[card.Sheet.Key], card: card}
	summary := Summary{Type: p.cell(typePlace), Colour: canvas.Hex(p.plan.colourOf(card.Row)), HasArt: p.cell(artPlace) != ""}
	summary.HasOwnColour = p.plan.hasOwnColour(card.Row)
	for _, i := range p.plan.order {
		cell, at := card.Cells[i], p.plan.places[i]
		badge := map[place]string{leftPlace: "left", rightPlace: "right", badgePlace: "bottom"}[at]
		switch {
		case cell == "" || slices.Contains(without, i):
		case at == tickPlace && isTicked(cell):
			summary.Facts = append(summary.Facts, Fact{Label: p.heading(i), Value: "✓"})
		case at == textPlace && summary.Text != "":
			summary.Text += "\n" + cell
		case at == textPlace:
			summary.Text = cell
		case badge != "" && fitsBadge(cell):
			summary.Facts = append(summary.Facts, Fact{p.heading(i), cell, badge})
		case badge != "" || at == linePlace:
			summary.Facts = append(summary.Facts, Fact{Label: p.heading(i), Value: cell})
		}
	}
	return summary
}

// BackColour returns the colour of a sheet's backs, as #rrggbb.
func (s *Set) BackColour(of *sheet.Sheet) string {
	plan := s.plans[of.Key]
	if colour, given := parseColour(plan.look.BackColour); given {
		return canvas.Hex(colour)
	}
	return canvas.Hex(plan.colours[""])
}

// ColourCode returns a colour as #rrggbb, given in any way that a look may give it.
func ColourCode(text string) (string, bool) {
	colour, ok := parseColour(text)
	return canvas.Hex(colour), ok
}

// LargePrintSVG is [Set.FaceSVG] with larger type, for a card that is drawn small.
func (s *Set) LargePrintSVG(card Card) ([]byte, error) {
	const enlargement = 1.55
	return toSVG(s.draw(card, Finish{Rounded: true}, func(p *pen) {
		p.unit *= enlargement
		p.face()
	}))
}

// ArtSVG returns a card's art alone, or nil if it has none.
func (s *Set) ArtSVG(card Card) ([]byte, error) {
	const width, height = 36, 28
	side, err := s.draw(card, Finish{}, func(p *pen) {
		if art := p.content().art; art != nil {
			p.Bounds = canvas.Rect{W: width, H: height}
			p.Clip = p.Bounds.Path()
			p.illustrate(art, p.Bounds, nil)
		}
	})
	if err != nil || len(side.Items) == 0 {
		return nil, err
	}
	return side.SVG()
}

// PictureSVG returns a picture of the folder at the size of a board, or nil if it is missing.
func (s *Set) PictureSVG(name string) ([]byte, error) {
	const longest = 200 // millimetres
	s.mutex.Lock()
	defer s.mutex.Unlock()
	p := &pen{set: s}
	picture := p.picture(name)
	if p.err != nil || picture == nil {
		return nil, p.err
	}
	bounds := canvas.Rect{W: longest * min(1, picture.Aspect), H: longest / max(1, cmp.Or(picture.Aspect, 1))}
	drawing := canvas.Drawing{Bounds: bounds, Clip: bounds.Path(), Items: []canvas.Item{canvas.Picture{Image: picture, Rect: bounds}}}
	return drawing.SVG()
}
