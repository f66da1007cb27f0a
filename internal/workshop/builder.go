package workshop

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

// mostMessages bounds the problems, and the notes, of one import.
const mostMessages = 30

// A builder gathers cards from any kind of file. A place is where a card was found,
// in words: "row 7".
type builder struct {
	deck     deck.Deck
	fileName string
	creators []string
	places   map[string]string // by path in the deck: "cards.3"
	byName   map[string]seen
	notes    []string
	problems deck.Problems
}

type seen struct {
	list  *[]deck.Card
	index int
	place string
}

func newBuilder(fileName string) *builder {
	return &builder{deck: deck.Deck{Format: deck.Format}, fileName: fileName, places: map[string]string{}, byName: map[string]seen{}}
}

func (b *builder) note(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	switch {
	case len(b.notes) == mostMessages:
		b.notes = append(b.notes, "There are more notes like these.")
	case len(b.notes) < mostMessages && !slices.Contains(b.notes, text):
		b.notes = append(b.notes, text)
	}
}

func (b *builder) fail(place, card, format string, args ...any) {
	if len(b.problems) < mostMessages {
		message := fmt.Sprintf(format, args...)
		if card != "" {
			place += fmt.Sprintf(" (%.60s)", card)
		}
		b.problems = append(b.problems, deck.Problem{Message: place + ": " + message})
	}
}

func (b *builder) givenUp() bool { return len(b.problems) >= mostMessages }

// A draft is a card as a file spells it.
type draft struct {
	place                                 string
	name, typeLine, copies, text, flavour string
	corner, creator                       string
	picture, lasting, effects             string
}

// add takes a card, or more copies of one that it has.
func (b *builder) add(d draft) {
	card, err := d.card()
	if err != nil {
		b.fail(d.place, card.Name, "%v", err)
		return
	}
	if d.creator != "" && len(b.creators) < mostMessages && !slices.Contains(b.creators, d.creator) {
		b.creators = append(b.creators, d.creator)
	}
	if earlier, ok := b.byName[strings.ToLower(card.Name)]; ok {
		b.addCopies(earlier, card, d.place)
		return
	}
	list, path := &b.deck.Cards, "cards."
	switch {
	case card.Type == "":
		b.fail(d.place, card.Name, "it has no type: write Thing or Action")
		return
	case len(b.byName) > deck.MaxCards+deck.MaxTitles:
		b.fail(d.place, card.Name, "the deck is over the limit of %d cards", deck.MaxCards)
		return
	case card.Type == deck.Title:
		list, path, card.Type, card.Kinds, card.Copies = &b.deck.Titles, "titles.", "", nil, 0
	}
	b.byName[strings.ToLower(card.Name)] = seen{list, len(*list), d.place}
	b.places[path+strconv.Itoa(len(*list))] = d.place
	*list = append(*list, card)
}

// addCopies joins a repeat to its card. What the repeat leaves blank is the same.
func (b *builder) addCopies(earlier seen, repeat deck.Card, place string) {
	card, isTitle := &(*earlier.list)[earlier.index], earlier.list == &b.deck.Titles
	typeLine := card.TypeLine()
	if isTitle {
		typeLine = deck.Title
	}
	differs := func(a, b string) bool { return b != "" && oneLine(a) != oneLine(b) }
	what := ""
	switch {
	case differs(strings.ToLower(typeLine), strings.ToLower(repeat.TypeLine())):
		what = "type"
	case differs(card.Text, repeat.Text):
		what = "text"
	case len(repeat.Effects)+len(repeat.Lasting) > 0 &&
		(!reflect.DeepEqual(card.Effects, repeat.Effects) || !slices.Equal(card.Lasting, repeat.Lasting)):
		what = "effects"
	}
	if what != "" {
		b.fail(place, repeat.Name, "%s has the same name, and differs in its %s: make them alike, or rename one", earlier.place, what)
		return
	}
	if differs(card.Flavour, repeat.Flavour) {
		b.note("%s (%s): its flavour text is left out, since all copies have that of %s.", place, card.Name, earlier.place)
	}
	if !isTitle {
		card.Copies += repeat.Copies
	}
}

func (d draft) card() (deck.Card, error) {
	card := deck.Card{Name: norm.NFC.String(oneLine(d.name)), Text: norm.NFC.String(d.text), Flavour: norm.NFC.String(d.flavour), Picture: d.picture}
	if card.Name == "" {
		return card, errors.New("the card has no name")
	}
	if d.corner != "" {
		card.Flavour = strings.TrimSpace(card.Flavour + "\nCorner value: " + d.corner)
	}
	for phrase := range strings.Lines(d.lasting) {
		if phrase = strings.TrimSpace(phrase); phrase != "" {
			card.Lasting = append(card.Lasting, phrase)
		}
	}
	var err error
	if card.Copies, err = parseCopies(d.copies); err != nil {
		return card, err
	}
	if err := setType(&card, d.typeLine); err != nil {
		return card, err
	}
	return card, setEffects(&card, d.effects)
}

// A count may be written as 3, 3.0, 3,00, x3 or 3×. Three digits after a point could
// be thousands, so they are refused.
var copiesPattern = regexp.MustCompile(`^(?i)['x×+]?\s*(\d{1,9})(?:[.,]0{1,2})?\s*[x×]?$`)

func parseCopies(text string) (int, error) {
	if text == "" {
		return 1, nil
	}
	match := copiesPattern.FindStringSubmatch(norm.NFKC.String(text))
	if match == nil {
		return 0, fmt.Errorf("%.40q is not a number of copies: write a whole number in plain digits, such as 3", text)
	}
	copies, err := strconv.Atoi(match[1])
	if copies > deck.MaxCards {
		return 0, fmt.Errorf("%d copies is over the limit of %d cards", copies, deck.MaxCards)
	}
	return copies, err
}

// typePattern takes "Things", "Action card" and "Thing (Person)" too.
var typePattern = regexp.MustCompile(`^(?i)(thing|action|title)s?(?: cards?)?(?:\s*[-–—:/,(]\s*(.*?)\)?| (.+))?$`)

func setType(card *deck.Card, line string) error {
	if line = oneLine(line); line == "" {
		return nil
	}
	match := typePattern.FindStringSubmatch(line)
	if match == nil {
		return fmt.Errorf("%w (a kind goes after a dash, as in Thing - Person)", game.Unknown("type", line, []string{deck.Thing, deck.Action}))
	}
	card.SetTypeLine(match[1] + " - " + match[2] + match[3])
	return nil
}

// noEffects is what a sheet's Effects cell says of a card that needs none.
const noEffects = "none"

// setEffects reads a cell that holds a card's effects as a deck file has them.
func setEffects(card *deck.Card, cell string) error {
	if cell == "" || strings.EqualFold(cell, noEffects) {
		card.Plain = cell != ""
		return nil
	}
	d, err := deck.Parse([]byte("cards:\n- effects:\n    " + strings.ReplaceAll(cell, "\n", "\n    ")))
	if problems, ok := errors.AsType[deck.Problems](err); ok {
		return fmt.Errorf("in its effects: %s", problems[0].Message)
	}
	if err != nil {
		return err
	}
	card.Effects = d.Cards[0].Effects
	return nil
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// finish checks the deck, and says where in the file each mistake is.
func (b *builder) finish(err error) (*Import, error) {
	switch {
	case err != nil:
		return nil, err
	case len(b.problems) > 0:
		return nil, b.problems
	case len(b.deck.Cards) == 0:
		return nil, errors.New("the file has no Thing or Action cards")
	}
	if b.fileName != "" {
		b.deck.Name = cmp.Or(b.deck.Name, strings.TrimSuffix(filepath.Base(b.fileName), filepath.Ext(b.fileName)))
	}
	if name := []rune(b.deck.Name); len(name) > deck.MaxName {
		b.deck.Name = string(name[:deck.MaxName])
		b.note("The deck's name is cut to %d characters.", deck.MaxName)
	}
	if b.deck.Credit == "" && len(b.creators) > 0 {
		b.deck.Credit = "Cards by " + strings.Join(b.creators, ", ") + "."
	}
	if _, err := deck.Compile(&b.deck); err != nil {
		return nil, b.locate(err)
	}
	text := b.deck.YAML()
	if len(text) > deck.MaxBytes {
		return nil, fmt.Errorf("the deck comes to %d bytes, over the limit of %d", len(text), deck.MaxBytes)
	}
	return &Import{Deck: &b.deck, YAML: string(text), Notes: append([]string{}, b.notes...)}, nil
}

func (b *builder) locate(err error) error {
	problems, ok := errors.AsType[deck.Problems](err)
	if !ok {
		return err
	}
	for _, p := range problems {
		if parts := strings.SplitN(p.Path, ".", 3); len(parts) > 1 && b.places[parts[0]+"."+parts[1]] != "" {
			b.fail(b.places[parts[0]+"."+parts[1]], p.Card, "%s", p.Message)
		} else {
			b.problems = append(b.problems, p)
		}
	}
	return b.problems
}
