package cli

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/cards"
	"lusory.example/internal/cmdline"
	"lusory.example/internal/document"
	"lusory.example/internal/english"
	"lusory.example/internal/gamesheet"
	"lusory.example/internal/sheet"
	"lusory.example/internal/textfile"
)

// writeSheets writes a game's sheets to a folder. It replaces no file that holds anything else.
func (a *app) writeSheets(rules *game.Ruleset, gameArg, folder string) error {
	sheets := gamesheet.Of(rules)
	if len(sheets) == 0 {
		return wrongUsef("%s has no sheets", rules.Game.Name)
	}
	paths, files := make([]string, len(sheets)), make([][]byte, len(sheets))
	for i, s := range sheets {
		paths[i], files[i] = filepath.Join(folder, s.Key+".csv"), textfile.MarkUTF8(withCopies(s).CSV())
		if there, err := a.readFile(paths[i]); err == nil && !bytes.Equal(there.Bytes, files[i]) {
			return wrongUsef("%s exists, and holds something else: remove it, or name another folder", paths[i])
		}
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for i, path := range paths {
		if err := a.writeContent(path, files[i]); err != nil {
			return err
		}
	}
	say(a.status, "Wrote %s. To play with a changed one: %s sim %s --set %s", english.List(paths), cmdline.Program,
		cmdline.Quote(gameArg), cmdline.Quote(sheets[0].Key+"="+paths[0]))
	return nil
}

// withCopies gives a sheet a column for the copies that options have set, if it has none.
func withCopies(s *sheet.Sheet) *sheet.Sheet {
	if s.Index(sheet.Copies) >= 0 || !slices.ContainsFunc(s.Rows, func(row sheet.Row) bool { return row.Copies != 1 }) {
		return s
	}
	wider := &sheet.Sheet{Columns: append(slices.Clone(s.Columns), sheet.Column{Heading: "Copies"})}
	for _, row := range s.Rows {
		wider.Rows = append(wider.Rows, sheet.Row{Cells: append(slices.Clone(row.Cells), game.FormatValue(row.Copies))})
	}
	return wider
}

// inGivenFile adds its file's name to a mistake in a sheet that a flag gave.
func inGivenFile(err error, g *game.Game, flags *rulesFlags) error {
	mistake, ok := errors.AsType[*gamesheet.Mistake](err)
	if !ok {
		return err
	}
	values, _ := flags.resolved(g).values() // they have been read once
	if path := values[document.Key(g, mistake.Sheet, "-")]; exists(path) {
		return document.InFile(path, err)
	}
	return err
}

func (a *app) noteUnreadColumns(rules *game.Ruleset) {
	for _, t := range gamesheet.Tables(rules) {
		for _, heading := range t.Unread() {
			a.noteOnce("%s: the game does not read the column %.40q, so it changes nothing.", t.Sheet.Key, heading)
		}
	}
}

// namesGame reports whether the argument of a cards command is a game of this program, and no path.
func (a *app) namesGame(arg string) bool {
	if !slices.Contains(a.games.Names(), arg) {
		return false
	}
	if exists(arg) && a.games.InGo(arg) != nil {
		a.noteBuiltInTaken(arg)
		return true
	}
	return !exists(arg)
}

// openGameCards returns the components of a game of this program, under the options given.
func (a *app) openGameCards(name string, look cards.Look, flags *rulesFlags) (*openCards, error) {
	rules, err := a.ruleset(name, flags)
	if err != nil {
		return nil, err
	}
	if rules.Game.Source != "" {
		return nil, wrongUsef("%[1]s is an example: make a folder of it with %[2]s new my-%[1]s --from %[1]s, and name that", name, cmdline.Program)
	}
	source, err := cards.OfGame(rules)
	if err != nil {
		return nil, wrongUse(err)
	}
	source.Flags = look
	c := &openCards{book: source.Book, isFolder: true, notes: []string{}}
	if c.Set, err = cards.New(source); err != nil {
		return nil, err
	}
	c.notes = append(c.notes, c.Notes...)
	return c, nil
}
