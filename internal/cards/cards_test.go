package cards_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"codeberg.org/go-fonts/dejavu/dejavumathtexgyre"
	"pgregory.net/rapid"

	"lusory.example/internal/cards"
	"lusory.example/internal/cards/canvas"
	"lusory.example/internal/sheet"
)

type failer interface {
	Helper()
	Fatal(...any)
}

// folderOf makes a folder of names and contents, given in turn.
func folderOf(files ...string) fstest.MapFS {
	folder := fstest.MapFS{}
	for pair := range slices.Chunk(files, 2) {
		folder[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return folder
}

func tryOpen(folder fstest.MapFS) (*cards.Set, error) {
	config, _, err := cards.ReadConfig(folder, "")
	if err != nil {
		return nil, err
	}
	book, err := sheet.ReadFolder(folder, sheet.Options{Sheets: config.Sheets})
	if err != nil {
		return nil, err
	}
	return cards.New(cards.Source{Book: book, Folder: folder, Title: config.Title, Looks: config.Looks, BuiltInFontsOnly: true})
}

func open(t failer, files ...string) *cards.Set {
	t.Helper()
	return must(tryOpen(folderOf(files...)))(t)
}

func must[T any](value T, err error) func(failer) T {
	return func(t failer) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func face(t failer, set *cards.Set, row int) cards.Side {
	t.Helper()
	return must(set.Face(set.Cards()[row], cards.Finish{}))(t)
}

func itemsOf[T canvas.Item](side cards.Side) (items []T) {
	for _, item := range side.Items {
		if item, ok := item.(T); ok {
			items = append(items, item)
		}
	}
	return items
}

// words returns a side's lines, with bars between.
func words(side cards.Side) string {
	var texts []string
	for _, line := range itemsOf[canvas.Line](side) {
		texts = append(texts, line.Text)
	}
	return strings.Join(texts, "|")
}

func plainPNG(width, height int, c color.Color) string {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		picture.Set(i%width, i/width, c)
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // a buffer takes everything
	return file.String()
}

var (
	red   = color.RGBA{255, 0, 0, 255}
	goods = "Name,Type,Text,Cost,Points,Speed,Port,Art,Notes,Qty\nOar,Gear,Row one space.,2,1,7,Kiel,oar.png,too cheap,6\nSail,Rig,Hoist.,5,3,,,sail.png,,4\n"
)

func TestEveryColumnFindsItsPlace(t *testing.T) {
	set := open(t, "goods.csv", goods, "art/Oar.PNG", plainPNG(30, 20, red))
	oar := face(t, set, 0)
	if got := words(oar); got != "2|Cost|Oar|1|Points|Gear|Row one space.|Port: Kiel|7|Speed" || len(itemsOf[canvas.Picture](oar)) != 1 {
		t.Errorf("the card reads %q, with %d pictures", got, len(itemsOf[canvas.Picture](oar)))
	}
	if len(set.Notes) != 2 || !strings.Contains(set.Notes[0], `"Notes" is taken for your own notes`) || !strings.Contains(set.Notes[1], `left off the cards: "sail.png".`) {
		t.Errorf("the notes are %q", set.Notes)
	}
	if itemsOf[canvas.Fill](oar)[0].Colour == itemsOf[canvas.Fill](face(t, set, 1))[0].Colour {
		t.Error("two types have one colour")
	}
}

func TestALookMovesColumnsAndSetsSizeAndColour(t *testing.T) {
	set := open(t, "goods.csv", goods, "game.yaml", `
title: Harbour
zones: {deck: {kind: pile}}
looks:
  all: {size: tarot, hide: [port, elsewhere]}
  Goods: {left: speed, right: none, badges: cost, text: [notes, text], colours: {gear: "#f00"}, back: Cargo}
`)
	oar := face(t, set, 0)
	if got := words(oar); got != "7|Speed|Oar|Gear|too cheap|Row one space.|Points: 1|2|Cost|Harbour" {
		t.Errorf("the card reads %q", got)
	}
	if oar.Bounds != (canvas.Rect{W: 70, H: 120}) || itemsOf[canvas.Fill](oar)[0].Colour != red {
		t.Errorf("it is %v and %v", oar.Bounds, itemsOf[canvas.Fill](oar)[0].Colour)
	}
	first, second := must(set.BackSVG(set.Cards()[0]))(t), must(set.BackSVG(set.Cards()[1]))(t)
	if !bytes.Equal(first, second) || !bytes.Contains(first, []byte("<title>Harbour Cargo</title>")) {
		t.Errorf("the backs differ, or lack their words: %.200s", first)
	}
}

func TestAWrongLookIsRefusedWithItsCause(t *testing.T) {
	for look, want := range map[string]string{
		"{good: {}}":                          `looks: unknown sheet "good": did you mean goods?`,
		"{goods: {color: red}}":               `game.yaml: looks: goods: unknown key "color": did you mean colour?`,
		"{goods: {layout: clasic}}":           "did you mean classic?",
		"{goods: {size: huge}}":               `unknown size "huge"`,
		"{goods: {size: 5x900}}":              "each side must be 10 to 280 mm",
		"{goods: {size: hex, layout: art}}":   "needs a rectangle",
		"{goods: {badges: [cots]}}":           `badges: unknown column "cots": did you mean cost?`,
		"{goods: {left: cost, right: cost}}":  "has a place already",
		"{goods: {colours: {gear: sunset}}}":  `"sunset" is no colour`,
		"{goods: {colour: sunset}}":           "neither a column nor a colour",
		"{goods: {font: ../../etc/some.ttf}}": "is missing",
		"[a, b]":                              "game.yaml: line 1",
	} {
		if _, err := tryOpen(folderOf("goods.csv", goods, "game.yaml", "looks: "+look)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", look, err, want)
		}
	}
}

func TestAllWordsStayOnTheCardInEveryLayoutAndSize(t *testing.T) {
	looks := []string{"size: poker", "size: mini", "size: tarot", "size: square", "size: bridge landscape", "size: hex", "size: round", "size: 15x40", "layout: art", "layout: text"}
	phrase := func(most int) *rapid.Generator[string] {
		return rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{"a", "Wide", "WWWWWWWWWWWWWWWWWWWW", "Việt", "★", "draw"}), 0, most), func(w []string) string { return strings.Join(w, " ") })
	}
	rapid.Check(t, func(t *rapid.T) {
		number := rapid.SampledFrom([]string{"", "0", "12", "1000000"})
		row := []string{phrase(8).Draw(t, "name"), phrase(4).Draw(t, "type"), phrase(120).Draw(t, "text")}
		header := []string{"Name", "Type", "Text", "Cost", "Points", "Strength", "Wits", "Luck", "Victory bonus", "Size", "Range"}
		for range len(header) - len(row) {
			row = append(row, number.Draw(t, "number"))
		}
		art := rapid.SampledFrom([]string{"", "coin"}).Draw(t, "art")
		side := face(t, open(t, "x.csv", strings.Join(header, ",")+",Art,Qty\n"+strings.Join(row, ",")+","+art+",1",
			"game.yaml", "{sheets: {x: {verbatim: true}}, looks: {x: {"+rapid.SampledFrom(looks).Draw(t, "look")+"}}}"), 0)
		printed := strings.NewReplacer(" ", "", "|", "").Replace(words(side))
		for _, cell := range row {
			if !strings.Contains(printed, strings.ReplaceAll(cell, " ", "")) {
				t.Fatalf("%q is missing from %q", cell, words(side))
			}
		}
		lines := itemsOf[canvas.Line](side)
		for i, a := range lines {
			if b := side.Bounds; a.X < b.X+0.5 || a.X+a.Width > b.X+b.W-0.5 || a.Y-0.75*a.Size < b.Y || a.Y > b.Y+b.H {
				t.Fatalf("%q is off the card at %.1f, %.1f", a.Text, a.X, a.Y)
			}
			for _, b := range lines[:i] {
				if a.X < b.X+b.Width && b.X < a.X+a.Width && a.Y-0.72*a.Size < b.Y && b.Y-0.72*b.Size < a.Y {
					t.Fatalf("%q lies over %q", a.Text, b.Text)
				}
			}
		}
	})
}

func TestTextTakesEmphasisBreaksAndIcons(t *testing.T) {
	set := open(t, "x.csv", `Name,Text
A,"**Bold**\n*slanted*<br><b>tag</b>\n2*3*4 a_b_c R&D &amp; 1<2\n{Coins}{oar}{3} {what}"`, "art/oar.png", plainPNG(8, 8, red))
	side := face(t, set, 0)
	var got []string
	for _, line := range itemsOf[canvas.Line](side)[1:] {
		got = append(got, fmt.Sprint(line.Text, map[bool]string{true: " (bold)"}[line.Bold], map[bool]string{true: " (italic)"}[line.Italic]))
	}
	if want := []string{"Bold (bold)", "slanted (italic)", "tag (bold)", "2*3*4 a_b_c R&D & 1<2", "Coinsoar3 {what}"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if len(itemsOf[canvas.Picture](side)) != 1 || len(side.Warnings) != 1 || !strings.Contains(side.Warnings[0], "no icon {what}") {
		t.Errorf("it has %d pictures, and the warnings %q", len(itemsOf[canvas.Picture](side)), side.Warnings)
	}
	_, docs, _ := strings.Cut(string(must(os.ReadFile("../../docs/cards.md"))(t)), "The built-in icons")
	for _, name := range cards.IconNames() {
		if !slices.Contains(strings.FieldsFunc(docs, func(r rune) bool { return r < 'a' }), name) {
			t.Errorf("the docs lack the icon %s", name)
		}
		side := face(t, open(t, "x.csv", "Text\n{"+name+"}"), 0)
		if fills := itemsOf[canvas.Fill](side); len(side.Warnings) > 0 || len(fills) < 3 || fills[2].Path.Bounds().W < 2 {
			t.Errorf("the icon %s is not drawn", name)
		}
	}
}

func TestScriptsAreShapedInOrderAndAMissingLetterIsNamed(t *testing.T) {
	const rows = "Text\n★ ❤ ✓ ⚔ Việt Łódź Ξίφος Меч\nאב 12 גד\nab אב גד cd\nببب\n𝔄\n"
	set := open(t, "x.csv", rows)
	leftToRight := func(row int) (text string) {
		for _, g := range itemsOf[canvas.Line](face(t, set, row))[0].Glyphs {
			text += g.Text
		}
		return text
	}
	if warnings := face(t, set, 0).Warnings; len(warnings) > 0 {
		t.Error(warnings)
	}
	if a, b := leftToRight(1), leftToRight(2); a != "דג 12 בא" || b != "ab דג בא cd" {
		t.Errorf("from left to right the letters are %+q and %+q", a, b)
	}
	if g := itemsOf[canvas.Line](face(t, set, 3))[0].Glyphs; g[0].Glyph == g[1].Glyph || g[1].Glyph == g[2].Glyph {
		t.Error("an Arabic letter has the same form wherever it stands")
	}
	if warnings := face(t, set, 4).Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], `no glyph for "𝔄"`) {
		t.Errorf("the warnings are %q", warnings)
	}
	if side := face(t, open(t, "x.csv", rows, "fonts/maths.ttf", string(dejavumathtexgyre.TTF)), 4); words(side) != "𝔄" || len(side.Warnings) > 0 {
		t.Errorf("with a font in the folder it is %q, with %q", words(side), side.Warnings)
	}
	damaged := open(t, "x.csv", rows, "maths.ttf", string(dejavumathtexgyre.TTF[:5000]))
	if _, err := damaged.Face(damaged.Cards()[4], cards.Finish{}); err == nil || !strings.Contains(err.Error(), `the font "maths.ttf" is damaged`) {
		t.Errorf("a damaged font gives %v", err)
	}
}

func names(list []cards.Card) string {
	var all []string
	for _, card := range list {
		all = append(all, fmt.Sprint(card.Copies, card.Name))
	}
	return strings.Join(all, " ")
}

func TestCardsAreChosenByNameTypeSheetOrValue(t *testing.T) {
	all := open(t, "goods.csv", goods, "events.csv", "Name,Type\n\"Rain, hard\",Event - Weather").Cards()
	for choice, want := range map[string]string{
		"oar": "6Oar", "S*": "4Sail", "rig,Oar": "6Oar 4Sail", "cost=5": "4Sail", "events": "1Rain, hard", "Rain, hard": "1Rain, hard", "event": "1Rain, hard",
	} {
		if got := names(must(cards.Only(all, []string{choice}))(t)); got != want {
			t.Errorf("%s picks %s, want %s", choice, got, want)
		}
	}
	if _, err := cards.Only(all, []string{"Oar,Sial"}); err == nil || !strings.Contains(err.Error(), "did you mean Sail?") {
		t.Errorf("a wrong name gives %v", err)
	}
}

func TestOnlyWhatShowsOnACardCountsAsAChange(t *testing.T) {
	older := open(t, "old.csv", "Name,Cost,Qty,Notes\nOar,1,2,a\nSail,2,2,\nNet,3,3,\nRope,4,1,\nMap,1,1,\n", "art/map.png", plainPNG(2, 2, red))
	newer := open(t, "new.csv", "Qty,Cost,Name,Notes\n5,2,Sail,\n2,1,Oar,b\n3,9,Net,\n1,1,Hook,\n1,1,Map,\n", "art/map.png", plainPNG(3, 3, red))
	for byPictures, want := range map[bool]string{false: "3Sail 3Net 1Hook / 3Net 1Rope", true: "3Sail 3Net 1Hook 1Map / 3Net 1Rope 1Map"} {
		changes := newer.ChangedSince(older, byPictures)
		if got := names(changes.Print) + " / " + names(changes.Remove); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
