package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lusory.example/internal/api"
	"lusory.example/internal/lab"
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
	content, err := os.ReadFile(filepath.Join(formatOne, name))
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
	study, err := lab.Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	return readJSON[any](t, []byte(servertest.JSON(study)))
}

var sampleStudies = []string{"studies/steps", "studies/entrants", "studies/documents"}

func TestEveryFormatOneStudyOpensWholeAndRuns(t *testing.T) {
	type report struct{ Steps []struct{ Findings []string } }
	for _, name := range sampleStudies {
		wantWhole(t, lost(name, readJSON[any](t, sample(t, name+".json")), readStudy(t, sample(t, name+".yaml"))))
		run := readJSON[report](t, output(t, formatOne, "lusory", "lab", "run", name+".yaml", "--json"))
		for i := range readJSON[report](t, sample(t, name+".json")).Steps {
			if i >= len(run.Steps) || len(run.Steps[i].Findings) == 0 {
				t.Errorf("step %d of %s finds nothing", i+1, name)
			}
		}
	}
}

func sampleDatabase(t *testing.T) string {
	database := storetest.SQLite(t)
	if err := os.WriteFile(database, sample(t, "database.sqlite"), 0o600); err != nil {
		t.Fatal(err)
	}
	return database
}

// lostFrom serves a database, and sends it the probes in order until one shows a loss.
func lostFrom(t *testing.T, database string) []string {
	server := serve(t, "lusory", database)
	for _, p := range readJSON[[]probe](t, sample(t, "probes.json")) {
		reply := p.ask(t, server)
		if why, ok := reply.(refused); ok {
			return []string{p.Request + " is refused: " + string(why)}
		}
		if losses := lost(p.Request+": reply", p.Reply, reply); p.Reply != nil && len(losses) > 0 {
			return losses
		}
	}
	return nil
}

func TestAFormatOneDatabaseOpensWhole(t *testing.T) {
	wantWhole(t, lostFrom(t, sampleDatabase(t)))
}

func TestAFormatOneBackupRestoresWhole(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		output(t, formatOne, "lusory", "restore", "backup.gz", "--db", location)
		wantWhole(t, lostFrom(t, location))
	})
}

// The table of batches is left out, since another build plays a study's batches anew.
func TestTheProbesNoticeALoss(t *testing.T) {
	losses := []string{`UPDATE tables SET listing = json_remove(listing, '$.notes')`, `UPDATE studies SET report = NULL`}
	for _, table := range []string{"rules", "tables", "entries", "members", "reviews", "owners", "studies"} {
		losses = append(losses, `DELETE FROM `+table+` WHERE rowid = (SELECT MAX(rowid) FROM `+table+`)`)
	}
	for _, field := range []string{"messages", "remarks", "cut", "room.vote", "room.seats[1].sealed", "room.seats[0].answers"} {
		losses = append(losses, `UPDATE entries SET body = json_remove(body, '$.`+field+`')`)
	}
	for _, loss := range losses {
		t.Run("", func(t *testing.T) {
			database := sampleDatabase(t)
			storetest.Execute(t, database, loss)
			if lostFrom(t, database) == nil {
				t.Errorf("no probe notices %s", loss)
			}
		})
	}
}
