package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lusory.example/internal/api"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
)

// The files in this folder are what the first release stored, and what it read from
// them. They never change.
const formatOne = "testdata/format-1"

// A probe is a request about the samples, with what their own release replied.
type probe struct {
	Request string `json:"request"`
	Token   string `json:"token,omitempty"`
	Cookie  string `json:"cookie,omitempty"`
	Reply   any    `json:"reply,omitempty"`
}

// ask returns the reply, less what a release may word or draw anew.
func (p probe) ask(t *testing.T, server servertest.Client) any {
	got := server.As(p.Token).With("Cookie", p.Cookie).Send(p.Request, nil)
	if got.Status >= 300 {
		return refused(got.Body)
	}
	reply := readJSON[any](t, []byte(got.Body))
	fields, _ := reply.(map[string]any)
	if fields["seq"] != nil {
		for _, name := range []string{"view", "log", "prompt", "moves", "clock_ms"} {
			delete(fields, name)
		}
	}
	if html, ok := fields["html"].(string); ok {
		fields["html"] = fmt.Sprintf("%d charts and %d tables", strings.Count(html, "<svg"), strings.Count(html, "<table"))
	}
	return reply
}

type refused string

// lost lists the places where got lacks something of want. It may have more fields.
func lost(place string, want, got any) (losses []string) {
	switch want := want.(type) {
	case map[string]any:
		if fields, ok := got.(map[string]any); ok {
			for name := range want {
				losses = append(losses, lost(place+"."+name, want[name], fields[name])...)
			}
			return losses
		}
	case []any:
		if items, ok := got.([]any); ok && len(items) == len(want) {
			for i := range want {
				losses = append(losses, lost(fmt.Sprint(place, ".", i), want[i], items[i])...)
			}
			return losses
		}
	default:
		if want == got {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s was %.200s, and is %.200s", place, servertest.JSON(want), servertest.JSON(got))}
}

func wantWhole(t *testing.T, losses []string) {
	t.Helper()
	for _, loss := range losses {
		t.Error(loss)
	}
}

func readJSON[T any](t *testing.T, text []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(text, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func sample(t *testing.T, name string) []byte {
	t.Helper()
	return sampleIn(t, formatOne, name)
}

func sampleIn(t *testing.T, folder, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestEveryFormatOneRecordOpensWhole(t *testing.T) {
	server := serve(t, "lusory", storetest.SQLite(t))
	for _, game := range []string{"alea", "emdice", "dvorak", "innersea", "karradoc", "connect4", "pig", "kuhn"} {
		name := "records/" + game + "-1.json"
		if !readJSON[struct{ Over bool }](t, output(t, formatOne, "lusory", "replay", name, "--json")).Over {
			t.Errorf("%s is not over", name)
		}
		opened := server.At(servertest.Call[api.Created](server, "POST /api/records", string(sample(t, name))).ID)
		wantWhole(t, lost(name, readJSON[any](t, sample(t, name)), servertest.Call[any](server, opened.Route("GET /record"), nil)))
	}
}

func readDeck(server servertest.Client, file []byte) any {
	return servertest.Call[map[string]any](server, "POST /api/decks/import", string(file))["deck"]
}

func TestAFormatOneDeckOpensWhole(t *testing.T) {
	deck := readDeck(serve(t, "lusory", storetest.SQLite(t)), sample(t, "deck.yaml"))
	wantWhole(t, lost("the deck", readJSON[any](t, sample(t, "deck.json")), deck))
}

func readStudy(t *testing.T, file []byte) any {
	study, err := studyfile.Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	return readJSON[any](t, []byte(servertest.JSON(study)))
}

var sampleStudies = []string{"studies/steps", "studies/entrants", "studies/documents"}

func TestEveryFormatOneStudyOpensWholeAndRuns(t *testing.T) {
	wantStudiesToRun(t, formatOne, sampleStudies...)
}

func wantStudiesToRun(t *testing.T, folder string, names ...string) {
	type report struct{ Steps []struct{ Findings []string } }
	for _, name := range names {
		wantWhole(t, lost(name, readJSON[any](t, sampleIn(t, folder, name+".json")), readStudy(t, sampleIn(t, folder, name+".yaml"))))
		run := readJSON[report](t, output(t, folder, "lusory", "lab", "run", name+".yaml", "--json"))
		for i := range readJSON[report](t, sampleIn(t, folder, name+".json")).Steps {
			if i >= len(run.Steps) || len(run.Steps[i].Findings) == 0 {
				t.Errorf("step %d of %s finds nothing", i+1, name)
			}
		}
	}
}
