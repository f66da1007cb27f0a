package cards_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"maps"
	"math"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"lusory.example/internal/cards"
	"lusory.example/internal/store/storetest"
)

func printed(t *testing.T, set *cards.Set, options cards.PrintOptions) ([]byte, cards.Result) {
	t.Helper()
	var pdf bytes.Buffer
	result := must(set.Print(&pdf, set.Cards(), options))(t)
	return pdf.Bytes(), result
}

// poppler runs one of its programs on a PDF, which must cause no complaint.
func poppler(t *testing.T, pdf []byte, command ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(command[0]); err != nil {
		storetest.Lacking(t, "reading a PDF back needs poppler-utils")
	}
	var complaints bytes.Buffer
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(pdf), &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatal(err, &complaints)
	}
	return out
}

// page draws a page at 5 pixels to the millimetre.
func page(t *testing.T, pdf []byte, number int) image.Image {
	t.Helper()
	return must(png.Decode(bytes.NewReader(poppler(t, pdf, "pdftoppm", "-png", "-r", "127", "-singlefile", "-f", fmt.Sprint(number), "-"))))(t)
}

func export(t *testing.T, set *cards.Set, options cards.ExportOptions) map[string][]byte {
	t.Helper()
	var mutex sync.Mutex
	files := map[string][]byte{}
	must(set.Export(set.Cards(), options, func(name string, file []byte) error {
		mutex.Lock()
		defer mutex.Unlock()
		files[name] = file
		return nil
	}))(t)
	return files
}

func distance(a, b color.Color) float64 {
	r1, g1, b1, _ := a.RGBA()
	r2, g2, b2, _ := b.RGBA()
	return (math.Abs(float64(r1)-float64(r2)) + math.Abs(float64(g1)-float64(g2)) + math.Abs(float64(b1)-float64(b2))) / (3 * 0xffff)
}

// extent returns the rectangle around the pixels of a colour.
func extent(picture image.Image, c color.Color) (r image.Rectangle) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if distance(picture.At(x, y), c) < 0.03 {
				r = r.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return r
}

// painting is smooth in parts and rough in others, so that it packs as real art does.
func painting(width, height, seed int, alpha uint8) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			grain := (x*x*31 + y*y*17 + x*y + seed) % 13
			picture.SetNRGBA(x, y, color.NRGBA{uint8(200*x/width + grain), uint8(200*y/height + grain), uint8(seed*37%200 + grain), alpha})
		}
	}
	return picture
}

// artIn returns a picture in each format, by the file's extension.
func artIn(width, height, seed int) map[string]string {
	var photo, opaque, clear bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	_ = jpeg.Encode(&photo, painting(width, height, seed, 255), nil) // a buffer takes everything
	_ = encoder.Encode(&opaque, painting(width, height, seed, 255))
	_ = encoder.Encode(&clear, painting(width, height, seed, 200))
	return map[string]string{"jpg": photo.String(), "png": opaque.String(), "alpha.png": clear.String(), "svg": fmt.Sprintf(
		`<svg viewBox="0 0 30 20"><script>alert(1)</script><circle cx="9" cy="10" r="8" fill="teal"/><path d="M2 2L28 %d 20 18z" fill="gold" stroke="red"/></svg>`, seed%20)}
}

func TestThePDFAndThePictureShowTheSameCard(t *testing.T) {
	for extension, art := range artIn(300, 200, 1) {
		set := open(t, "x.csv", "Name,Type,Cost,Text,Art\nViệt,Gear,2,Row *one* space ★ for 2 {coin}.,a."+extension, "art/a."+extension, art)
		pdf, _ := printed(t, set, cards.PrintOptions{NoMarks: true})
		if text := string(poppler(t, pdf, "pdftotext", "-", "-")); !strings.Contains(text, "Việt") || !strings.Contains(text, "Row one space ★") {
			t.Errorf("the PDF's text is %q", text)
		}
		whole := page(t, pdf, 1)
		card := must(png.Decode(bytes.NewReader(export(t, set, cards.ExportOptions{DPI: 127})["x-001-việt.png"])))(t)
		if size := card.Bounds().Size(); size != image.Pt(315, 440) {
			t.Fatalf("the picture is %v", size)
		}
		differing := 0
		for y := range 440 {
			for x := range 315 {
				if distance(card.At(x, y), whole.At(x+52, y+82)) > 0.25 { // the page's first place is at 10.5, 16.5 mm
					differing++
				}
			}
		}
		if differing > 315*440/30 {
			t.Errorf("with %s art, %d pixels differ", extension, differing)
		}
	}
}

func TestPagesHoldAsManyCardsAsFit(t *testing.T) {
	for _, c := range []struct {
		size    string
		options cards.PrintOptions
		pages   int
	}{
		{"poker", cards.PrintOptions{}, 8}, {"poker", cards.PrintOptions{Paper: "Letter"}, 8}, {"poker", cards.PrintOptions{Bleed: 3}, 9},
		{"poker", cards.PrintOptions{Backs: cards.Duplex}, 16}, {"poker", cards.PrintOptions{Backs: cards.Fold}, 18},
		{"mini", cards.PrintOptions{}, 4}, {"tarot", cards.PrintOptions{}, 18}, {"round", cards.PrintOptions{}, 2},
	} {
		pdf, result := printed(t, open(t, "x.csv", "Name,Qty\nOar,72", "game.yaml", "looks: {x: {size: "+c.size+"}}"), c.options)
		if pages := len(regexp.MustCompile(`/Type /Page\b`).FindAll(pdf, -1)); pages != c.pages || result.Pages != c.pages || result.Cards != 72 {
			t.Errorf("%s with %+v has %d pages, and reports %+v", c.size, c.options, pages, result)
		}
	}
	set := open(t, "x.csv", "Name,Qty\nOar,1", "game.yaml", "looks: {x: {size: 250x250}}")
	if _, err := set.Print(io.Discard, set.Cards(), cards.PrintOptions{}); err == nil || !strings.Contains(err.Error(), "larger --paper") {
		t.Errorf("a card larger than the page gives %v", err)
	}
}

func TestABackLiesBehindItsFaceWithTheSameEdgeUp(t *testing.T) {
	// The second card's face and back are red, and both have a green mark near the top.
	const marked = `<svg viewBox="0 0 63 88"><rect width="63" height="88" fill="red"/><rect x="26" y="18" width="11" height="6" fill="lime"/></svg>`
	set := open(t, "x.csv", "Art,Back\n,Other\nm.svg,m.svg\n", "art/m.svg", marked, "game.yaml", "looks: {x: {layout: art, fit: cover}}")
	for _, options := range []cards.PrintOptions{{Backs: cards.Duplex}, {Backs: cards.Duplex, Bleed: 3}, {Backs: cards.Fold}} {
		options.NoMarks = true
		pdf, result := printed(t, set, options)
		front, back := page(t, pdf, 1), page(t, pdf, result.Pages)
		width := front.Bounds().Dx()
		if options.Backs == cards.Fold {
			front = front.(*image.RGBA).SubImage(image.Rect(0, 0, width/2, front.Bounds().Dy()))
			for i := range width / 2 * back.Bounds().Dy() {
				back.(*image.RGBA).Set(i%(width/2), i/(width/2), color.White)
			}
		}
		for _, c := range []color.Color{red, color.RGBA{0, 255, 0, 255}} {
			a, b := extent(front, c), extent(back, c)
			b.Min.X, b.Max.X = width-b.Max.X, width-b.Min.X
			if off := a.Min.Sub(b.Min); a.Empty() || !a.Inset(2).In(b) || !b.Inset(2).In(a) {
				t.Errorf("with %+v the face is at %v, and its back is %v away", options, a, off)
			}
		}
		if size, want := extent(front, red).Size(), 5*(63+88+4*int(options.Bleed)); size.X+size.Y < want-4 || size.X+size.Y > want+4 {
			t.Errorf("with %+v the card is %v pixels", options, size)
		}
	}
}

func TestInkSavingSavesMostOfTheInk(t *testing.T) {
	set := open(t, "goods.csv", goods, "art/oar.png", plainPNG(30, 20, red))
	ink := func(saving bool) (total float64) {
		pixels := must(must(set.Face(set.Cards()[1], cards.Finish{InkSaving: saving}))(t).Pixels(126, 176))(t)
		for i := range 126 * 176 {
			total += distance(pixels.At(i%126, i/126), color.White)
		}
		return total
	}
	if full, saved := ink(false), ink(true); saved > full/4 || saved == 0 {
		t.Errorf("it takes %.0f of %.0f", saved, full)
	}
}

func TestAnSVGHoldsNothingButShapesAndPixels(t *testing.T) {
	set := open(t, "x.csv", "Name,Text,Art\n</title><script>x</script>,\"a & \"\"b\"\" @ c\",a.svg", "art/a.svg", artIn(3, 2, 1)["svg"])
	decoder := xml.NewDecoder(bytes.NewReader(must(set.FaceSVG(set.Cards()[0]))(t)))
	ids, seen := map[string]bool{}, map[string]bool{}
	for token, err := decoder.Token(); !errors.Is(err, io.EOF); token, err = decoder.Token() {
		element, _ := must(token, err)(t).(xml.StartElement)
		seen[element.Name.Local] = true
		for _, a := range element.Attr {
			ids["#"+a.Value] = ids["#"+a.Value] || a.Name.Local == "id"
			if a.Name.Local == "href" && !ids[a.Value] && !strings.HasPrefix(a.Value, "data:image/png;base64,") {
				t.Errorf("it links to %.40s", a.Value)
			}
		}
	}
	if got := strings.Join(slices.Sorted(maps.Keys(seen)), " "); got != " clipPath defs g image path svg title use" {
		t.Errorf("its elements are%s", got)
	}
}

func TestDamagedArtStopsThePrintAndNamesItself(t *testing.T) {
	set := open(t, "goods.csv", goods, "art/oar.png", plainPNG(30, 20, red)[:60])
	if _, err := set.Print(io.Discard, set.Cards(), cards.PrintOptions{}); err == nil || err.Error() != `Oar: the picture "art/oar.png": it is damaged: the file is cut short` {
		t.Errorf("got %v", err)
	}
}

func TestTabletopSimulatorFindsEachCardOnItsSheet(t *testing.T) {
	rows := "Name,Colour,Qty\n"
	for n := range 72 {
		rows += fmt.Sprintf("C%d,#%02x4080,2\n", n, 3*n)
	}
	files := export(t, open(t, "deck.csv", rows, "one.csv", "Name\nFirst player", "game.yaml", "title: My Game"),
		cards.ExportOptions{Format: cards.TTS, DPI: 30, URL: "https://example.org/"})
	type object struct {
		Name, Nickname string
		CardID         int
		DeckIDs        []int
		CustomDeck     map[int]struct {
			FaceURL, BackURL    string
			NumWidth, NumHeight int
		}
		ContainedObjects []object
	}
	var save struct{ ObjectStates []object }
	if err := json.Unmarshal(files["my-game.json"], &save); err != nil || len(save.ObjectStates) != 2 {
		t.Fatal(err, slices.Sorted(maps.Keys(files)))
	}
	deck, single := save.ObjectStates[0], save.ObjectStates[1]
	if deck.Name != "DeckCustom" || len(deck.DeckIDs) != 144 || single.Name != "Card" || single.CardID != 300 || single.CustomDeck[3].NumWidth != 2 {
		t.Errorf("got %s of %d cards, and %+v", deck.Name, len(deck.DeckIDs), single)
	}
	pictures := map[string]image.Image{}
	for name, file := range files {
		pictures["https://example.org/"+name], _ = png.Decode(bytes.NewReader(file))
	}
	for i, card := range deck.ContainedObjects {
		s, place := deck.CustomDeck[card.CardID/100], card.CardID%100
		size := pictures[s.FaceURL].Bounds().Size()
		corner := pictures[s.FaceURL].At(place%s.NumWidth*size.X/s.NumWidth+1, place/s.NumWidth*size.Y/s.NumHeight+1)
		if card.CardID != deck.DeckIDs[i] || card.Nickname != fmt.Sprint("C", i/2) || distance(corner, color.RGBA{uint8(3 * (i / 2)), 0x40, 0x80, 255}) > 0 ||
			s.NumWidth > 10 || s.NumHeight > 7 || pictures[s.BackURL] == nil {
			t.Fatalf("card %d is %+v, and its place has the colour %v", i, card, corner)
		}
	}
}
