package workshop

import (
	"errors"
	"regexp"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/deck"
	"lusory.example/internal/record"
)

// OptionFormat is the format of an option that takes a deck.
const OptionFormat = "deck"

// FindOption returns the game that plays decks and its option for one, or nils.
func FindOption(games record.Catalog) (*game.Game, *game.Option) {
	for _, g := range games {
		for i := range g.Options {
			if o := &g.Options[i]; o.Kind == game.Document && o.Format == OptionFormat {
				return g, o
			}
		}
	}
	return nil, nil
}

var yamlKey = regexp.MustCompile(`(?m)^\w+:(\s|$)`)

// OptionValue makes a deck file of any text that [Read] takes, so that a record never
// depends on how a sheet is read. A built-in deck's name, and what is or means to be a
// deck file, are left for the game to judge.
func OptionValue(text string) (string, error) {
	if !strings.ContainsAny(text, "\r\n{") {
		return text, nil
	}
	if _, err := deck.Parse([]byte(text)); err == nil {
		return text, nil
	}
	read, err := Read("", []byte(text))
	if errors.Is(err, errNoHeader) && yamlKey.MatchString(text) {
		return text, nil
	}
	if err != nil {
		return "", err
	}
	return read.YAML, nil
}
