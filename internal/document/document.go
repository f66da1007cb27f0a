// Package document handles the options whose value is a whole file, such as a deck.
//
// [SourceOf] tells whether an option's text is a name, a path or content. [Import] turns
// a file into the content that the game takes, with the importer of the option's format.
// The content is what tables, records and studies keep, so they never depend on a path
// or on how a file was read.
package document

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"

	"lusory.example/game"
)

// A Source is what the text given for a document option stands for.
type Source int

// The sources of a document.
const (
	Content Source = iota // the document itself
	BuiltIn               // a name in the option's library
	Path                  // a file, which only the command line may open
	Word                  // a file if there is one of that name, and otherwise a wrong name
)

// IsContent reports whether the game takes an option's text for the document itself, and
// not for a name: it has a line end, or a "{" as JSON does.
func IsContent(text string) bool { return strings.ContainsAny(text, "\r\n{") }

// SourceOf classifies the text given for a document option.
func SourceOf(o *game.Option, text string) Source {
	_, builtIn := o.Library[text]
	switch {
	case builtIn:
		return BuiltIn
	case IsContent(text):
		return Content
	case text == "-" || strings.ContainsAny(text, `./\`):
		return Path
	}
	return Word
}

// Key returns the key of the option that a value is meant for. Where a number has the name
// that a document would have, the document's ends in its format, and takes the files that are
// given under either: provinces=4 is the number, and provinces=mine.csv is provinces_sheet.
func Key(g *game.Game, key, text string) string {
	for i := range g.Options {
		o := &g.Options[i]
		if o.Kind != game.Document || o.Name == key || PlainName(o) != key {
			continue
		}
		if SourceOf(o, text) != Word && (text == "-" || strings.ContainsFunc(text, unicode.IsLetter)) {
			return o.Name
		}
	}
	return key
}

// PlainName returns a document option's name without the ending that [Key] describes.
func PlainName(o *game.Option) string { return strings.TrimSuffix(o.Name, "_"+o.Format) }

// Name returns a short name for an option's value: a built-in document's own, or else
// one with a hash that tells it from others.
func Name(o *game.Option, text string) string {
	for name, content := range o.Library {
		if content == text {
			return name
		}
	}
	if SourceOf(o, text) != Content {
		return text
	}
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%s%s %x", own, o.Format, sum[:3])
}

const own = "own "

// IsOwn reports whether what [Name] returned is the name of a user's own document.
func IsOwn(name string) bool { return strings.HasPrefix(name, own) }
