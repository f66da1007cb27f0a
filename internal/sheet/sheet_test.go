package sheet_test

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"lusory.example/internal/sheet"
)

func read(t testing.TB, name, text string, options sheet.Options) *sheet.Book {
	t.Helper()
	book, err := sheet.Read(name, []byte(text), options)
	if err != nil {
		t.Fatal(err)
	}
	return book
}

func sample(t testing.TB, name string) string {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

// describe writes a book in one line: each sheet's name, its columns with their roles
// and # for numbers, and then its rows after their copies.
func describe(book *sheet.Book) string {
	var parts []string
	for _, s := range book.Sheets {
		var columns []string
		for _, c := range s.Columns {
			text := c.Field
			if c.Role != "" && string(c.Role) != c.Field {
				text += "=" + string(c.Role)
			}
			if c.Numbers && c.Role != sheet.Copies {
				text += "#"
			}
			columns = append(columns, text)
		}
		parts = append(parts, s.Key+"("+strings.Join(columns, " ")+")")
		for _, row := range s.Rows {
			parts = append(parts, fmt.Sprintf("%d×%s", row.Copies, strings.Join(row.Cells, "|")))
		}
	}
	return strings.Join(parts, " ")
}

func check(t *testing.T, book *sheet.Book, want string, notes ...string) {
	t.Helper()
	if got := describe(book); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	got := book.AllNotes()
	for i, note := range notes {
		if len(got) != len(notes) || !strings.Contains(got[i], note) {
			t.Fatalf("the notes are %q, want %q", got, notes)
		}
	}
	if len(notes) == 0 && len(got) > 0 {
		t.Errorf("the notes are %q, want none", got)
	}
}

func TestANumberInDeckIsTheCopiesAndATickIsNot(t *testing.T) {
	check(t, read(t, "cards.csv", "Value,Card,# in deck\n1,Guard,5\n2,Priest,2\n", sheet.Options{}), "cards(value# card=name in_deck=copies) 5×1|Guard|5 2×2|Priest|2")
	check(t, read(t, "cards.csv", "Name,In deck\nGuard,yes\nPriest,no\n", sheet.Options{}), "cards(name in_deck) 1×Guard|yes 1×Priest|no")
}

func TestARowThatAddsUpIsNoTotalAmongRowsWithoutNames(t *testing.T) {
	check(t, read(t, "x.csv", "Name,Copies,Value\n,8,1\n,8,2\n,16,3\n", sheet.Options{}), "x(name copies value#) 8×|8|1 8×|8|2 16×|16|3")
}

func TestTheSampleFilesAreReadAsTheirAuthorsMeant(t *testing.T) {
	const goblins = "3×Goblin|Thing|Attacks.|3 2×Fireball|Action|Deal 3.|2"
	for name, want := range map[string][]string{
		"no-type.csv":       {"no_type(name text qty=copies) 6×Oar|Row one space.|6 6×Sail|Move two spaces.|6"},
		"own-types.csv":     {"own_types(name type text qty=copies) 6×Oar|gear|Row one space.|6 6×Squall|event|Everyone drifts.|6"},
		"own-columns.csv":   {"own_columns(name role=type ability=text) 1×Pilot|crew|Steer twice. 1×Cook|crew|Feed a friend."},
		"main-text.csv":     {"main_text(name type main_text=text qty=copies) 8×Oar|Thing|Row one space.|8 8×Harbour|Action|If you have three Oars you win.|8"},
		"same-name.csv":     {"same_name(name type text value#) 1×Coin|Thing|Spend it.|1 1×Coin|Thing|Spend it.|5"},
		"duplication.csv":   {"duplication(duplication=copies title=name type description=text) 9×9|Oar|Thing|Row one space. 3×3|Sail|Thing|Move two spaces."},
		"no-of-copies.csv":  {"no_of_copies(name type text no_of_copies=copies) 3×Goblin|Thing|Attacks.|3"},
		"number-column.csv": {"number_column(number# name type text copies) 3×1|Goblin|Thing|Attacks.|3 2×2|Fireball|Action|Deal 3.|2"},
		"headings.csv":      {"headings(name type text copies) " + goblins, "Row 2 is taken for a heading", "Row 4 is taken for a heading"},
		"total-row.csv":     {"total_row(name type text copies) " + goblins, "Row 4 is taken for a total"},
		"blanks.csv":        {"blanks(name type text qty=copies) 8×Oar|Thing|Row one space.|8 4×|Thing||4"},
		"line-breaks.csv":   {"line_breaks(name type text qty=copies) 6×Oar|Thing|Row.\nThen rest.|6 6×Sail|Thing|Hoist.\nThen steer.|6"},
		"escapes.csv":       {"escapes(name type text copies) 20×Red|Thing|t|20", "Row 2 has control characters"},
		"stray-byte.csv": {"stray_byte(name type text copies) 14×CafÃ©|Thing|Fell a rivalâ€™s Tree.|14 3×Épée|Thing|x|3",
			"Line 3 is not UTF-8, so the file was read as Windows-1252"},
		"prose-effect.csv": {"prose_effect(name type description=text effect copies) " +
			"3×Goblin|Thing|A small green pest.|Draw a card when played.|3 2×Fireball|Action|Hot.|Deal 3 damage: any target.|2"},
		"stats.csv": {"stats(name type text cost# points# art qty=copies) " +
			"6×Oar|Thing|Row one space.|2|1|oar.png|6 6×Sail|Thing|Move two spaces.|5|3|sail.png|6"},
		"helper-tab.xlsx": {"cards(name type text qty=copies) 12×Oar|Thing|Row one space.|12", `The tab "Icons" looks like a helper`},
		"long-tab.xlsx":   {"base(name type text copies) 1×A|Thing|a|1 expansion_cards_for_the_second_edition(name type text copies) 1×B|Thing|b|1"},
		"merged.xlsx": {"s(name type text copies) " +
			"4×Red Gem|Thing|Worth one point.|4 4×Blue Gem|Thing|Worth one point.|4 4×Green Gem|Thing|Worth one point.|4"},
		"formats.xlsx": {"s(name type text copies) " +
			"1×50%|Thing|2-Jan|1 1×007|Thing|TRUE|1 1×Err|Thing|#N/A|1 2×Nocache|Thing||2 2×Float|Thing|1.1|2 2×CR|Thing|one\ntwo|2",
			"Row 8 is hidden", `Cell C4 shows the error "#N/A"`, "Cell C5 has a formula without a value"},
	} {
		t.Run(name, func(t *testing.T) {
			book := read(t, name, sample(t, name), sheet.Options{})
			check(t, book, want[0], want[1:]...)
			for _, s := range book.Sheets {
				checkRoundTrip(t, s, sheet.Options{})
			}
		})
	}
}

func TestSheetsOfEveryShapeAreRead(t *testing.T) {
	for text, want := range map[string][]string{
		"Space,Links\nRome,\"Milan, Naples\"\nMilan,Rome\nElba,\nNaples,Rome": {"x(space=name links) 1×Rome|Milan, Naples 1×Milan|Rome 1×Elba| 1×Naples|Rome"},

		"Name,Faces,Copies\nRed,1 2 3 4 5 6,2":        {"x(name faces copies) 2×Red|1 2 3 4 5 6|2"},
		"Suit;Rank\nHearts;2\nHearts;3":               {"x(suit=type rank#) 1×Hearts|2 1×Hearts|3"},
		"Victory Points,2p,Cost,cost,\n1,2,-3,+4.0,a": {"x(victory_points# _2p# cost# cost_2# e=name) 1×1|2|-3|+4.0|a", `"a" beyond the last heading`},
		"Oar,Row one space.,3\nSail,Hoist it high.,2": {"x(a=name b=text c#) 1×Oar|Row one space.|3 1×Sail|Hoist it high.|2", "No row looks like a header"},
		"Number\n1\n2":                        {"x(number#) 1×1 1×2"},
		"Ace\n2\nKing":                        {"x(a=name) 1×Ace 1×2 1×King", "No row looks like a header"},
		"apple\npear":                         {"x(a=name) 1×apple 1×pear", "No row looks like a header"},
		"Text\nWell, well, well.\nNo, never.": {"x(text) 1×Well, well, well. 1×No, never."},
		"Who, me? Not at all.\nSing a song.\nGo and hop.": {"x(a=text) 1×Who, me? Not at all. 1×Sing a song. 1×Go and hop.", "No row looks like a header"},
		"Nom\tQuantité\nÉpée\tx3":                         {"x(nom=name quantité=copies) 3×Épée|x3"},
		"| Name | Qty |\n|---|--:|\n| Oar | 2 |":          {"x(name qty=copies) 2×Oar|2"},
		"sep=;\nHarbour;;\n\nGood;Price;Size\nTea;1;2":    {"x(good=name price# size#) 1×Tea|1|2", `Row 2 is above the header, and is taken for the title: "Harbour"`},
		"Links,Space\n\"B, C\",A\nA,B":                    {"x(links space=name) 1×B, C|A 1×A|B"},
		"Name,Cost\nstring,int\nOar,1":                    {"x(name cost#) 1×Oar|1", "Row 2 is taken for the columns' units or types"},
		"Name,Cost\nOar,X\nSail,1":                        {"x(name cost) 1×Oar|X 1×Sail|1"},
		"Place,,Yield\nSpace,Sea,Income\nRome,West,3":     {"x(space=name sea income#) 1×Rome|West|3", "Row 1 is above the header"},
		"Name,Text\nBig\u00a0Oar,Ro\x00w.":                {"x(name text) 1×Big Oar|Row.", "Row 2 has control characters"},
		"Name,Amount\nBank,5000":                          {"x(name amount#) 1×Bank|5000"},
		"Name,Cost\nOar,1\nRest,\nSail,2\nTotal,3":        {"x(name cost#) 1×Oar|1 1×Rest| 1×Sail|2", "Row 5 is taken for a total"},
		"Name,Qty\nOar,2\nSail,2\n,3":                     {"x(name qty=copies) 2×Oar|2 2×Sail|2 3×|3"},
		"Name,Pic\nOar,art\\new.png":                      {"x(name pic=art) 1×Oar|art\\new.png"},
		"Name,Qty\nA,lots\nB,\nC,1.000\nName,Qty": {"x(name qty=copies) 1×A|lots 1×B| 1×C|1.000",
			"Row 5 repeats the header", `Row 2 (A) counts as one, since "lots"`, "Row 3 (B) has no number", `"1.000" is not a number`},
		"Name,Text,Qty\nA,\"Two\nlines\",1\nB,\"Purr,2\nC,\"Hi\" he said,3\nD,A 2\" nail,4": {
			"x(name text qty=copies) 1×A|Two\nlines|1 2×B|\"Purr|2 3×C|\"Hi\" he said|3 4×D|A 2\" nail|4", "Row 3 has a quote that is never closed"},
	} {
		t.Run(text[:8], func(t *testing.T) { check(t, read(t, "x.csv", text, sheet.Options{}), want[0], want[1:]...) })
	}
}

func TestARowKnowsItsLineAndItsNumber(t *testing.T) {
	row := read(t, "", "Name,Text\nA,\"Two\nlines\"\n\nB,\"open\nC,c", sheet.Options{}).Sheets[0].Rows[2]
	if row.Name != "C" || row.Line != 6 || row.Number != 5 {
		t.Errorf("%+v", row)
	}
}

func TestSettingsAndFlagsOverrideTheGuesses(t *testing.T) {
	folder := fstest.MapFS{
		"Goods.csv":     {Data: []byte("Name,Alias,Count,N\nTea,Cha,7,2")},
		"words.tsv":     {Data: []byte("Name\tText")},
		"old.csv":       {Data: []byte(sample(t, "windows-1251.csv"))},
		"book.xlsx":     {Data: []byte(sample(t, "helper-tab.xlsx"))},
		"~$book.xlsx":   {Data: []byte("locked")},
		"art/notes.csv": {Data: []byte("a,b")},
	}
	options := sheet.Options{Flags: sheet.Settings{Name: "alias"}, Sheets: sheet.SettingsByName{
		"goods": {Copies: "N"}, "words": {Header: new(false), Name: sheet.None}, "old.csv": {Encoding: "windows-1251"}, "book": {Tabs: []string{"icons"}},
	}}
	book, err := sheet.ReadFolder(folder, options)
	if err != nil {
		t.Fatal(err)
	}
	if name := book.Sheet("old").Rows[0].Name; name != "Меч" {
		t.Errorf("the Russian card is named %q", name)
	}
	book.Sheets = append(book.Sheets[:2], book.Sheets[3])
	check(t, book, "goods(name alias=name count# n=copies) 2×Tea|Cha|7|2 icons(name type file=art) 1×wave|symbol|wave.png words(a b) 1×Name|Text")

	for want, options := range map[string]sheet.Options{
		`unknown sheet "godos": did you mean goods?`:  {Sheets: sheet.SettingsByName{"godos": {}}},
		`Goods: copies: unknown column "cuont"`:       {Sheets: sheet.SettingsByName{"goods": {Copies: "cuont"}}},
		`--text: unknown column "alais"`:              {Flags: sheet.Settings{Text: "alais"}},
		`unknown tab "Icnos": did you mean Icons?`:    {Flags: sheet.Settings{Tabs: []string{"Icnos"}}},
		`"name" cannot be both the name and the text`: {Flags: sheet.Settings{Name: "name", Text: "name"}},
	} {
		if _, err := sheet.ReadFolder(folder, options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func checkRoundTrip(t interface{ Fatalf(string, ...any) }, s *sheet.Sheet, options sheet.Options) {
	book, err := sheet.Read(s.Name+".csv", s.CSV(), options)
	if err != nil {
		t.Fatalf("%v from\n%s", err, s.CSV())
	}
	bare := func(s *sheet.Sheet) (columns []sheet.Column, rows []sheet.Row) {
		for _, c := range s.Columns {
			c.Unnamed = false
			columns = append(columns, c)
		}
		for _, row := range s.Rows {
			row.Line, row.Number = 0, 0
			rows = append(rows, row)
		}
		return columns, rows
	}
	columns, rows := bare(s)
	if gotColumns, gotRows := bare(book.Sheets[0]); !reflect.DeepEqual(gotColumns, columns) || !reflect.DeepEqual(gotRows, rows) {
		t.Fatalf("%#v %#v comes back as\n%#v %#v", columns, rows, gotColumns, gotRows)
	}
}

func TestAnySheetReadsBackFromItsCSV(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		",", ",", ",", "\n", "\n", ";", "\t", `"`, " ", "Name", "Qty", "none", "Total", "#", "3", "=1", "'", "-", "---", `\n`, "é", "Oar", "Row it.", "a.png",
	})
	rapid.Check(t, func(t *rapid.T) {
		if book, err := sheet.Read("x.csv", []byte(strings.Join(rapid.SliceOfN(pieces, 1, 60).Draw(t, "text"), "")), sheet.Options{}); err == nil {
			s := book.Sheets[0]
			checkRoundTrip(t, s, sheet.Options{Flags: s.Settings()})
		}
	})
}

func BenchmarkRead2000Rows(b *testing.B) {
	text := []byte("Name,Type,Cost,Points,Text,Copies\n")
	for n := range 2000 {
		text = fmt.Appendf(text, "Card %d,Good,%d,%d,\"Draw %[1]d cards, and show them to all.\",2\n", n, n%7, n%5)
	}
	for b.Loop() {
		if _, err := sheet.Read("goods.csv", text, sheet.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
