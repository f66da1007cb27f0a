package deck

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"lusory.example/game"
)

// Compile checks a deck and turns it into tables. A card that has only a text is no
// mistake: see [Deck.TextOnly]. The deck must not change afterwards.
func Compile(d *Deck) (*Compiled, error) { return compile(d, nil) }

type compiler struct {
	*Compiled
	names    *names
	problems Problems
	card     string          // the name of the card being compiled
	later    []func()        // checks that need every face compiled
	caused   map[int]bool    // the causes that some step destroys by
	given    map[int]bool    // the stats that some card has or gives
	taken    map[string]bool // names and slugs
}

func compile(d *Deck, problems Problems) (*Compiled, error) {
	c := &compiler{Compiled: &Compiled{Deck: d, Cards: len(d.Cards)}, problems: problems,
		caused: map[int]bool{}, given: map[int]bool{}, taken: map[string]bool{}}
	if !c.checkDeck() {
		return nil, c.problems.orNil()
	}
	for i, card := range slices.Concat(d.Cards, d.Titles) {
		if i >= c.Cards {
			card.Type, card.Kinds, card.Copies = Title, nil, 0
		}
		c.Faces = append(c.Faces, Face{Card: card})
		c.card = card.Name
		c.checkFace(&c.Faces[i], c.pathOf(i), i >= c.Cards)
	}
	c.names = newNames(c.Faces)
	for i := 0; i < len(c.Faces) && !c.problems.full(); i++ {
		c.card = c.Faces[i].Name
		c.compileFace(&c.Faces[i], c.pathOf(i))
	}
	if len(c.problems) == 0 {
		for _, check := range c.later {
			check()
		}
	}
	if len(c.problems) == 0 {
		c.foldInPlayedCards()
	}
	if len(c.problems) > 0 {
		return nil, c.problems.orNil()
	}
	for i := range c.Faces {
		c.Faces[i].Sentence = c.Faces[i].Card.Sentence()
	}
	return c.Compiled, nil
}

func (c *compiler) pathOf(face int) string {
	if face >= c.Cards {
		return item("titles", face-c.Cards)
	}
	return item("cards", face)
}

func (c *compiler) fail(path, format string, args ...any) {
	c.problems.add(Problem{Line: c.Deck.line(path), Card: c.card, Path: path, Message: fmt.Sprintf(format, args...)})
}

// checkLater defers a check until every face is compiled.
func (c *compiler) checkLater(check func()) {
	card := c.card
	c.later = append(c.later, func() {
		c.card = card
		check()
	})
}

// checkDeck checks the deck as a whole, and reports whether to go on to its cards.
func (c *compiler) checkDeck() bool {
	d := c.Deck
	if d.Format != Format && d.Format != 0 {
		c.problems.add(wrongFormat(d))
		return false
	}
	c.checkLength("name", d.Name, MaxName)
	c.checkLength("counter", d.Counter, MaxName)
	c.checkLength("credit", d.Credit, maxText)
	c.checkLength("goal", d.Goal, maxText)
	fields, fieldNames := 0, map[string]bool{}
	for _, card := range slices.Concat(d.Cards, d.Titles) {
		for _, field := range card.Fields {
			fields, fieldNames[field.Name] = fields+1, true
		}
	}
	switch {
	case fields > maxFields || len(fieldNames) > maxFieldNames:
		c.fail("cards", "the cards have %d fields of %d names, over the limit of %d of %d", fields, len(fieldNames), maxFields, maxFieldNames)
	case len(d.Cards) == 0:
		c.fail("cards", "the deck has no cards")
	case len(d.Cards) > MaxCards:
		c.fail("cards", "the deck has %d names, over the limit of %d cards", len(d.Cards), MaxCards)
	case len(d.Titles) > MaxTitles:
		c.fail("titles", "the deck has %d titles, over the limit of %d", len(d.Titles), MaxTitles)
	default:
		if d.Total() > MaxCards {
			c.fail("cards", "the deck has %d cards, over the limit of %d", d.Total(), MaxCards)
		}
		return true
	}
	return false
}

func (c *compiler) checkLength(path, text string, most int) {
	if length := utf8.RuneCountInString(text); length > most {
		c.fail(path, "this is %d characters long, over the limit of %d", length, most)
	}
}

func (c *compiler) checkCount(path string, count, most int) bool {
	if count > most {
		c.fail(path, "this list has %d items, over the limit of %d", count, most)
	}
	return count <= most
}

func (c *compiler) checkFace(f *Face, path string, title bool) {
	f.Key = strings.Join(strings.Fields(strings.ReplaceAll(f.Name, ",", " ")), " ")
	switch {
	case f.Key == "":
		c.fail(path+".name", "a card needs a name")
	case strings.ContainsFunc(f.Name, unicode.IsControl):
		c.card = f.Key
		c.fail(path+".name", "a name is one line, without tabs or control characters")
	case c.taken["name "+folded(f.Key)]:
		c.fail(path+".name", "another card has this name: raise its copies, or rename one")
	}
	c.taken["name "+folded(f.Key)] = true
	base := Slug(f.Name)
	f.Slug = base
	for n := 2; f.Slug == "" || c.taken[f.Slug]; n++ {
		f.Slug = strings.TrimPrefix(base+"-"+strconv.Itoa(n), "-")
	}
	c.taken[f.Slug] = true

	c.checkLength(path+".name", f.Name, MaxName)
	c.checkLength(path+".text", f.Text, maxText)
	c.checkLength(path+".flavour", f.Flavour, maxText)
	if !c.checkCount(path+".kinds", len(f.Kinds), maxPhrases) {
		f.Kinds = nil
	}
	for i, kind := range f.Kinds {
		c.checkLength(item(path+".kinds", i), kind, MaxName)
		if strings.TrimSpace(kind) == "" || strings.Contains(kind, ",") || strings.ContainsFunc(kind, unicode.IsControl) {
			c.fail(path+".kinds", "%q is no kind: a kind is a word or a few, on one line and without a comma", clip(kind))
		}
	}
	switch {
	case title || f.Type == Thing || f.Type == Action:
	case f.Type == "":
		c.fail(path+".type", "a card needs a type: Thing or Action")
	case f.Type == Title:
		c.fail(path+".type", "a title belongs in the list `titles`")
	case !f.TextOnly() || strings.ContainsFunc(f.Type, unicode.IsControl):
		c.fail(path+".type", "%v (only these can have effects, or be plain)", game.Unknown("type", f.Type, []string{Thing, Action}))
	}
	c.checkLength(path+".type", f.Type, MaxName)
	for i, field := range f.Fields {
		at := item(path+".fields", i)
		c.checkLength(at+".name", field.Name, MaxName)
		c.checkLength(at+".value", field.Value, maxText)
		if strings.TrimSpace(field.Name) == "" {
			c.fail(at, "a field needs a name")
		}
	}
	if f.Copies < 0 || f.Copies > MaxCards {
		c.fail(path+".copies", "copies: %d: must be 0 to %d", f.Copies, MaxCards)
	}
	if f.Picture != "" && !slices.Contains(Pictures, f.Picture) {
		c.fail(path+".picture", "%v", game.Unknown("picture", f.Picture, Pictures))
	}
}

func (c *compiler) compileFace(f *Face, path string) {
	if f.Type != Thing && f.Type != Action && f.Type != Title {
		return
	}
	c.readAll("lasting", path, f.Lasting, func(r parsedPhrase, at string) { c.addPower(f, r, at) })
	if c.checkCount(path+".effects", len(f.Effects), maxEffects) {
		for i := range f.Effects {
			f.Abilities = append(f.Abilities, c.compileEffect(f, &f.Effects[i], item(path+".effects", i)))
		}
	}
}

// read parses a phrase and passes the result to use, or records the mistake.
func (c *compiler) read(section, path, text string, use func(parsedPhrase, string)) {
	if c.problems.full() {
		return
	}
	if r, err := c.names.read(section, text); err != nil {
		c.fail(path, "%v", err)
	} else {
		use(r, path)
	}
}

func (c *compiler) readAll(section, parent string, texts []string, use func(parsedPhrase, string)) {
	if path := parent + "." + section; c.checkCount(path, len(texts), maxPhrases) {
		for i, text := range texts {
			c.read(section, item(path, i), text, use)
		}
	}
}

// foldInPlayedCards replaces each ability that plays a card by one for every way in
// which it may play that card.
func (c *compiler) foldInPlayedCards() {
	for i := range c.Faces {
		f := &c.Faces[i]
		c.card = f.Name
		var abilities []Ability
		for j, a := range f.Abilities {
			if !a.Does(PlayCard) {
				abilities = append(abilities, a)
				continue
			}
			path, card, before := item(c.pathOf(i)+".effects", j), a.Steps[0].Face, len(abilities)
			for _, way := range c.Faces[card].Abilities {
				if way.When == PlayedThrough && !way.Through.Has[i] {
					continue
				}
				if way.Cost.Things > 0 && a.Cost.Things > 0 {
					c.fail(path, "this and %s both cost Things, and only one of them may", c.Faces[card].Name)
				} else if way.Cost.Things == 0 {
					way.Cost.Things, way.Cost.Kind = a.Cost.Things, a.Cost.Kind
				}
				if way.Cost.Points > 0 && a.Cost.Points > 0 {
					c.fail(path, "this and %s both cost points, and only one of them may", c.Faces[card].Name)
				} else if way.Cost.Points == 0 {
					way.Cost.Points, way.Cost.Stat = a.Cost.Points, a.Cost.Stat
				}
				way.Cost.Self, way.Cost.Counters, way.Cost.Discards = a.Cost.Self, a.Cost.Counters, way.Cost.Discards+a.Cost.Discards
				way.When, way.Through, way.Plays, way.Conditions = a.When, nil, card, slices.Concat(a.Conditions, way.Conditions)
				abilities = append(abilities, way)
			}
			if len(abilities) == before && !c.Faces[card].TextOnly() {
				c.fail(path, "%s has no effect that this card could play", c.Faces[card].Name)
			}
		}
		f.Abilities = abilities
	}
}
