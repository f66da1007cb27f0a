package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/spf13/cobra"

	"lusory.example/game"
	"lusory.example/internal/cards"
	"lusory.example/internal/cmdline"
	"lusory.example/internal/english"
	"lusory.example/internal/examples"
	"lusory.example/internal/prototype"
	"lusory.example/internal/prototype/starter"
	"lusory.example/internal/scaffold"
	"lusory.example/internal/sheet"
)

const (
	usualExample = "harbour"
	// otherUse is the annotation for a second way to call a command, which is promised like its first.
	otherUse = "other use"
)

func (a *app) newCommand() *cobra.Command {
	var from, source string
	cmd := &cobra.Command{
		Use:   "new NAME [--from EXAMPLE|SHEET]",
		Short: "Start a game of your own in the folder NAME",
		Long: "Write a working prototype into the new folder NAME: a copy of an example, or a small game that uses\n" +
			"your own spreadsheet. With --source it is a game in Go, as a module with its tests and a program.\n" +
			"Lusory's module has no public home yet, so that needs a clone of it.\n\n" +
			"The examples are " + english.List(examples.Names()) + ".",
		Example:     "  lusory new my-game\n  lusory new my-cards --from cards.xlsx\n  lusory new goldrush --source ../lusory",
		Args:        arguments(1, 1),
		Annotations: map[string]string{otherUse: "NAME --source DIR"},
		RunE: func(_ *cobra.Command, args []string) error {
			switch {
			case source != "" && from != "":
				return wrongUsef("--from starts a prototype and --source a Go module: give only one")
			case source != "":
				return a.newModule(args[0], source)
			}
			return a.newPrototype(args[0], from)
		},
	}
	cmd.Flags().StringVar(&from, "from", "", "start from an `EXAMPLE`, or from a CSV, TSV or xlsx file (default "+usualExample+")")
	cmd.Flags().StringVar(&source, "source", "", "write a Go module, against the clone of Lusory in `DIR`")
	_ = cmd.RegisterFlagCompletionFunc("from", cobra.FixedCompletions(examples.Names(), cobra.ShellCompDirectiveDefault)) // the flag exists
	return cmd
}

func (a *app) newModule(name, source string) error {
	if err := scaffold.CheckName(name); err != nil {
		return wrongUse(err)
	}
	if err := scaffold.Write(name, name, source); err != nil {
		return err
	}
	_, err := fmt.Fprintf(a.out, "Wrote the game %[1]s. Next:\n\n  cd %[1]s\n  go test .\n  go run .\n  go run . lab report %[1]s\n\n"+
		"Its rules are in state.go, and docs/writing-a-game.md in the clone is the guide.\n", name)
	return err
}

func (a *app) newPrototype(folder, from string) error {
	whole, err := filepath.Abs(folder)
	if folder == "" || err != nil {
		return wrongUsef("name the folder for the new prototype")
	}
	if entries, err := os.ReadDir(folder); len(entries) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s exists already, and nothing is overwritten: choose another name", folder)
	}
	title := english.Capital(strings.Join(strings.Fields(strings.NewReplacer("-", " ", "_", " ").Replace(filepath.Base(whole))), " "))
	files, err := a.starterFiles(cmp.Or(from, usualExample), cmp.Or(title, "Prototype"))
	if err != nil {
		return err
	}
	made := fstest.MapFS{}
	for name, content := range files {
		made[name] = &fstest.MapFile{Data: content}
	}
	p, err := prototype.Load(prototype.NameFor(title), made)
	if err != nil {
		return fmt.Errorf("no game can be made from %s as it is:\n%w", from, err)
	}
	if err := os.CopyFS(folder, made); err != nil {
		return err
	}
	printProblems(a.status, p.Warnings)
	_, err = fmt.Fprintf(a.out, "Wrote the prototype %[1]s. Next:\n\n  %[2]s open %[1]s\n  %[2]s check %[1]s\n  %[2]s lab report %[1]s\n\n"+
		"Its rules are in rules.star, and game.yaml says what is on the table.\n", cmdline.Quote(asGameArgument(folder, a.games)), cmdline.Program)
	return err
}

func (a *app) starterFiles(from, title string) (starter.Files, error) {
	if slices.Contains(examples.Names(), from) {
		return starter.FromExample(examples.Folder(from), title)
	}
	if info, err := os.Stat(from); err == nil && info.IsDir() {
		return nil, wrongUsef("--from %s is a folder: name a spreadsheet or an example, or copy the folder", from)
	} else if err != nil && from != "-" && !strings.ContainsAny(from, `./\`) {
		return nil, wrongUse(game.Unknown("example", from, examples.Names()))
	}
	file, err := a.readFile(from)
	if err != nil {
		return nil, err
	}
	book, err := sheet.Read(file.Name, file.Bytes, sheet.Options{Flags: sheet.Settings{Encoding: a.encoding}})
	if err == nil && len(book.Sheets) == 0 {
		err = sheet.ErrEmpty
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", shownName(from), err)
	}
	largest := slices.MaxFunc(book.Sheets, func(a, b *sheet.Sheet) int { return len(a.Rows) - len(b.Rows) })
	notes := []string{largest.DescribeRoles()}
	for _, note := range book.TakeRoutineNotes() { // the others come as the prototype's warnings
		notes = append(notes, note.Text)
	}
	a.showNotes(from, notes)
	files, err := starter.FromSheet(largest, title)
	if err != nil {
		return nil, err
	}
	// The designer's own file is kept, unless a folder would not read it as this command did.
	if sheet.IsSheetFile(filepath.ToSlash(from)) && (a.encoding == "" || sheet.IsWorkbook(file.Bytes)) {
		files[filepath.Base(from)] = file.Bytes
	} else {
		files[largest.Key+".csv"] = largest.CSV()
	}
	return files, copyArt(files, filepath.Dir(from), book)
}

// copyArt adds the pictures that a book's cards show, and all the pictures and fonts in art/.
func copyArt(files starter.Files, directory string, book *sheet.Book) (err error) {
	folder := os.DirFS(directory)
	inArt, _ := fs.Glob(folder, "art/*") // the pattern is well formed
	for _, name := range append(inArt, cards.Pictures(folder, book)...) {
		if !prototype.IsArt(name) {
			continue
		}
		if files[name], err = sheet.ReadLimited(folder, name, prototype.MaxBytes); err != nil {
			return fmt.Errorf("%s: %w", filepath.Join(directory, name), err)
		}
	}
	return nil
}
