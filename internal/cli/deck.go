package cli

import (
	"errors"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"lusory.example/game"
	"lusory.example/internal/cards"
	"lusory.example/internal/document"
	"lusory.example/internal/english"
	"lusory.example/internal/workshop"
)

func (a *app) deckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "deck",
		Short:   "Work with Dvorak decks",
		Example: "  lusory deck check roman-politics",
		Args:    subcommandOnly,
		RunE:    showHelp,
	}
	cmd.AddCommand(
		a.deckCheckCommand(),
		a.deckImportCommand(),
		a.deckExportCommand(),
		a.deckPrintCommand(),
	)
	for _, sub := range cmd.Commands() {
		a.sheet.add(sub)
	}
	return cmd
}

const deckArgument = `DECK is a built-in deck's name, any file that "deck import" reads, or - for standard input.`

// deckSize returns "139 cards of 67 names, and 4 titles".
func deckSize(cards, names, titles int) string {
	size := english.Count(cards, "card") + " of " + english.Count(names, "name")
	if titles > 0 {
		size += ", and " + english.Count(titles, "title")
	}
	return size
}

func (a *app) deckOption() (*game.Game, *game.Option, error) {
	g, o := workshop.FindOption(a.games)
	if g == nil {
		return nil, nil, errors.New("this program has no game that plays decks")
	}
	return g, o, nil
}

// openDeck reads a built-in deck, or a file in any format that the workshop imports,
// or standard input for "-". It tells the user what the import left out.
func (a *app) openDeck(name string) (*workshop.ImportedDeck, error) {
	_, o, err := a.deckOption()
	if err != nil {
		return nil, err
	}
	switch source := document.SourceOf(o, name); {
	case source == document.BuiltIn:
		return workshop.Read(name+".yaml", []byte(o.Library[name]))
	case source == document.Word && !exists(name):
		return nil, wrongUse(game.Unknown("deck", name, slices.Sorted(maps.Keys(o.Library))))
	}
	file, err := a.readFile(name)
	if err != nil {
		return nil, err
	}
	imported, err := workshop.Import(file.Name, file.Bytes, workshop.Options{Encoding: file.Encoding, Sheet: a.sheetSettings()})
	if err != nil {
		return nil, document.InFile(shownName(name), err)
	}
	a.showNotes(name, imported.Notes)
	return imported, nil
}

// deckAsCards returns the cards of a deck file or a wiki page, with the import's notes.
// It returns nil for any other file.
func deckAsCards(file document.File) (*cards.Source, []string, error) {
	if !workshop.IsDeck(file.Name, file.Bytes) {
		return nil, nil, nil
	}
	imported, err := workshop.Import(file.Name, file.Bytes, workshop.Options{Encoding: file.Encoding})
	if err != nil {
		return nil, nil, err
	}
	source, err := workshop.Source(imported.Deck)
	return &source, imported.Notes, err
}

// deckTypes are what the deck editor receives and sends.
var deckTypes = []any{workshop.Workshop{}, workshop.ImportedDeck{}, workshop.DeckDraft{}, workshop.DeckCheck{}}
