// Package workshop brings Dvorak decks in from the files that designers keep, and
// takes them out again as a spreadsheet or as cards to print.
package workshop

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"lusory.example/internal/deck"
	"lusory.example/internal/english"
	"lusory.example/internal/sheet"
	"lusory.example/internal/textfile"
)

// The limits of a file to import. The deck that comes of it has those of package deck.
const (
	MaxFileBytes = sheet.MaxFileBytes
	maxRows      = sheet.MaxRows // also of cards on a wiki page
)

// An ImportedDeck is a deck, and what was left out or assumed on the way to it.
type ImportedDeck struct {
	Deck     *deck.Deck `json:"deck"`
	YAML     string     `json:"yaml"` // a deck file is kept as it was written, comments and all
	Notes    []string   `json:"notes"`
	TextOnly []string   `json:"text_only"` // the names that lack effects
}

func imported(d *deck.Deck, file string, notes ...string) *ImportedDeck {
	for _, warning := range d.Warnings() {
		notes = append(notes, english.Capital(warning)+".")
	}
	return &ImportedDeck{Deck: d, YAML: file, Notes: append([]string{}, notes...), TextOnly: d.TextOnly()}
}

var (
	namesFormat   = regexp.MustCompile(`(?m)^format: *\d+ *$`)
	looksLikeYAML = regexp.MustCompile(`(?im)\A\s*\{\s*"|^\s*["']?cards["']?\s*:`)
	wikiTemplate  = regexp.MustCompile(`(?i)\{\{\s*(?:template:)?card\s*(?:\||\}\})`)
)

// Read makes a checked deck of a deck file, a CSV, TSV or xlsx sheet, the Dvorak
// wiki's markup, or a wiki page copied as text. The content decides which it is; the
// file's name, which may be empty, names a deck that has no title.
func Read(fileName string, file []byte) (*ImportedDeck, error) {
	return Import(fileName, file, Options{})
}

// Options change how a file is imported.
type Options struct {
	Encoding textfile.Encoding
	Sheet    sheet.Settings // its encoding aside
	Draft    bool           // also take a deck file whose mistakes an editor can mend
}

// Import is [Read] with options.
func Import(fileName string, file []byte, options Options) (*ImportedDeck, error) {
	b := newBuilder(fileName)
	switch {
	case len(file) > MaxFileBytes:
		return nil, fmt.Errorf("the file is over the limit of %d MB", MaxFileBytes>>20)
	case sheet.IsWorkbook(file):
		return b.finish(b.readSheets(file, options.Sheet))
	case len(file) > sheet.MaxTextBytes:
		return nil, fmt.Errorf("the text is over the limit of %d MB", sheet.MaxTextBytes>>20)
	}
	text, note := textfile.Decode(file, options.Encoding)
	text = textfile.Unfenced(text)
	read, err := b.readText(text, options.Sheet)
	if options.Draft && errors.As(err, new(deck.Problems)) {
		if d, unreadable := deck.Parse([]byte(text)); unreadable == nil && len(d.Cards) > 0 && len(d.Cards) <= deck.MaxCards {
			read, err = imported(d, text), nil
		}
	}
	if err == nil && note != "" {
		read.Notes = slices.Insert(read.Notes, 0, note)
	}
	return read, err
}

// A textKind is what a text file holds.
type textKind int

const (
	sheetText  textKind = iota
	exportText          // a sheet that [CSV] wrote
	deckText
	wikiText
	copiedText
)

func kindOf(fileName, text string) textKind {
	extension := strings.ToLower(filepath.Ext(fileName))
	namedSheet := extension == ".csv" || extension == ".tsv"
	switch {
	case slices.Contains([]string{".yaml", ".yml", ".json"}, extension) || namesFormat.MatchString(text):
		return deckText
	case strings.HasPrefix(text, `"`+strings.Join(exportHeadings, `","`)+`"`):
		return exportText
	case !strings.HasPrefix(strings.TrimSpace(text), "{") && sheet.HasUsualHeader(text) && (namedSheet || !wikiTemplate.MatchString(text)):
		return sheetText
	case wikiTemplate.MatchString(text):
		return wikiText
	case looksLikeYAML.MatchString(text):
		return deckText
	case !namedSheet && pageTypeLine.MatchString(text):
		return copiedText
	}
	return sheetText
}

// IsDeck reports whether a file is a deck file, an exported deck or a wiki page, rather
// than just any sheet.
func IsDeck(fileName string, file []byte) bool {
	if sheet.IsWorkbook(file) || len(file) > sheet.MaxTextBytes {
		return false
	}
	text, _ := textfile.Decode(file, "")
	return kindOf(fileName, textfile.Unfenced(text)) != sheetText
}

func (b *builder) readText(text string, settings sheet.Settings) (*ImportedDeck, error) {
	if strings.TrimSpace(text) == "" {
		return nil, sheet.ErrEmpty
	}
	kind := kindOf(b.fileName, text)
	if kind == deckText {
		return readDeckFile(text)
	}
	if err := sheet.CheckText(text); err != nil {
		return nil, err
	}
	switch kind {
	case wikiText:
		return b.finish(b.readWiki(text))
	case copiedText:
		return b.finish(b.readPage(text))
	}
	settings.Encoding, settings.Verbatim = textfile.UTF8, kind == exportText
	return b.finish(b.readSheets([]byte(text), settings))
}

var errNoHeader = errors.New("no cards found: a sheet needs a header row, such as Name, Type, Text and Copies; " +
	"wiki markup needs {{card|…}}; a copied page needs Thing or Action on the line under each card's name")

func readDeckFile(text string) (*ImportedDeck, error) {
	compiled, err := deck.Load([]byte(text))
	if err != nil {
		return nil, err
	}
	return imported(compiled.Deck, text), nil
}
