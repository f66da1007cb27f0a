package workshop

import (
	"errors"
	"regexp"

	"lusory.example/internal/deck"
)

var yamlKey = regexp.MustCompile(`(?m)^\w+:(\s|$)`)

// Load compiles the value of a game's deck option: a deck file, or any other text that
// [Read] takes. A deck file comes first, so that no record is ever taken for a sheet.
func Load(text string) (*deck.Compiled, error) {
	compiled, mistakes := deck.Load([]byte(text))
	if mistakes == nil {
		return compiled, nil
	}
	imported, err := Read("", []byte(text))
	if errors.Is(err, errNoHeader) && yamlKey.MatchString(text) {
		return nil, mistakes
	}
	if err != nil {
		return nil, err
	}
	return deck.Compile(imported.Deck)
}
