package cards

import (
	"strings"
	"unicode/utf8"

	"lusory.example/internal/cards/canvas"
	"lusory.example/internal/cards/typeset"
	"lusory.example/internal/sheet"
)

// A content is what a face shows, before it is laid out.
type content struct {
	title, kind string
	art         *illustration
	left, right *badge
	badges      []badge
	body        typeset.Block
}

// A badge is a short value with its label.
type badge struct{ value, label string }

func (p *pen) content() (c content) {
	c.title, c.kind = p.cell(titlePlace), p.cell(typePlace)
	if p.plan.titledByEnds {
		c.title = p.plan.sheet.RowName(p.card.Row)
	} else if c.title == "" && p.plan.column(titlePlace) < 0 {
		c.title, c.kind = c.kind, ""
	}
	var lines []int
	var ticked []string
	for _, i := range p.plan.order {
		cell, at := p.card.Cells[i], p.plan.places[i]
		switch b := (badge{cell, p.heading(i)}); {
		case cell == "":
		case at == textPlace:
			c.body = append(c.body, p.paragraphs("", cell, typeset.Style{Colour: ink})...)
		case at == tickPlace:
			if isTicked(cell) {
				ticked = append(ticked, "✓\u00a0"+b.label)
			}
		case at == linePlace || (at == leftPlace || at == rightPlace || at == badgePlace) && !fitsBadge(cell):
			lines = append(lines, i)
		case at == leftPlace:
			c.left = &b
		case at == rightPlace:
			c.right = &b
		case at == badgePlace:
			c.badges = append(c.badges, b)
		}
	}
	c.body = append(c.body, p.paragraphs("", strings.Join(ticked, "  "), typeset.Style{Bold: true, Colour: p.accent})...)
	c.body = append(c.body, p.labelledLines(lines, len(c.body) > 0)...)
	for i, paragraph := range p.paragraphs("", p.cell(flavourPlace), typeset.Style{Italic: true, Colour: faded}) {
		if paragraph.Scale = 0.86; i == 0 {
			paragraph.Gap = 0.8
		}
		c.body = append(c.body, paragraph)
	}
	identified := c.title != "" || len(c.body) > 0
	if p.plan.look.Layout == textOnly || p.plan.look.Art == sheet.None || p.InkSaving && identified {
		return c
	}
	if c.art = p.illustration(p.cell(artPlace)); p.cell(artPlace) == "" {
		if picture := p.open(p.set.files.namesake(p.card.Name)); picture != nil {
			c.art = &illustration{picture: picture}
		}
	}
	return c
}

func isTicked(cell string) bool {
	yes, known := tickWords[strings.ToLower(cell)]
	return yes || !known
}

// labelledLines returns a paragraph for each column, after its heading.
func (p *pen) labelledLines(columns []int, belowText bool) (block typeset.Block) {
	for n, i := range columns {
		cell, label := p.card.Cells[i], p.heading(i)
		if label != "" && !strings.HasSuffix(label, "?") && !strings.HasSuffix(label, ":") {
			label += ":"
		}
		if !p.set.source.NoMarkup && sheet.IsPictureFile(cell) && p.set.files.findPicture(cell) != "" {
			cell = "{" + stem(cell) + "}"
		}
		for j, paragraph := range p.paragraphs(p.limit(label), cell, typeset.Style{Colour: ink}) {
			if belowText {
				paragraph.Scale = 0.9
			}
			if n > 0 && j == 0 && utf8.RuneCountInString(cell) < 24 {
				paragraph.Gap = 0.15
			}
			block = append(block, paragraph)
		}
	}
	return block
}

// isBlank reports whether the card is one to write on.
func (c content) isBlank() bool {
	return c.title == "" && c.art == nil && len(c.body) == 0 && len(c.allBadges()) == 0
}

func (c content) allBadges() (all []badge) {
	for _, corner := range []*badge{c.left, c.right} {
		if corner != nil {
			all = append(all, *corner)
		}
	}
	return append(all, c.badges...)
}

// drawBadge sets a value over its label, in a box whose ground is drawn already.
func (p *pen) drawBadge(b badge, box canvas.Rect) {
	scale := box.H / 10
	box = box.Inset(0.6*scale, 0.5*scale)
	var label canvas.Rect
	if b.label != "" {
		label = box.CutBottom(3.1 * scale)
		label.Y -= 0.3 * scale
	}
	value := p.paragraphs("", b.value, typeset.Style{Bold: true, Colour: ink})
	// A value stays on one line, and may reach a little over its box's top and bottom.
	size := min(15*point*scale, 0.99*box.W/value.Measure(1000, 1).Width)
	value.Draw(p.Drawing, box, size, true)
	if b.label != "" {
		p.write(p.plain(b.label, typeset.Style{Bold: true, Colour: mix(p.accent, ink, 0.3)}), label, min(5.8*point*scale, 9*point*p.unit))
	}
}

// badgeRows returns how many rows some badges need in a width, for their labels to be read.
func (p *pen) badgeRows(badges []badge, width float64) int {
	const perLetter, narrowest, widest = 1.15, 10.5, 17.5
	each, count := narrowest, len(badges)
	for _, b := range badges {
		each = max(each, min(widest, 2+perLetter*float64(utf8.RuneCountInString(b.label))))
	}
	across := max(1, int(width/(each*p.unit)))
	return (count + across - 1) / across
}

// drawBadges fills a box with rows of badges.
func (p *pen) drawBadges(badges []badge, box canvas.Rect, rows int) {
	gap := min(1.2*p.unit, box.H/float64(rows)/6)
	across := (len(badges) + rows - 1) / rows
	height := (box.H+gap)/float64(rows) - gap
	width := min((box.W+gap)/float64(across)-gap, 1.8*height)
	for ; len(badges) > 0; badges = badges[min(across, len(badges)):] {
		row := badges[:min(across, len(badges))]
		strip := box.CutTop(height).Centred(float64(len(row))*(width+gap)-gap, height)
		box.CutTop(gap)
		for _, b := range row {
			r := strip.CutLeft(width)
			strip.CutLeft(gap)
			if !p.InkSaving {
				p.Fill(r.Rounded(height/5), p.tint(0.12))
			}
			p.outlineOf(r, height/5, 0.25*p.unit, mix(white, p.accent, 0.55))
			p.drawBadge(b, r)
		}
	}
}
