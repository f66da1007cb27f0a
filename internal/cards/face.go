package cards

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"lusory.example/internal/cards/canvas"
	"lusory.example/internal/cards/typeset"
	"lusory.example/internal/english"
	"lusory.example/internal/sheet"
)

// The measures of a poker card in millimetres, which pen.unit scales.
const (
	frameWidth   = 3.0 // it also hides a crooked cut
	headerHeight = 10.4
	headerGap    = 1.6
	footerHeight = 2.2 // beside the frame's own
	stripHeight  = 5.8 // of the type
	badgeHeight  = 10.0
	padding      = 2.6
	panelRadius  = 2.2
)

func (p *pen) face() {
	c := p.content()
	if !p.InkSaving {
		p.Fill(p.Bounds.Path(), p.colour)
	}
	if p.plan.look.Layout == token {
		p.drawToken(c)
		return
	}
	u := p.unit
	area := p.plan.size.rect().Inset(frameWidth*u, frameWidth*u)
	overArt := p.plan.look.Layout == fullArt && c.art != nil
	if overArt {
		p.Fill(p.Bounds.Path(), p.tint(0.22))
		if p.covers(c.art, p.Bounds) {
			p.illustrate(c.art, p.Bounds, nil)
			c.art = nil
		}
	}
	left, right := p.footer()
	var footer canvas.Rect
	if left+right != "" {
		footer = area.CutBottom(footerHeight * u)
	}
	if c.title != "" || c.left != nil || c.right != nil || c.isBlank() {
		p.drawHeader(c, area.CutTop(headerHeight*u), overArt)
		area.CutTop(headerGap * u)
	}
	if overArt {
		p.drawOverArt(c, area)
	} else {
		p.drawPanel(c, area)
	}
	p.drawFooter(left, right, footer, overArt)
}

// footer returns the small print: what set the card is of, and its number.
func (p *pen) footer() (left, right string) {
	var parts []string
	if title := cmp.Or(p.set.source.Title, p.plan.sheet.Title); title != "" {
		parts = append(parts, title)
	}
	if len(p.set.plans) > 1 {
		parts = append(parts, p.sheetName())
	}
	if p.plan.look.Footer == sheet.None {
		return "", ""
	}
	return p.limit(strings.Join(parts, " · ")), p.limit(p.cell(footerPlace))
}

func (p *pen) sheetName() string {
	return english.Capital(strings.ReplaceAll(p.plan.sheet.Name, "_", " "))
}

func (p *pen) drawFooter(left, right string, box canvas.Rect, overArt bool) {
	if left+right == "" {
		return
	}
	box.Y, box.H = box.Y+0.3*p.unit, box.H+0.4*p.unit
	text := p.plain(strings.Trim(left+" · "+right, " ·"), typeset.Style{Colour: p.frameLetters()})
	size := text.Fit(box.Inset(p.unit, 0), 5.5*point*p.unit)
	if overArt {
		p.Fill(box.Centred(text.Measure(box.W, size).Width+3*p.unit, box.H).Rounded(box.H), p.colour)
	}
	text.Draw(p.Drawing, box.Inset(p.unit, 0), size, true)
}

// drawHeader sets the title between the corner badges.
func (p *pen) drawHeader(c content, box canvas.Rect, overArt bool) {
	u, whole := p.unit, box
	if c.isBlank() {
		p.drawPlate(box)
		return
	}
	if overArt && c.title != "" {
		p.Fill(box.Rounded(panelRadius*u), p.colour)
	}
	var corners [2]canvas.Rect
	for i, b := range []*badge{c.left, c.right} {
		if b == nil {
			continue
		}
		label := p.plain(b.label, typeset.Style{Bold: true}).Measure(1000, 5.8*point*u).Width
		value := p.paragraphs("", b.value, typeset.Style{Bold: true}).Measure(1000, 13*point*u).Width
		width := min(max(box.H, label+1.8*u, value+1.8*u), 0.26*whole.W)
		if i == 0 {
			corners[i] = box.CutLeft(width)
		} else {
			corners[i] = box.CutRight(width)
		}
	}
	drawCorner := func(b *badge, r canvas.Rect, isCost bool) {
		switch {
		case b == nil:
			return
		case p.InkSaving:
			p.outlineOf(r, panelRadius*u, 0.3*u, p.accent)
		case isCost && luminance(p.colour) < 0.4:
			p.Fill(r.Rounded(panelRadius*u), gold)
		default:
			p.Fill(r.Rounded(panelRadius*u), white)
		}
		p.drawBadge(*b, r)
	}
	drawCorner(c.left, corners[0], true)
	title, largest := p.paragraphs("", c.title, typeset.Style{Title: true, Colour: p.frameLetters()}), 14*point*u
	box = box.Inset(1.2*u, 0)
	// A title stands in the card's middle if it has room there.
	if middle := whole.Inset(max(corners[0].W, corners[1].W)+1.2*u, 0); title.Measure(1000, largest).Width <= middle.W {
		box = middle
	}
	p.mustRead(p.write(title, box, largest), largest)
	drawCorner(c.right, corners[1], false)
}

// drawPlate draws a white ground for words.
func (p *pen) drawPlate(r canvas.Rect) {
	if p.InkSaving {
		p.outlineOf(r, panelRadius*p.unit, 0.35*p.unit, p.accent)
	} else {
		p.Fill(r.Rounded(panelRadius*p.unit), white)
	}
}

// textSize returns the size that a card's text has if it fits.
func (p *pen) textSize(c content) float64 {
	switch {
	case p.plan.look.Layout == textOnly || c.title == "" && c.art == nil:
		return 17 * point * p.unit
	case c.art == nil && p.plan.look.Layout != fullArt:
		return 12 * point * p.unit
	}
	return 10.5 * point * p.unit
}

// wordsHeight returns the height that the type, text and badges need in a width.
func (p *pen) wordsHeight(c content, width, size float64) (height float64) {
	u := p.unit
	if c.kind != "" {
		height += stripHeight * u
	}
	if len(c.body) > 0 {
		height += c.body.Measure(width-2*padding*u, size).Height + 1.6*padding*u
	}
	if len(c.badges) > 0 {
		height += (float64(p.badgeRows(c.badges, width-padding*u))*badgeHeight + padding) * u
	}
	return height
}

// drawPanel fills the card below its header: the art, and under or beside it the words.
func (p *pen) drawPanel(c content, panel canvas.Rect) {
	radius := panelRadius * p.unit
	p.drawPlate(panel)
	if c.art == nil {
		p.drawWords(c, panel, true, len(c.body)+len(c.badges) == 0)
		return
	}
	words, box := panel, panel
	hasWords := len(c.body) > 0 || len(c.badges) > 0 || c.kind != ""
	beside := panel.W > 1.4*panel.H && len(c.body) > 0
	switch needed := p.wordsHeight(c, panel.W, 8.5*point*p.unit); {
	case beside:
		box = words.CutLeft(0.42 * panel.W)
	case len(c.body) > 0:
		box = words.CutTop(max(0.28*panel.H, min(0.5*panel.H, panel.H-needed)))
	case hasWords:
		box = words.CutTop(max(0.3*panel.H, panel.H-needed))
	}
	clip := box.Rounded(radius)
	if hasWords && beside {
		clip = append(clip, canvas.Rect{X: box.X + box.W/2, Y: box.Y, W: box.W / 2, H: box.H}.Path()...)
	} else if hasWords {
		clip = append(clip, canvas.Rect{X: box.X, Y: box.Y + box.H/2, W: box.W, H: box.H / 2}.Path()...)
	}
	if !p.InkSaving {
		p.Fill(clip, p.tint(0.3))
	}
	p.illustrate(c.art, box, clip)
	if hasWords {
		p.drawWords(c, words, beside, false)
	}
}

// drawOverArt puts the words on a plate at the bottom, no taller than they need.
func (p *pen) drawOverArt(c content, area canvas.Rect) {
	plate := area.CutBottom(min(0.62*area.H, p.wordsHeight(c, area.W, 9.5*point*p.unit)))
	if c.art != nil {
		p.illustrate(c.art, area, nil)
	}
	if plate.H > 0 {
		p.drawPlate(plate)
		p.drawWords(c, plate, true, false)
	}
}

// drawWords sets the type, the text and the badges. A card with nothing else to show
// has its title or its number large in the middle.
func (p *pen) drawWords(c content, box canvas.Rect, atTop, bare bool) {
	u := p.unit
	if c.kind != "" {
		p.drawType(c.kind, box.CutTop(min(stripHeight*u, box.H)), atTop, box.H < u)
	}
	if box.H < u {
		return
	}
	box = box.Inset(padding*u/2, min(padding*u/2, box.H/8))
	if bare {
		p.drawLarge(c, box.Inset(padding*u, padding*u))
		return
	}
	rows, badges := p.badgeRows(c.badges, box.W), box
	if len(c.body) > 0 {
		badges = box.CutBottom(min(float64(rows)*badgeHeight*u, 0.55*box.H))
		box = box.Inset(padding*u/2, min(0.3*padding*u, box.H/8))
		largest := p.textSize(c)
		size := c.body.Fit(box, largest)
		const mostCentredLines = 4
		c.body.Draw(p.Drawing, box, size, c.body.Measure(box.W, size).Lines <= mostCentredLines || largest > 14*point*u && size > 12*point*u)
		p.mustRead(size, largest)
	} else if c.art == nil && p.plan.look.Layout != fullArt { // the badges have the panel to themselves
		rows = p.badgeRows(c.badges, box.W/1.6)
		badges = box.Centred(box.W, min(box.H, float64(rows)*1.7*badgeHeight*u))
	}
	if rows > 0 {
		p.drawBadges(c.badges, badges, rows)
	}
}

func (p *pen) drawType(kind string, strip canvas.Rect, atTop, atBottom bool) {
	ground := strip.Rounded(panelRadius * p.unit)
	for i, rounded := range []bool{atTop, atBottom} {
		if !rounded {
			ground = append(ground, canvas.Rect{X: strip.X, Y: strip.Y + float64(i)*strip.H/2, W: strip.W, H: strip.H / 2}.Path()...)
		}
	}
	if p.InkSaving {
		p.Fill(canvas.Rect{X: strip.X, Y: strip.Y + strip.H, W: strip.W, H: 0.2 * p.unit}.Path(), p.accent)
	} else {
		p.Fill(ground, p.tint(0.15))
	}
	largest := 8.5 * point * p.unit
	p.mustRead(p.write(p.paragraphs("", kind, typeset.Style{Bold: true, Colour: p.accent}), strip.Inset(padding*p.unit, 0.2*p.unit), largest), largest)
}

// drawLarge shows a card's title or only number, over the icon that its title or type names.
func (p *pen) drawLarge(c content, box canvas.Rect) {
	words, largest := c.title, 26*point*p.unit
	if badges := c.allBadges(); len(badges) == 1 && (p.plan.column(titlePlace) < 0 || p.plan.hasLongTitles) {
		words = badges[0].value
	}
	// A number or a letter is larger than a word, however short that is.
	if n := utf8.RuneCountInString(words); n <= 2 || n == 3 && !strings.ContainsFunc(words, unicode.IsLower) {
		largest = 64 * point * p.unit
	}
	for _, name := range []string{c.title, c.kind} {
		if icon := builtInIcon(sheet.FieldName(name)); icon != nil && p.plan.look.Art != sheet.None {
			box = box.Centred(box.W, min(box.H, 1.1*box.W))
			p.Items = append(p.Items, drawIcon(icon, box.CutBottom(box.H/2).Contain(1))...)
			break
		}
	}
	p.write(p.paragraphs("", words, typeset.Style{Title: true, Colour: p.accent}), box, largest)
}
