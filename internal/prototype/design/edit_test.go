package design_test

import (
	"io/fs"
	"strings"
	"testing"

	"lusory.example/internal/examples"
	"lusory.example/internal/prototype/design"
)

const commented = `# My game
title: Harbour  # for now
zones:
  # shared
  deck: {kind: pile, holds: goods}  # face down
  market:
    kind: row   # open
    label: "The: market"
  box: pile

counters:
# none yet
`

func TestAnEditChangesOnlyItsOwnPlace(t *testing.T) {
	path := strings.Fields
	for _, c := range []struct {
		edit     design.Edit
		old, new string
	}{
		{design.Edit{Path: path("title"), Value: "Quay: two"}, "Harbour", `"Quay: two"`},
		{design.Edit{Path: path("zones deck kind"), Value: "stack"}, "{kind: pile,", "{kind: stack,"},
		{design.Edit{Path: path("zones deck holds"), YAML: "[goods, tools]"}, "holds: goods", "holds: [goods, tools]"},
		{design.Edit{Path: path("zones deck place"), Value: "left"}, "goods}", "goods, place: left}"},
		{design.Edit{Path: path("zones deck holds"), Remove: true}, ", holds: goods", ""},
		{design.Edit{Path: path("zones deck"), Rename: "bag"}, "deck", "bag"},
		{design.Edit{Path: path("zones market kind"), Value: "stack"}, "kind: row", "kind: stack"},
		{design.Edit{Path: path("zones market each"), Value: "player"}, "market\"\n", "market\"\n    each: player\n"},
		{design.Edit{Path: path("zones market"), Remove: true}, "  market:\n    kind: row   # open\n    label: \"The: market\"\n", ""},
		{design.Edit{Path: path("zones box each"), Value: "player"}, "box: pile", "box: {kind: pile, each: player}"},
		{design.Edit{Path: path("zones hand"), Value: map[string]any{"each": "player", "kind": "hand"}}, "pile\n\n", "pile\n  hand: {kind: hand, each: player}\n\n"},
		{design.Edit{Path: path("counters coins start"), Value: 3.0}, "counters:\n", "counters:\n  coins: {start: 3}\n"},
		{design.Edit{Path: path("options rounds"), Value: 8.0}, "counters:\n", "counters:\noptions:\n  rounds: 8\n"},
		{design.Edit{Path: path("options rounds min"), Remove: true}, "", ""},
	} {
		got, err := c.edit.Apply(commented)
		if want := strings.Replace(commented, c.old, c.new, 1); got != want {
			t.Errorf("%+v gives %v:\n%s\nwant:\n%s", c.edit, err, got, want)
		}
	}
}

func TestAnEditThatCannotBeMadeSaysWhy(t *testing.T) {
	for want, c := range map[string]struct {
		text string
		edit design.Edit
	}{
		"mend it in the text": {"zones: [", design.Edit{Path: []string{"title"}, Value: "x"}},
		"is there already":    {commented, design.Edit{Path: []string{"zones", "deck"}, Rename: "box"}},
		"close its brackets":  {commented, design.Edit{Path: []string{"title"}, YAML: "[a"}},
		"needs a path":        {commented, design.Edit{}},
		"a form cannot":       {"zones:\n  a: &row {kind: row}\n  b: *row\n", design.Edit{Path: []string{"zones", "a", "kind"}, Value: "pile"}},
	} {
		if _, err := c.edit.Apply(c.text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v, want %q", c.edit, err, want)
		}
	}
}

// Apply checks its own result against the parser, so here it only has to succeed.
func TestAFormCanEditEveryPlaceInAnExample(t *testing.T) {
	for _, name := range []string{"brushfire", "harbour"} {
		file, _ := fs.ReadFile(examples.Folder(name), design.File)
		root, _ := design.ReadOutline(string(file))
		var visit func(o design.Outline, path []string)
		visit = func(o design.Outline, path []string) {
			for i, e := range o.Entries {
				path := append(path[:len(path):len(path)], e.Name)
				edit := []design.Edit{{Value: "it's, new"}, {Remove: true}, {Rename: "other"}}[(i+len(path))%3]
				edit.Path = path
				if text, err := edit.Apply(string(file)); err != nil || text == string(file) {
					t.Errorf("%s: %+v changes nothing: %v", name, edit, err)
				}
				visit(e, path)
			}
		}
		visit(root, nil)
	}
}
