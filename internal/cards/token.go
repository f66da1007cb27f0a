package cards

import (
	"lusory.example/internal/cards/canvas"
	"lusory.example/internal/cards/typeset"
)

// drawToken stacks the title, art, type, text and badges in the middle of any shape.
func (p *pen) drawToken(c content) {
	size := p.plan.size
	rim := size.rim()
	inside := size.outline(rim, rim)
	switch {
	case p.InkSaving:
		p.Fill(canvas.Ring(inside, size.outline(rim+0.35, rim-0.35)), p.accent)
	case c.art != nil:
		p.Fill(inside, p.tint(0.2)) // on which a white icon shows too
	default:
		p.Fill(inside, white)
	}
	box, badges := size.safeBox(rim), c.allBadges()
	if c.art != nil && c.title == "" && c.kind == "" && len(c.body)+len(badges) == 0 {
		if whole := inside.Bounds(); p.covers(c.art, whole) {
			p.illustrate(c.art, whole, inside)
		} else {
			p.illustrate(c.art, box.Inset(-rim/2, -rim/2), nil)
		}
		return
	}
	type part struct {
		share float64
		draw  func(canvas.Rect)
	}
	var parts []part
	words := func(share float64, block typeset.Block, largest float64) {
		if len(block) > 0 {
			parts = append(parts, part{share, func(r canvas.Rect) { p.mustRead(p.write(block, r, largest), min(largest, 4.5*point)) }})
		}
	}
	words(2.2, p.paragraphs("", c.title, typeset.Style{Title: true, Colour: p.accent}), 0.22*box.W)
	if c.art != nil {
		parts = append(parts, part{5, func(r canvas.Rect) { p.illustrate(c.art, r, r.Rounded(rim)) }})
	}
	words(1.2, p.paragraphs("", c.kind, typeset.Style{Bold: true, Colour: faded}), 0.11*box.W)
	words(4, c.body, 0.13*box.W)
	if len(badges) == 1 {
		parts = append(parts, part{3.4, func(r canvas.Rect) { p.drawBadge(badges[0], r) }})
	} else if rows := (len(badges) + 3) / 4; rows > 0 {
		parts = append(parts, part{2.8 * float64(rows), func(r canvas.Rect) { p.drawBadges(badges, r.Centred(r.W, min(r.H, 0.42*r.W*float64(rows))), rows) }})
	}
	total, height := 0.0, box.H
	for _, part := range parts {
		total += part.share
	}
	for _, part := range parts {
		part.draw(box.CutTop(height * part.share / total))
	}
}
