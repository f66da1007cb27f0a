package workshop

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"lusory.example/internal/deck"
	"lusory.example/internal/english"
	"lusory.example/internal/sheet"
)

// deckColumns maps the headings that mean something to a deck, beside the roles that any
// sheet has. They are in lower case, with letters only.
var deckColumns = map[string]string{
	"flavour": "flavour", "flavor": "flavour", "flavourtext": "flavour", "flavortext": "flavour",
	"cornervalue": "corner", "creator": "creator", "cardpicture": "picture", "lasting": "lasting", "effects": "effects", "effect": "effects",
	"deckname": "deck name", "deckcredit": "deck credit", "deckgoal": "deck goal", "deckcounter": "deck counter",
}

func headingKey(heading string) string { return strings.ReplaceAll(sheet.FieldName(heading), "_", "") }

// readSheets reads every sheet of a file into one deck.
func (b *builder) readSheets(file []byte, settings sheet.Settings) error {
	book, err := sheet.Read(b.fileName, file, sheet.Options{Flags: settings})
	if err != nil {
		return err
	}
	if len(book.Sheets) == 1 && !b.takesForCards(book.Sheets[0], file, settings) {
		return errNoHeader
	}
	for _, note := range book.AllNotes() {
		b.note("%s", note)
	}
	for i, s := range book.Sheets {
		prefix := ""
		if len(book.Sheets) > 1 {
			prefix = fmt.Sprintf("sheet %.40q, ", s.Name)
		}
		if i > 0 {
			b.note("The cards of the sheet %.40q are added to those before.", s.Name)
		}
		b.deck.Name = cmp.Or(b.deck.Name, s.Title)
		meanings := b.columnMeanings(s)
		numberRepeatedFields(s, meanings)
		for _, row := range s.Rows {
			if b.tooManyProblems() {
				return nil
			}
			b.takeRow(s, meanings, row, fmt.Sprint(prefix, "row ", row.Number))
		}
	}
	return nil
}

// takesForCards keeps any text with commas from becoming a deck: it must have a header,
// and a usual heading in it unless the file is named as a sheet.
func (b *builder) takesForCards(s *sheet.Sheet, file []byte, settings sheet.Settings) bool {
	return settings.Header != nil || slices.ContainsFunc(s.Columns, func(c sheet.Column) bool {
		return !c.Unnamed && (sheet.IsWorkbook(file) || b.fileName != "" && sheet.IsSheetFile(b.fileName) || c.HasUsualHeading())
	})
}

// columnMeanings returns what each column is to a card: "" for one that is kept as a field.
func (b *builder) columnMeanings(s *sheet.Sheet) []string {
	lackey := s.Find("imagefile") >= 0 && s.Find("cornervalue") >= 0
	meanings, unusual := make([]string, len(s.Columns)), false
	var kept []string
	for i, c := range s.Columns {
		switch own := deckColumns[headingKey(c.Heading)]; {
		case lackey && (c.Field == "set" || c.Field == "imagefile"):
			meanings[i] = "unused"
			b.note("The column %s is not used.", c.Heading)
		case own != "" && (own != "effects" || c.Role != sheet.Text) && !slices.Contains(meanings, own):
			meanings[i] = own
		case c.Role == sheet.Art:
			b.note(`The column %.40q is kept, but a deck has no art of its own: "lusory cards print" prints the sheet with its art.`, c.Heading)
		case c.Role != "":
			meanings[i], unusual = string(c.Role), unusual || !c.HasUsualHeading()
		default:
			kept = append(kept, c.Heading)
		}
	}
	if len(kept) > 0 {
		b.note("The cards keep your own columns, which effects cannot read: %.300s.", english.List(kept))
	}
	if unusual {
		b.note("%s", s.DescribeRoles())
	}
	return meanings
}

// numberRepeatedFields tells apart the designer's own columns that have one heading, since a print
// and an export have one column for each name.
func numberRepeatedFields(s *sheet.Sheet, meanings []string) {
	var headings []string
	for i, c := range s.Columns {
		if meanings[i] == "" {
			headings = sheet.NumberRepeats(append(headings, c.Heading), " ")
			s.Columns[i].Heading = headings[len(headings)-1]
		}
	}
}

// effectsSyntax tells effects as a deck file has them from a designer's own words.
var effectsSyntax = regexp.MustCompile(`\A(?i:none)\z|\A- +\w+:|\A[-\[ ]*\{\s*"?\w+"?:|(?m)^\s*do:`)

func (b *builder) takeRow(s *sheet.Sheet, meanings []string, row sheet.Row, place string) {
	raw, values := rawCard{place: place, copies: row.Copies}, map[string]string{}
	for i, cell := range row.Cells {
		if meanings[i] != "" {
			values[meanings[i]] = cell
		} else if cell != "" {
			raw.fields = append(raw.fields, deck.Field{Name: s.Columns[i].Heading, Value: cell})
		}
	}
	for meaning, into := range map[string]*string{
		"deck name": &b.deck.Name, "deck credit": &b.deck.Credit, "deck goal": &b.deck.Goal, "deck counter": &b.deck.Counter,
		"name": &raw.name, "type": &raw.typeLine, "text": &raw.text, "flavour": &raw.flavour, "corner": &raw.corner,
		"creator": &raw.creator, "picture": &raw.picture, "lasting": &raw.lasting, "effects": &raw.effects,
	} {
		*into = cmp.Or(values[meaning], *into)
	}
	if raw.effects != "" && !effectsSyntax.MatchString(raw.effects) {
		raw.text, raw.effects = strings.TrimSpace(raw.text+"\n"+raw.effects), ""
	}
	b.add(raw)
}
