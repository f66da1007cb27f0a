package deck

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/goccy/go-yaml/token"
)

// File returns the deck's YAML, unless that is too large to be read again.
func (d *Deck) File() (string, error) {
	file := d.YAML()
	if len(file) > MaxBytes {
		return "", fmt.Errorf("as a file the deck is over the limit of %d MB", MaxBytes>>20)
	}
	return string(file), nil
}

// YAML returns a file that [Parse] reads back as the same deck, mistakes and all.
func (d *Deck) YAML() []byte {
	w := &writer{}
	fmt.Fprintf(w, "format: %d\n", cmp.Or(d.Format, Format))
	w.text("name", d.Name)
	w.text("credit", d.Credit)
	w.text("goal", d.Goal)
	w.text("counter", d.Counter)
	if len(d.Titles) > 0 {
		w.WriteString("\ntitles:")
	}
	for i := range d.Titles {
		w.card(&d.Titles[i], true)
	}
	w.WriteString("\ncards:")
	for i := range d.Cards {
		w.card(&d.Cards[i], false)
	}
	if len(d.Cards) == 0 {
		w.WriteString(" []\n")
	}
	return w.Bytes()
}

// A writer lays a deck out as a person would, which a general encoder does not: a
// gap between cards, and a lone phrase on its key's line.
type writer struct {
	bytes.Buffer
	indent string // for the next key; it ends in a dash for the first of a list item
}

func (w *writer) key(key string) {
	w.WriteString(w.indent + key + ":")
	w.indent = strings.ReplaceAll(w.indent, "-", " ")
}

func (w *writer) text(key, value string) {
	if value != "" {
		w.key(key)
		w.WriteString(" " + scalar(value) + "\n")
	}
}

func (w *writer) list(key string, values []string) {
	if len(values) == 1 {
		w.text(key, values[0])
	} else if len(values) > 1 {
		w.key(key)
		for _, value := range values {
			w.WriteString("\n" + w.indent + "  - " + scalar(value))
		}
		w.WriteString("\n")
	}
}

func (w *writer) card(c *Card, title bool) {
	w.WriteString("\n  - name: " + scalar(c.Name) + "\n")
	w.indent = "    "
	if !title {
		w.text("type", c.TypeLine())
		fmt.Fprintf(w, "    copies: %d\n", c.Copies)
	}
	w.text("picture", c.Picture)
	w.text("text", c.Text)
	w.text("flavour", c.Flavour)
	if len(c.Fields) > 0 {
		w.WriteString("    fields:\n")
	}
	for _, f := range c.Fields {
		fmt.Fprintf(w, "      - {name: %s, value: %s}\n", flowScalar(f.Name), flowScalar(f.Value))
	}
	if c.Plain {
		w.WriteString("    plain: true\n")
	}
	w.list("lasting", c.Lasting)
	if len(c.Effects) > 0 {
		w.WriteString("    effects:\n")
	}
	for _, e := range c.Effects {
		w.indent = "      - "
		w.text("when", e.When)
		w.list("if", e.If)
		w.list("cost", e.Cost)
		w.text("target", e.Target)
		w.list("do", e.Do)
		if strings.Contains(w.indent, "-") {
			w.WriteString(w.indent + "do: []\n")
		}
	}
}

var needsNoQuotes = regexp.MustCompile(`^\pL[\pL\pN,.'’!?()/;-]*( [\pL\pN,.'’!?()/;-]+)*$`)

func scalar(text string) string {
	// The library would quote "Thing - Person" too, for fear of a list.
	if needsNoQuotes.MatchString(text) && !token.IsNeedQuoted(strings.ReplaceAll(text, " - ", " ")) {
		return text
	}
	return quote(text)
}

var plainNumber = regexp.MustCompile(`^(0|[1-9]\d{0,8})$`)

// flowScalar is scalar for a place between braces, where a comma ends a text.
func flowScalar(text string) string {
	switch {
	case plainNumber.MatchString(text):
		return text
	case strings.Contains(text, ","):
		return quote(text)
	}
	return scalar(text)
}

func quote(text string) string {
	var quoted strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\' || r == '\n':
			quoted.WriteString(strings.TrimSuffix(strconv.Quote(string(r))[1:], `"`))
		case r <= 0xffff && !unicode.IsPrint(r):
			fmt.Fprintf(&quoted, `\u%04x`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	return `"` + quoted.String() + `"`
}
