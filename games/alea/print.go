package alea

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lusory.example/internal/english"
	"lusory.example/internal/gamesheet"
)

// tileColours are those of the board.
var tileColours = [colours + 1]string{"#c4493a", "#f0c850", "#569a52", "#4a8ccb", "#9462b5", "#8b9096", "#b99a63"}

func (r *rules) Printed() []gamesheet.Printed {
	senate := [][]string{{"Name", "Copies", "Type", "Text"}}
	for kind, sc := range r.senate {
		if r.deck[kind] > 0 {
			senate = append(senate, []string{sc.name, strconv.Itoa(sc.copies), "Senate", sc.text})
		}
	}
	header := []string{"Name", "Copies", "Value", "Colour"}
	provinces, patricians, fortuna := [][]string{header}, [][]string{header}, [][]string{header}
	add := func(to *[][]string, open bool, row gamesheet.Row, name, colour string) {
		if open {
			*to = append(*to, []string{english.Capital(name), row.Text("Copies"), strconv.Itoa(row.Int("Value")), colour})
		}
	}
	for _, row := range r.tables[provinceSheetIndex].Rows {
		add(&provinces, r.open[toCastrum], row, row.Text("Colour")+" province", tileColours[row.Choice("Colour")])
	}
	for _, row := range r.tables[patricianSheetIndex].Rows {
		add(&patricians, r.open[toForum], row, row.Text("Colour")+" "+row.Text("Sex"), tileColours[row.Choice("Colour")])
	}
	for _, row := range r.tables[fortunaSheetIndex].Rows {
		add(&fortuna, r.open[toTemplum], row, "Fortuna", tileColours[wild])
	}
	return []gamesheet.Printed{
		{Name: "senate", Cells: senate, Layout: "text"},
		{Name: "provinces", Cells: provinces, Size: "45x45", Layout: "token"},
		{Name: "patricians", Cells: patricians, Size: "35x35", Layout: "token"},
		{Name: "fortuna", Cells: fortuna, Size: "30x30", Layout: "token"},
	}
}

// Rulebook lists these rules' components, and says which buildings are closed.
func (r *rules) Rulebook() string {
	text := gamesheet.ReplaceTable(rulebook, r.senateTable())
	text = gamesheet.ReplaceTable(text, r.componentTable())
	for building, name := range buildingNames {
		if heading := "\n## " + name + "\n"; !r.open[building] {
			text = strings.Replace(text, heading, heading+"\n**"+closedNote(action(building))+"**\n", 1)
		}
	}
	if r.freeLatrina {
		text = strings.Replace(text, "You cannot choose to come here. If no other building takes any of your dice, you place one die here **[H]**.",
			"You may always place one die here, and must if no other building takes any of your dice.", 1)
	}
	return text
}

func closedNote(building action) string {
	if building == toLatrina {
		return "Closed in this game: dice that end here earn nothing."
	}
	return "Closed in this game."
}

func (r *rules) senateTable() [][]string {
	table := [][]string{{"Card", "Copies", "At the end"}}
	for _, sc := range r.senate {
		text := sc.text
		if sc.shelter == openBorders {
			text += " It still needs one of its own colour for its full value."
		}
		if sc.per == perColour {
			text += " A wild one has none."
		}
		if sc.copies > 0 {
			table = append(table, []string{sc.name, strconv.Itoa(sc.copies), text})
		}
	}
	return table
}

func (r *rules) componentTable() [][]string {
	var provinces, patricians [colours + 1]string
	for colour, left := range r.provincesOf {
		provinces[colour] = valuesOf(left, r.land)
	}
	for colour, bySex := range r.patriciansOf {
		men, women := valuesOf(bySex[man], r.person), valuesOf(bySex[woman], r.person)
		if patricians[colour] = "men " + men + ", women " + women; men == women {
			patricians[colour] = "men and women " + men
		}
	}
	var fortunas []string
	for i, n := range r.allFortunas {
		if n > 0 {
			fortunas = append(fortunas, fmt.Sprintf("%d worth %d", n, i+1))
		}
	}
	cards := 0
	for _, sc := range r.senate {
		cards += sc.copies
	}
	return [][]string{
		{"Component", "How many", "Values"},
		{"Provinces", strconv.Itoa(len(r.provinceBag.Names)), byColour(provinces[:colours]) + " Wild: " + provinces[wild] + "."},
		{"Patricians", strconv.Itoa(len(r.patricianBag.Names)), byColour(patricians[:colours])},
		{"Fortuna tiles", strconv.Itoa(r.allFortunas.size()), english.List(fortunas)},
		{"Senate cards", strconv.Itoa(cards), "See their table."},
	}
}

func valuesOf[T province | patrician](set tiles[T], faceOf func(T) face) string {
	if set == 0 {
		return "none"
	}
	var values []int
	for ; set != 0; set = set.rest() {
		values = append(values, int(faceOf(set.first()).value))
	}
	return english.List(numerals(values))
}

// byColour names the colours, unless all have the same.
func byColour(texts []string) string {
	if len(slices.Compact(slices.Clone(texts))) == 1 {
		return "In each of the six colours: " + texts[0] + "."
	}
	sentences := make([]string, len(texts))
	for colour, text := range texts {
		sentences[colour] = english.Capital(colourNames[colour]) + ": " + text + "."
	}
	return strings.Join(sentences, " ")
}
