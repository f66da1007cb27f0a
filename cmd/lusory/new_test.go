package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"lusory.example/internal/api"
)

func TestANewGameBuildsAndPlaysOutsideTheCheckout(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds a program")
	}
	clone, _ := filepath.Abs("../..")
	home := t.TempDir()
	output(t, home, "lusory", "new", "goldrush", "--source", clone)
	module, program := filepath.Join(home, "goldrush"), filepath.Join(home, "goldrush.exe")
	addTheGuidesFiles(t, module)
	output(t, module, "go", "test", ".")
	output(t, module, "go", "build", "-o", program, ".")
	wantGoldrushToPlay(t, home, program)
}

// The module gets today's go.mod and go.sum, as "go mod tidy" would give it without the network.
func TestTheGameThatTheFirstReleaseWrotePassesItsTests(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds a program")
	}
	clone, _ := filepath.Abs("../..")
	home := t.TempDir()
	output(t, home, "lusory", "new", "goldrush", "--source", clone)
	module := filepath.Join(home, "goldrush")
	writeFirstModule(t, module, "*.go")
	output(t, module, "go", "test", ".")
}

// writeFirstModule writes some of the files that "lusory new --source" wrote in the first release.
func writeFirstModule(t *testing.T, module, pattern string) {
	for _, file := range txtar.Parse(sampleIn(t, "testdata", "format-1-module.txtar")).Files {
		if wanted, _ := filepath.Match(pattern, file.Name); wanted {
			writeSample(t, module, file.Name, string(file.Data))
		}
	}
}

func wantGoldrushToPlay(t *testing.T, home, program string) {
	var sim struct {
		Bots []struct {
			Low float64 `json:"low"`
		} `json:"bots"`
	}
	err := json.Unmarshal(output(t, home, program, "sim", "goldrush", "--bots", "easy,random", "--games", "400", "--json"), &sim)
	if err != nil || sim.Bots[0].Low < 0.6 {
		t.Errorf("easy against random gives %+v and %v", sim, err)
	}
	told := output(t, home, program, "lab", "report", "goldrush", "--games", "200", "--out", "report.html")
	if !bytes.Contains(told, []byte("To reproduce it: goldrush lab report")) {
		t.Errorf("the report does not name its own program: %s", told)
	}
	if report, err := os.Stat(filepath.Join(home, "report.html")); err != nil || report.Size() < 5000 {
		t.Errorf("the report is %v: %v", report, err)
	}

	me := serve(t, program, filepath.Join(home, "games.db")).Create(`{"game": "goldrush", "seats": ["human", "bot:normal"]}`).Seats[0]
	for {
		table := me.Await("my turn", func(table api.Table) bool { return table.Over || len(table.Moves) > 1 })
		if table.Over {
			if len(table.Result.Winners) == 0 {
				t.Errorf("the game ends with %+v", table.Result)
			}
			return
		}
		me.Play("leave")
	}
}

// addTheGuidesFiles writes the files that the guide gives in full into a new game.
func addTheGuidesFiles(t *testing.T, module string) {
	written := 0
	for _, block := range codeBlock.FindAllStringSubmatch(docPages(t)["../../docs/writing-a-game.md"], -1) {
		if file, content := block[2], block[3]; file != "" {
			if err := os.WriteFile(filepath.Join(module, file), []byte(content), 0o666); err != nil {
				t.Fatal(err)
			}
			written++
		}
	}
	if written == 0 {
		t.Fatal("the guide gives no file")
	}
}
