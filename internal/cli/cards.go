package cli

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lusory.example/internal/cards"
	"lusory.example/internal/english"
	"lusory.example/internal/escape"
	"lusory.example/internal/gamesheet"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/sheet"
	"lusory.example/internal/textfile"
)

func (a *app) cardsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "cards",
		Short:   "List, print and export the cards of any spreadsheet",
		Example: "  lusory cards print cards.xlsx --out cards.pdf",
		Args:    subcommandOnly,
		RunE:    showHelp,
	}
	cmd.AddCommand(a.cardsListCommand(), a.cardsPrintCommand(), a.cardsExportCommand())
	return cmd
}

const sheetArgument = "SHEET is a CSV, TSV or xlsx file with any columns, or - for standard input. DIR is a folder of such files.\n" +
	"Art, fonts and game.yaml are read from that folder, or from the file's.\n" +
	"In their place, the name of a built-in game gives its components, which follow --set and --variant."

// sheetFlags say how to read a sheet, in place of the reader's guesses.
type sheetFlags struct {
	sheet.Settings
	noHeader bool
	rules    rulesFlags // for a game's own sheets
}

func (f *sheetFlags) add(cmd *cobra.Command) {
	for _, role := range sheet.Roles {
		cmd.Flags().StringVar(f.Column(role), string(role), "", fmt.Sprintf("take `COLUMN` for the %s, or none (default: by its heading)", role))
	}
	cmd.Flags().StringArrayVar(&f.Tabs, "tab", nil, "read only the workbook's tab `NAME`; may be repeated")
	cmd.Flags().BoolVar(&f.noHeader, "no-header", false, "the first row is a card, and the columns are A, B and so on")
}

func (a *app) sheetSettings() sheet.Settings {
	settings := a.sheet.Settings
	if settings.Encoding = a.encoding; a.sheet.noHeader {
		settings.Header = new(false)
	}
	return settings
}

// openCards are the cards of a file or a folder.
type openCards struct {
	*cards.Set
	book     *sheet.Book
	notes    []string
	isFolder bool
	inPlay   []*sheet.Sheet // of a prototype whose options are set
	root     *os.Root       // nil for standard input
}

func (c *openCards) close() {
	if c.root != nil {
		_ = c.root.Close()
	}
}

// mayBePrototype reports whether some rows may be spaces or pawns. A built-in game, or one sheet
// by itself, is always cards.
func (c *openCards) mayBePrototype() bool {
	return c.root != nil && (c.isFolder || len(c.book.Sheets) > 1)
}

// declarations returns the text of the folder's game.yaml, or "" if it has none.
func (c *openCards) declarations() string {
	file, _ := sheet.ReadLimited(c.root.FS(), design.File, design.MaxBytes) // opening the cards has reported any fault
	text, _ := textfile.Decode(file, "")
	return text
}

func (a *app) openCards(path string, look cards.Look) (*openCards, error) {
	if a.namesGame(path) {
		return a.openGameCards(path, look, &a.sheet.rules)
	}
	if a.sheet.rules.given() && !isPrototype(path) {
		return nil, wrongUsef("--set, --variant and --players are for a game, and %s is not one", escape.Printable(shownName(path)))
	}
	return a.openFileCards(path, look, &a.sheet.rules)
}

func (a *app) openFileCards(path string, look cards.Look, flags *rulesFlags) (*openCards, error) {
	c := &openCards{}
	if flags.given() {
		rules, err := a.ruleset(path, flags)
		if err != nil {
			return nil, err
		}
		c.inPlay = gamesheet.Of(rules)
	}
	if path != "-" {
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		folder := path
		if c.isFolder = info.IsDir(); !c.isFolder {
			folder = filepath.Dir(path)
		}
		// A root refuses every path and link that leads out of it.
		if c.root, err = os.OpenRoot(folder); err != nil {
			return nil, err
		}
	}
	err := a.readCards(c, path, look)
	if err == nil {
		return c, nil
	}
	c.close()
	if _, misnamed := errors.AsType[*sheet.NameError](err); misnamed {
		return nil, wrongUse(err)
	}
	return nil, fmt.Errorf("%s: %w", escape.Printable(shownName(path)), err)
}

func (a *app) readCards(c *openCards, path string, look cards.Look) (err error) {
	var source cards.Source
	var config cards.Config
	if c.root != nil {
		source.Folder = c.root.FS()
		if config, c.notes, err = cards.ReadConfig(source.Folder, a.encoding); err != nil {
			return err
		}
	}
	source.Title, source.Looks = config.Title, config.Looks
	options := sheet.Options{Sheets: config.Sheets, Flags: a.sheetSettings()}
	if c.isFolder {
		source.Book, err = sheet.ReadFolder(source.Folder, options)
	} else {
		err = a.readSheetOrDeck(c, &source, path, options)
	}
	if err != nil {
		return err
	}
	if c.inPlay != nil {
		source.Book.Sheets = c.inPlay
	}
	if c.book = source.Book; len(c.book.Sheets) == 0 {
		return errors.New("the folder has no sheets: add a CSV, TSV or xlsx file")
	}
	if !c.isFolder || len(options.Flags.Tabs) > 0 { // game.yaml also speaks of sheets that were not read
		maps.DeleteFunc(source.Looks, func(name string, _ cards.Look) bool { return name != cards.AllSheets && c.book.Sheet(name) == nil })
	}
	source.Flags = look
	if c.Set, err = cards.New(source); err != nil {
		return err
	}
	for _, s := range c.book.Sheets {
		if len(c.book.Sheets) > 1 {
			c.notes = append(c.notes, s.Name+": "+describeRoles(s))
		} else {
			c.notes = append(c.notes, describeRoles(s))
		}
	}
	c.notes = slices.Concat(c.notes, c.book.AllNotes(), c.Notes)
	return nil
}

// describeRoles also says how to name the copies, if a column could hold them.
func describeRoles(s *sheet.Sheet) string {
	if s.Index(sheet.Copies) < 0 && slices.ContainsFunc(s.Columns, func(c sheet.Column) bool { return c.Numbers && c.Role == "" }) {
		return s.DescribeRoles() + " If a column has the copies, name it with --copies."
	}
	return s.DescribeRoles()
}

func (a *app) readSheetOrDeck(c *openCards, source *cards.Source, path string, options sheet.Options) error {
	file, err := a.readFile(path)
	if err != nil {
		return err
	}
	asDeck, notes, err := deckAsCards(file)
	switch {
	case err != nil:
	case asDeck == nil:
		source.Book, err = sheet.Read(file.Name, file.Bytes, options)
	default:
		asDeck.Folder = source.Folder
		*source, c.notes = *asDeck, notes
	}
	return err
}

// A cardList is what "cards list" prints.
type cardList struct {
	Total  int           `json:"total"`
	Notes  []string      `json:"notes"`
	Sheets []listedSheet `json:"sheets"`
}

type listedSheet struct {
	Name     string                `json:"name"`
	Columns  []string              `json:"columns"`  // as fields: "victory_points"
	Headings []string              `json:"headings"` // the same, as written
	Roles    map[sheet.Role]string `json:"roles"`    // the column that was taken for each
	Cards    []listedCard          `json:"cards"`
}

type listedCard struct {
	Name   string            `json:"name"`
	Copies int               `json:"copies"`
	Fields map[string]string `json:"fields"` // by column
}

func (a *app) cardsListCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "list SHEET|DIR",
		Short:   "Show how a spreadsheet is read",
		Long:    "List a spreadsheet's cards, and say which column was taken for what.\n" + sheetArgument,
		Example: "  lusory cards list cards.xlsx\n  lusory cards list cards.csv --json",
		Args:    arguments(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			c, err := a.openCards(args[0], cards.Look{})
			if err != nil {
				return err
			}
			defer c.close()
			if asJSON {
				return a.printJSON(listCards(c))
			}
			a.showNotes(args[0], c.notes)
			return a.showSheets(c.book)
		},
	}
	jsonFlag(cmd, &asJSON)
	a.sheet.add(cmd)
	a.sheet.rules.add(cmd)
	return cmd
}

func listCards(c *openCards) cardList {
	list := cardList{Notes: c.notes}
	for _, s := range c.book.Sheets {
		listed := listedSheet{Name: s.Name, Columns: s.Fields(), Roles: map[sheet.Role]string{}, Cards: []listedCard{}}
		for _, column := range s.Columns {
			if listed.Headings = append(listed.Headings, column.Heading); column.Role != "" {
				listed.Roles[column.Role] = column.Field
			}
		}
		for _, row := range s.Rows {
			card := listedCard{row.Name, row.Copies, map[string]string{}}
			for i, cell := range row.Cells {
				card.Fields[listed.Columns[i]] = cell
			}
			listed.Cards = append(listed.Cards, card)
		}
		list.Total, list.Sheets = list.Total+s.Total(), append(list.Sheets, listed)
	}
	return list
}

func (a *app) showSheets(book *sheet.Book) error {
	w := a.columns()
	for n, s := range book.Sheets {
		if n > 0 {
			fmt.Fprintln(w)
		}
		fmt.Fprintf(w, "%s: %s in %s\n\n", s.Name, english.Count(s.Total(), "card"), english.Count(len(s.Rows), "row"))
		// The name comes first, and the text last, where its length does no harm.
		var shown []int
		for i, c := range s.Columns {
			if c.Role != sheet.Copies {
				shown = append(shown, i)
			}
		}
		rank := map[sheet.Role]int{sheet.Name: -1, sheet.Text: 1}
		slices.SortStableFunc(shown, func(i, j int) int { return cmp.Compare(rank[s.Columns[i].Role], rank[s.Columns[j].Role]) })
		line := func(copies any, cell func(int) string) {
			cells := []string{fmt.Sprintf("%6v", copies)}
			for n, i := range shown {
				const widest = 40
				text := escape.Printable(strings.ReplaceAll(cell(i), "\n", " / "))
				if letters := []rune(text); len(letters) > widest && n < len(shown)-1 {
					text = string(letters[:widest-1]) + "…"
				}
				cells = append(cells, text)
			}
			fmt.Fprintln(w, strings.Join(cells, "\t"))
		}
		line("Copies", func(i int) string { return s.Columns[i].Heading })
		for _, row := range s.Rows {
			line(row.Copies, func(i int) string { return row.Cells[i] })
		}
	}
	return w.Flush()
}
