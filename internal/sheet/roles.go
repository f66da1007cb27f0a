package sheet

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"lusory.example/game"
)

// usual lists each role's usual headings, in lower case and without spaces, best first.
var usual = map[Role][]string{
	Name: strings.Fields(`name cardname title cardtitle names card
		nom nombre nome naam nazwa titel titre título titulo titolo название имя 名前 名称 カード名 이름 tên`),
	Copies: strings.Fields(`copies qty quantity count duplication numberofcopies noofcopies numcopies ofcopies cardcount numcards numberofcards ofcards
		amount anzahl menge quantité quantite exemplaires cantidad copias quantidade quantità aantal ilość количество 枚数 数量`),
	Text: strings.Fields(`text cardtext rulestext ruletext rules description desc
		texte texto testo tekst beschreibung descripción descrição текст описание テキスト 効果 説明 描述`),
	Type: strings.Fields(`type cardtype typ tipo тип 種類 タイプ 类型`),
	Art:  strings.Fields(`art artwork image img picture illustration imagefile bild imagen`),
}

// possible lists the headings that have a role only if no usual heading does. They are
// also common words on cards, so they do not show that a row is a header.
var possible = map[Role][]string{
	Name: strings.Fields(`label`),
	Copies: strings.Fields(`copy frequency freq duplicates qnt deckcount perdeck copiesperdeck
		indeck numberindeck noindeck numindeck cardsindeck countindeck copiesindeck qtyindeck quantityindeck`),
	Text: strings.Fields(`effect effects ability abilities rule body power action prompt question hint effekt effet efecto`),
	Type: strings.Fields(`category kind class suit faction role group tags tag deck`),
	Art:  strings.Fields(`icon pic graphic photo sprite portrait symbol`),
}

// lastWords are the words that give a role to a heading that ends in them: "Main Text".
var lastWords = map[Role][]string{
	Name: {"name", "title"}, Copies: {"copies", "qty"}, Text: {"text", "description"}, Art: {"art", "image", "picture"},
}

var usualRoles = func() map[string]Role {
	roles := map[string]Role{}
	for role, headings := range usual {
		for _, heading := range headings {
			roles[heading] = role
		}
	}
	return roles
}()

func headingKey(heading string) string {
	const longest = 40
	if len(heading) > longest {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

// usualHeadings counts the roles that a row has usual headings for.
func usualHeadings(cells []string) int {
	var roles []Role
	for _, cell := range cells {
		if role := usualRoles[headingKey(cell)]; role != "" && !slices.Contains(roles, role) {
			roles = append(roles, role)
		}
	}
	return len(roles)
}

// HasUsualHeader reports whether a text has a row with usual headings for two roles or
// more, which tells a sheet from other kinds of text.
func HasUsualHeader(text string) bool {
	const sampleBytes = 256 << 10
	text = text[:min(len(text), sampleBytes)]
	return fitSeparator(text, findSeparator(text)).headings > 1
}

// HasUsualHeading reports whether the column's heading is one of the usual ones for any role.
func (c Column) HasUsualHeading() bool { return !c.Unnamed && usualRoles[headingKey(c.Heading)] != "" }

// IsFlavour reports whether the column holds flavour text, by its heading.
func (c Column) IsFlavour() bool {
	return c.Role == "" && (strings.HasPrefix(c.Field, "flavo") || slices.Contains([]string{"quote", "lore", "fluff", "snark"}, c.Field))
}

// IsRemark reports whether the column holds the designer's own notes, by its heading.
func (c Column) IsRemark() bool {
	words := wordsOf(c.Heading)
	return c.Role == "" && len(words) > 0 && slices.Contains([]string{"note", "notes", "comment", "comments", "todo", "remarks", "ideas"}, words[len(words)-1])
}

// assignRoles gives each role to the column that the flags or the settings name, or
// else to the likeliest one.
func (s *Sheet) assignRoles(flags, settings Settings) error {
	var open []Role
	for _, role := range Roles {
		column := *flags.Column(role)
		if column != None && s.Find(column) < 0 || column == "" {
			column = *settings.Column(role)
		}
		switch i := s.Find(column); {
		case column == "":
			open = append(open, role)
		case column == None:
		case i < 0:
			return fmt.Errorf("sheets: %.60s: %s: %w", s.Name, role, game.Unknown("column", column, s.Fields()))
		case s.Columns[i].Role != "":
			return fmt.Errorf("the column %.40q cannot be both the %s and the %s", column, s.Columns[i].Role, role)
		default:
			s.Columns[i].Role = role
		}
	}
	contents := make([]content, len(s.Columns))
	for i := range contents {
		contents[i] = s.sample(i)
	}
	for _, pick := range []func(Role, []content) int{s.byUsualHeading, s.byLastWord, s.byPossibleHeading, s.byContent} {
		open = slices.DeleteFunc(open, func(role Role) bool {
			i := pick(role, contents)
			if i >= 0 {
				s.Columns[i].Role = role
			}
			return i >= 0
		})
	}
	return nil
}

// A content sums up the cells of a column's first rows.
type content struct {
	rows, filled                 int
	counts, prose, files, length int // counts are whole numbers, also as x3
	lists                        int // cells with commas
	largest                      int
}

func (s *Sheet) sample(column int) content {
	const sampleRows = 200
	c := content{rows: min(len(s.Rows), sampleRows)}
	for _, row := range s.Rows[:c.rows] {
		cell := row.Cells[column]
		if cell == "" {
			continue
		}
		c.filled, c.length = c.filled+1, c.length+len(cell)
		if strings.Contains(cell, ",") && !isProse(cell) {
			c.lists++
		}
		if n, ok := ParseCopies(cell); ok || n < 0 {
			c.counts, c.largest = c.counts+1, max(c.largest, n)
		} else if IsPictureFile(cell) {
			c.files++
		} else if isProse(cell) {
			c.prose++
		}
	}
	return c
}

func (c content) mostly(count int) bool { return 2*count > c.filled }

// suits reports whether a column's cells can be what its heading suggests.
func (c content) suits(role Role) bool {
	const mostLikelyCopies = 200
	switch role {
	case Copies:
		return c.mostly(c.counts) && c.largest <= mostLikelyCopies
	case Art:
		return c.filled > 0 && !c.mostly(c.prose+c.counts)
	case Text:
		return c.filled > 0 && 4*c.prose >= c.filled || c.length > 10*c.filled && !c.mostly(c.files)
	}
	return c.filled > 0 && !c.mostly(c.prose+c.counts+c.files)
}

// byHeading returns the free column with the earliest of some headings that passes a test.
func (s *Sheet) byHeading(headings []string, passes func(key string, column int) bool) int {
	best, bestRank := -1, len(headings)
	for i, c := range s.Columns {
		key := headingKey(c.Heading)
		if rank := slices.Index(headings, key); rank >= 0 && rank < bestRank && c.Role == "" && !c.Unnamed && passes(key, i) {
			best, bestRank = i, rank
		}
	}
	return best
}

func (s *Sheet) byUsualHeading(role Role, contents []content) int {
	return s.byHeading(usual[role], func(key string, i int) bool {
		c := contents[i]
		switch {
		case key == "amount": // often of money
			return c.suits(role)
		case role == Art:
			return !c.mostly(c.prose) // a description for the artist
		}
		return true
	})
}

func (s *Sheet) byLastWord(role Role, contents []content) int {
	for i, c := range s.Columns {
		words := wordsOf(c.Heading)
		if c.Role == "" && len(words) > 1 && slices.Contains(lastWords[role], words[len(words)-1]) &&
			!c.IsFlavour() && !slices.Contains([]string{"back", "deck", "set", "art", "file"}, words[0]) && contents[i].suits(role) {
			return i
		}
	}
	return -1
}

func (s *Sheet) byPossibleHeading(role Role, contents []content) int {
	return s.byHeading(possible[role], func(key string, i int) bool {
		return contents[i].suits(role) || role == Text && strings.HasPrefix(key, "effect") && !contents[i].mostly(contents[i].counts)
	})
}

// byContent is the last resort, for headings of the designer's own.
func (s *Sheet) byContent(role Role, contents []content) int {
	if _, hasEnds := s.Ends(); hasEnds && role == Name {
		return -1 // the two ends name a row
	}
	best := -1
	for i, column := range s.Columns {
		c := contents[i]
		if c.filled == 0 || column.IsFlavour() || column.IsRemark() || strings.Contains(column.Field, "back") {
			continue
		}
		free := column.Role == ""
		switch {
		case role == Name && !c.mostly(c.counts) && 4*c.lists < c.filled:
			// Only the first column of words can be the name, not counting an id or a colour.
			passed := slices.Contains([]string{"id", "color", "colour"}, column.Field)
			if free && c.suits(Name) && 2*c.filled > c.rows && !passed {
				return i
			}
			if !passed && column.Role != Type {
				return -1
			}
		case role == Art && free && c.mostly(c.files):
			return i
		case role == Text && free && 3*c.prose >= c.filled:
			if best >= 0 {
				return -1 // of several texts, each needs its heading
			}
			best = i
		}
	}
	return best
}
