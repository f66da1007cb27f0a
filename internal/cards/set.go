// Package cards turns the rows of sheets into cards: it lays each out, and prints or
// exports it. One layout serves the PDF, the pictures and the table.
package cards

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"lusory.example/game"
	"lusory.example/internal/cards/canvas"
	"lusory.example/internal/cards/typeset"
	"lusory.example/internal/sheet"
)

// A Source is what cards are made from.
type Source struct {
	Book   *sheet.Book
	Folder fs.FS // has the art and fonts; nothing outside it is read. It may be nil
	Title  string
	Looks  Looks
	Flags  Look // overrides every look

	NoMarkup         bool // prints every text as it is written, without emphasis or icons
	BuiltInFontsOnly bool // leaves out the system's fonts
}

// A Set is the sheets of a game, ready to be drawn. It is safe for concurrent use.
type Set struct {
	Notes []string // about art that is missing, and columns that are not printed

	source Source
	plans  map[string]*plan // by the sheet's key
	files  *files

	mutex   sync.Mutex // guards the drawing of a card, and so all that is cached on the way
	icons   map[string]*typeset.Icon
	setters map[[3]string]*typeset.Typesetter // by the look's fonts
}

// New checks the looks against the sheets. It reads no picture yet.
func New(source Source) (*Set, error) {
	s := &Set{source: source, plans: map[string]*plan{}, files: indexFiles(source.Folder), icons: map[string]*typeset.Icon{}, setters: map[[3]string]*typeset.Typesetter{}}
	looks := map[*sheet.Sheet]Look{}
	for _, name := range slices.Sorted(maps.Keys(source.Looks)) {
		if found := source.Book.Sheet(name); found != nil {
			looks[found] = source.Looks[name]
		} else if name != AllSheets {
			return nil, fmt.Errorf("looks: %w", game.Unknown("sheet", name, source.Book.Keys()))
		}
	}
	for _, from := range source.Book.Sheets {
		p, err := s.newPlan(from, source.Flags.over(looks[from]), source.Looks[AllSheets])
		if err != nil {
			return nil, fmt.Errorf("looks: %s: %w", from.Key, err)
		}
		s.plans[from.Key] = p
	}
	s.assignColours()
	for _, from := range source.Book.Sheets {
		for _, note := range s.planNotes(s.plans[from.Key]) {
			if len(s.plans) > 1 {
				note = from.Name + ": " + note
			}
			s.Notes = append(s.Notes, note)
		}
	}
	return s, nil
}

// A Card is a row of one of a set's sheets. The row need not be as it was read: a game
// may have changed its cells or its copies.
type Card struct {
	Sheet *sheet.Sheet
	sheet.Row
}

// Book returns the sheets.
func (s *Set) Book() *sheet.Book { return s.source.Book }

// Cards returns every row, in order.
func (s *Set) Cards() (cards []Card) {
	for _, from := range s.source.Book.Sheets {
		for _, row := range from.Rows {
			cards = append(cards, Card{from, row})
		}
	}
	return cards
}

// label names a card in a message.
func (c Card) label() string { return fmt.Sprintf("%.60s", cmp.Or(c.Name, c.Place())) }

// Size returns the size of a sheet's cards.
func (s *Set) Size(of *sheet.Sheet) Size { return s.plans[of.Key].size }

// A Finish is how a card is drawn for its medium.
type Finish struct {
	Bleed     float64 // millimetres beyond the edge
	Rounded   bool    // a rectangle's corners, as on a cut card
	InkSaving bool    // outlines in place of colour, and no art
}

// A Side is a card's face or back.
type Side struct {
	*canvas.Drawing
	Warnings []string // of type too small to read, missing letters and the like
}

// Face lays out a card's face. It fails only for a picture or a font that cannot be read.
func (s *Set) Face(card Card, finish Finish) (Side, error) { return s.draw(card, finish, (*pen).face) }

// Back lays out a card's back. All backs of a sheet are alike, unless a column gives them.
func (s *Set) Back(card Card, finish Finish) (Side, error) { return s.draw(card, finish, (*pen).back) }

// FaceSVG returns a card's face, with round corners, as a file that needs nothing else.
func (s *Set) FaceSVG(card Card) ([]byte, error) { return toSVG(s.Face(card, Finish{Rounded: true})) }

// BackSVG is [Set.FaceSVG] for the back.
func (s *Set) BackSVG(card Card) ([]byte, error) { return toSVG(s.Back(card, Finish{Rounded: true})) }

func toSVG(side Side, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	return side.SVG()
}

func (s *Set) draw(card Card, finish Finish, side func(*pen)) (drawn Side, err error) {
	plan := s.plans[card.Sheet.Key]
	if plan == nil || len(card.Cells) != len(plan.sheet.Columns) {
		return Side{}, fmt.Errorf("%s is no row of the set's sheets", card.label())
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	defer func() {
		// A font from the folder is anyone's file, and the shaper trusts its tables.
		if cause := recover(); cause != nil {
			clear(s.setters)
			drawn, err = Side{}, fmt.Errorf("%s cannot be drawn, perhaps because a font is damaged: %v", card.label(), cause)
		}
	}()
	p := newPen(s, plan, card, finish)
	if p.setter, err = s.typesetter(plan.look); err != nil {
		return Side{}, err
	}
	side(p)
	if err := cmp.Or(p.err, s.files.fontError); err != nil {
		return Side{}, fmt.Errorf("%s: %w", card.label(), err)
	}
	return Side{p.Drawing, p.allWarnings()}, nil
}

func (s *Set) typesetter(look Look) (*typeset.Typesetter, error) {
	names := [3]string{look.Font, look.BoldFont, look.TitleFont}
	if s.setters[names] == nil {
		fonts := typeset.Fonts{Others: s.files.allFonts, System: !s.source.BuiltInFontsOnly}
		for i, into := range []**typeset.Font{&fonts.Text, &fonts.Bold, &fonts.Title} {
			if names[i] != "" {
				var err error
				if *into, err = s.files.font(s.files.findFont(names[i])); err != nil {
					return nil, err
				}
			}
		}
		s.setters[names] = typeset.New(fonts)
	}
	return s.setters[names], nil
}

// warnings gathers what is said about many cards, up to a limit.
type warnings []string

func (w *warnings) add(card Card, side Side) {
	const most = 50
	for _, warning := range side.Warnings {
		switch warning = card.label() + ": " + warning; {
		case len(*w) < most && !slices.Contains(*w, warning):
			*w = append(*w, warning)
		case len(*w) == most:
			*w = append(*w, "There are more warnings like these.")
		}
	}
}
