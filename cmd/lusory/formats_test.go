package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lusory.example/internal/api"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
)

// The files in this folder are what the first release stored. They never change.
const formatOne = "testdata/format-1"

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

func TestAFormatOneRecordReplays(t *testing.T) {
	replay := readJSON[struct{ Over bool }](t, output(t, formatOne, "lusory", "replay", "record.json", "--json"))
	if !replay.Over {
		t.Error("the game is not over")
	}
}

func TestAFormatOneDeckHasAllItsCardsAndEffects(t *testing.T) {
	deck := readJSON[struct {
		Total         int
		Cards, Titles []any
		TextOnly      []string `json:"text_only"`
	}](t, output(t, formatOne, "lusory", "deck", "check", "deck.yaml", "--json"))
	if deck.Total != 139 || len(deck.Cards) != 67 || len(deck.Titles) != 4 || len(deck.TextOnly) != 0 {
		t.Errorf("it has %d cards of %d names and %d titles, and %v lack effects", deck.Total, len(deck.Cards), len(deck.Titles), deck.TextOnly)
	}
}

func TestAFormatOneStudyRuns(t *testing.T) {
	study := readJSON[struct{ Steps []struct{ Findings []string } }](t, output(t, formatOne, "lusory", "lab", "run", "study.yaml", "--json"))
	if len(study.Steps) != 6 {
		t.Fatalf("it has %d steps", len(study.Steps))
	}
	for i, step := range study.Steps {
		if len(step.Findings) == 0 {
			t.Errorf("step %d finds nothing", i+1)
		}
	}
}

func TestAFormatOneDatabaseOpensWhole(t *testing.T) {
	database := storetest.SQLite(t)
	if err := os.WriteFile(database, sample(t, "database.sqlite"), 0o600); err != nil {
		t.Fatal(err)
	}
	checkFormatOneData(t, serve(t, "lusory", database))
}

func TestAFormatOneBackupRestoresWhole(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		output(t, formatOne, "lusory", "restore", "backup.gz", "--db", location)
		checkFormatOneData(t, serve(t, "lusory", location))
	})
}

// checkFormatOneData expects a finished game with its note and answers, a running one
// with chat and a take-back that plays on, and a study with its report.
func checkFormatOneData(t *testing.T, server servertest.Client) {
	keys := readJSON[struct {
		Owner, Study      string
		Finished, Running api.Created
	}](t, sample(t, "database-keys.json"))

	finished := server.Party(keys.Finished).Seats[0].Get()
	if !finished.Over || finished.Result.Scores[0] != 1 || finished.Answers == nil || !strings.Contains(servertest.JSON(finished.Messages), "too easy") {
		t.Errorf("the finished table is %s", servertest.JSON(finished))
	}

	players := server.Party(keys.Running).Seats
	running := players[1].Get()
	if running.Step != 1 || running.Seats[1].Name != "Zoë" || !strings.Contains(servertest.JSON(running.Messages), "good luck") {
		t.Errorf("the running table is %s", servertest.JSON(running))
	}
	if !players[1].Play("bet").Over {
		t.Error("the running table does not play on to its end")
	}

	owner := server.As(keys.Owner)
	if sets := servertest.Call[[]api.PlaytestSet](owner, "GET /api/playtests", nil); len(sets) != 2 {
		t.Errorf("the playtests are %+v", sets)
	}
	report := owner.Send(fmt.Sprintf("GET /api/lab/studies/%s/export?format=json", keys.Study), nil)
	if steps := readJSON[struct{ Steps []any }](t, []byte(report.Body)).Steps; len(steps) != 6 {
		t.Errorf("the study's report is %.200s", report.Body)
	}
}
