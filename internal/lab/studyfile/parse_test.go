package studyfile_test

import (
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"lusory.example/internal/lab/studyfile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const studyText = `# Café
format: 1
game: quarry
title: Café
steps:
  - do: compare
    set: {rounds: 4}
    against:
      mine: 2
    measures: [moves, "seat.*"]
`

func TestAFileIsReadHoweverItWasSaved(t *testing.T) {
	want := must(studyfile.Parse([]byte(studyText)))
	for name, text := range map[string]string{
		"with a byte order mark": "\ufeff" + studyText,
		"with CRLF":              strings.ReplaceAll(studyText, "\n", "\r\n"),
		"with numbers in quotes": strings.NewReplacer(": 1", `: "1"`, ": 4", `: "4"`).Replace(studyText),
		"with CR":                strings.ReplaceAll(studyText, "\n", "\r"),
		"with document marks":    "%YAML 1.2\n---\n" + studyText + "...\n",
		"in UTF-16":              must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(studyText)),
		"in Windows-1252":        must(charmap.Windows1252.NewEncoder().String(studyText)),
		"by the lab":             string(must(want.YAML())),
	} {
		if got, err := studyfile.Parse([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestAWrittenStudyKeepsItsDocumentsAndWords(t *testing.T) {
	want := must(studyfile.Parse([]byte(studyText)))
	want.Documents = map[string]string{"my: deck": "  a,b\r\n\t\"c\" # d \n\n", "other": "name: x\ncards:\n  - y\n"}
	want.Steps[0].Question, want.Steps[0].Measures = "on", studyfile.Words{"*", "007", "5,5", "1e3", "null"}
	want.Seed = new(uint64(1<<64 - 1))
	if got, err := studyfile.Parse(must(want.YAML())); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v from\n%s", got, err, must(want.YAML()))
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                                  "empty",
		"format: 1\nsteps:\n\t- do: report": "plain spaces",
		"game: pig":                         "format: 1",
		"- 1":                               "format: 1",
		`{"format": 1.5}`:                   "format: 1.5: must be 1",
		"format: 2\nsteps: 7":               "upgrade",
		"format: 1\nsteps: {do: report}":    "must be a list",
		"format: 1\ngame: a\ngame: b":       "line 3",
		"format: 1\nsteps: [\n":             "line",
		"PK\x03\x04\x00":                    "not text",
		studyText + "---\n" + studyText:     "a second",
		"a: " + strings.Repeat("[", 5000):   "nested",
		strings.Repeat("- ", 5000) + "a":    "nested",
		"a: &a [" + strings.Repeat("1,", 900) + "]\nb: [" + strings.Repeat("*a,", 90) + "]": "aliases",
		strings.Repeat("#", studyfile.MaxFileBytes+1):                                       "over the limit",
	} {
		if _, err := studyfile.Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q gives %v, want %q", text, err, cause)
		}
	}
}

func TestValuesAreReadAsPeopleMeanThem(t *testing.T) {
	for typed, meant := range map[string]string{
		`{do: report, games: 0100, seed: 010, players: "3"}`:     `{do: report, games: 100, seed: 10, players: 3}`,
		`{do: report, games: 089}`:                               `{do: report, games: 89}`,
		`{do: report, set: {goal: 050, low: -010}}`:              `{do: report, set: {goal: "050", low: "-010"}}`,
		`{do: report, confirm: yes, fixed_seats: Off}`:           `{do: report, confirm: true, fixed_seats: false}`,
		`{do: report, question: 1815, variant: 007}`:             `{do: report, question: "1815", variant: "007"}`,
		`{do: sweep, vary: [goal=20..100:20, players=2..4:2]}`:   `{do: sweep, vary: ["goal=20..100:20", "players=2..4:2"]}`,
		`{do: compare, against: [{bots: [mcts:10, search:20]}]}`: `{do: compare, against: {bots: "mcts:10,search:20"}}`,
		`{do: compare, against: [goal: 20]}`:                     `{do: compare, against: {goal: 20}}`,
	} {
		got, err := studyfile.Parse([]byte("format: 1\nsteps:\n- " + typed))
		if want := must(studyfile.Parse([]byte("format: 1\nsteps:\n- " + meant))); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v, %v", typed, got, err)
		}
	}
}
