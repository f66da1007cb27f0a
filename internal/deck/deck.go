// Package deck is a Dvorak deck: its file, the vocabulary in which its effects are
// written, and the compiler that turns both into tables for the engine.
//
// [Parse] reads a file into a [Deck], which is plain data that [Deck.YAML] and
// encoding/json write back. [Compile] checks a deck however it was made. Both
// report every mistake at once, as [Problems].
package deck

import (
	"strconv"
	"strings"

	"lusory.example/internal/sheet"
)

// Format is the version of the file format that this package reads and writes. A file
// that names none is of format 1.
const Format = 1

// The limits of a deck.
const (
	MaxBytes  = 1 << 20 // of a file
	MaxCards  = 2000    // counting copies, and also in names
	MaxTitles = 12
	MaxStats  = 8   // named numbers, such as Gold
	MaxNumber = 99  // in a phrase
	MaxName   = 100 // characters

	maxEffects    = 8      // of one card
	maxPhrases    = 12     // in one list, such as an effect's steps or a card's kinds
	maxPhrase     = 300    // characters
	maxFields     = 10_000 // of all cards
	maxFieldNames = 100
	maxText       = 2000 // characters
)

// The types of card. A title's type is implied by its place in the file.
const (
	Thing  = "Thing"
	Action = "Action"
	Title  = "Title"
)

// A Deck is a deck as its file has it.
type Deck struct {
	Format  int    `json:"format"`
	Name    string `json:"name"`
	Credit  string `json:"credit,omitempty"`
	Goal    string `json:"goal,omitempty"`    // how to win, for people
	Counter string `json:"counter,omitempty"` // what the deck calls a counter: "victory"
	// Titles are markers outside the deck, highest first. They have no type, kinds
	// or copies.
	Titles []Card `json:"titles,omitempty"`
	Cards  []Card `json:"cards"`

	// These are set in a deck that was read from a file.
	lines    map[string]int // by path
	warnings []string
}

// Warnings names the lines of the deck's file where YAML has cut a text.
func (d *Deck) Warnings() []string { return d.warnings }

// A Card is all the copies of one name.
type Card struct {
	Name    string   `json:"name"`
	Type    string   `json:"type,omitempty"`  // Thing or Action; any other only at a manual table
	Kinds   []string `json:"kinds,omitempty"` // what effects may call it: "Person"
	Copies  int      `json:"copies"`          // 1 where a file does not say
	Picture string   `json:"picture,omitempty"`
	Text    string   `json:"text,omitempty"` // for people; the engine never reads it
	Flavour string   `json:"flavour,omitempty"`
	Fields  []Field  `json:"fields,omitempty"`
	// Plain says that the card does nothing of itself, whatever its text.
	Plain   bool     `json:"plain,omitempty"`
	Lasting []string `json:"lasting,omitempty"`
	Effects []Effect `json:"effects,omitempty"`
}

// A Field is a column of the designer's own, such as Cost. It is printed and shown at the
// table, and the engine never reads it.
type Field struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// An Effect is one thing that a card can do. Each field holds phrases from the
// section of the [Vocabulary] that has its name.
type Effect struct {
	When   string   `json:"when,omitempty"` // "played" if empty
	If     []string `json:"if,omitempty"`
	Cost   []string `json:"cost,omitempty"`
	Target string   `json:"target,omitempty"`
	Do     []string `json:"do"`
}

// Pictures lists the values of [Card.Picture].
var Pictures = strings.Fields(`anchor banner book bread coins column crown cup dagger eye fire flower fruit
	hammer helmet horse lantern laurel mask person poison scales scroll shield ship skull storm swords tower`)

// TextOnly reports whether people must carry the card out: it has a text or its own
// type, and no effects, and is not marked as plain.
func (c *Card) TextOnly() bool {
	return (strings.TrimSpace(c.Text) != "" || c.HasOwnType()) && !c.Plain && len(c.Effects) == 0 && len(c.Lasting) == 0
}

// HasOwnType reports whether the card's type is one that the rules do not know.
func (c *Card) HasOwnType() bool {
	return c.Type != "" && c.Type != Thing && c.Type != Action && c.Type != Title
}

// FullText returns the card's text under its fields, but for pictures and the designer's notes.
func (c *Card) FullText() string {
	var shown []string
	for _, f := range c.Fields {
		if !sheet.IsPictureFile(f.Value) && !(sheet.Column{Heading: f.Name}).IsRemark() {
			shown = append(shown, f.Name+": "+f.Value)
		}
	}
	if len(shown) == 0 {
		return c.Text
	}
	return strings.TrimSpace(strings.Join(shown, " · ") + ".\n" + c.Text)
}

// TypeLine returns the card's type and kinds as they are printed: "Thing - Person".
func (c *Card) TypeLine() string {
	if len(c.Kinds) == 0 {
		return c.Type
	}
	return c.Type + " - " + strings.Join(c.Kinds, ", ")
}

// SetTypeLine is the reverse of [Card.TypeLine]. It ignores case and the kind of
// dash, and takes the whole of any other line for the type.
func (c *Card) SetTypeLine(line string) {
	c.Type = strings.TrimSpace(line)
	for _, known := range []string{Thing, Action, Title} {
		if len(c.Type) < len(known) || !strings.EqualFold(c.Type[:len(known)], known) {
			continue
		}
		rest := strings.TrimSpace(c.Type[len(known):])
		kinds := strings.TrimLeft(rest, "-–—:/")
		if rest != "" && kinds == rest {
			return
		}
		c.Type = known
		for kind := range strings.SplitSeq(kinds, ",") {
			if kind = strings.TrimSpace(kind); kind != "" {
				c.Kinds = append(c.Kinds, kind)
			}
		}
		return
	}
}

// Total returns the number of cards, counting copies and leaving out titles.
func (d *Deck) Total() int {
	total := 0
	for i := range d.Cards {
		total += d.Cards[i].Copies
	}
	return total
}

// TextOnly returns the names of the cards in the deck, and of the titles, that lack
// effects. It is never nil.
func (d *Deck) TextOnly() []string {
	names := []string{}
	for i := range d.Cards {
		if c := &d.Cards[i]; c.Copies > 0 && c.TextOnly() {
			names = append(names, c.Name)
		}
	}
	for i := range d.Titles {
		if d.Titles[i].TextOnly() {
			names = append(names, d.Titles[i].Name)
		}
	}
	return names
}

// line returns the line of a path, or else of the nearest thing that holds it.
func (d *Deck) line(path string) int {
	for {
		if line, ok := d.lines[path]; ok {
			return line
		}
		dot := strings.LastIndexByte(path, '.')
		if dot < 0 {
			return 0
		}
		path = path[:dot]
	}
}

func item(path string, index int) string { return path + "." + strconv.Itoa(index) }
