package engine

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/script"
	"lusory.example/internal/sheet"
)

const (
	mostWords         = 200
	mostComputedWords = 12   // more are amounts or sentences, such as "2 wood and 1 clay"
	mostPhrases       = 1000 // tags of a verb with a row
)

// tagging is the tags, and the index of the tag of each part of a choice.
type tagging struct {
	tags       []game.Tag
	rowTags    map[int]int
	zoneTags   map[*design.Zone]int
	wordTags   map[uint64]int // by hashText
	phraseTags map[phrase]int
}

// A phrase is a verb with a row, as in ("build", card).
type phrase struct {
	verb uint64 // its hashText, or 0 for a row that is chosen without one
	row  int
}

// Tags lists the rows, zones, words and phrases that are chosen.
func (r *Rules) Tags() []game.Tag { return r.survey().tags }

// MoveTags appends the tags of a move's parts.
func (s *State) MoveTags(m game.Move, buf []int) []int {
	t, start, choice := &s.rules.survey().tagging, len(buf), s.choiceOf(m)
	add := func(tag int, ok bool) {
		if ok && !slices.Contains(buf[start:], tag) {
			buf = append(buf, tag)
		}
	}
	verb := s.verbOf(choice)
	s.eachPart(choice, func(part script.Value) {
		var tag int
		var ok bool
		if row := s.chosenRow(part); row >= 0 {
			tag, ok = t.rowTags[row]
			add(tag, ok)
			tag, ok = t.phraseTags[phrase{verb, row}]
		} else if part.Tag() == tagZone {
			tag, ok = t.zoneTags[s.rules.zones[part.Payload()].declared]
		} else if part.IsString() {
			tag, ok = t.wordTags[hashText(s.machine.String(part))]
		}
		add(tag, ok)
	})
	return buf
}

func (s *State) verbOf(choice script.Value) uint64 {
	if !s.isPhrase(choice) {
		return 0
	}
	return hashText(s.machine.String(s.machine.Items(choice)[0]))
}

// chosenRow returns the row that a part of a choice is or has, if the decider knows it, or -1.
func (s *State) chosenRow(part script.Value) int {
	switch id := part.Payload(); part.Tag() {
	case tagRow:
		return id
	case tagZone:
		return s.rules.zones[id].sheetRow
	case tagPiece, tagAttached:
		if s.pieces[id].seen.Includes(s.decider) {
			return int(s.rules.rowOf[id])
		}
	}
	return -1
}

// offered is the parts of the choices in a survey's games.
type offered struct {
	phrases         map[phrase]bool
	zones           map[*design.Zone]bool
	written         map[string]bool // all that the script or a sheet spells out
	words, computed map[string]bool
}

func (r *Rules) newOffered() *offered {
	o := &offered{map[phrase]bool{}, map[*design.Zone]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}}
	facts := r.program.Facts()
	for _, word := range facts.Written {
		o.written[word] = true
	}
	// Random play rarely reaches every word, so those written in a call count too.
	for _, call := range facts.Calls {
		if call.Function == callChoose || call.Function == callChooseSome {
			for _, word := range call.Words[2] {
				o.noteWord(word)
			}
		}
	}
	return o
}

func (o *offered) note(s *State) {
	for _, place := range s.places {
		if place < 0 {
			continue
		}
		choice := s.machine.Items(s.machine.Held[heldChoices])[place]
		verb := s.verbOf(choice)
		s.eachPart(choice, func(part script.Value) {
			if row := s.chosenRow(part); row >= 0 {
				o.phrases[phrase{verb, row}] = true
			} else if part.Tag() == tagZone && s.rules.zones[part.Payload()].board < 0 {
				o.zones[s.rules.zones[part.Payload()].declared] = true
			} else if part.IsString() {
				o.noteWord(s.machine.String(part))
			}
		})
	}
}

func (o *offered) noteWord(word string) {
	words := o.computed
	if o.written[word] {
		words = o.words
	}
	if len(words) < mostWords && !words[word] {
		words[strings.Clone(word)] = true // a copy, since the machine reuses its memory
	}
}

func (r *Rules) makeTags(o *offered) tagging {
	t := tagging{nil, map[int]int{}, map[*design.Zone]int{}, map[uint64]int{}, map[phrase]int{}}
	var names []string
	taken := map[string]bool{}
	add := func(name, label, group string) int {
		name = cmp.Or(slug(name), slug(group))
		names, t.tags, taken[name] = append(names, name), append(t.tags, game.Tag{Label: label, Group: group}), true
		return len(names) - 1
	}
	// rowsByVerb says for each sheet how many of its rows were offered with each verb.
	rowsByVerb := map[*sheetInfo]map[uint64]int{}
	for _, s := range r.sheets {
		rowsByVerb[s] = map[uint64]int{}
	}
	for p := range o.phrases {
		rowsByVerb[r.rows[p.row].sheet][p.verb]++
	}
	for i, row := range r.rows {
		// Random play may never afford any card of a sheet, and the lab must still see them.
		if s := row.sheet; len(rowsByVerb[s]) > 0 || s.back >= 0 && (s.kind == design.Card || s.kind == design.Tile) {
			t.rowTags[i] = add(row.key, row.key, s.Key)
		}
	}
	for i := range r.design.Zones {
		z := &r.design.Zones[i]
		name := z.Name
		if taken[slug(name)] {
			name = "zone " + name
		}
		if o.zones[z] {
			t.zoneTags[z] = add(name, "the "+z.Label, "zone")
		}
	}
	if len(o.computed) <= mostComputedWords {
		maps.Copy(o.words, o.computed)
	}
	words := slices.Sorted(maps.Keys(o.words))
	for _, word := range words {
		if text := oneLine(word, 60); taken[slug(text)] {
			t.wordTags[hashText(word)] = add("word "+text, "the word “"+text+"”", "word")
		} else {
			t.wordTags[hashText(word)] = add(text, "“"+text+"”", "word")
		}
	}
	for _, word := range words {
		verb, text := hashText(word), oneLine(word, 60)
		for _, s := range r.sheets {
			// With one way to choose a sheet, or one row, the row's tag or the word's says it all.
			rows := rowsByVerb[s][verb]
			if rows == 0 || len(rowsByVerb[s]) == 1 || len(s.Rows) == 1 {
				continue
			}
			for row := s.firstRow; row < s.firstRow+len(s.Rows) && len(t.phraseTags) < mostPhrases; row++ {
				// A verb that goes with most of a sheet is taken to go with the rest.
				if p, name := (phrase{verb, row}), text+" "+r.rows[row].key; o.phrases[p] || 2*rows > len(s.Rows) {
					t.phraseTags[p] = add(name, "“"+name+"”", s.Key+"."+slug(text))
				}
			}
		}
	}
	for i, name := range sheet.NumberRepeats(names, "-") {
		t.tags[i].Name = name
	}
	return t
}
