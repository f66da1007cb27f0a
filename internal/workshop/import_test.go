package workshop_test

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"lusory.example/internal/deck"
	"lusory.example/internal/workshop"
)

// Every form of file below holds these cards.
var cafe = []deck.Card{
	{Name: "Café", Type: "Thing", Kinds: []string{"Place"}, Copies: 3, Text: "Draw one, then rest."},
	{Name: "Storm", Type: "Action", Copies: 1, Text: `Shout "down" | duck.`},
}

const cafeCSV = "Name,Type,Text,Copies\nCafé,Thing - Place,\"Draw one, then rest.\",3\nStorm,Action,\"Shout \"\"down\"\" | duck.\",1\n"

func read(t testing.TB, name, text string) *workshop.ImportedDeck {
	t.Helper()
	imported, err := workshop.Read(name, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return imported
}

func workbook(t testing.TB, sheets ...[][]any) string {
	t.Helper()
	book := excelize.NewFile()
	for i, rows := range sheets {
		name := fmt.Sprint("Sheet", i+1)
		_, err := book.NewSheet(name)
		for j := 0; j < len(rows) && err == nil; j++ {
			err = book.SetSheetRow(name, fmt.Sprint("B", j+1), &rows[j])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	file, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func forms(t testing.TB) map[string]string {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(cafeCSV)
	old, _ := charmap.Windows1252.NewEncoder().String(cafeCSV)
	return map[string]string{
		"CSV": cafeCSV, "UTF-16": wide, "Windows-1252": old,
		"a byte order mark and CRLF": "\ufeff" + strings.ReplaceAll(cafeCSV, "\n", "\r\n"),
		"semicolons, a title, gaps and a total": "sep=;\nMy cards;;;\n\nQTY; Card Name ;DESCRIPTION;type\n;;;\n" +
			"3,0;Cafe\u0301;Draw one, then rest.;thing (Place)\n\nx1;Storm;Shout \"down\" | duck.;ACTIONS\n4;Total;;\n",
		"repeated rows": "title\ttype\ttext\tcount\nCafé\tThing – Place\tDraw one, then rest.\t2\n" +
			"Storm\tAction\tShout \"down\" | duck.\t\ntitle\ttype\ttext\tcount\ncafé\t\t\t1\n",
		"exponents, a full stop and a code fence": "```csv\n" + strings.NewReplacer(",3\n", ",3.000E+00\n", ",1\n", ",1e0\n", "Action", "Action.").Replace(cafeCSV) + "```\n",
		"a deck file with a line like a header": "goal: Name, type, text\nformat: 1\n" +
			strings.TrimPrefix(string((&deck.Deck{Cards: cafe}).YAML()), "format: 1"),
		"Lackey": "Name\tSet\tImageFile\tType\tCornerValue\tText\tFlavorText\tCreator\n" +
			strings.Repeat("Café\tMine\tcafe\tThing - Place\t\tDraw one, then rest.\t\tAl\n", 3) +
			"Storm\tMine\tstorm\tAction\t\tShout \"down\" | duck.\t\tBo\n",
		"xlsx": workbook(t, [][]any{{"Read me"}}, [][]any{
			{"My cards"}, {}, {"Quantity", "Name", "Text", "Type"},
			{3.0, "Café", "Draw one, then rest.", "Thing - Place"}, {1, "Storm", `Shout "down" | duck.`, "Action"},
		}),
		"wiki markup": "== Cards ==\n{{infobox|title=Mine}}\n" +
			strings.Repeat("{{Card\n |title=Caf&eacute;\n |type=Thing - [[Places|Place]]\n |bgcolor=006\n |text='''Draw''' [[Rules|one]],\nthen ''rest''.\n}}\n", 3) +
			"<!-- {{card|title=Old|type=Thing|text=Gone.}} -->\n{{card|title=Storm|type=Action|text=Shout \"down\" <nowiki>|</nowiki> duck.<br/>}}",
		"a copied page": "User:Al/My cards\nFrom the wiki\nCard List\n" +
			strings.Repeat("Café\nThing - Place\nDraw one, then rest.\nDraw one, then rest.\n\n", 3) +
			"Storm\nAction\nShout \"down\" | duck.\nRetrieved from somewhere\nNavigation menu\n",
	}
}

func TestEveryFormGivesTheSameCards(t *testing.T) {
	for form, text := range forms(t) {
		t.Run(form, func(t *testing.T) {
			imported := read(t, "", text)
			if !reflect.DeepEqual(imported.Deck.Cards, cafe) {
				t.Errorf("got %+v", imported.Deck.Cards)
			}
			if again := read(t, "", imported.YAML); !reflect.DeepEqual(again.Deck.Cards, cafe) {
				t.Errorf("its deck file holds %+v", again.Deck.Cards)
			}
		})
	}
}

func TestWhatIsLeftOutIsSaid(t *testing.T) {
	form := forms(t)
	for want, text := range map[string]string{
		"Row 9 is taken for a total":               form["semicolons, a title, gaps and a total"],
		`taken for the title: "My cards"`:          form["xlsx"],
		"Row 3 (Storm) has no number of copies":    form["repeated rows"],
		"The column ImageFile is not used":         form["Lackey"],
		`The tab "Sheet1" looks like a helper`:     form["xlsx"],
		"commented out are left out: 1":            form["wiki markup"],
		"outside its cards":                        "{{card|title=Cat|type=Thing}}\nCats always land.",
		"Line 2 is not UTF-8":                      form["Windows-1252"],
		`Line 5: the # has cut "#1 today."`:        "format: 1\ncards:\n- name: Crown\n  type: Thing\n  text: You are #1 today.",
		`Line 4: the ! has cut "!Surprise"`:        "cards:\n- name: A\n  type: Thing\n  text: !Surprise attack, pay #2 gold",
		"Lines 1 to 3 come before the first card":  form["a copied page"],
		"Row 4 (King) is a title, so there is one": cafeCSV + "King,Title,,3",
	} {
		if notes := strings.Join(read(t, "", text).Notes, "\n"); !strings.Contains(notes, want) {
			t.Errorf("the notes lack %q:\n%s", want, notes)
		}
	}
}

func TestTitlesStandApartAndTheDeckIsNamed(t *testing.T) {
	d := read(t, "page.txt", "User:Al/Kings\n| Designers | Al, Bo |\nSpy\nThing\nAction: Look.\nKing\nTitle\nYou win.\nElse\nWait.\nElse\nWait.\n").Deck
	want := []deck.Card{{Name: "King", Text: "You win.\nElse\nWait."}}
	if d.Name != "Kings" || d.Credit != "Designed by Al, Bo." || d.Total() != 1 || d.Cards[0].Text != "Action: Look." || !reflect.DeepEqual(d.Titles, want) {
		t.Errorf("got %+v", d)
	}
	if name := read(t, "decks/Harbour.csv", cafeCSV).Deck.Name; name != "Harbour" {
		t.Errorf("a sheet with no title is named %q", name)
	}
}

// cardsOf writes a deck's cards in one line.
func cardsOf(d *deck.Deck) string {
	var cards []string
	for _, c := range d.Cards {
		cards = append(cards, fmt.Sprintf("%d %s [%s] %s", c.Copies, c.Name, c.TypeLine(), c.FullText()))
	}
	return strings.Join(cards, " | ")
}

func TestAnySheetOrWikiPageBecomesADeckWithNothingLost(t *testing.T) {
	const header = "Name,Type,Text,Copies\nSpy,Thing,Look.,1\n"
	for text, want := range map[string][2]string{
		"no-type.csv":      {"6 Oar [Thing] Row one space. | 6 Sail [Thing] Move two spaces.", "no type are taken for Things"},
		"own-types.csv":    {"6 Oar [gear] Row one space. | 6 Squall [event] Everyone drifts.", "other types (gear and event)"},
		"own-columns.csv":  {"1 Pilot [crew] Steer twice. | 1 Cook [crew] Feed a friend.", `"ability" for the text`},
		"prose-effect.csv": {"3 Goblin [Thing] A small green pest.\nDraw a card when played. | 2 Fireball [Action] Hot.\nDeal 3 damage: any target."},
		"stats.csv":        {"6 Oar [Thing] Cost: 2 · Points: 1.\nRow one space. | 6 Sail [Thing] Cost: 5 · Points: 3.\nMove two spaces.", "no art of its own"},
		"same-name.csv":    {"1 Coin [Thing] Value: 1.\nSpend it. | 1 Coin (2) [Thing] Value: 5.\nSpend it.", "Row 3 differs from an earlier card named Coin"},
		"blanks.csv":       {"8 Oar [Thing] Row one space. | 4 Blank [Thing] ", "named Blank"},
		"helper-tab.xlsx":  {"12 Oar [Thing] Row one space.", `"Icons" looks like a helper`},

		header + "Cat,Thing,Purr,many": {"1 Spy [Thing] Look. | 1 Cat [Thing] Purr", `Row 3 (Cat) counts as one, since "many"`},

		"Name,Type,Text,Cost,Cost\nOar,Thing,Row.,1,2": {"1 Oar [Thing] Cost: 1 · Cost 2: 2.\nRow."},

		"{{card|title=Oar|type=Thing|text=Row.}}\n{{card|title=Tides|type=Rule|text=Drift.}}": {"1 Oar [Thing] Row. | 1 Tides [Rule] Drift."},
		"{{Subpage|page=First fifty}}\n{{card|title=Oar|type=Thing|text=Row.}}":               {"1 Oar [Thing] Row.", `subpage "First fifty" are missing`},
		"{{card|title=Oar|type=Thing|text=[[File:oar.png|center]]Row.}}":                      {"1 Oar [Thing] Row.", "pictures in the cards' texts"},
	} {
		if file, err := os.ReadFile("../sheet/testdata/" + text); err == nil {
			text = string(file)
		}
		imported := read(t, "", text)
		if got, notes := cardsOf(imported.Deck), strings.Join(imported.Notes, "\n"); got != want[0] || !strings.Contains(notes, want[1]) {
			t.Errorf("got %q with the notes %q, want %q", got, notes, want)
		}
		exported, err := workshop.CSV(imported.Deck)
		if err != nil {
			t.Fatal(err)
		}
		for _, again := range []string{imported.YAML, string(exported)} {
			if back := read(t, "", again).Deck.Cards; !reflect.DeepEqual(back, imported.Deck.Cards) {
				t.Errorf("%+v comes back as %+v", imported.Deck.Cards, back)
			}
		}
	}
}

func TestAnExportThatWasSavedAsAWorkbookKeepsItsEffects(t *testing.T) {
	card := read(t, "", workbook(t, [][]any{{"Name", "Type", "Text", "Effects"}, {"Gift", "Action", "'+2 cards", "'- do: draw 2 cards"}})).Deck.Cards[0]
	if card.Text != "+2 cards" || len(card.Effects) != 1 {
		t.Errorf("got %+v", card)
	}
}

func TestASignatureGivesOnlyItsName(t *testing.T) {
	const card = "{{card|title=Oar|type=Thing|creator=[[User:Example|Example]] ([[User talk:Example|talk]]) 09:00, 2 March 2011 (UTC)}}"
	if credit := read(t, "", card).Deck.Credit; credit != "Cards by Example." {
		t.Errorf("the credit is %q", credit)
	}
}

func TestWhatIsBrokenIsRefusedWithItsRow(t *testing.T) {
	const header = "Name,Type,Text,Copies,Effects\n\nSpy,Thing,\"Two\nlines\",1\n"
	for want, text := range map[string]string{
		"row 4: 1E+09 copies is over the limit": header + "Cat,Thing,Purr,1E+09",
		"from a newer Lusory":                   "format: 2\nsuits: []\n",
		"row 4 (Cat): in its effects":           header + "Cat,Action,Purr,1,- dooo: win the game",
		"row 4 (Cat): ":                         header + "Cat,Action,Purr,1,- do: drow 2 cards",
		"2000":                                  header + "Cat,Thing,Purr,2000",
		"needs a header row":                    "Cat,Thing,Purr,1",
		"the file has no cards":                 "Name,Type\n",
		"line 3: the card's {{ or a link's [[ is never closed": "<!--\n-->\n{{card|title=Cat|type=Thing\n{{card|title=Dog|type=Thing}}",
		`line 1 (Cat): "b" follows a | but has no name`:        "{{card|title=Cat|type=Thing|text=a|b}}",
		"the file is empty":                                  "\n \n",
		"save it as xlsx or CSV":                             "\xd0\xcf\x11\xe0\xa1\xb1",
		"neither text nor an xlsx":                           "%PDF-1.4",
		"the workbook is damaged":                            forms(t)["xlsx"][:900],
		"the text is over the limit":                         strings.Repeat("a", 5<<20),
		`sheet "Sheet2", row 2 (Cat): copies: 2500: must be`: workbook(t, [][]any{{"Name"}, {"Dog"}}, [][]any{{"Name", "Type", "Qty"}, {"Cat", "Thing", 2500}}),
	} {
		if _, err := workshop.Read("", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Whatever imports must come back whole from its deck file and from its export.
func FuzzRead(f *testing.F) {
	for _, text := range forms(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		imported, err := workshop.Read("", []byte(text))
		if err != nil || imported.YAML != string(imported.Deck.YAML()) {
			return
		}
		sheet, err := workshop.CSV(imported.Deck)
		if err != nil {
			t.Fatal(err)
		}
		for _, again := range []*workshop.ImportedDeck{read(t, "deck.yaml", imported.YAML), read(t, "", string(sheet))} {
			if len(again.Deck.Cards) != len(imported.Deck.Cards) || again.Deck.Total() != imported.Deck.Total() {
				t.Fatalf("%+v comes back as %+v", imported.Deck, again.Deck)
			}
		}
	})
}

func largeSheet() (rows [][]any, csv string) {
	rows = [][]any{{"Name", "Type", "Text"}}
	var text strings.Builder
	text.WriteString("Name,Type,Text\n")
	for n := range deck.MaxCards {
		words := strings.Repeat(fmt.Sprintf("Draw %d cards and show them to all. ", n), 6)
		rows = append(rows, []any{fmt.Sprint("Card ", n), "Thing - Person", words})
		fmt.Fprintf(&text, "Card %d,Thing - Person,%s\n", n, words)
	}
	return rows, text.String()
}

func BenchmarkImport2000Cards(b *testing.B) {
	rows, csv := largeSheet()
	for form, text := range map[string]string{"csv": csv, "xlsx": workbook(b, rows)} {
		b.Run(form, func(b *testing.B) {
			for b.Loop() {
				read(b, "", text)
			}
		})
	}
}
