package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"lusory.example/internal/escape"
	"lusory.example/internal/workshop"
)

// deliver writes a result to standard output, or to a file other than its source.
func (a *app) deliver(content []byte, source, path string) error {
	if path == "" || path == "-" {
		return a.writeContent("-", content)
	}
	if err := notTheSource(source, path); err != nil {
		return wrongUse(err)
	}
	return os.WriteFile(path, content, 0o666)
}

func (a *app) deckImportCommand() *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Make a deck file from a spreadsheet or the Dvorak wiki",
		Long: "Make a deck file from CSV, TSV or xlsx, from the Dvorak wiki's markup or Lackey export, or from a wiki page\n" +
			"copied as text. A sheet usually has the columns Name, Type, Text and Copies, and keeps any others.",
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
			fmt.Fprintf(a.status, "Imported %s.\n", deckSize(d.Total(), len(d.Cards), len(d.Titles)))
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
		Long:    "Write a deck as CSV, effects included.\n" + deckArgument,
		Example: "  lusory deck export lighthouse --out cards.csv",
		Args:    arguments(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			if strings.EqualFold(filepath.Ext(out), ".xlsx") {
				return wrongUsef("--out %s: the export is CSV, which a spreadsheet opens only under a name that ends in .csv", out)
			}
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
		Long:    "Print a deck as 63×88 mm cards, nine to a page.\n" + deckArgument,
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
				fmt.Fprintln(a.status, "warning:", escape.Printable(warning))
			}
			if err := a.deliver(file, args[0], out); err != nil {
				return err
			}
			fmt.Fprintln(a.status, "Print at 100%, not scaled to fit, and cut along the marks.")
			return nil
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "the PDF `FILE` to write")
	cmd.Flags().StringVar(&paper, "paper", "a4", "the paper's `SIZE`: a4, letter, a3, legal or tabloid")
	return cmd
}
