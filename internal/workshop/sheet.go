package workshop

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"

	"lusory.example/internal/english"
)

// A row is a line of a sheet that is not empty, numbered as a spreadsheet shows it.
type row struct {
	number int
	cells  []string
}

// headings maps each usual column name, in lower case and letters only, to its field.
var headings = func() map[string]string {
	byHeading := map[string]string{}
	for field, names := range map[string]string{
		"name":    "name names title cardname cardtitle card",
		"type":    "type cardtype",
		"text":    "text description cardtext rulestext rules",
		"copies":  "copies qty count quantity amount numberofcopies",
		"flavour": "flavour flavor flavourtext flavortext",
		"corner":  "cornervalue",
		"creator": "creator",
		"picture": "cardpicture",
		"lasting": "lasting",
		"effects": "effects effect",

		"deck name": "deckname", "deck credit": "deckcredit", "deck goal": "deckgoal", "deck counter": "deckcounter",
	} {
		for name := range strings.FieldsSeq(names) {
			byHeading[name] = field
		}
	}
	return byHeading
}()

func headingKey(cell string) string {
	const longest = 40
	if len(cell) > longest {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, cell)
}

// knownColumns counts a header's known columns, and is 0 for a row that is no header.
func knownColumns(cells []string) int {
	var fields []string
	for _, cell := range cells {
		if field := headings[headingKey(cell)]; field != "" && !slices.Contains(fields, field) {
			fields = append(fields, field)
		}
	}
	if len(fields) < 2 || !slices.Contains(fields, "name") {
		return 0
	}
	return len(fields)
}

// A sheet reads rows into cards. It passes over what stands above its header.
type sheet struct {
	*builder
	prefix string   // of a place: the sheet's name in a workbook of several
	header []string // nil until it is found
	fields []string // by column; "" for one that is not used
	above  []row
	rows   int
}

func (s *sheet) place(r row) string { return fmt.Sprintf("%srow %d", s.prefix, r.number) }

func (s *sheet) read(r row) error {
	for i, cell := range r.cells {
		r.cells[i] = strings.TrimFunc(cell, func(c rune) bool { return unicode.IsSpace(c) || c == '\u200b' || c == '\ufeff' || c == 0 || c == 0x1a })
	}
	for len(r.cells) > 0 && r.cells[len(r.cells)-1] == "" {
		r.cells = r.cells[:len(r.cells)-1]
	}
	if len(r.cells) == 0 {
		return nil
	}
	switch s.rows++; {
	case s.rows > maxRows:
		return fmt.Errorf("the sheet is over the limit of %d rows", maxRows)
	case len(r.cells) > maxColumns:
		return fmt.Errorf("%s is over the limit of %d columns", s.place(r), maxColumns)
	case s.header == nil && knownColumns(r.cells) > 0:
		return s.takeHeader(r)
	case s.header == nil:
		s.above = append(s.above[:min(len(s.above), mostMessages)], r)
	case !slices.Equal(r.cells, s.header): // sheets that were joined repeat it
		s.takeCard(r)
	}
	return nil
}

func (s *sheet) takeHeader(r row) error {
	s.header = r.cells
	for _, cell := range r.cells {
		s.fields = append(s.fields, headings[headingKey(cell)])
	}
	if !slices.Contains(s.fields, "type") {
		return fmt.Errorf("%s: the header has no Type column: add one that says Thing or Action for each card", s.place(r))
	}
	// A designer's own sheet says "Effects" for the card's text; ours has both.
	if effects := slices.Index(s.fields, "effects"); effects >= 0 && !slices.Contains(s.fields, "text") {
		s.fields[effects] = "text"
	}
	for _, above := range s.above {
		words := oneLine(strings.Join(above.cells, " "))
		if s.deck.Name == "" {
			s.deck.Name = strings.TrimLeft(words, "# ")
			s.note("%s is above the header, and is taken for the deck's name: %.60q.", s.place(above), s.deck.Name)
		} else {
			s.note("%s is above the header, and is left out: %.60q.", s.place(above), words)
		}
	}
	return nil
}

var (
	totalsRow = regexp.MustCompile(`^(?i)(grand |sub)?(total|sum)s?( cards)?:?$`)
	ruleRow   = regexp.MustCompile(`^[-:=]*$`) // under the header of a Markdown table
)

func (s *sheet) takeCard(r row) {
	values, columns := map[string]string{}, map[string]int{}
	for i, cell := range r.cells {
		switch {
		case cell == "":
		case i >= len(s.fields):
			s.fail(s.place(r), "", "%.40q lies beyond the header's last column: name that column, or put quotes around a text that holds the separator", cell)
			return
		case s.fields[i] == "":
			letter, _ := excelize.ColumnNumberToName(i + 1)
			s.note("%scolumn %s (%.40s) is not used.", s.prefix, letter, cmp.Or(oneLine(s.header[i]), "no heading"))
		case values[s.fields[i]] != "" && values[s.fields[i]] != english.Uncell(cell):
			s.fail(s.place(r), "", "the columns %q and %q both give the card's %s, and differ: rename one", s.header[columns[s.fields[i]]], s.header[i], s.fields[i])
			return
		default:
			values[s.fields[i]], columns[s.fields[i]] = english.Uncell(cell), i
		}
	}
	for field, into := range map[string]*string{"deck name": &s.deck.Name, "deck credit": &s.deck.Credit, "deck goal": &s.deck.Goal, "deck counter": &s.deck.Counter} {
		*into = cmp.Or(values[field], *into)
	}
	switch {
	case ruleRow.MatchString(strings.Join(r.cells, "")):
	case values["type"] == "" && slices.ContainsFunc(r.cells, totalsRow.MatchString):
		s.note("%s is taken for a total, and left out.", s.place(r))
	default:
		if values["copies"] == "" && slices.Contains(s.fields, "copies") && !strings.EqualFold(values["type"], "title") {
			s.note("%s (%.60s) has no number of copies, and counts as one.", s.place(r), oneLine(values["name"]))
		}
		s.add(rawCard{
			place: s.place(r), name: values["name"], typeLine: values["type"], copies: values["copies"], text: values["text"],
			flavour: values["flavour"], corner: values["corner"], creator: values["creator"],
			picture: values["picture"], lasting: values["lasting"], effects: values["effects"],
		})
	}
}
