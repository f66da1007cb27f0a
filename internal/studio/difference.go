package studio

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"lusory.example/internal/english"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/prototype/engine"
	"lusory.example/internal/sheet"
)

const maxNotes = 500

// Difference tells what was changed from one save to another. To may be 0 for the latest, and
// from for the one before.
func (s Studio) Difference(ctx context.Context, name string, from, to int) (Difference, error) {
	before, after, err := s.pair(ctx, name, from, to)
	if err != nil {
		return Difference{}, err
	}
	d := Difference{From: before.save.Number, To: after.save.Number, Notes: differences(before.files, after.files)}
	if rest := len(d.Notes) - maxNotes; rest > 0 {
		d.Notes = append(d.Notes[:maxNotes], Note{Text: "And " + english.Count(rest, "more change")})
	}
	d.Plays = s.playDifferently(before, after)
	return d, nil
}

func (s Studio) pair(ctx context.Context, name string, from, to int) (before, after snapshot, err error) {
	if after, err = s.at(ctx, name, to); err != nil {
		return before, after, err
	}
	if from == 0 {
		earlier, err := s.Store.Saves(ctx, name, after.save.Number, 1)
		if err != nil || len(earlier) == 0 {
			return after, after, err
		}
		from = earlier[0].Number
	}
	before, err = s.at(ctx, name, from)
	return before, after, err
}

// playDifferently reports whether two saves both load, and differ in more than art and wording.
func (s Studio) playDifferently(before, after snapshot) bool {
	a, b := s.loadFiles(before.item, before.files.withoutArt()), s.loadFiles(after.item, after.files.withoutArt())
	return a.game != nil && b.game != nil && (!maps.Equal(a.documents, b.documents) || a.prototype != nil && a.prototype.RulesHash != b.prototype.RulesHash)
}

// firstNotes returns up to so many texts, the last of which counts any that are left out.
func firstNotes(notes []Note, most int) []string {
	texts := []string{}
	for i, note := range notes {
		if i == most-1 && len(notes) > most {
			return append(texts, "And "+english.Count(len(notes)-i, "more change"))
		}
		texts = append(texts, note.Text)
	}
	return texts
}

// A notebook collects notes about one file at a time.
type notebook struct {
	notes []Note
	file  string
}

func (n *notebook) add(format string, args ...any) {
	n.notes = append(n.notes, Note{File: n.file, Text: sheet.Label(fmt.Sprintf(format, args...), 400)})
}

// differences lists the sheets' changes first, and then those of the rules and the other files.
func differences(before, after folder) []Note {
	n, changed := &notebook{notes: []Note{}}, before.differences(after)
	if slices.ContainsFunc(changed, sheet.IsSheetFile) {
		n.compareBooks(readSheets(before), readSheets(after))
	}
	rank := func(name string) int { return -slices.Index([]string{engine.ScriptFile, design.File}, name) }
	slices.SortStableFunc(changed, func(a, b string) int { return rank(a) - rank(b) })
	for _, n.file = range changed {
		first := len(n.notes)
		switch {
		case sheet.IsSheetFile(n.file) && slices.ContainsFunc(n.notes, func(note Note) bool { return note.File == n.file }):
		case !before.has(n.file):
			n.add("New file: %s", n.file)
		case !after.has(n.file):
			n.add("%s was removed", n.file)
		case n.file == deckFile:
			n.compareDecks(before, after)
		case n.file == design.File:
			n.compareDesigns(before.text(n.file), after.text(n.file))
		case n.file == engine.ScriptFile:
			n.compareScripts(before.text(n.file), after.text(n.file))
		case n.file == rulebookFile:
			n.add("The rulebook was edited")
		}
		if !slices.ContainsFunc(n.notes, func(note Note) bool { return note.File == n.file }) {
			verb := "replaced"
			if isText(n.file) {
				verb = "edited"
			}
			n.add("%s was %s", n.file, verb)
		}
		if isText(n.file) && before.files[n.file].Bytes+after.files[n.file].Bytes < maxTextBytes {
			n.notes[first].Diff = udiff.Unified(n.file, n.file, before.text(n.file), after.text(n.file))
		}
	}
	return n.notes
}

// shown writes a value for a note, in quotes if it is more than a word.
func shown(value string) string {
	switch {
	case value == "":
		return "none"
	case strings.ContainsAny(value, " \n") && !strings.ContainsAny(value[:1], "[{"):
		return "“" + value + "”"
	}
	return value
}

// arrow writes a change. Of long texts it shows the part that differs.
func arrow(before, after string) string {
	const longest, context = 90, 25
	a, b, same := []rune(before), []rune(after), 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	if max(len(a), len(b)) > longest && same > context {
		before, after = "…"+string(a[same-context:]), "…"+string(b[same-context:])
	}
	return shown(sheet.Label(before, longest)) + " → " + shown(sheet.Label(after, longest))
}
