package cards

import (
	"cmp"
	"html"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"lusory.example/internal/cards/canvas"
	"lusory.example/internal/cards/typeset"
	"lusory.example/internal/sheet"
)

// Markdown's emphasis becomes tags, which are what Squib's and Cider's texts have. A mark
// counts only at the edge of a word, so that 2*3*4 and snake_case stay as they are.
var emphasis = []struct {
	pattern *regexp.Regexp
	becomes string
}{
	{regexp.MustCompile(`\*\*\*([^*\s](?:[^*]*[^*\s])?)\*\*\*`), "<b><i>$1</i></b>"},
	{regexp.MustCompile(`\*\*([^*\s](?:.*?\S)??)\*\*`), "<b>$1</b>"},
	{regexp.MustCompile(`\B\*([^*\s](?:[^*]*[^*\s])?)\*\B`), "<i>$1</i>"},
	{regexp.MustCompile(`\b_([^_\s](?:[^_]*[^_\s])?)_\b`), "<i>$1</i>"},
}

var (
	breakTag    = regexp.MustCompile(`(?i)<br ?/?>\n?|</(?:p|li|div)>\n?`)
	numberAtEnd = regexp.MustCompile(`(\d) $`)
	listItem    = regexp.MustCompile(`(?im)<li>|^[-*] `)
	markup      = regexp.MustCompile(`(?i)</?(?:b|strong|i|em|u|p|ul|ol|div|span|font|small|big)(?: [^<>]*)?>|\{\{[^{}]{1,60}\}\}|\{[^{}]{1,60}\}|:[a-z][\w-]{1,40}:`)
)

// paragraphs shapes a cell's lines, with their emphasis and icons. A label goes before the first.
func (p *pen) paragraphs(label, text string, style typeset.Style) (block typeset.Block) {
	if text = p.limit(text); text == "" {
		return nil
	}
	marked := !p.set.source.NoMarkup
	if marked && strings.Contains(text, "<") {
		text = breakTag.ReplaceAllString(text, "\n")
	}
	if marked && strings.ContainsAny(text, "<\n") {
		text = listItem.ReplaceAllString(text, "• ")
	}
	gap, current := 0.5, style
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" {
			gap = 0.7
			continue
		}
		var spans []typeset.Span
		if label != "" {
			spans, label = append(spans, typeset.Span{Text: label + " ", Style: typeset.Style{Bold: true, Colour: p.accent}}), ""
		}
		paragraph := p.shape(append(spans, p.spans(line, style, &current)...)...)
		paragraph.Gap, gap = gap, 0.2
		block = append(block, paragraph)
	}
	return block
}

// spans splits a line at its markup. A tag that is left open goes on in the next line.
func (p *pen) spans(line string, base typeset.Style, style *typeset.Style) (spans []typeset.Span) {
	if p.set.source.NoMarkup {
		return []typeset.Span{{Text: line, Style: base}}
	}
	if strings.ContainsAny(line, "*_") {
		for _, e := range emphasis {
			line = e.pattern.ReplaceAllString(line, e.becomes)
		}
	}
	done := 0
	flush := func(to, skipTo int) {
		if to > done {
			spans = append(spans, typeset.Span{Text: unescapeEntities(line[done:to]), Style: *style})
		}
		done = skipTo
	}
	if strings.ContainsAny(line, "<{:") {
		for _, at := range markup.FindAllStringIndex(line, -1) {
			mark := line[at[0]:at[1]]
			if mark[0] != '<' {
				if icon := p.icon(mark); icon != nil {
					if flush(at[0], at[1]); len(spans) > 0 { // a number stays with its icon
						last := &spans[len(spans)-1].Text
						*last = numberAtEnd.ReplaceAllString(*last, "$1\u00a0")
					}
					spans = append(spans, typeset.Span{Text: strings.Trim(mark, "{}:"), Style: *style, Icon: icon})
				}
				continue
			}
			flush(at[0], at[1])
			switch name, _, _ := strings.Cut(strings.ToLower(strings.Trim(mark, "</>")), " "); name {
			case "b", "strong":
				style.Bold = base.Bold || mark[1] != '/'
			case "i", "em":
				style.Italic = base.Italic != (mark[1] != '/')
			}
		}
	}
	flush(len(line), len(line))
	return spans
}

var entity = regexp.MustCompile(`&#?\w{1,10};`)

// unescapeEntities leaves "R&D" and "cut&copy" alone, as html.UnescapeString does not.
func unescapeEntities(text string) string {
	if !strings.Contains(text, "&") {
		return text
	}
	return entity.ReplaceAllStringFunc(text, html.UnescapeString)
}

// iconSquare is where an icon stands in a line at size 1.
var iconSquare = canvas.Rect{X: 0.06, Y: -0.88, W: 1.06, H: 1.06}

func iconNameOf(mark string) string { return strings.TrimSpace(strings.Trim(mark, "{}:")) }

// icon returns what {name} or :name: stands for, or nil: a picture of the folder, a
// built-in icon, or for {2} and {X} a disc with that in it.
func (p *pen) icon(mark string) *typeset.Icon {
	name := iconNameOf(mark)
	if icon := p.set.icons[name]; icon != nil {
		return icon
	}
	icon := &typeset.Icon{Width: iconSquare.W + 2*iconSquare.X}
	if picture := p.picture(name); picture != nil {
		const widest = 4
		box := iconSquare
		box.W *= min(picture.Aspect, widest)
		icon.Width, icon.Items = box.W+2*box.X, []canvas.Item{canvas.Picture{Image: picture, Rect: box.Contain(picture.Aspect)}}
	} else if layers := builtInIcon(sheet.FieldName(name)); layers != nil {
		icon.Items = drawIcon(layers, iconSquare)
	} else if mark[0] == '{' && name != "" && utf8.RuneCountInString(name) <= 2 && !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		icon.Items = p.letteredDisc(name)
	} else {
		if mark[0] == '{' {
			p.warn("there is no icon %.60s, so it is printed as text: add art/%.60s.png", mark, cmp.Or(sheet.FieldName(name), "icon"))
		}
		return nil
	}
	p.set.icons[name] = icon
	return icon
}

// manaColours are those that card games give these letters.
var manaColours = map[string]uint32{"W": 0xf5eec8, "U": 0xa9d3f0, "B": 0xb5aeb0, "R": 0xf2a48e, "G": 0xa3d3a8}

func (p *pen) letteredDisc(letters string) []canvas.Item {
	var lettering canvas.Drawing
	block, box := typeset.Block{p.shape(typeset.Span{Text: letters, Style: typeset.Style{Bold: true}})}, iconSquare.Inset(0.1, 0)
	block.Draw(&lettering, box, min(0.78, box.W/block.Measure(10, 1).Width*0.99), true)
	items := []canvas.Item{canvas.Fill{Path: iconSquare.Rounded(iconSquare.W), Colour: rgb(cmp.Or(manaColours[letters], 0xd5d0c8))}}
	for _, item := range lettering.Items {
		line, _ := item.(canvas.Line)
		for _, g := range line.Glyphs {
			if len(g.Outline) > 0 {
				items = append(items, canvas.Fill{Path: g.Outline.Transform(canvas.Matrix{line.Size, 0, 0, line.Size, g.X, line.Y}), Colour: ink})
			}
		}
	}
	return items
}
