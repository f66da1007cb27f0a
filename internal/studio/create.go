package studio

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/english"
	"lusory.example/internal/examples"
	"lusory.example/internal/gameinfo"
	"lusory.example/internal/prototype"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/prototype/engine"
	"lusory.example/internal/prototype/starter"
	"lusory.example/internal/sheet"
	"lusory.example/internal/store"
	"lusory.example/internal/workshop"
)

// List returns the owner's items, and what a new one can start from.
func (s Studio) List(ctx context.Context) (Listing, error) {
	l := Listing{Items: []Item{}, Examples: []gameinfo.Summary{}, Games: []gameinfo.Summary{}}
	rows, err := s.Store.Items(ctx)
	for _, row := range rows {
		l.Items = append(l.Items, itemOf(row))
	}
	for _, g := range s.Games.All() {
		if g.Source != "" {
			l.Examples = append(l.Examples, gameinfo.Summarize(g))
		} else if len(builtInTables(g)) > 0 {
			l.Games = append(l.Games, gameinfo.Summarize(g))
		}
	}
	return l, err
}

// Create makes an item from an example, a built-in game's sheets, another item or a deck.
func (s Studio) Create(ctx context.Context, n NewItem) (Work, error) {
	title, err := tidyLabel(n.Title)
	if err != nil {
		return Work{}, err
	}
	files := newFolder()
	switch given := slices.DeleteFunc([]string{n.Example, n.Game, n.Copy, n.Deck}, func(text string) bool { return text == "" }); {
	case len(given) != 1:
		return Work{}, refuse(`give one of "example", "game", "copy" and "deck"`)
	case n.Example != "":
		if !slices.Contains(examples.Names(), n.Example) {
			return Work{}, Refusal{game.Unknown("example", n.Example, examples.Names())}
		}
		example := examples.Folder(n.Example)
		text, _ := fs.ReadFile(example, design.File) // it is embedded
		d, _ := design.Parse(string(text))
		title = cmp.Or(title, "My "+d.Title)
		made, err := starter.FromExample(example, title)
		if err != nil {
			return Work{}, err
		}
		return s.create(ctx, KindPrototype, "", title, files.with(made))
	case n.Game != "":
		g := s.Games.InGo(n.Game)
		for _, t := range builtInTables(g) {
			files.put(t.Sheet.Key+".csv", t.Sheet.CSV())
		}
		if len(files.files) == 0 {
			return Work{}, refuse("no built-in game called %.40q has sheets", n.Game)
		}
		return s.create(ctx, KindSheets, g.Name, cmp.Or(title, "My "+g.Title), files)
	case n.Copy != "":
		return s.copy(ctx, n.Copy, title)
	}
	return s.createDeck(ctx, n.Deck)
}

func (f folder) with(more starter.Files) folder {
	for name, body := range more {
		f.put(name, body)
	}
	return f
}

func (s Studio) createDeck(ctx context.Context, text string) (Work, error) {
	g, _ := workshop.FindOption(s.Games)
	if g == nil {
		return Work{}, Refusal{errNoDeckGame}
	}
	files := newFolder()
	if err := files.putDeck(text); err != nil {
		return Work{}, err
	}
	return s.create(ctx, KindDeck, g.Name, cmp.Or(s.loadDeck(files).title, "Deck"), files)
}

func (s Studio) copy(ctx context.Context, name, title string) (Work, error) {
	old, err := s.at(ctx, name, 0)
	if err != nil {
		return Work{}, err
	}
	title = cmp.Or(title, itemOf(old.item).Title+" (copy)")
	switch Kind(old.item.Kind) {
	case KindDeck:
		d, _ := readDeck(old.files.files[deckFile].Body) // it was checked when it was saved
		d.Name = title
		text, _ := json.Marshal(d)
		return s.createDeck(ctx, string(text))
	case KindPrototype:
		old.files.retitle(title)
	}
	return s.create(ctx, Kind(old.item.Kind), old.item.Game, title, old.files)
}

// retitle leaves a game.yaml with a mistake as it is. A new one would change the bare table.
func (f folder) retitle(title string) {
	if f.has(design.File) {
		_ = f.edit(design.Edit{Path: []string{"title"}, Value: title})
	}
}

// create stores a first save, under a name that no game or item has.
func (s Studio) create(ctx context.Context, kind Kind, playedBy, title string, files folder) (Work, error) {
	snap, err := retryOnConflict(func() (snapshot, error) {
		items, err := s.Store.Items(ctx)
		if err != nil {
			return snapshot{}, err
		}
		taken := s.Games.Names()
		for _, item := range items {
			taken = append(taken, item.Name)
		}
		stem := prototype.NameFor(title)
		name := stem
		for n := 2; slices.Contains(taken, name); n++ {
			name = fmt.Sprintf("%.35s-%d", stem, n)
		}
		first := snapshot{item: store.Item{Name: name, Kind: string(kind), Game: name}}
		if kind != KindPrototype {
			first.item.Game = playedBy
		}
		first.save.Details, _ = json.Marshal(details{Title: title}) // it is plain data
		return s.add(ctx, first, files, "")
	})
	if err != nil {
		return Work{}, err
	}
	return s.work(snap), nil
}

// Import makes an item from a zip or a spreadsheet. A spreadsheet gets a small game to start from.
func (s Studio) Import(ctx context.Context, fileName, title string, file []byte) (Work, error) {
	title, err := tidyLabel(title)
	if err != nil {
		return Work{}, err
	}
	fileName = path.Base(strings.ReplaceAll(cmp.Or(fileName, "cards"), `\`, "/"))
	stem, ending := strings.TrimSuffix(fileName, path.Ext(fileName)), strings.ToLower(path.Ext(fileName))
	named := cmp.Or(title, english.Capital(sheet.Label(strings.NewReplacer("-", " ", "_", " ").Replace(stem), 100)), "Prototype")
	if ending == ".zip" || bytes.HasPrefix(file, []byte("PK")) && ending == "" && !bytes.Contains(file, []byte("[Content_Types].xml")) {
		return s.importZip(ctx, file, title, named)
	}
	if !slices.Contains([]string{"", ".txt"}, ending) && (prototype.IsArt(fileName) || isText(fileName) || ending == ".json") {
		return Work{}, refuse("%.80q is no spreadsheet or zip: start from one of those, and add other files afterwards", fileName)
	}
	book, err := sheet.Read(fileName, file, sheet.Options{})
	if err != nil {
		return Work{}, refuse("%.80s: %w", fileName, err)
	}
	files := newFolder()
	if checkPath(fileName) != nil || !sheet.IsSheetFile(fileName) {
		if ending = ".csv"; sheet.IsWorkbook(file) {
			ending = ".xlsx"
		}
		fileName = cmp.Or(sheet.FieldName(fmt.Sprintf("%.40s", stem)), "cards") + ending
	}
	files.put(fileName, file)
	if len(book.Sheets) == 0 {
		return Work{}, Refusal{sheet.ErrEmpty}
	}
	return s.start(ctx, named, files)
}

func (s Studio) importZip(ctx context.Context, file []byte, title, otherwise string) (w Work, err error) {
	archive, _, err := prototype.Unzip(bytes.NewReader(file), int64(len(file)), MaxBytes)
	if err != nil {
		return w, Refusal{err}
	}
	files, leftOut, err := readFolder(archive)
	if err != nil {
		return w, Refusal{err}
	}
	about, _ := design.ReadOutline(files.text(aboutFile))
	hasRules := slices.ContainsFunc(files.paths(), func(name string) bool {
		return isText(name) && !slices.Contains([]string{".md", ".txt"}, path.Ext(name))
	})
	// A prototype may have files of any name, so its own two decide.
	isPrototype := files.has(design.File) || files.has(engine.ScriptFile)
	switch g := s.Games.InGo(about.Entry("game").Text); {
	case files.has(deckYAML) && !isPrototype:
		leftOut = append(leftOut, slices.DeleteFunc(files.paths(), func(name string) bool { return name == deckYAML })...)
		var read *workshop.ImportedDeck
		if read, err = workshop.Import(deckYAML, files.files[deckYAML].Body, workshop.Options{Draft: true}); err != nil {
			return w, Refusal{err}
		}
		text, _ := json.Marshal(read.Deck) // it is plain data
		w, err = s.createDeck(ctx, string(text))
	case g != nil && !isPrototype:
		delete(files.files, aboutFile)
		w, err = s.create(ctx, KindSheets, g.Name, cmp.Or(title, sheet.Label(about.Entry("title").Text, 100), otherwise), files)
	case !hasRules:
		w, err = s.start(ctx, otherwise, files)
	default:
		if title != "" {
			files.retitle(title)
		}
		d, _ := design.Parse(files.text(design.File))
		w, err = s.create(ctx, KindPrototype, "", cmp.Or(d.Title, otherwise), files)
	}
	w.LeftOut = leftOut
	return w, err
}

// In a zip, a deck is in its usual format, and sheets have a file that names their game.
const (
	deckYAML  = "deck.yaml"
	aboutFile = "sheets.yaml"
)

// Zip returns a save's files in a form that [Studio.Import] takes back, and a name for that file.
func (s Studio) Zip(ctx context.Context, name string, number int) (fileName string, file []byte, err error) {
	snap, err := s.at(ctx, name, number)
	if err != nil {
		return "", nil, err
	}
	switch Kind(snap.item.Kind) {
	case KindDeck:
		d, _ := readDeck(snap.files.files[deckFile].Body) // it was checked when it was saved
		snap.files = newFolder().with(starter.Files{deckYAML: d.YAML()})
	case KindSheets:
		snap.files.put(aboutFile, fmt.Appendf(nil, "game: %s\ntitle: %q\n", snap.item.Game, itemOf(snap.item).Title))
	}
	file, err = snap.files.zip(name, saveOf(snap.save).Created)
	return snap.downloadName(".zip"), file, err
}

// downloadName goes by the save's title, since an item keeps the name that it was made with.
func (snap snapshot) downloadName(ending string) string {
	return fmt.Sprintf("%s-%d%s", prototype.NameFor(TitleOf(snap.item.Name, snap.save.Details)), snap.save.Number, ending)
}

// File returns one of a save's files.
func (s Studio) File(ctx context.Context, name string, number int, file string) ([]byte, error) {
	snap, err := s.at(ctx, name, number)
	if err != nil {
		return nil, err
	}
	if !snap.files.has(file) {
		return nil, Missing{fmt.Errorf("version %d has no file %.80q", snap.save.Number, file)}
	}
	return snap.files.body(file)
}
