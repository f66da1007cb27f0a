package document_test

import (
	"errors"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/document"
)

var (
	notes = game.Option{Name: "notes", Kind: game.Document, Format: "text", Max: 20, Library: map[string]string{"v1.0": "first\n"}}
	shout = game.Option{Name: "shout", Kind: game.Document, Format: "capitals", Max: 20, PerSeat: true}
)

func init() {
	document.Register("capitals", func(_ *game.Option, file document.File) (document.Document, error) {
		if strings.Contains(string(file.Bytes), "!") {
			return document.Document{}, errors.New("too loud")
		}
		return document.Document{Content: strings.ToUpper(strings.TrimSpace(string(file.Bytes)))}, nil
	})
}

func TestTextIsANameAPathOrContent(t *testing.T) {
	for text, want := range map[string]document.Source{
		"v1.0": document.BuiltIn, "v2.0": document.Path, "-": document.Path, `a\b`: document.Path, "mine": document.Word,
		"a.csv\n": document.Content, "a\rb": document.Content, `{"a": 1}`: document.Content,
	} {
		if got := document.SourceOf(&notes, text); got != want {
			t.Errorf("%q is source %d, want %d", text, got, want)
		}
	}
	for text, want := range map[string]string{"v1.0": "v1.0", "first\n": "v1.0", "\n": "own text 01ba47"} {
		if got := document.Name(&notes, text); got != want {
			t.Errorf("%q is named %q, want %q", text, got, want)
		}
	}
}

func TestAFormatWithoutAnImporterTakesPlainText(t *testing.T) {
	for file, want := range map[string]string{
		"v1.0": "v1.0\n", "\xff\xfea\x00": "a\n", "caf\xe9": "café\nLine 1 is not UTF-8",
		"PK\x03\x04\x00": "this is not a text file", strings.Repeat("a", 21): "the file is over the limit of 20 bytes",
	} {
		d, err := document.Import(&notes, document.File{Bytes: []byte(file)})
		got := d.Content + strings.Join(d.Notes, " ")
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q gives %q, want %q", file, got, want)
		}
	}
}

func TestOnlyContentGoesToTheFormatsImporter(t *testing.T) {
	g := &game.Game{Options: []game.Option{notes, shout}}
	options := map[string]any{"shout.0": "hey\n", "shout.1": "hey.txt", "notes": "a\r\n", "wrong": "b\n"}
	if err := document.ImportOptions(g, options); err != nil {
		t.Fatal(err)
	}
	for key, want := range map[string]string{"shout.0": "HEY\n", "shout.1": "hey.txt", "notes": "a\r\n", "wrong": "b\n"} {
		if options[key] != want {
			t.Errorf("%s is %q, want %q", key, options[key], want)
		}
	}
	if err := document.ImportOptions(g, map[string]any{"shout": "hey!\n"}); err == nil || err.Error() != "shout: too loud" {
		t.Errorf("a refused document gives %v", err)
	}
}
