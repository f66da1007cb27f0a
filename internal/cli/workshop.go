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
	"lusory.example/internal/workshop"

	"lusory.example/internal/english"
)

// openDeck reads a built-in deck, or a file in any format that the workshop imports,
// or standard input for "-". It tells the user what the import left out.
func (a *app) openDeck(name string) (*workshop.Import, error) {
	_, o, err := a.deckOption()
	if err != nil {
		return nil, err
	}
	if content, builtIn := o.Library[name]; builtIn {
		return workshop.Read(name+".yaml", []byte(content))
	}
	from, fileName := a.in, ""
	if name != "-" {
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

// deliver writes a result to standard output, or to a file other than its source.
func (a *app) deliver(content []byte, source, path string) error {
	if path == "" || path == "-" {
		_, err := a.out.Write(content)
		return err
	}
	from, _ := os.Stat(source)
	if to, err := os.Stat(path); err == nil && os.SameFile(from, to) {
		return wrongUsef("--out %s is the file being read: choose another name", path)
	}
	return os.WriteFile(path, content, 0o666)
}

func (a *app) deckImportCommand() *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Make a deck file from a spreadsheet or the Dvorak wiki",
		Long: "Make a deck file from CSV, TSV or xlsx, from the Dvorak wiki's markup or Lackey export, or from a wiki page\n" +
			"copied as text. A sheet needs the columns Name and Type, and usually has Text and Copies.",
		Example: "  lusory deck import cards.xlsx --out my-deck.yaml",
		Args:    arguments(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			imported, err := a.openDeck(args[0])
			if err != nil {
				return err
			}
			if err := a.deliver([]byte(imported.YAML), args[0], out); err != nil {
				return err
			}
			d := imported.Deck
			fmt.Fprintf(a.status, "Imported %d cards of %d names, and %d titles.\n", d.Total(), len(d.Cards), len(d.Titles))
			return nil
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "the deck `FILE` to write (default: standard output)")
	return cmd
}

func (a *app) deckExportCommand() *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:     "export DECK",
		Short:   "Write a deck as CSV, effects included",
		Example: "  lusory deck export lighthouse --out cards.csv",
		Args:    arguments(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			imported, err := a.openDeck(args[0])
			if err != nil {
				return err
			}
			sheet, err := workshop.CSV(imported.Deck)
			if err != nil {
				return err
			}
			return a.deliver(sheet, args[0], out)
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "the CSV `FILE` to write (default: standard output)")
	return cmd
}

func (a *app) deckPrintCommand() *cobra.Command {
	var out, paper string
	cmd := &cobra.Command{
		Use:     "print DECK --out FILE.pdf",
		Short:   "Print a deck as 63×88 mm cards, nine to a page",
		Example: "  lusory deck print roman-politics --out cards.pdf --paper letter",
		Args:    arguments(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			if out == "" {
				return wrongUsef("--out is missing: name the PDF file to write")
			}
			if err := workshop.CheckPaper(paper); err != nil {
				return wrongUse(err)
			}
			imported, err := a.openDeck(args[0])
			if err != nil {
				return err
			}
			file, warnings, err := workshop.PDF(imported.Deck, paper)
			if err != nil {
				return err
			}
			for _, warning := range warnings {
				fmt.Fprintln(a.status, "warning:", english.Printable(warning))
			}
			if err := a.deliver(file, args[0], out); err != nil {
				return err
			}
			fmt.Fprintln(a.status, "Print at 100%, not scaled to fit, and cut along the marks.")
			return nil
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "the PDF `FILE` to write")
	cmd.Flags().StringVar(&paper, "paper", "a4", "a4 or letter")
	return cmd
}
