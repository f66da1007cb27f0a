package workshop

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"

	"lusory.example/internal/cards"
	"lusory.example/internal/cards/canvas"
	"lusory.example/internal/deck"
	"lusory.example/internal/sheet"
)

// Source returns a deck's cards and titles as a sheet, with the look that decks have.
func Source(d *deck.Deck) (cards.Source, error) {
	all := faces(d)
	headings := append([]string{"Name", "Type", "Text", "Flavour", "Copies"}, fieldNames(all)...)
	rows := [][]string{headings}
	for _, card := range all {
		copies := strconv.Itoa(max(0, min(card.Copies, sheet.MaxCopies))) // a draft may have any number
		rows = append(rows, append([]string{card.Name, card.TypeLine(), card.Text, card.Flavour, copies}, fieldValues(card, headings[5:])...))
	}
	book, err := sheet.FromRows(cmp.Or(d.Name, "cards"), rows, sheet.Settings{Name: "name", Type: "type", Text: "text", Copies: "copies"})
	look := cards.Look{Flavour: "flavour", Colours: map[string]string{deck.Thing: "blue", deck.Action: "red", deck.Title: "#7a5a0e"}}
	// A table shows a deck's texts as they are written, so the print does too.
	return cards.Source{Book: book, Title: d.Name, Looks: cards.Looks{"all": look}, NoMarkup: true}, err
}

// fieldNames returns the names of the cards' own fields, in the order of their first use.
func fieldNames(cards []deck.Card) (names []string) {
	for _, card := range cards {
		for _, field := range card.Fields {
			if len(names) <= sheet.MaxColumns && !slices.Contains(names, field.Name) {
				names = append(names, field.Name)
			}
		}
	}
	return names
}

func fieldValues(card deck.Card, names []string) []string {
	values := make([]string, len(names))
	for _, field := range card.Fields {
		if i := slices.Index(names, field.Name); i >= 0 {
			values[i] = field.Value
		}
	}
	return values
}

func cardSet(d *deck.Deck) (*cards.Set, error) {
	source, err := Source(d)
	if err != nil {
		return nil, err
	}
	return cards.New(source)
}

// CheckPaper refuses a paper size that is not known.
func CheckPaper(paper string) error { return cards.PrintOptions{Paper: paper}.Check() }

// PDF prints every copy of a checked deck's cards, and its titles. The warnings name
// cards with a missing letter or very small type.
func PDF(d *deck.Deck, paper string) (file []byte, warnings []string, err error) {
	set, err := cardSet(d)
	if err != nil {
		return nil, nil, err
	}
	var pdf bytes.Buffer
	result, err := set.Print(&pdf, set.Cards(), cards.PrintOptions{Paper: paper, Author: d.Credit})
	return pdf.Bytes(), result.Warnings, err
}

// A Face is a card laid out for printing. Measures are in millimetres from the card's top
// left corner.
type Face struct {
	SVG string `json:"svg"` // just what a PDF shows, as a file that needs nothing else
	// Boxes and Lines are a plainer form of the same: square corners, and no outlines.
	Boxes    []Box      `json:"boxes"`
	Lines    []TextLine `json:"lines"`
	Warnings []string   `json:"warnings"`
}

// A Box is a rectangle that is filled, or else outlined.
type Box struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Colour Colour  `json:"colour"`
	Filled bool    `json:"filled"`
}

// A TextLine is one line of type, whose baseline starts at X and Y.
type TextLine struct {
	Text   string  `json:"text"`
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Size   float64 `json:"size"`
	Style  string  `json:"style" jsonschema:"enum=regular,enum=bold,enum=italic"`
	Colour Colour  `json:"colour"`
}

// A Colour is red, green and blue from 0 to 255.
type Colour [3]int

// layOut returns the face of a deck's card, by its index among the cards and titles.
func layOut(d *deck.Deck, index int) (*Face, error) {
	set, err := cardSet(d)
	if err != nil {
		return nil, err
	}
	side, err := set.Face(set.Cards()[index], cards.Finish{Rounded: true})
	if err != nil {
		return nil, err
	}
	svg, err := side.SVG()
	face := &Face{SVG: string(svg), Boxes: []Box{}, Lines: []TextLine{}, Warnings: append([]string{}, side.Warnings...)}
	for _, item := range side.Items {
		switch item := item.(type) {
		case canvas.Fill:
			if r, c := item.Path.Bounds(), item.Colour; !item.Path.IsRing() {
				face.Boxes = append(face.Boxes, Box{r.X, r.Y, r.W, r.H, Colour{int(c.R), int(c.G), int(c.B)}, true})
			}
		case canvas.Line:
			style, c := "regular", item.Glyphs[0].Colour
			if item.Bold {
				style = "bold"
			} else if item.Italic {
				style = "italic"
			}
			face.Lines = append(face.Lines, TextLine{item.Text, item.X, item.Y, item.Width, item.Size, style, Colour{int(c.R), int(c.G), int(c.B)}})
		}
	}
	return face, err
}
