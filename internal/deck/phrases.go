package deck

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
)

// A reading is a phrase as it was understood, or the filling of one blank.
type reading struct {
	Phrase
	blanks []reading
	number int // a number, a face or a cause
	kind   *Kind
}

// A pattern is a phrase of the vocabulary, split into words.
type pattern struct {
	Phrase
	words []string
}

var patterns = func() map[string][]pattern {
	bySection := map[string][]pattern{}
	for _, section := range Vocabulary {
		for _, p := range section.Phrases {
			bySection[section.Name] = append(bySection[section.Name], pattern{p, wordsOf(p.Pattern)})
		}
	}
	return bySection
}()

var typography = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "…", "...")

func wordsOf(text string) []string { return strings.Fields(typography.Replace(strings.ToLower(text))) }

// folded is the form in which names are compared.
func folded(name string) string { return strings.Join(wordsOf(name), " ") }

// sameWord forgives the endings that good English needs: "1 card", "their Things".
func sameWord(given, wanted string) bool {
	return strings.TrimSuffix(given, "s") == strings.TrimSuffix(wanted, "s") || given == "their" && wanted == "your"
}

func blankName(word string) (string, bool) {
	return strings.Trim(word, "{}"), word[0] == '{'
}

// A matcher reads one phrase. It tries every way to share the words among the
// blanks, since a card's name may hold words such as "with" or "to".
type matcher struct {
	names   *names
	lenient bool // any words fill a blank that takes a number or a name
	// misfit is the first such blank that a lenient matcher had to forgive.
	misfit struct{ blank, text string }
}

func (m *matcher) section(name string, words []string, nested bool) (reading, bool) {
	list, ok := patterns[name]
	if !ok {
		text := strings.Join(words, " ")
		r, ok := m.names.fill(name, text)
		if !ok && m.lenient && (name != "number" || len(words) == 1) {
			m.misfit.blank, m.misfit.text = name, text
			return r, true
		}
		return r, ok
	}
	// Later phrases have more words of their own, so they explain a mistake better.
	for i := range list {
		p := list[i]
		if m.lenient {
			p = list[len(list)-1-i]
		}
		if nested && name == "do" && p.words[0] == "{players}" {
			continue
		}
		if blanks, ok := m.sequence(p.words, words); ok {
			return reading{Phrase: p.Phrase, blanks: blanks}, true
		}
	}
	return reading{}, false
}

func (m *matcher) sequence(wanted, words []string) ([]reading, bool) {
	if len(wanted) == 0 || len(words) < len(wanted) {
		return nil, len(wanted) == 0 && len(words) == 0
	}
	name, blank := blankName(wanted[0])
	if !blank {
		if !sameWord(words[0], wanted[0]) {
			return nil, false
		}
		return m.sequence(wanted[1:], words[1:])
	}
	for length := 1; length <= len(words) && (length == 1 || name != "number"); length++ {
		before := m.misfit
		if rest, ok := m.sequence(wanted[1:], words[length:]); ok {
			if filling, ok := m.section(name, words[:length], true); ok {
				return append([]reading{filling}, rest...), true
			}
		}
		m.misfit = before
	}
	return nil, false
}

// read returns the meaning of a phrase in one of a card's fields, or an error that
// offers the nearest valid word.
func (n *names) read(section, text string) (reading, error) {
	if len([]rune(text)) > maxPhrase {
		return reading{}, fmt.Errorf("%q is over %d characters long", clip(text), maxPhrase)
	}
	words := wordsOf(text)
	for _, attempt := range [][]string{words, wordsOf(strings.TrimRight(text, ". "))} {
		if r, ok := (&matcher{names: n}).section(section, attempt, false); ok {
			return r, nil
		}
	}
	m := &matcher{names: n, lenient: true}
	if _, ok := m.section(section, words, false); ok {
		return reading{}, fmt.Errorf("in %q: %w", clip(text), n.explain(m.misfit.blank, m.misfit.text))
	}
	return reading{}, unknownPhrase(section, text, words)
}

// unknownPhrase offers the phrases that share the most words with what was written,
// allowing for slips.
func unknownPhrase(section, text string, words []string) error {
	var best []string
	most := 0
	for _, p := range patterns[section] {
		shared := 0
		for i, wanted := range p.words {
			if at := slices.IndexFunc(words, func(w string) bool { return alike(w, wanted) }); at == 0 && i == 0 {
				shared += 3
			} else if at >= 0 {
				shared++
			}
		}
		if shared > most {
			most, best = shared, nil
		}
		if shared == most && shared > 0 && len(best) < 3 {
			best = append(best, strconv.Quote(p.Pattern))
		}
	}
	if len(best) == 0 {
		var all []string
		for _, p := range patterns[section] {
			all = append(all, strconv.Quote(p.Pattern))
		}
		return game.Unknown("`"+section+"` phrase", text, all)
	}
	hint := ""
	for _, blank := range []string{"things", "players"} {
		if strings.Contains(strings.Join(best, ""), "{"+blank+"}") {
			var choices []string
			for _, p := range patterns[blank] {
				choices = append(choices, p.Pattern)
			}
			hint += fmt.Sprintf(" For {%s} write one of: %s.", blank, strings.Join(choices, "; "))
		}
	}
	return fmt.Errorf("unknown `%s` phrase %q: did you mean %s?%s", section, clip(text), strings.Join(best, " or "), hint)
}

// alike reports whether two words are the same but for one slip of the fingers.
func alike(a, b string) bool {
	if sameWord(a, b) || len(b) < 3 {
		return sameWord(a, b)
	}
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
