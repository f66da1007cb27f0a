package deck

import (
	"slices"
	"strings"
	"unicode/utf8"

	"lusory.example/internal/english"
)

// Sentence puts the card's lasting abilities and effects into words, so that a reader
// can compare them with its text. It is empty for a card that has none.
func (c *Card) Sentence() string {
	var sentences []string
	for _, phrase := range tidied(c.Lasting) {
		sentences = append(sentences, english.Capital(phrase)+".")
	}
	ways := 0
	for _, e := range c.Effects {
		lead, played := leadOf(e.When)
		if played {
			if ways++; ways > 1 {
				lead = "Or"
			} else if c.Type == Action {
				lead = ""
			}
		}
		sentences = append(sentences, e.sentence(lead))
	}
	return strings.Join(sentences, " ")
}

// leadOf returns how a sentence starts for a timing, and whether that is being played.
func leadOf(when string) (lead string, played bool) {
	when = tidy(when)
	for _, p := range patterns["when"] {
		if when == "" || slices.EqualFunc(wordsOf(when), p.words, sameWord) {
			return p.lead, Timing(p.code) == Played
		}
	}
	if strings.HasPrefix(strings.ToLower(when), "whenever") {
		return when, false
	}
	return "When " + when, false
}

func (e *Effect) sentence(lead string) string {
	var clauses []string
	if len(e.If) > 0 && len(e.Do) == 0 {
		clauses = append(clauses, english.List(tidied(e.If)))
	} else if len(e.If) > 0 {
		clauses = append(clauses, "if "+english.List(tidied(e.If)))
	}
	if len(e.Cost) > 0 {
		clauses = append(clauses, english.List(tidied(e.Cost))+" as the price")
	}
	if target := tidy(e.Target); target != "" {
		clauses = append(clauses, "target "+target)
	}
	steps := strings.Join(tidied(e.Do), "; ")
	if steps != "" && (len(e.Cost) > 0 || e.Target != "") {
		steps = "and " + steps
	}
	if steps != "" {
		clauses = append(clauses, steps)
	} else {
		lead = "To play it"
	}
	text := strings.Join(clauses, ", ")
	if lead != "" {
		text = lead + ": " + text
	}
	return english.Capital(text) + "."
}

// tidy makes a phrase fit into a sentence.
func tidy(phrase string) string {
	phrase = strings.Join(strings.Fields(phrase), " ")
	if !strings.HasSuffix(phrase, "..") {
		phrase = strings.TrimSuffix(phrase, ".")
	}
	_, size := utf8.DecodeRuneInString(phrase)
	return strings.ToLower(phrase[:size]) + phrase[size:]
}

func tidied(phrases []string) []string {
	list := make([]string, len(phrases))
	for i, phrase := range phrases {
		list[i] = tidy(phrase)
	}
	return list
}
