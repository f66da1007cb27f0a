package studio

import (
	"context"
	"slices"
	"strings"

	"lusory.example/internal/prototype/design"
	"lusory.example/internal/prototype/engine"
	"lusory.example/internal/prototype/starter"
	"lusory.example/internal/sheet"
)

// starterFor returns the small game that is played with a folder's longest sheet.
func starterFor(files folder, title string) (starter.Files, error) {
	book := readSheets(files)
	if len(book.Sheets) == 0 {
		return nil, refuse("it has no sheet that can be read, and no game.yaml or rules.star")
	}
	return starter.FromSheet(slices.MaxFunc(book.Sheets, func(a, b *sheet.Sheet) int { return len(a.Rows) - len(b.Rows) }), title)
}

// start adds a small game to files that have only sheets and art.
func (s Studio) start(ctx context.Context, title string, files folder) (Work, error) {
	made, err := starterFor(files, title)
	if err != nil {
		return Work{}, err
	}
	if files.has(rulebookFile) {
		delete(made, rulebookFile)
	}
	return s.create(ctx, KindPrototype, "", title, files.with(made))
}

// dropStarterWords removes the small game's rulebook and summary when a change does away with its
// script, so that testers are not taught the wrong game. What the designer has edited stays.
func (s Studio) dropStarterWords(ctx context.Context, base snapshot, files folder) error {
	before, after := base.files.text(engine.ScriptFile), files.text(engine.ScriptFile)
	if before == after {
		return nil
	}
	first, err := s.at(ctx, base.item.Name, 1)
	if err != nil {
		return err
	}
	began, _ := design.Parse(first.files.text(design.File))
	made, _ := starterFor(first.files, began.Title) // without one, there is nothing to drop
	script := string(made[engine.ScriptFile])
	if first.files.text(engine.ScriptFile) != script || !keepsMostOf(before, script) || keepsMostOf(after, script) {
		return nil
	}
	if files.text(rulebookFile) == string(made[rulebookFile]) {
		delete(files.files, rulebookFile)
	}
	if now, _ := design.Parse(files.text(design.File)); now.Summary != "" && now.Summary == began.Summary {
		_ = files.edit(design.Edit{Path: []string{"summary"}, Remove: true}) // a game.yaml with a mistake stays as it is
	}
	return nil
}

// keepsMostOf reports whether a script has over half of another's lines of code.
func keepsMostOf(script, original string) bool {
	balance := 0
	for line := range strings.Lines(original) {
		switch code := strings.TrimSpace(line); {
		case code == "" || code[0] == '#':
		case strings.Contains(script, code):
			balance++
		default:
			balance--
		}
	}
	return balance > 0
}
