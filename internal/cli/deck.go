package cli

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lusory.example/game"
	"lusory.example/internal/deck"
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
	if content, builtIn := o.Library[name]; builtIn {
		return workshop.Read(name+".yaml", []byte(content))
	}
	from, fileName := a.in, ""
	if name == "-" {
		name = "standard input"
	} else {
		file, err := os.Open(name)
		if os.IsNotExist(err) && !strings.ContainsAny(name, `./\`) {
			return nil, wrongUse(game.Unknown("deck", name, slices.Sorted(maps.Keys(o.Library))))
		}
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		from, fileName = file, name
	}
	content, err := io.ReadAll(io.LimitReader(from, workshop.MaxFileBytes+1))
	if err != nil {
		return nil, err
	}
	imported, err := workshop.Read(fileName, content)
	if errors.As(err, new(deck.Problems)) {
		return nil, deck.InFile(name, err)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	for _, note := range imported.Notes {
		fmt.Fprintf(a.status, "%s: %s\n", name, english.Printable(note))
	}
	return imported, nil
}
