package workshop

import (
	"errors"
	"regexp"

	"lusory.example/game"
	"lusory.example/internal/catalog"
	"lusory.example/internal/deck"
	"lusory.example/internal/document"
)

// OptionFormat is the format of an option that takes a deck.
const OptionFormat = "deck"

// FindOption returns the game that plays decks and its option for one, or nils.
func FindOption(games *catalog.Catalog) (*game.Game, *game.Option) {
	for _, g := range games.Compiled() {
		for i := range g.Options {
			if o := &g.Options[i]; o.Kind == game.Document && o.Format == OptionFormat {
				return g, o
			}
		}
	}
	return nil, nil
}

var yamlKey = regexp.MustCompile(`(?m)^\w+:(\s|$)`)

func init() { document.Register(OptionFormat, importOption) }

// importOption makes a deck file of anything that [Import] takes. Inline text that is,
// or is meant to be, a deck file stays as it is, and the game reports its mistakes.
func importOption(_ *game.Option, file document.File) (document.Document, error) {
	unchanged := document.Document{Content: string(file.Bytes)}
	if file.Inline {
		if _, err := deck.Parse(file.Bytes); err == nil {
			return unchanged, nil
		}
	}
	read, err := Import(file.Name, file.Bytes, Options{Encoding: file.Encoding})
	if file.Inline && errors.Is(err, errNoHeader) && yamlKey.Match(file.Bytes) {
		return unchanged, nil
	}
	if err != nil {
		return document.Document{}, err
	}
	return document.Document{Content: read.YAML, Notes: read.Notes}, nil
}
