package deck

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lusory.example/game"
)

// names holds the deck's own words: its cards, titles, kinds and causes.
type names struct {
	faces         []Face
	byName        map[string]int // the face of a folded name
	things, cards groups         // what fills {kind} and {cards}
	named         *Kind
	causes        map[string]int
}

// groups are the words that stand for sets of cards.
type groups struct {
	faces   int
	members map[string][]int // the cards that a folded name or kind stands for
	spelt   map[string]string
	kinds   map[string]*Kind
}

func newGroups(faces int, always ...string) groups {
	g := groups{faces, map[string][]int{}, map[string]string{}, map[string]*Kind{}}
	for _, name := range always {
		g.members[folded(name)], g.spelt[folded(name)] = nil, name
	}
	return g
}

func (g *groups) add(face int, names ...string) {
	for _, name := range names {
		g.members[folded(name)] = append(g.members[folded(name)], face)
		g.spelt[folded(name)] = name
	}
}

const anyCard = "card"

func newNames(faces []Face) *names {
	n := &names{faces: faces, byName: map[string]int{}, causes: map[string]int{},
		things: newGroups(len(faces), Thing), cards: newGroups(len(faces), Thing, Action, anyCard)}
	for i := range faces {
		f := &faces[i]
		n.byName[folded(f.Name)] = i
		words := append([]string{f.Type, f.Name}, f.Kinds...)
		if f.Type == Thing {
			n.things.add(i, words...)
		}
		if f.Type != Title {
			n.cards.add(i, append(words, anyCard)...)
		}
	}
	n.named = &Kind{Name: "the named card", Has: n.cards.kind(anyCard).Has, Named: true}
	return n
}

// cardsOf reads "a Treasure", "Action cards" or "copies of the named card".
func (n *names) cardsOf(text string) *Kind {
	if kind := n.cards.kind(text); kind != nil {
		return kind
	}
	text = strings.TrimPrefix(withoutArticle(text), "copies of ")
	if text == n.named.Name {
		return n.named
	}
	return cmp.Or(n.cards.kind(text), n.cards.kind(strings.TrimSuffix(strings.TrimSuffix(text, "s"), " card")))
}

func withoutArticle(text string) string {
	return strings.TrimPrefix(strings.TrimPrefix(text, "a "), "an ")
}

// notStats are the vocabulary's own nouns, so that "gain 2 cards" is a mistake and no new stat.
var notStats = strings.Fields("card counter play turn thing action")

func isStat(word string) bool {
	return !slices.Contains(notStats, strings.TrimSuffix(word, "s")) &&
		!strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) && r != '-' })
}

var numberWords = strings.Fields("one two three four five six seven eight nine ten")

// fill returns the meaning of the folded words in a blank that has no phrases.
func (n *names) fill(blank, text string) (parsedPhrase, bool) {
	switch blank {
	case "number":
		number, err := strconv.Atoi(text)
		if text == "a" || text == "an" {
			number = 1
		} else if err != nil {
			number = slices.Index(numberWords, text) + 1
		}
		return parsedPhrase{number: number}, number >= 1 && number <= MaxNumber
	case "kind":
		kind := n.things.kind(text)
		return parsedPhrase{kind: kind}, kind != nil
	case "cards":
		kind := n.cardsOf(text)
		return parsedPhrase{kind: kind}, kind != nil
	case "change":
		size, negative := strings.CutPrefix(strings.Replace(text, "−", "-", 1), "-")
		r, ok := n.fill("number", size)
		if negative {
			r.number = -r.number
		}
		return r, ok
	case "stat":
		return parsedPhrase{word: text}, isStat(text)
	case "cause":
		text = strings.TrimRight(text, ".")
		if n.causes[text] == 0 {
			n.causes[text] = len(n.causes) + 1
		}
		return parsedPhrase{number: n.causes[text]}, !strings.Contains(text, " ")
	}
	face, ok := n.byName[text]
	return parsedPhrase{number: face}, ok && n.faces[face].Type == typeOfBlank[blank]
}

var typeOfBlank = map[string]string{"card": Action, "title": Title}

// singular returns the known name or kind that a word is, or is the plural of.
func (g *groups) singular(word string) (string, bool) {
	for _, form := range []string{word, strings.TrimSuffix(word, "s"), strings.TrimSuffix(word, "es"), strings.TrimSuffix(word, "ies") + "y"} {
		if _, ok := g.members[form]; ok {
			return form, true
		}
	}
	return "", false
}

// alternatives splits a text at each "or" that is not part of a name, and returns
// the first part that names nothing, if there is one.
func (g *groups) alternatives(text string) (known []string, unknown string) {
	for parts := strings.Split(text, " or "); len(parts) > 0; {
		length := len(parts)
		for ; length > 0; length-- {
			if word, ok := g.singular(strings.Join(parts[:length], " or ")); ok {
				known = append(known, word)
				break
			}
		}
		if length == 0 {
			return nil, parts[0]
		}
		parts = parts[length:]
	}
	return known, ""
}

func (g *groups) kind(text string) *Kind {
	words, _ := g.alternatives(text)
	key := strings.Join(words, "\n")
	if len(words) == 0 || g.kinds[key] != nil {
		return g.kinds[key]
	}
	kind := &Kind{Has: make([]bool, g.faces)}
	for i, word := range words {
		for _, face := range g.members[word] {
			kind.Has[face] = true
		}
		words[i] = g.spelt[word]
	}
	kind.Name = strings.Join(words, " or ")
	g.kinds[key] = kind
	return kind
}

// explain says why a text does not fill a blank.
func (n *names) explain(blank, text string) error {
	var known []string
	switch blank {
	case "stat":
		return fmt.Errorf("%q is no stat: a stat is one word of your own, such as Gold", clip(text))
	case "number", "change":
		return fmt.Errorf("%q is not a number from 1 to %d", clip(text), MaxNumber)
	case "cause":
		return fmt.Errorf("a cause is one word, and %q is more", clip(text))
	case "kind":
		_, text = n.things.alternatives(text)
		return game.Unknown("kind or Thing", text, slices.Sorted(maps.Values(n.things.spelt)))
	case "cards":
		_, text = n.cards.alternatives(withoutArticle(text))
		return game.Unknown("kind or card", text, slices.Sorted(maps.Values(n.cards.spelt)))
	}
	for i := range n.faces {
		if n.faces[i].Type == typeOfBlank[blank] {
			known = append(known, n.faces[i].Name)
		}
	}
	return game.Unknown(typeOfBlank[blank], text, known)
}

// Slug returns a name as it is typed on the command line: "no-im-spartacus".
func Slug(name string) string {
	name = strings.ReplaceAll(folded(name), "'", "")
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r)
	}), "-")
}
