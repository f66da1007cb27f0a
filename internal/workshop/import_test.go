package workshop_test

import (
	"archive/zip"
	"bytes"
	"fmt"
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
		`taken for the deck's name: "My cards"`:    form["xlsx"],
		"Row 3 (Storm) has no number of copies":    form["repeated rows"],
		"Column C (ImageFile) is not used":         form["Lackey"],
		`The sheet "Sheet1" has no header`:         form["xlsx"],
		"commented out are left out: 1":            form["wiki markup"],
		"outside its cards":                        "{{card|title=Cat|type=Thing}}\nCats always land.",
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

func TestAWikiPictureIsNamedAndItsSettingsAreNoText(t *testing.T) {
	if text := read(t, "", "{{card|title=Cat|type=Thing|text=Purr. [[Image:cat.png|50px]]}}").Deck.Cards[0].Text; text != "Purr. (Image:cat.png)" {
		t.Errorf("got %q", text)
	}
}

func zipOf(t *testing.T, name string, content []byte) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	part, err := archive.Create(name)
	if err == nil {
		_, err = part.Write(content)
	}
	if err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestWhatIsBrokenIsRefusedWithItsRow(t *testing.T) {
	const header = "Name,Type,Text,Copies,Effects\n\nSpy,Thing,\"Two\nlines\",1\n"
	for want, text := range map[string]string{
		`row 4 (Cat): "many" is not a number`:                     header + "Cat,Thing,Purr,many",
		`row 4 (Cat): "1.000" is not a number`:                    header + "Cat,Thing,Purr,1.000",
		`row 4 (Cat): "2.5E+00" is not a number`:                  header + "Cat,Thing,Purr,2.5E+00",
		"row 4 (Cat): 1E+99 copies is over the limit":             header + "Cat,Thing,Purr,1E+99",
		"from a newer Lusory":                                     "format: 2\nsuits: []\n",
		`row 4 (Cat): "-1" is not a number`:                       header + "Cat,Thing,Purr,-1",
		`row 4 (Cat): unknown type "Thnig": did you mean Thing?`:  header + "Cat,Thnig,Purr,1",
		"row 4 (Cat): it has no type":                             header + "Cat,,Purr,1",
		"row 4: the card has no name":                             header + ",Thing,Purr,1",
		"row 4 (Spy): row 3 has the same name, and differs":       header + "Spy,Thing,Other,1",
		`row 4: "extra" lies beyond`:                              header + "Cat,Thing,Purr,1,,extra",
		"row 4: a cell starts with a quote":                       header + "Cat,Thing,\"Purr,1\nDog,Thing,Woof,1",
		"row 4 (Cat): in its effects":                             header + "Cat,Action,Purr,1,- dooo: win the game",
		"row 4 (Cat): ":                                           header + "Cat,Action,Purr,1,- do: drow 2 cards",
		"2000":                                                    header + "Cat,Thing,Purr,2000",
		`row 2: the columns "Qty" and "Count" both`:               "Name,Type,Qty,Count\nCat,Thing,1,2",
		"row 1: the header has no Type column":                    "Name,Text\nCat,Purr",
		"needs a header row":                                      "Cat,Thing,Purr,1",
		"no Thing or Action cards":                                "Name,Type\n",
		"line 3: the card's {{ or a link's [[ is never closed":    "<!--\n-->\n{{card|title=Cat|type=Thing\n{{card|title=Dog|type=Thing}}",
		`line 1 (Cat): "b" follows a | but has no name`:           "{{card|title=Cat|type=Thing|text=a|b}}",
		"the file is empty":                                       "\n \n",
		"save it as xlsx or CSV":                                  "\xd0\xcf\x11\xe0\xa1\xb1",
		"neither text nor an xlsx":                                "%PDF-1.4",
		"the workbook is damaged":                                 forms(t)["xlsx"][:900],
		"no xlsx workbook":                                        zipOf(t, "content.xml", []byte("<x/>")),
		"unpacks to over the limit":                               zipOf(t, "xl/sharedStrings.xml", make([]byte, 33<<20)),
		"the workbook is over the limit of about":                 zipOf(t, "xl/sharedStrings.xml", bytes.Repeat([]byte("<si/>"), 700_000)),
		"the text is over the limit":                              strings.Repeat("a", 5<<20),
		"the sheet is over the limit of 20000 rows":               "Name,Type,Copies\n" + strings.Repeat("Cat,Thing,0\n", 20_001),
		`sheet "Sheet2", row 2 (Cat): "2.5" is not a number of c`: workbook(t, nil, [][]any{{"Name", "Type", "Qty"}, {"Cat", "Thing", 2.5}}),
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
		if err != nil || imported.YAML == deck.Text([]byte(text)) {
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
