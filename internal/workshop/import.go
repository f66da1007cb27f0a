// Package workshop brings Dvorak decks in from the files that designers keep, and
// takes them out again as a spreadsheet or as cards to print.
package workshop

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"lusory.example/internal/deck"
)

// The limits of a file to import. The deck that comes of it has those of package deck.
const (
	MaxFileBytes     = 16 << 20 // a workbook may hold pictures
	maxUnpackedBytes = 32 << 20 // of a workbook
	maxTextBytes     = 4 << 20
	maxRows          = 20_000 // that are not empty
	maxColumns       = 200
)

// An ImportedDeck is a deck, and what was left out or assumed on the way to it.
type ImportedDeck struct {
	Deck     *deck.Deck `json:"deck"`
	YAML     string     `json:"yaml"` // a deck file is kept as it was written, comments and all
	Notes    []string   `json:"notes"`
	TextOnly []string   `json:"text_only"` // the names that lack effects
}

func imported(d *deck.Deck, file string, notes ...string) *ImportedDeck {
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
	b := newBuilder(fileName)
	switch {
	case len(file) > MaxFileBytes:
		return nil, fmt.Errorf("the file is over the limit of %d MB", MaxFileBytes>>20)
	case bytes.HasPrefix(file, []byte("PK\x03\x04")):
		return b.finish(b.readWorkbook(file))
	case bytes.HasPrefix(file, []byte("\xd0\xcf\x11\xe0")):
		return nil, errors.New("this is an old or password-protected Excel file: save it as xlsx or CSV, with no password")
	case len(file) > maxTextBytes:
		return nil, fmt.Errorf("the text is over the limit of %d MB", maxTextBytes>>20)
	}
	text := deck.Text(file)
	extension := strings.ToLower(filepath.Ext(fileName))
	switch {
	case strings.TrimSpace(text) == "":
		return nil, errors.New("the file is empty")
	case slices.Contains([]string{".yaml", ".yml", ".json"}, extension) || namesFormat.MatchString(text):
		return readDeckFile(text)
	case strings.HasPrefix(text, "%PDF") || strings.Contains(strings.TrimRight(text, "\x00"), "\x00"):
		return nil, errors.New("this is neither text nor an xlsx workbook")
	}
	if separator, ok := findSeparator(text); ok {
		return b.finish(b.readDelimited(text, separator))
	}
	switch {
	case wikiTemplate.MatchString(text):
		return b.finish(b.readWiki(text))
	case looksLikeYAML.MatchString(text):
		return readDeckFile(text)
	case !slices.Contains([]string{".csv", ".tsv"}, extension) && pageTypeLine.MatchString(text):
		return b.finish(b.readPage(text))
	}
	return nil, errNoHeader
}

// ReadDraft is [Read], but also takes a deck file whose mistakes an editor can mend.
func ReadDraft(fileName string, file []byte) (*ImportedDeck, error) {
	whole, err := Read(fileName, file)
	if errors.As(err, new(deck.Problems)) {
		if d, unreadable := deck.Parse(file); unreadable == nil && len(d.Cards) > 0 && len(d.Cards) <= deck.MaxCards {
			return imported(d, deck.Text(file)), nil
		}
	}
	return whole, err
}

var errNoHeader = errors.New("no cards found: a sheet needs a header row with Name and Type, and usually Text and Copies; " +
	"wiki markup needs {{card|…}}; a copied page needs Thing or Action on the line under each card's name")

func readDeckFile(text string) (*ImportedDeck, error) {
	compiled, err := deck.Load([]byte(text))
	if err != nil {
		return nil, err
	}
	return imported(compiled.Deck, text), nil
}
