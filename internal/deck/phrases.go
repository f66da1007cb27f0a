package deck

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
)

// A parsedPhrase is the result of parsing a phrase, or one blank in a phrase.
type parsedPhrase struct {
	Phrase
	fills  string // the name of its blank
	blanks []parsedPhrase
	number int // a number, a face or a cause
	kind   *Kind
	word   string   // a stat
	words  []string // that it was read from, folded
}

// blank returns what fills the phrase's first blank of a name, or nothing.
func (r parsedPhrase) blank(name string) parsedPhrase {
	for _, b := range r.blanks {
		if b.fills == name {
			return b
		}
	}
	return parsedPhrase{}
}

func (r parsedPhrase) has(blank string) bool { return r.blank(blank).fills != "" }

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

// sameWord compares two words, ignoring the endings of plurals and verbs: "1 card", "their Things".
func sameWord(given, wanted string) bool {
	return strings.TrimSuffix(given, "s") == strings.TrimSuffix(wanted, "s") || synonyms[given] == wanted
}

var synonyms = map[string]string{"their": "your", "they": "you", "has": "have", "are": "is"}

// oneWord reports whether a blank never takes more.
func oneWord(blank string) bool { return blank == "number" || blank == "change" || blank == "stat" }

const (
	anyRank = 255
	// mostAttempts bounds the work on a phrase that repeats the words which join phrases.
	mostAttempts = 20_000
)

func blankName(word string) (string, bool) {
	return strings.Trim(word, "{}"), word[0] == '{'
}

// A matcher reads one phrase. It tries every way to share the words among the
// blanks, since a card's name may hold words such as "with" or "to".
type matcher struct {
	names        *names
	firstRelease bool // only the phrases of the first release are tried
	attempts     int
	lenient      bool // any words fill a blank that takes a number or a name
	// badBlank is the first such blank whose words were not valid.
	badBlank struct{ blank, text string }
}

func (m *matcher) section(name string, words []string, belowRank uint8) (parsedPhrase, bool) {
	list, ok := patterns[name]
	if !ok {
		text := strings.Join(words, " ")
		r, ok := m.names.fill(name, text)
		if !ok && m.lenient && (!oneWord(name) || len(words) == 1) {
			m.badBlank.blank, m.badBlank.text = name, text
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
		if p.Rank >= belowRank || m.firstRelease && p.second {
			continue
		}
		if blanks, ok := m.sequence(name, p.Rank, p.words, words); ok {
			return parsedPhrase{Phrase: p.Phrase, blanks: blanks, words: words}, true
		}
	}
	return parsedPhrase{}, false
}

func (m *matcher) sequence(section string, rank uint8, wanted, words []string) ([]parsedPhrase, bool) {
	if len(wanted) == 0 || len(words) < len(wanted) {
		return nil, len(wanted) == 0 && len(words) == 0
	}
	name, blank := blankName(wanted[0])
	if !blank {
		if !sameWord(words[0], wanted[0]) {
			return nil, false
		}
		return m.sequence(section, rank, wanted[1:], words[1:])
	}
	belowRank := uint8(anyRank)
	if name == section {
		belowRank = rank
	}
	for length := 1; length <= len(words) && (length == 1 || !oneWord(name)); length++ {
		if m.attempts++; m.attempts > mostAttempts && !m.firstRelease {
			break
		}
		before := m.badBlank
		if rest, ok := m.sequence(section, rank, wanted[1:], words[length:]); ok {
			if filling, ok := m.section(name, words[:length], belowRank); ok {
				filling.fills = name
				return append([]parsedPhrase{filling}, rest...), true
			}
		}
		m.badBlank = before
	}
	return nil, false
}

// read returns the meaning of a phrase in one of a card's fields, or an error that
// offers the nearest valid word.
func (n *names) read(section, text string) (parsedPhrase, error) {
	if len([]rune(text)) > maxPhrase {
		return parsedPhrase{}, fmt.Errorf("%q is over %d characters long", clip(text), maxPhrase)
	}
	words := wordsOf(text)
	for _, firstRelease := range []bool{true, false} {
		for _, attempt := range [][]string{words, wordsOf(strings.TrimRight(text, ". "))} {
			if r, ok := (&matcher{names: n, firstRelease: firstRelease}).section(section, attempt, anyRank); ok {
				return r, nil
			}
		}
	}
	m := &matcher{names: n, lenient: true}
	if _, ok := m.section(section, words, anyRank); ok && m.badBlank.blank != "" {
		return parsedPhrase{}, fmt.Errorf("in %q: %w", clip(text), n.explain(m.badBlank.blank, m.badBlank.text))
	}
	return parsedPhrase{}, unknownPhrase(section, text, words)
}

// unknownPhrase offers the phrases that share the most words with what was written,
// allowing for typos.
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
	for _, blank := range []string{"things", "players", "amount"} {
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

// alike reports whether two words are the same but for one typo.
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
