package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lusory.example/game"
	"lusory.example/internal/cards"
	"lusory.example/internal/english"
	"lusory.example/internal/prototype"
	"lusory.example/internal/sheet"
)

// cardFlags choose the cards to print or export, and their look.
type cardFlags struct {
	out, changed string
	only         []string
	look         cards.Look
	bleed        float64
	inkSaving    bool
}

func (a *app) addCardFlags(cmd *cobra.Command, f *cardFlags) {
	cmd.Flags().StringVar(&f.look.Size, "size", "", "the cards' `SIZE`: poker, bridge, mini, tarot, square, hex, round, or millimetres such as 60x90")
	cmd.Flags().StringVar(&f.look.Layout, "layout", "", "the cards' `LAYOUT`: "+strings.Join(cards.Layouts, ", "))
	cmd.Flags().Float64Var(&f.bleed, "bleed", 0, "let the colour run `MM` millimetres past each edge")
	cmd.Flags().BoolVar(&f.inkSaving, "ink-saving", false, "draw outlines in place of colour, and no art")
	cmd.Flags().StringArrayVar(&f.only, "only", nil, "take only these `CARDS`: a name, in which * is anything, a type, a sheet or COLUMN=VALUE; may be repeated")
	cmd.Flags().StringVar(&f.changed, "changed", "", "take only the cards that are new or changed since `OLD`, a sheet, a folder or a built-in game")
	a.sheet.add(cmd)
	a.sheet.rules.add(cmd)
}

func (f *cardFlags) check() error {
	if f.look.Layout != "" && !slices.Contains(cards.Layouts, f.look.Layout) {
		return game.Unknown("layout", f.look.Layout, cards.Layouts)
	}
	_, err := cards.ParseSize(cmp.Or(f.look.Size, "poker"))
	return err
}

// withCards opens the cards that the flags choose. It skips the work if nothing has changed.
func (a *app) withCards(path string, f *cardFlags, work func(*openCards, []cards.Card) (cards.Result, error)) (cards.Result, error) {
	c, err := a.openCards(path, f.look)
	if err != nil {
		return cards.Result{}, err
	}
	defer c.close()
	a.showNotes(path, c.notes)
	chosen := c.Cards()
	if len(f.only) > 0 {
		if chosen, err = cards.Only(chosen, f.only); err != nil {
			return cards.Result{}, wrongUsef("--only: %w", err)
		}
	}
	if f.changed != "" {
		if chosen, err = a.changedCards(c, chosen, f); err != nil || len(chosen) == 0 {
			return cards.Result{}, err
		}
	}
	result, err := work(c, chosen)
	for _, warning := range result.Warnings {
		say(a.status, "warning: %s", warning)
	}
	return result, err
}

func (a *app) changedCards(c *openCards, chosen []cards.Card, f *cardFlags) ([]cards.Card, error) {
	open := a.openFileCards
	if a.namesGame(f.changed) {
		open = a.openGameCards
	}
	older, err := open(f.changed, f.look, &rulesFlags{})
	if err != nil {
		return nil, fmt.Errorf("--changed: %w", err)
	}
	defer older.close()
	changes := c.ChangedSince(older.Set, c.isFolder && older.isFolder)
	var removed []string
	for _, card := range changes.Remove {
		removed = append(removed, fmt.Sprintf("%d × %.60s", card.Copies, cmp.Or(card.Name, card.Place())))
	}
	if len(removed) > 0 {
		say(a.status, "Take out of the old set: %s.", english.List(removed))
	}
	isChosen := map[*sheet.Sheet]map[int]bool{}
	for _, card := range chosen {
		if isChosen[card.Sheet] == nil {
			isChosen[card.Sheet] = map[int]bool{}
		}
		isChosen[card.Sheet][card.Line] = true
	}
	changed := slices.DeleteFunc(changes.Print, func(card cards.Card) bool { return !isChosen[card.Sheet][card.Line] })
	if len(changed) == 0 {
		say(a.status, "No card is new or changed since %s, so nothing is written.", f.changed)
	}
	return changed, nil
}

func (a *app) cardsPrintCommand() *cobra.Command {
	var flags cardFlags
	var options cards.PrintOptions
	cmd := &cobra.Command{
		Use:   "print SHEET|DIR --out FILE.pdf",
		Short: "Print a spreadsheet's rows as cards",
		Long:  "Print a spreadsheet's rows as cards, ready to cut out.\n" + sheetArgument,
		Example: "  lusory cards print cards.xlsx --out cards.pdf\n" +
			"  lusory cards print cards.csv --out cards.pdf --paper letter --backs duplex --bleed 3",
		Args: arguments(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			options.Bleed, options.InkSaving = flags.bleed, flags.inkSaving
			if flags.out == "" {
				return wrongUsef("--out is missing: name the PDF file to write")
			}
			if sheet.IsSheetFile(flags.out) || sheet.IsPictureFile(flags.out) {
				return wrongUsef("--out %s: this writes a PDF, so name a file that ends in .pdf", flags.out)
			}
			if err := cmp.Or(flags.check(), options.Check(), notTheSource(args[0], flags.out)); err != nil {
				return wrongUse(err)
			}
			result, err := a.withCards(args[0], &flags, func(c *openCards, chosen []cards.Card) (result cards.Result, err error) {
				if c.mayBePrototype() {
					printout := prototype.PrintoutOf(c.Set, chosen, c.declarations())
					chosen, options.Boards = printout.Cards, printout.Boards
					a.showNotes(args[0], printout.Notes)
				}
				err = a.writeOutput(flags.out, func(to io.Writer) error {
					result, err = c.Print(to, chosen, options)
					return err
				})
				return result, err
			})
			if err == nil && result.Pages > 0 {
				say(a.status, "Wrote %s on %s. Print at 100%%, not scaled to fit%s.", describePrinted(result), english.Count(result.Pages, "page"),
					map[string]string{cards.Duplex: ", on both sides, flipped on the long edge", cards.Fold: "; then fold on the dashes, glue and cut"}[options.Backs])
			}
			return err
		},
	}
	cmd.Flags().StringVar(&flags.out, "out", "", "the PDF `FILE` to write, or - for standard output")
	cmd.Flags().StringVar(&options.Paper, "paper", "a4", "the paper's `SIZE`: a4, letter, a3, legal or tabloid")
	cmd.Flags().StringVar(&options.Backs, "backs", cards.NoBacks, "`HOW` to print backs: none, duplex (on the other side of each page) or fold (beside the faces)")
	cmd.Flags().BoolVar(&options.NoMarks, "no-marks", false, "leave out the cut marks")
	a.addCardFlags(cmd, &flags)
	return cmd
}

func describePrinted(result cards.Result) string {
	var parts []string
	if result.Cards > 0 {
		parts = append(parts, english.Count(result.Cards, "card"))
	}
	if result.Boards > 0 {
		parts = append(parts, english.Count(result.Boards, "board"))
	}
	return english.List(parts)
}

func (a *app) cardsExportCommand() *cobra.Command {
	var flags cardFlags
	var options cards.ExportOptions
	cmd := &cobra.Command{
		Use:   "export SHEET|DIR --out DIR",
		Short: "Write a picture of each card, or a deck for Tabletop Simulator",
		Long:  "Write a picture of each card and back, or sheets of pictures with the object that Tabletop Simulator loads.\n" + sheetArgument,
		Example: "  lusory cards export cards.xlsx --out pictures --only Action --dpi 150\n" +
			"  lusory cards export cards.xlsx --out simulator --format tts --dpi 100",
		Args: arguments(1, 1),
		RunE: func(_ *cobra.Command, args []string) (err error) {
			options.Bleed, options.InkSaving = flags.bleed, flags.inkSaving
			if flags.out == "" || flags.out == "-" {
				return wrongUsef("--out is missing: name the folder to write to")
			}
			if err := cmp.Or(flags.check(), options.Check()); err != nil {
				return wrongUse(err)
			}
			if options.URL, err = picturesURL(options.URL, flags.out); err != nil {
				return err
			}
			result, err := a.withCards(args[0], &flags, func(c *openCards, chosen []cards.Card) (cards.Result, error) {
				if c.mayBePrototype() {
					printout := prototype.CardsOf(c.Set, chosen, c.declarations())
					a.showNotes(args[0], printout.Notes)
					if chosen = printout.Cards; len(chosen) == 0 {
						return cards.Result{}, errors.New("there is no card to export: to have a board's spaces as cards, name their sheet's file")
					}
				}
				return c.Export(chosen, options, func(name string, file []byte) error {
					if err := os.MkdirAll(flags.out, 0o777); err != nil {
						return err
					}
					return os.WriteFile(filepath.Join(flags.out, name), file, 0o666)
				})
			})
			if err == nil && result.Cards > 0 {
				say(a.status, "Wrote %s for %s to %s.", english.Count(result.Files, "file"), english.Count(result.Cards, "card"), flags.out)
				if options.Format == cards.TTS {
					say(a.status, "Copy the JSON file to Tabletop Simulator's Saves/Saved Objects. It looks for the pictures at %s", options.URL)
				}
			}
			return err
		},
	}
	cmd.Flags().StringVar(&flags.out, "out", "", "the `DIR` to write to")
	cmd.Flags().StringVar(&options.Format, "format", cards.PNG, "the `FORMAT`: png, svg, or tts for Tabletop Simulator")
	numberFlag(cmd, &options.DPI, "dpi", 300, 30, 1200, "pixels to the inch")
	cmd.Flags().StringVar(&options.URL, "url", "", "for tts, the `URL` of the folder that you will upload the pictures to (default: this machine's files)")
	a.addCardFlags(cmd, &flags)
	return cmd
}

// picturesURL returns where Tabletop Simulator will find a folder's files.
func picturesURL(given, folder string) (string, error) {
	if given != "" {
		if u, err := url.Parse(given); err != nil || u.Scheme == "" {
			return "", wrongUsef("--url=%s: must be a URL, such as https://example.org/cards", given)
		}
		return strings.TrimSuffix(given, "/") + "/", nil
	}
	path, err := filepath.Abs(folder)
	return "file:///" + strings.Trim(filepath.ToSlash(path), "/") + "/", err
}
