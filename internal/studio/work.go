package studio

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lusory.example/docs"
	"lusory.example/internal/gameinfo"
	"lusory.example/internal/prototype"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/prototype/engine"
	"lusory.example/internal/sheet"
)

// Work returns a save for editing, or the latest for the number 0.
func (s Studio) Work(ctx context.Context, name string, number int) (Work, error) {
	snap, err := s.at(ctx, name, number)
	if err != nil {
		return Work{}, err
	}
	return s.work(snap), nil
}

// Check returns what a change would make of its base, and stores nothing.
func (s Studio) Check(ctx context.Context, name string, c Change) (Work, error) {
	snap, files, warnings, err := s.edited(ctx, name, c)
	if err != nil {
		return Work{}, err
	}
	snap.files = files
	w := s.work(snap)
	w.Problems = append(w.Problems, warnings...)
	return w, nil
}

func (s Studio) work(snap snapshot) Work {
	files := snap.files
	l := s.loadFiles(snap.item, files.withoutArt())
	w := Work{
		Item: itemOf(snap.item), Save: saveOf(snap.save), Loads: l.game != nil, Scripted: l.scripted,
		Problems: append(design.Problems{}, l.problems...), Texts: map[string]string{}, Sheets: []Grid{}, Files: []File{}, Names: []Name{},
	}
	if l.game != nil {
		w.Problems = append(w.Problems, l.faults()...)
		if w.Summary = new(gameinfo.Summarize(l.game)); l.prototype != nil {
			w.Summary.Version = snap.save.Version
		}
	}
	for _, name := range files.paths() {
		size := files.files[name].Bytes
		w.Files = append(w.Files, File{name, size, prototype.IsArt(name)})
		if isText(name) && size <= maxTextBytes || name == deckFile {
			w.Texts[name] = files.text(name)
		}
	}
	book := readSheets(files)
	for _, one := range book.Sheets {
		w.Sheets = append(w.Sheets, gridOf(one))
	}
	switch w.Item.Kind {
	case KindPrototype:
		w.Design, w.Names = formsOf(files.text(design.File)), namesOf(files.text(design.File), book)
	case KindSheets:
		for _, t := range builtInTables(s.Games.InGo(snap.item.Game)) {
			if at := slices.Index(book.Keys(), t.Sheet.Key); at >= 0 {
				w.Sheets[at].Hints = t.Columns
			}
		}
	}
	return w
}

// formsOf is nil while game.yaml is not YAML.
func formsOf(text string) *Forms {
	root, ok := design.ReadOutline(text)
	if !ok {
		return nil
	}
	entries := func(section string) []Entry {
		list := []Entry{}
		for _, o := range root.Entry(section).Entries {
			e := Entry{o.Name, o.Line, map[string]string{}}
			for _, field := range spelledOut(section, o).Entries {
				e.Fields[field.Name] = field.Text
			}
			list = append(list, e)
		}
		return list
	}
	f := &Forms{map[string]string{}, entries("zones"), entries("counters"), entries("options"), entries("pieces"), entries("looks")}
	for _, o := range root.Entries {
		if len(o.Entries) == 0 {
			f.Fields[o.Name] = o.Text
		}
	}
	return f
}

// namesOf lists the game's own names, as far as its files can be read, and then every game's.
func namesOf(text string, book *sheet.Book) []Name {
	const mostRows = 2000
	d, _ := design.Parse(text)
	var names []Name
	add := func(n Name) {
		if !slices.ContainsFunc(names, func(other Name) bool { return other.Name == n.Name && other.On == n.On }) {
			names = append(names, n)
		}
	}
	for _, z := range d.Zones {
		add(Name{z.Name, string(z.Each), "zone", string(z.Kind)})
	}
	for _, c := range d.Counters {
		add(Name{c.Name, string(c.Each), "counter", ""})
	}
	for _, o := range d.Options {
		add(Name{o.Name, "options", "option", o.Help})
	}
	for _, s := range book.Sheets {
		add(Name{s.Key, "sheets", "value", "The rows of that sheet."})
		on := "piece"
		if d.IsBoardSheet(s.Key) {
			on = "space"
		}
		for _, c := range s.Columns {
			if design.IsField(c.Field) {
				add(Name{c.Field, on, "field", "The column " + c.Heading + " of " + s.Key + "."})
			}
		}
	}
	for _, n := range builtInNames() {
		add(n)
	}
	for _, s := range book.Sheets {
		for _, row := range s.Rows {
			if row.Name != "" && len(names) < mostRows {
				add(Name{row.Name, "", "row", "A row of " + s.Key + "."})
			}
		}
	}
	return names
}

// builtInNames takes each name's help from its row in the reference.
var builtInNames = sync.OnceValue(func() (names []Name) {
	_, script, _ := strings.Cut(docs.Reference, "## rules.star")
	help := func(pattern string) string {
		match := regexp.MustCompile(`(?m)^\| [^|\n]*?(` + pattern + `)[^|\n]*\|([^|\n]*)\|$`).FindStringSubmatch(script)
		if match == nil {
			return ""
		}
		text := strings.TrimSpace(match[2])
		if strings.Contains(match[1], "(") {
			text = match[1] + ": " + text
		}
		return strings.ReplaceAll(text, "`", "")
	}
	for _, f := range engine.Functions() {
		if !f.Method {
			names = append(names, Name{f.Name, "", "function", help("`" + f.Name + `\([^)]*\)`)})
		}
	}
	for _, name := range []string{"players", "table", "options", "sheets"} {
		names = append(names, Name{name, "", "value", help("`" + name + `\b`)})
	}
	members := engine.Members()
	for _, on := range []string{"player", "piece", "zone", "space"} {
		for _, name := range members[on] {
			n := Name{name, on, "value", ""}
			for _, f := range engine.Functions() {
				if f.Method && f.Name == name {
					n.Kind, n.Help = "function", help(`\w*\.`+name+`\([^)]*\)`)
				}
			}
			names = append(names, n)
		}
	}
	return names
})

var linkToAPage = regexp.MustCompile(`\[([^\]]+)\]\((?:[\w-]+\.md|#)[^)]*\)`)

// Reference returns the reference for prototypes as Markdown, without links to the rest of the manual.
func Reference() string { return linkToAPage.ReplaceAllString(docs.Reference, "$1") }
