package cards

import (
	"cmp"
	"fmt"
	"image/color"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"lusory.example/game"
	"lusory.example/internal/english"
	"lusory.example/internal/sheet"
)

// A place is where on a card a column goes.
type place uint8

const (
	unplaced place = iota
	titlePlace
	typePlace
	artPlace
	leftPlace
	rightPlace
	flavourPlace
	footerPlace
	backPlace
	textPlace   // a paragraph
	linePlace   // a paragraph after its heading
	tickPlace   // its heading, after a tick where the cell says yes
	badgePlace  // along the bottom
	hiddenPlace // by the look
	remarkPlace // the designer's own notes
	silentPlace // it has its effect without being printed, as copies do
)

// A plan is a look with every gap filled, for one sheet.
type plan struct {
	sheet  *sheet.Sheet
	look   Look
	size   Size
	places []place // by column
	order  []int   // of the columns: first as the look lists them

	titledByEnds  bool // as "Ayr – Bath", from the columns From and To
	hasLongTitles bool // most are too long to bear repeating in the middle of a card

	colourColumn int                   // or -1
	colours      map[string]color.RGBA // by colourKey; "" has the sheet's own
}

// column returns the first column in a place, or -1.
func (p *plan) column(at place) int { return slices.Index(p.places, at) }

// cell returns a row's cell in the first column that has a place, or "".
func (p *plan) cell(row sheet.Row, at place) string {
	if i := p.column(at); i >= 0 {
		return row.Cells[i]
	}
	return ""
}

func (s *Set) newPlan(from *sheet.Sheet, own, shared Look) (*plan, error) {
	p := &plan{sheet: from, look: own.over(shared), places: make([]place, len(from.Columns))}
	var err error
	if p.size, err = ParseSize(cmp.Or(p.look.Size, "poker")); err != nil {
		return nil, err
	}
	if err := cmp.Or(oneOf("layout", p.look.Layout, Layouts...), oneOf("fit", p.look.Fit, "cover", "contain")); err != nil {
		return nil, err
	}
	for _, name := range []string{p.look.Font, p.look.BoldFont, p.look.TitleFont} {
		if name != "" && s.files.findFont(name) == "" {
			return nil, fmt.Errorf("the font %.60q is missing: put its file in the folder, or in fonts/", name)
		}
	}
	given := map[place]bool{}
	if err := cmp.Or(p.placeNamed(own, given, true), p.placeNamed(shared, given, false), p.findColours(own.Colour != "")); err != nil {
		return nil, err
	}
	for i := range from.Columns {
		if p.places[i] == unplaced {
			p.places[i], p.order = p.guessPlace(i, given), append(p.order, i)
		}
	}
	if ends, ok := from.Ends(); ok && !given[titlePlace] && p.column(titlePlace) < 0 {
		p.titledByEnds = true
		for _, i := range ends {
			if p.places[i] == linePlace {
				p.places[i] = silentPlace
			}
		}
	}
	const longTitle, smallestClassic = 18, 36
	p.hasLongTitles = p.mostlyLonger(titlePlace, longTitle)
	switch {
	case p.size.Shape != Rectangle && p.look.Layout != "" && p.look.Layout != token && own.Layout != "":
		return nil, fmt.Errorf("the layout %s needs a rectangle: a round or hexagonal piece takes the layout token", p.look.Layout)
	case p.size.Shape != Rectangle || p.look.Layout == "" && min(p.size.Width, p.size.Height) < smallestClassic:
		p.look.Layout = token
	}
	return p, nil
}

// mostlyLonger reports whether most cells of the column in a place have more than so many letters.
func (p *plan) mostlyLonger(at place, letters int) bool {
	column, longer := p.column(at), 0
	for _, row := range p.sheet.Rows {
		if column >= 0 && utf8.RuneCountInString(row.Cells[column]) > letters {
			longer++
		}
	}
	return 2*longer > len(p.sheet.Rows)
}

func oneOf(key, value string, values ...string) error {
	if value != "" && !slices.Contains(values, value) {
		return game.Unknown(key, value, values)
	}
	return nil
}

// placeNamed places the columns that a look names. The look for all sheets may name a
// column that this one lacks.
func (p *plan) placeNamed(look Look, given map[place]bool, strict bool) error {
	one := func(name string) Names { return slices.DeleteFunc(Names{name}, func(n string) bool { return n == "" }) }
	if p.sheet.Find(look.Back) < 0 {
		look.Back = "" // it is a picture or a text
	}
	for _, entry := range []struct {
		key   string
		at    place
		names Names
	}{
		{"title", titlePlace, one(look.Title)}, {"type", typePlace, one(look.Type)}, {"art", artPlace, one(look.Art)},
		{"left", leftPlace, one(look.Left)}, {"right", rightPlace, one(look.Right)}, {"badges", badgePlace, look.Badges},
		{"text", textPlace, look.Text}, {"flavour", flavourPlace, one(look.Flavour)}, {"footer", footerPlace, one(look.Footer)},
		{"back", backPlace, one(look.Back)}, {"hide", hiddenPlace, look.Hide},
	} {
		if given[entry.at] && entry.at != hiddenPlace {
			continue
		}
		for _, name := range entry.names {
			switch i := p.sheet.Find(name); {
			case name == sheet.None && i < 0:
				given[entry.at] = true
			case i < 0 && strict:
				return fmt.Errorf("%s: %w", entry.key, game.Unknown("column", name, p.sheet.Fields()))
			case i >= 0 && p.places[i] == unplaced:
				p.places[i], p.order, given[entry.at] = entry.at, append(p.order, i), true
			case i >= 0 && strict:
				return fmt.Errorf("%s: the column %.40q has a place already", entry.key, name)
			}
		}
	}
	return nil
}

var (
	costFields   = regexp.MustCompile(`^(\w+_)?(cost|price)$|^(mana|energy|rank|number|level|kosten|coût|coste|costo|цена)$`)
	pointsFields = regexp.MustCompile(`^(victory_?)?points?$|^(vps?|pts|score|value|prestige|punkte|puntos|очки)$`)
	idFields     = regexp.MustCompile(`^(card_?)?(id|no|nr|index|code|uuid)$|^card(_?number)?$`)
	backFields   = regexp.MustCompile(`^(card_?)?back(_?(art|image|img|picture|text))?$`)
)

// guessPlace places a column that the look says nothing of.
func (p *plan) guessPlace(i int, given map[place]bool) place {
	c := p.sheet.Columns[i]
	free := func(at place) bool { return !given[at] && p.column(at) < 0 }
	filled, short, numeric, ticks := 0, 0, 0, 0
	for _, row := range p.sheet.Rows {
		if cell := row.Cells[i]; cell != "" {
			if _, isTick := tickWords[strings.ToLower(cell)]; isTick {
				ticks++
			}
			if filled++; fitsBadge(cell) {
				if short++; strings.ContainsFunc(cell, unicode.IsDigit) {
					numeric++
				}
			}
		}
	}
	byRole := map[sheet.Role]place{sheet.Name: titlePlace, sheet.Type: typePlace, sheet.Art: artPlace, sheet.Text: textPlace}[c.Role]
	switch {
	case c.Role == sheet.Copies:
		return silentPlace
	case byRole != unplaced && (free(byRole) || byRole == textPlace && !given[textPlace]):
		return byRole
	case byRole != unplaced && byRole != textPlace:
		return hiddenPlace // the look has given its place to another
	case i == p.colourColumn && !slices.ContainsFunc(p.sheet.Rows, func(row sheet.Row) bool { return isColourWord(row.Cells[i]) }) && isColourColumn(p.sheet, i):
		return silentPlace
	case c.IsRemark():
		return remarkPlace
	case c.IsFlavour() && free(flavourPlace):
		return flavourPlace
	case backFields.MatchString(c.Field) && free(backPlace) && p.look.Back == "":
		return backPlace
	case (c.Heading == "#" || idFields.MatchString(c.Field)) && free(footerPlace) && (c.Field != "card" || c.Numbers):
		return footerPlace
	case costFields.MatchString(c.Field) && free(leftPlace) && 2*short > filled && (numeric > 0 || c.Field != "level"):
		return leftPlace
	case pointsFields.MatchString(c.Field) && free(rightPlace) && 2*short > filled:
		return rightPlace
	case 2*numeric > filled && !given[badgePlace]:
		return badgePlace
	case ticks == filled && !c.Unnamed:
		return tickPlace
	}
	return linePlace
}

var tickWords = map[string]bool{"x": true, "true": true, "yes": true, "✓": true, "false": false, "no": false}

var iconName = regexp.MustCompile(`\{[^{}]{1,60}\}`)

// fitsBadge reports whether a cell is short enough for a badge.
func fitsBadge(cell string) bool {
	const longest = 7
	if strings.Contains(cell, "{") {
		cell = iconName.ReplaceAllString(cell, "**")
	}
	return utf8.RuneCountInString(cell) <= longest && !strings.Contains(cell, "\n") && !sheet.IsPictureFile(cell)
}

// planNotes tells of columns that are not printed, and of art that is missing.
func (s *Set) planNotes(p *plan) (notes []string) {
	const mostNamed = 5
	var missing []string
	for i, at := range p.places {
		if at == backPlace && p.look.Back == "" {
			notes = append(notes, fmt.Sprintf("The column %.40q is taken for the cards' backs, which --backs prints.", p.sheet.Columns[i].Heading))
		}
		if at == remarkPlace {
			notes = append(notes, fmt.Sprintf("The column %.40q is taken for your own notes, and is not printed.", p.sheet.Columns[i].Heading))
		}
		for _, row := range p.sheet.Rows {
			cell := row.Cells[i]
			wanted := at == artPlace && cell != "" && !isSymbol(cell) || (at == backPlace || at == linePlace) && sheet.IsPictureFile(cell)
			if wanted && len(missing) <= 100*mostNamed && !s.hasPicture(cell) && !slices.Contains(missing, fmt.Sprintf("%.60q", cell)) {
				missing = append(missing, fmt.Sprintf("%.60q", cell))
			}
		}
	}
	if sheet.IsPictureFile(p.look.Back) && !s.hasPicture(p.look.Back) {
		missing = append(missing, fmt.Sprintf("%.60q", p.look.Back))
	}
	if len(missing) > mostNamed {
		missing = append(missing[:mostNamed], "more")
	}
	if len(missing) > 0 {
		notes = append(notes, fmt.Sprintf("Art is missing, and is left off the cards: %s. Put it in art/: nothing outside the folder is read.", english.List(missing)))
	}
	return notes
}

func (s *Set) hasPicture(cell string) bool {
	return s.files.findPicture(cell) != "" || builtInIcon(stem(cell)) != nil && !sheet.IsPictureFile(cell)
}

// isSymbol reports whether a cell of the art column is a letter or an emoji, to be drawn large.
func isSymbol(cell string) bool {
	return utf8.RuneCountInString(cell) <= 2 || len(cell) <= 28 && !strings.ContainsFunc(cell, unicode.IsLetter)
}
