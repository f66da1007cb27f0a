package studio

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/deck"
	"lusory.example/internal/document"
	"lusory.example/internal/gamesheet"
	"lusory.example/internal/prototype"
	"lusory.example/internal/prototype/check"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/sheet"
	"lusory.example/internal/store"
	"lusory.example/internal/workshop"
)

// deckFile is a deck's only file. Unlike YAML, it holds any draft exactly as the editor has it.
const deckFile = "deck.json"

var errNoDeckGame = errors.New("this server has no game that plays decks")

// A loaded is what an item's files make.
type loaded struct {
	game      *game.Game        // nil if they have a mistake
	documents map[string]string // the options that carry a deck or sheets
	prototype *prototype.Prototype
	title     string // if the files give one
	scripted  bool
	problems  design.Problems
}

func (s Studio) loadFiles(item store.Item, files folder) loaded {
	switch Kind(item.Kind) {
	case KindDeck:
		return s.loadDeck(files)
	case KindSheets:
		return s.loadSheets(item, files)
	}
	p, err := prototype.Load(item.Name, files)
	if err != nil {
		d, _ := design.Parse(files.text(design.File))
		return loaded{title: d.Title, problems: prototype.AsProblems(err)}
	}
	return loaded{game: p.Game, prototype: p, title: p.Game.Title, scripted: p.Scripted, problems: p.Warnings}
}

// faults has the fault of a script that loads, if a few random games all end in one. The owner can
// still play such a save, to see the fault at a table.
func (l loaded) faults() design.Problems {
	if l.prototype == nil {
		return nil
	}
	return check.Quick(l.prototype)
}

func readDeck(text []byte) (*deck.Deck, error) {
	d, in := &deck.Deck{}, json.NewDecoder(bytes.NewReader(text))
	in.DisallowUnknownFields()
	if err := in.Decode(d); err != nil {
		return d, refuse("that is not a deck: %.200s", err)
	}
	return d, nil
}

// putDeck gives each value a line of its own, so that edits from two tabs can be merged.
func (f folder) putDeck(text string) error {
	if len(text) > 4*deck.MaxBytes {
		return refuse("the deck is over the limit of %d MB", 4*deck.MaxBytes>>20)
	}
	d, err := readDeck([]byte(text))
	if err != nil {
		return err
	}
	d.Cards = append([]deck.Card{}, d.Cards...)
	body, err := json.MarshalIndent(d, "", " ")
	f.put(deckFile, append(body, '\n'))
	return err
}

func (s Studio) loadDeck(files folder) (l loaded) {
	d, err := readDeck(files.files[deckFile].Body)
	l.title, l.scripted = d.Name, len(d.TextOnly()) == 0
	g, o := workshop.FindOption(s.Games)
	if err == nil && g == nil {
		err = errNoDeckGame
	}
	if err == nil {
		_, err = deck.Compile(d)
	}
	var file string
	if err == nil {
		file, err = d.File()
	}
	if problems, ok := errors.AsType[deck.Problems](err); ok {
		for _, p := range problems {
			l.problems.Errorf(deckFile, 0, "%s", p)
		}
	} else if err != nil {
		l.problems.Errorf(deckFile, 0, "%v", err)
	} else {
		l.game, l.documents = g, map[string]string{o.Name: file}
		for _, warning := range workshop.Warnings(d, g, o) {
			l.problems.Warnf(deckFile, 0, "%s", warning)
		}
	}
	return l
}

// builtInTables returns the sheets that a game in Go comes with.
func builtInTables(g *game.Game) []*gamesheet.Table {
	if g == nil {
		return nil
	}
	rules, err := g.Ruleset(game.Settings{})
	if err != nil {
		return nil
	}
	return gamesheet.Tables(rules)
}

// loadSheets gives the game only the sheets that differ from its own.
func (s Studio) loadSheets(item store.Item, files folder) loaded {
	l, g := loaded{scripted: true, documents: map[string]string{}}, s.Games.InGo(item.Game)
	if g == nil {
		l.problems.Errorf("", 0, "this program does not have the game %s", item.Game)
		return l
	}
	book, err := sheet.ReadFolder(files, sheet.Options{})
	if bad, ok := errors.AsType[*sheet.FileError](err); ok {
		l.problems.Errorf(bad.File, 0, "%v", bad.Err)
	} else if err != nil {
		l.problems.Errorf("", 0, "%v", err)
	}
	if err != nil {
		return l
	}
	tables := builtInTables(g)
	for _, own := range book.Sheets {
		for _, note := range own.Notes {
			l.problems.Warnf(note.File, note.Line, "%s", note.Text)
		}
		at := slices.IndexFunc(tables, func(t *gamesheet.Table) bool { return t.Sheet.Key == own.Key })
		if at < 0 {
			l.problems.Warnf(own.File, 0, "%s has no sheet called %s, so this one is not in the game", g.Title, own.Key)
			continue
		}
		if bytes.Equal(own.CSV(), tables[at].Sheet.CSV()) {
			continue
		}
		o, _ := g.Option(tables[at].Option) // the game has named it
		imported, err := document.Import(o, document.File{Name: own.File, Bytes: files.files[own.File].Body})
		if l.documents[o.Name] = imported.Content; err != nil {
			l.problems.Errorf(own.File, 0, "%v", err)
		}
	}
	if l.problems.Err() != nil {
		return l
	}
	_, err = g.Ruleset(game.Settings{Options: l.options()})
	if bad, ok := errors.AsType[*gamesheet.Mistake](err); ok && book.Sheet(bad.Sheet) != nil {
		own, line := book.Sheet(bad.Sheet), 0
		if at := slices.IndexFunc(own.Rows, func(row sheet.Row) bool { return row.Number == bad.Row }); at >= 0 {
			line = own.Rows[at].Line
		}
		l.problems.Errorf(own.File, line, "%v", bad)
	} else if err != nil {
		l.problems.Errorf("", 0, "%v", err)
	} else {
		l.game = g
	}
	return l
}

func (l loaded) options() map[string]any {
	options := map[string]any{}
	for key, content := range l.documents {
		options[key] = content
	}
	return options
}

func (l loaded) version() string {
	if l.game == nil {
		return ""
	}
	return VersionOf(l.game, l.documents)
}

// VersionOf returns the version of the save that a game plays with some options, given as text.
// A deck or a set of sheets is known by the short names of its documents.
func VersionOf(g *game.Game, options map[string]string) string {
	names := map[string]string{}
	for key, text := range options {
		if o, _ := g.Option(key); o != nil && o.Kind == game.Document {
			names[key] = document.Name(o, text)
		}
	}
	return cmp.Or(g.Version, versionOfNames(names))
}

func versionOfNames(values map[string]string) string {
	names := slices.DeleteFunc(slices.Sorted(maps.Values(values)), func(name string) bool { return !document.IsOwn(name) })
	return store.FileHash([]byte(strings.Join(slices.Compact(names), "\n")))[:16]
}

// mustLoad refuses files that cannot be played.
func (l loaded) mustLoad(what string) error {
	if l.game != nil {
		return nil
	}
	first, _, _ := strings.Cut(l.problems.Error(), "\n")
	return Refusal{fmt.Errorf("%s has a mistake, and cannot be played: %s", what, first)}
}

// readSheets reads a folder's sheets for an editor, whatever mistakes they have.
func readSheets(files folder) *sheet.Book {
	d, _ := design.Parse(files.text(design.File))
	book, err := sheet.ReadFolder(files, sheet.Options{Sheets: d.Sheets, Grids: true})
	if err != nil {
		return &sheet.Book{} // loading says why
	}
	return book
}
