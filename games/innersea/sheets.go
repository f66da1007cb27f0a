package innersea

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"lusory.example/game"
	"lusory.example/internal/english"
	"lusory.example/internal/gamekit"
	"lusory.example/internal/gamesheet"
	"lusory.example/internal/sheet"
)

var (
	//go:embed sheets/cards.csv
	cardsCSV string
	//go:embed sheets/civilizations.csv
	civilizationsCSV string
	//go:embed sheets/wonders.csv
	wondersCSV string
)

func number(heading string, most int, help string) gamesheet.Column {
	return gamesheet.Column{Heading: heading, Max: most, Optional: true, Help: help}
}

func yesOrNo(heading, help string) gamesheet.Column {
	return gamesheet.Column{Heading: heading, Choices: []string{"", "yes", "no"}, Optional: true, Help: help}
}

func isYes(row gamesheet.Row, column string) bool { return row.Text(column) == "yes" }

// A bonus is what a civilization or a wonder adds each turn.
type bonus struct{ disks, disksAtSea, cards, talents int }

func bonusColumns(talents string) []gamesheet.Column {
	return []gamesheet.Column{
		number("Growth", 10, "More disks of growth."),
		number("Sea growth", 10, "More disks of growth, for seas only."),
		number("Draw", 10, "More cards in the Draw."),
		number("Talents", 10, talents),
	}
}

func bonusOf(row gamesheet.Row) bonus {
	return bonus{row.Int("Growth"), row.Int("Sea growth"), row.Int("Draw"), row.Int("Talents")}
}

// keysOf returns a key for each row, which none of the others and none of some taken ones has.
func keysOf(t *gamesheet.Table, taken ...string) []string {
	keys := slices.Clone(taken)
	for _, row := range t.Rows {
		keys = append(keys, gamekit.Key(row.Key))
	}
	return sheet.NumberRepeats(keys, "-")[len(taken):]
}

// components are the three sheets as the rules use them.
type components struct {
	cardList
	wonderList
	civs   []people
	tables []*gamesheet.Table
}

func (p *components) read(c game.Config) (err error) {
	if p.tables, err = gamesheet.ReadAll(c, cardSheet, civilizationSheet, wonderSheet); err != nil {
		return err
	}
	return p.readTables()
}

func (p *components) readTables() (err error) {
	if err := p.readCards(p.tables[cardSheetIndex]); err != nil {
		return err
	}
	if p.civs, err = readCivilizations(p.tables[civilizationSheetIndex]); err != nil {
		return err
	}
	return p.readWonders(p.tables[wonderSheetIndex], p.takenKeys())
}

var builtIn = sync.OnceValue(func() *components {
	p := &components{tables: []*gamesheet.Table{plainCardSheet.BuiltIn(), civilizationSheet.BuiltIn(), wonderSheet.BuiltIn()}}
	if err := p.readTables(); err != nil {
		panic(err)
	}
	return p
})

// The order of the tables.
const (
	cardSheetIndex = iota
	civilizationSheetIndex
	wonderSheetIndex
)

func (p *components) Tables() []*gamesheet.Table { return p.tables }

var useColours = [...]string{onLand: "#b0522b", atSea: "#2b7f9e", onLandOrSea: "#7a4f9a", asEvent: "#6f8a2e"}

func (r *rules) Printed() []gamesheet.Printed {
	deck := [][]string{{"Name", "Copies", "Type", "Colour", "Text"}}
	for kind, c := range r.deck {
		if n := int(r.copies.copies[kind]); n > 0 {
			deck = append(deck, []string{c.name, game.FormatValue(n), english.Capital(useWords[c.use]), useColours[c.use], c.text})
		}
	}
	civs, wonders := [][]string{{"Name", "Type", "Text"}}, [][]string{{"Name", "Type", "Text"}}
	for _, civ := range r.civs {
		civs = append(civs, []string{civ.name, "Civilization", civ.ability + "\nStart: " + civ.startInWords()})
	}
	for _, w := range r.wonders {
		wonders = append(wonders, []string{w.name, "Wonder", w.text})
	}
	return []gamesheet.Printed{{Name: "cards", Cells: deck}, {Name: "civilizations", Cells: civs}, {Name: "wonders", Cells: wonders}}
}

// rulebookTables lists the components as the rulebook's four tables do.
func (p *components) rulebookTables() [][][]string {
	fights, events := [][]string{{"Card", "Copies", "Works", "Effect"}}, [][]string{{"Event", "Copies", "Effect"}}
	for kind, c := range p.deck {
		if copies := game.FormatValue(int(p.printRun.copies[kind])); c.use == asEvent {
			events = append(events, []string{c.name, copies, c.text})
		} else {
			fights = append(fights, []string{c.name, copies, [...]string{"on land", "at sea", "on land or at sea"}[c.use], c.text})
		}
	}
	civs, wonders := [][]string{{"Civilization", "Start", "Ability"}}, [][]string{{"Wonder", "Its owner's benefit"}}
	for _, civ := range p.civs {
		civs = append(civs, []string{civ.name, civ.startInWords(), civ.ability})
	}
	for _, w := range p.wonders {
		wonders = append(wonders, []string{w.name, w.text})
	}
	return [][][]string{fights, events, civs, wonders}
}

// Rulebook keeps a table that is unchanged, since the marks of house rules are in it.
func (r *rules) Rulebook() string {
	text, usual := rulebook, builtIn().rulebookTables()
	text = strings.Replace(text, "There are 54 cards", "There are "+english.Count(int(r.printRun.size), "card"), 1)
	for i, cells := range r.rulebookTables() {
		if !slices.EqualFunc(cells, usual[i], slices.Equal) {
			text = gamesheet.ReplaceTable(text, cells)
		}
	}
	return text
}
