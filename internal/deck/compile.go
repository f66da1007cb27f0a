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
	card     string          // the name of the face under way
	later    []func()        // checks that need every face compiled
	caused   map[int]bool    // the causes that some step destroys by
	taken    map[string]bool // names and slugs
}

func compile(d *Deck, problems Problems) (*Compiled, error) {
	c := &compiler{Compiled: &Compiled{Deck: d, Cards: len(d.Cards)}, problems: problems,
		caused: map[int]bool{}, taken: map[string]bool{}}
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

// afterwards puts a check off until every face is compiled.
func (c *compiler) afterwards(check func()) {
	card := c.card
	c.later = append(c.later, func() {
		c.card = card
		check()
	})
}

// checkDeck reports whether the cards are worth reading.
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
	switch {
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
	default:
		c.fail(path+".type", "%v", game.Unknown("type", f.Type, []string{Thing, Action}))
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
	c.readAll("lasting", path, f.Lasting, func(r reading, at string) { c.addPower(f, r, at) })
	if c.checkCount(path+".effects", len(f.Effects), maxEffects) {
		for i := range f.Effects {
			f.Abilities = append(f.Abilities, c.compileEffect(f, &f.Effects[i], item(path+".effects", i)))
		}
	}
}

// read hands on the meaning of a phrase, if it has one.
func (c *compiler) read(section, path, text string, use func(reading, string)) {
	if c.problems.full() {
		return
	}
	if r, err := c.names.read(section, text); err != nil {
		c.fail(path, "%v", err)
	} else {
		use(r, path)
	}
}

func (c *compiler) readAll(section, parent string, texts []string, use func(reading, string)) {
	if path := parent + "." + section; c.checkCount(path, len(texts), maxPhrases) {
		for i, text := range texts {
			c.read(section, item(path, i), text, use)
		}
	}
}

func (c *compiler) addPower(f *Face, r reading, path string) {
	p := Power{Rule: Rule(r.code)}
	switch p.Rule {
	case Needs:
		p.Number, p.Kind = r.blanks[0].number, r.blanks[1].kind
		if slices.ContainsFunc(f.Powers, func(other Power) bool { return other.Rule == Needs }) {
			c.fail(path, "a Thing has one `needs` at most")
		}
	case ExtraPlays, HandCap:
		p.Number = r.blanks[0].number
	case SharesControl, Shields, Saves:
		p.Kind = r.blanks[0].kind
	}
	if p.Rule == Saves && r.flag {
		p.Cause = r.blanks[1].number
		c.afterwards(func() { c.checkCause(p.Cause, path) })
	}
	switch {
	case f.Type == Action:
		c.fail(path, "an Action does not stay in play, so it has no lasting abilities: make it a Thing")
	case f.Type == Title && (p.Rule == Needs || p.Rule == Saves):
		c.fail(path, "a title cannot be destroyed, so it cannot have this ability")
	}
	f.Powers = append(f.Powers, p)
}

// checkCause catches a cause that is misspelt on one of its two cards.
func (c *compiler) checkCause(cause int, path string) {
	if c.caused[cause] || len(c.Deck.TextOnly()) > 0 {
		return
	}
	var given string
	var known []string
	for word, number := range c.names.causes {
		if number == cause {
			given = word
		} else if c.caused[number] {
			known = append(known, word)
		}
	}
	slices.Sort(known)
	c.fail(path, "no card destroys by it: %v", game.Unknown("cause", given, known))
}

// foldInPlayedCards replaces each ability that plays a card by one for every way in
// which it may play that card.
func (c *compiler) foldInPlayedCards() {
	for i := range c.Faces {
		f := &c.Faces[i]
		c.card = f.Name
		var abilities []Ability
		for j, a := range f.Abilities {
			if a.Steps[0].Verb != PlayCard {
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
