package workshop

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"lusory.example/internal/deck"
	"lusory.example/internal/english"
)

// mostMessages bounds the problems, and the notes, of one import.
const mostMessages = 30

// A builder gathers cards from any kind of file into a deck. A place is where a card was found,
// in words: "row 7".
type builder struct {
	deck     deck.Deck
	fileName string
	creators []string
	places   map[string]string  // by path in the deck: "cards.3"
	byName   map[string]cardRef // the first card of each name, in lower case
	alike    map[string]cardRef // by all that a card has but its copies
	repeats  map[string]int     // how many different cards have a name
	ownTypes []string
	notes    []string
	problems deck.Problems
}

// A cardRef is a card in the deck's cards or titles.
type cardRef struct {
	list  *[]deck.Card
	index int
}

func newBuilder(fileName string) *builder {
	return &builder{
		deck: deck.Deck{Format: deck.Format}, fileName: fileName, places: map[string]string{},
		byName: map[string]cardRef{}, alike: map[string]cardRef{}, repeats: map[string]int{},
	}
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

func (b *builder) tooManyProblems() bool { return len(b.problems) >= mostMessages }

// add takes a card, or more copies of one that it has.
func (b *builder) add(raw rawCard) {
	card, err := raw.card()
	if err != nil {
		b.fail(raw.place, card.Name, "%v", err)
		return
	}
	b.credit(raw.creator)
	if card.Name == "" {
		card.Name = "Blank"
		if card.Text != "" || len(card.Fields) > 0 {
			card.Name = "Card"
		}
		b.note("A deck's cards need names, so those without one are named %s.", card.Name)
	}
	name, rest := strings.ToLower(card.Name), describe(card)
	earlier, known := b.alike[name+"\x00"+rest]
	if rest == onlyAName && !known { // a row with only a name adds copies
		earlier, known = b.byName[name]
	}
	if known {
		if earlier.list == &b.deck.Cards {
			b.deck.Cards[earlier.index].Copies += card.Copies
		}
		return
	}
	b.makeUnique(&card, raw.place)
	list, path := &b.deck.Cards, "cards."
	switch {
	case len(b.byName) > deck.MaxCards+deck.MaxTitles:
		b.fail(raw.place, card.Name, "the deck is over the limit of %d cards", deck.MaxCards)
		return
	case card.Type == "":
		card.Type = deck.Thing
		b.note("Cards with no type are taken for Things.")
	case card.HasOwnType() && !slices.Contains(b.ownTypes, card.Type):
		b.ownTypes = append(b.ownTypes, card.Type)
	case card.Type == deck.Title:
		if card.Copies != 1 || len(card.Kinds) > 0 {
			b.note("%s (%.60s) is a title, so there is one of it, and it has no kinds.", raw.place, card.Name)
		}
		list, path, card.Type, card.Kinds, card.Copies = &b.deck.Titles, "titles.", "", nil, 0
	}
	b.byName[strings.ToLower(card.Name)], b.alike[name+"\x00"+rest] = cardRef{list, len(*list)}, cardRef{list, len(*list)}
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

var onlyAName = describe(deck.Card{})

// describe returns all that tells a card from another of its name.
func describe(c deck.Card) string {
	return fmt.Sprintf("%s\x00%s\x00%s\x00%s\x00%q %v %q %q",
		strings.ToLower(c.TypeLine()), oneLine(c.Text), oneLine(c.Flavour), c.Picture, c.Fields, c.Plain, c.Lasting, c.Effects)
}

// makeUnique numbers a card whose name another has, since moves know a card by its name.
func (b *builder) makeUnique(card *deck.Card, place string) {
	given, key := card.Name, strings.ToLower(card.Name)
	for b.byName[strings.ToLower(card.Name)].list != nil {
		b.repeats[key]++
		card.Name = fmt.Sprintf("%s (%d)", given, b.repeats[key]+1)
	}
	if card.Name != given && b.repeats[key] == 1 {
		b.note("%s differs from an earlier card named %.60s, so it is a card of its own: %.70s.", place, given, card.Name)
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
		return nil, errors.New("the file has no cards")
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
	if len(b.ownTypes) > 0 {
		b.note("The rules know only Thing and Action. People can play cards of other types (%.200s), which stay on the table as Things do.", english.List(b.ownTypes))
	}
	file, err := b.file()
	if err != nil && b.dropFields() {
		b.note("The other columns are left out, since with them the deck would be over its limits.")
		file, err = b.file()
	}
	if err != nil {
		return nil, b.locate(err)
	}
	return imported(&b.deck, file, b.notes...), nil
}

func (b *builder) file() (string, error) {
	if _, err := deck.Compile(&b.deck); err != nil {
		return "", err
	}
	return b.deck.File()
}

// dropFields removes the cards' own fields, and reports whether there were any.
func (b *builder) dropFields() (dropped bool) {
	for _, list := range [][]deck.Card{b.deck.Cards, b.deck.Titles} {
		for i := range list {
			dropped, list[i].Fields = dropped || len(list[i].Fields) > 0, nil
		}
	}
	return dropped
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
