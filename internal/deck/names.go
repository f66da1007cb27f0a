package deck

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lusory.example/game"
)

// names holds the deck's own words: its cards, titles, kinds and causes.
type names struct {
	faces   []Face
	byName  map[string]int   // the face of a folded name
	members map[string][]int // the Things that a folded name or kind stands for
	spelt   map[string]string
	kinds   map[string]*Kind
	causes  map[string]int
}

func newNames(faces []Face) *names {
	n := &names{faces: faces, byName: map[string]int{}, members: map[string][]int{}, spelt: map[string]string{},
		kinds: map[string]*Kind{}, causes: map[string]int{}}
	n.members[folded(Thing)], n.spelt[folded(Thing)] = nil, Thing
	for i := range faces {
		f := &faces[i]
		n.byName[folded(f.Name)] = i
		if f.Type != Thing {
			continue
		}
		for _, name := range append([]string{Thing, f.Name}, f.Kinds...) {
			n.members[folded(name)] = append(n.members[folded(name)], i)
			n.spelt[folded(name)] = name
		}
	}
	return n
}

var numberWords = strings.Fields("one two three four five six seven eight nine ten")

// fill returns the meaning of the folded words in a blank that has no phrases.
func (n *names) fill(blank, text string) (reading, bool) {
	switch blank {
	case "number":
		number, err := strconv.Atoi(text)
		if text == "a" || text == "an" {
			number = 1
		} else if err != nil {
			number = slices.Index(numberWords, text) + 1
		}
		return reading{number: number}, number >= 1 && number <= MaxNumber
	case "kind":
		kind := n.kind(text)
		return reading{kind: kind}, kind != nil
	case "cause":
		text = strings.TrimRight(text, ".")
		if n.causes[text] == 0 {
			n.causes[text] = len(n.causes) + 1
		}
		return reading{number: n.causes[text]}, !strings.Contains(text, " ")
	}
	face, ok := n.byName[text]
	return reading{number: face}, ok && n.faces[face].Type == typeOfBlank[blank]
}

var typeOfBlank = map[string]string{"card": Action, "title": Title}

// singular returns the known name or kind that a word is, or is the plural of.
func (n *names) singular(word string) (string, bool) {
	for _, form := range []string{word, strings.TrimSuffix(word, "s"), strings.TrimSuffix(word, "es"), strings.TrimSuffix(word, "ies") + "y"} {
		if _, ok := n.members[form]; ok {
			return form, true
		}
	}
	return "", false
}

// alternatives splits a text at each "or" that is not part of a name, and returns
// the first part that names nothing, if there is one.
func (n *names) alternatives(text string) (known []string, unknown string) {
	for parts := strings.Split(text, " or "); len(parts) > 0; {
		length := len(parts)
		for ; length > 0; length-- {
			if word, ok := n.singular(strings.Join(parts[:length], " or ")); ok {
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

func (n *names) kind(text string) *Kind {
	words, _ := n.alternatives(text)
	key := strings.Join(words, "\n")
	if len(words) == 0 || n.kinds[key] != nil {
		return n.kinds[key]
	}
	kind := &Kind{Has: make([]bool, len(n.faces))}
	for i, word := range words {
		for _, face := range n.members[word] {
			kind.Has[face] = true
		}
		words[i] = n.spelt[word]
	}
	kind.Name = strings.Join(words, " or ")
	n.kinds[key] = kind
	return kind
}

// explain says why a text does not fill a blank.
func (n *names) explain(blank, text string) error {
	var known []string
	switch blank {
	case "number":
		return fmt.Errorf("%q is not a number from 1 to %d", clip(text), MaxNumber)
	case "cause":
		return fmt.Errorf("a cause is one word, and %q is more", clip(text))
	case "kind":
		_, text = n.alternatives(text)
		for _, name := range n.spelt {
			known = append(known, name)
		}
		slices.Sort(known)
		return game.Unknown("kind or Thing", text, known)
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
