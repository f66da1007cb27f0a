package deck

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

const sample = `format: 1
name: Café
titles:
  - name: King
cards:
  - name: Brick or Stone
    type: Thing - Wall
    copies: 4
    text: |
      It’s heavy.
      Very.
    plain: true
  - name: Fire by Night
    type: Action
    effects:
      - target: any Brick or Stone or Walls
        do:
          - Destroy the target by fire.
          - each player without Brick or Stone must discard two cards
`

func mustLoad(t *testing.T, text string) *Compiled {
	t.Helper()
	c, err := Load([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestPhrasesCompileThoughNamesHoldTheirWords(t *testing.T) {
	c := mustLoad(t, sample)
	a := c.Faces[1].Abilities[0]
	if a.Target.Kind.Name != "Brick or Stone or Wall" || !slices.Equal(a.Target.Kind.Has, []bool{true, false, false}) || !a.Target.Removed() {
		t.Errorf("the target is %+v of %+v", a.Target, a.Target.Kind)
	}
	want := []Step{
		{Verb: Destroy, Things: TheTarget, Cause: a.Steps[0].Cause},
		{Verb: Discard, Players: EachWithout, Without: a.Steps[1].Without, Number: 2},
	}
	if !slices.Equal(a.Steps, want) || want[0].Cause == 0 || want[1].Without.Name != "Brick or Stone" {
		t.Errorf("the steps are %+v", a.Steps)
	}
	if c.Deck.Total() != 5 || c.Cards != 2 || c.Faces[2].Type != Title {
		t.Errorf("%d cards, %d names", c.Deck.Total(), c.Cards)
	}
}

func sameDeck(a, b *Deck) bool {
	x, y := *a, *b
	x.lines, y.lines = nil, nil
	return reflect.DeepEqual(x, y)
}

func TestFilesAsPeopleSaveThemGiveTheSameDeck(t *testing.T) {
	want := mustLoad(t, sample).Deck
	windows := strings.ReplaceAll(sample, "\n", "\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	bigEndian, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(sample)
	ansi, _ := charmap.Windows1252.NewEncoder().String(windows)
	asJSON, _ := json.MarshalIndent(want, "", "\t")
	for how, file := range map[string]string{
		"CRLF": windows, "CR": strings.ReplaceAll(sample, "\n", "\r"), "BOM": "\ufeff" + sample, "UTF-16": utf16, "UTF-16 BE": bigEndian,
		"UTF-16 and a stray byte": utf16 + "\n", "Windows-1252": ansi, "no last line end": strings.TrimSpace(sample),
		"markers": "# A deck\n---\n" + sample + "...\n", "capitals": strings.ReplaceAll(sample, "copies:", "Copies:"),
		"a code fence": "```yaml\n" + sample + "```\n", "no-break spaces": strings.NewReplacer("  ", "\u00a0 ", ": ", ":\u00a0").Replace(sample),
		"JSON": string(asJSON), "its own YAML": string(want.YAML()),
	} {
		if got, err := Parse([]byte(file)); err != nil || !sameDeck(got, want) {
			t.Errorf("%s: %v: %+v", how, err, got)
		}
	}
}

func TestAnyTextSurvivesBeingWritten(t *testing.T) {
	text := rapid.OneOf(rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune("ab :#-'\"\\\n\t{}[]&*!|>%@`,?~"))),
		rapid.SampledFrom([]string{"null", "true", "No", "1e3", "0x10", "~", "<<", "a: b", " a ", "Null", "y", "a - b", "a - - b", "a -"}))
	rapid.Check(t, func(t *rapid.T) {
		d := &Deck{Format: Format, Name: text.Draw(t, "name"), Cards: []Card{{Name: "A", Type: Thing, Text: text.Draw(t, "text")}}}
		if got, err := Parse(d.YAML()); err != nil || !sameDeck(got, d) {
			t.Fatalf("%v: %+v from\n%s", err, got, d.YAML())
		}
	})
}

func TestAMistakeGetsItsLineItsCardAndTheNearestWord(t *testing.T) {
	for _, c := range []struct{ right, wrong, want string }{
		{"copies: 4", "copis: 4", `line 8: Brick or Stone: unknown key "copis": did you mean copies?`},
		{"copies: 4", "copies: four", `line 8: Brick or Stone: "four" is not a whole number`},
		{"copies: 4", "copies: -1", "line 8: Brick or Stone: copies: -1: must be 0 to 2000"},
		{"copies: 4", "copies: 2000", "line 5: the deck has 2001 cards, over the limit of 2000"},
		{"type: Action", "type: Acton", `line 14: Fire by Night: unknown type "Acton": did you mean Action?`},
		{"or Walls", "or Wals", `line 16: Fire by Night: in "any Brick or Stone or Wals": unknown kind or Thing "wals": did you mean Wall?`},
		{"Destroy the", "Destory the", `line 18: Fire by Night: unknown ` + "`do`" + ` phrase "Destory the target by fire.": did you mean "destroy {things} by {cause}"?`},
		{"two cards", "100 cards", `line 19: Fire by Night: in "each player without Brick or Stone must discard 100 cards": "100" is not a number from 1 to 99`},
		{"Destroy the target by fire.", "claim Kong", `line 18: Fire by Night: in "claim Kong": unknown Title "kong": did you mean King?`},
		{"any Brick or Stone or Walls", "an opponent", "line 18: Fire by Night: this step needs a Thing as the effect's `target`"},
		{"- target:", "- when: action\n        target:", "line 16: Fire by Night: an Action does not stay in play"},
		{"Destroy the target by fire.", "destroy this", `line 18: Fire by Night: "this" means a Thing in play`},
		{"plain: true", "lasting: destroy this to save any Wall from frie", `line 12: Brick or Stone: no card destroys by it: unknown cause "frie": did you mean fire?`},
		{"Fire by Night", "brick, or stone", "line 13: brick, or stone: another card has this name"},
		{"format: 1", "format: 2", "line 1: the deck is from a newer Lusory (format 2; this program knows up to 1): upgrade Lusory"},
		{sample, "cards:\n" + strings.Repeat("  - {cost: 3}\n", 50) + "format: 2", "line 52: the deck is from a newer Lusory"},
		{"format: 1", "format: 0", "line 1: there is no format 0"},
		{"Thing - Wall", "Thing\n    kinds: Wall, Roof", `line 8: Brick or Stone: "Wall, Roof" is no kind`},
		{"name: Café", "name: Action: go", "line 2: "},
		{"name: Café", "name: *bold", "line 2: the alias *bold has no &bold above it"},
		{"name: Café", "name: A\nname: B", "line 3: "},
		{"titles:", "---\ntitles:", "a second YAML document"},
		{sample, "# nothing\n", "the file is empty"},
		{sample, "- a\n- b\n", "line 1: a deck is written as lines of the form"},
	} {
		if _, err := Load([]byte(strings.Replace(sample, c.right, c.wrong, 1))); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v\nwant %s", c.wrong, err, c.want)
		}
	}
}

func TestEveryMistakeIsListedWithItsPath(t *testing.T) {
	_, err := Load([]byte(strings.NewReplacer("plain:", "plane:", "two cards", "tow cards").Replace(sample)))
	var list Problems
	if !errors.As(InFile("a.yaml", err), &list) || len(list) != 2 {
		t.Fatal(err)
	}
	if list[1].Message = ""; list[1] != (Problem{File: "a.yaml", Line: 19, Card: "Fire by Night", Path: "cards.1.effects.0.do.1"}) {
		t.Errorf("%+v", list[1])
	}
}

func TestCardsWithOnlyATextCompileAndAreNamed(t *testing.T) {
	d := mustLoad(t, strings.Replace(sample, "plain: true", "", 1)).Deck
	if got := d.TextOnly(); !slices.Equal(got, []string{"Brick or Stone"}) {
		t.Errorf("text only: %q", got)
	}
}

func TestAliasesShareACard(t *testing.T) {
	d := mustLoad(t, "cards:\n  - &a {name: A, type: Thing - Army, copies: 3}\n  - {name: B, <<: *a}\n").Deck
	if want := (Card{Name: "B", Type: Thing, Kinds: []string{"Army"}, Copies: 3}); !reflect.DeepEqual(d.Cards[1], want) {
		t.Errorf("%+v", d.Cards[1])
	}
}

func TestFilesPastALimitAreRefused(t *testing.T) {
	laughs := "cards:\n  - &a0 {name: A, type: Thing}\n"
	for i := range 15 {
		laughs += fmt.Sprintf("  - &a%d {<<: [%s]}\n", i+1, strings.Repeat(fmt.Sprintf("*a%d,", i), 9))
	}
	for _, c := range [][2]string{
		{strings.Repeat("#", MaxBytes+1), "over the limit of 1 MB"},
		{"cards: " + strings.Repeat("[", 5000), "nested over 20 deep"},
		{strings.Repeat("- ", 5000) + "a", "nested over 20 deep"},
		{strings.Repeat("a: b\n", 1000), "over 50 keys in a row"},
		{strings.Repeat("k", 1000) + ": [a, b]", "too long for a key"},
		{laughs, "over 200000 values"},
		{"cards:\n  - &a {<<: *a}\n", "inside its own anchor"},
		{"cards:\n  - &a {text: " + strings.Repeat("a", 50_000) + "}\n" + strings.Repeat("  - *a\n", 100), "over 4 MB"},
		{"cards:\n" + strings.Repeat("  - {type: Thing}\n", 100), "checking stops at 40 mistakes"},
		{"cards: {type: Thing, name: " + strings.Repeat("a", 101) + "}", "101 characters long"},
	} {
		if _, err := Load([]byte(c[0])); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.40q: got %.300v, want %s", c[0], err, c[1])
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte("cards:\n  - &a {name: A, type: Thing, lasting: needs 1 A}\n  - {<<: *a, name: B, effects: {when: action, do: play A from hand}}\n"))
	f.Fuzz(func(t *testing.T, file []byte) {
		c, err := Load(file)
		if err != nil {
			return
		}
		if again, err := Load(c.Deck.YAML()); err != nil || len(again.Faces) != len(c.Faces) {
			t.Fatalf("%v in\n%s", err, c.Deck.YAML())
		}
	})
}

func BenchmarkLoadLargest(b *testing.B) {
	d := &Deck{}
	for i := range MaxCards {
		d.Cards = append(d.Cards, Card{Name: fmt.Sprint("Card ", i), Type: Thing, Copies: 1, Text: strings.Repeat("Some words. ", 20),
			Effects: []Effect{{When: "action", Target: fmt.Sprint("any Card ", i), Do: []string{"destroy the target", "draw 1 card"}}}})
	}
	file := d.YAML()
	for b.Loop() {
		if _, err := Load(file); err != nil {
			b.Fatal(err)
		}
	}
}
