package workshop

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"lusory.example/internal/deck"
	"lusory.example/internal/english"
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
	text := english.Capital(fmt.Sprintf(format, args...))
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

// add takes a card, or more copies of one that it has.
func (b *builder) add(raw rawCard) {
	card, err := raw.card()
	if err != nil {
		b.fail(raw.place, card.Name, "%v", err)
		return
	}
	b.credit(raw.creator)
	if earlier, ok := b.byName[strings.ToLower(card.Name)]; ok {
		b.addCopies(earlier, card, raw.place)
		return
	}
	list, path := &b.deck.Cards, "cards."
	switch {
	case card.Type == "":
		b.fail(raw.place, card.Name, "it has no type: write Thing or Action")
		return
	case len(b.byName) > deck.MaxCards+deck.MaxTitles:
		b.fail(raw.place, card.Name, "the deck is over the limit of %d cards", deck.MaxCards)
		return
	case card.Type == deck.Title:
		if card.Copies != 1 || len(card.Kinds) > 0 {
			b.note("%s (%.60s) is a title, so there is one of it, and it has no kinds.", raw.place, card.Name)
		}
		list, path, card.Type, card.Kinds, card.Copies = &b.deck.Titles, "titles.", "", nil, 0
	}
	b.byName[strings.ToLower(card.Name)] = seen{list, len(*list), raw.place}
	b.places[path+strconv.Itoa(len(*list))] = raw.place
	*list = append(*list, card)
}

func (b *builder) credit(creator string) {
	const mostCreators = 30
	switch {
	case creator == "" || slices.Contains(b.creators, creator):
	case len(b.creators) == mostCreators:
		b.note("Only the first %d creators are named in the deck's credit.", mostCreators)
	default:
		b.creators = append(b.creators, creator)
	}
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
	case differs(card.Picture, repeat.Picture):
		what = "picture"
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

// finish checks the deck, and says where in the file each mistake is.
func (b *builder) finish(err error) (*ImportedDeck, error) {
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
	if len(b.creators) > 0 {
		b.deck.Credit = strings.TrimSpace(b.deck.Credit + " Cards by " + strings.Join(b.creators, ", ") + ".")
	}
	if _, err := deck.Compile(&b.deck); err != nil {
		return nil, b.locate(err)
	}
	file, err := b.deck.File()
	if err != nil {
		return nil, err
	}
	return imported(&b.deck, file, b.notes...), nil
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
