package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"lusory.example/internal/api"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/scheduler"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store"
	"lusory.example/internal/store/storetest"
)

// Each of these folders has a database, its backup, and probes with what the version that
// wrote them replied. They never change. The first release wrote the first two.
const haltedTable = "testdata/format-1-halted"

var sampleDatabases = []string{formatOne, haltedTable, "testdata/schema-2", firstPrototypes, "testdata/schema-5", secondRelease}

func copyOfDatabase(t *testing.T, folder string) string {
	database := storetest.SQLite(t)
	if err := os.WriteFile(database, sampleIn(t, folder, "database.sqlite"), 0o600); err != nil {
		t.Fatal(err)
	}
	return database
}

// lostFrom serves a database, and sends it a folder's probes in order until one shows a loss.
func lostFrom(t *testing.T, folder, database string) []string {
	server := serve(t, "lusory", database)
	for _, p := range readJSON[[]probe](t, sampleIn(t, folder, "probes.json")) {
		reply := p.ask(t, server)
		if why, ok := reply.(refused); ok {
			return []string{p.Request + " is refused: " + string(why)}
		}
		if losses := lost(p.Request+": reply", p.Reply, reply); p.Reply != nil && len(losses) > 0 {
			return losses
		}
	}
	return lostBatches(t, folder, database)
}

// lostBatches compares the results of a cancelled study's batches with the sample's backup.
// No route shows them, since another build plays them anew.
func lostBatches(t *testing.T, folder, database string) (losses []string) {
	unzipped, err := gzip.NewReader(bytes.NewReader(sampleIn(t, folder, "backup.gz")))
	if err != nil {
		t.Fatal(err)
	}
	db, table := storetest.Open(t, database), ""
	for lines := json.NewDecoder(unzipped); lines.More(); {
		var line struct {
			Table string
			Row   []json.RawMessage
		}
		if err := lines.Decode(&line); err != nil {
			t.Fatal(err)
		}
		if table = cmp.Or(line.Table, table); table != "batches" || line.Row == nil {
			continue
		}
		batch := store.Batch{Study: readJSON[string](t, line.Row[0]), Number: readJSON[int](t, line.Row[1]), Hash: readJSON[string](t, line.Row[2])}
		want := readJSON[struct{ Base64 []byte }](t, line.Row[6]).Base64
		if got, err := db.BatchResult(t.Context(), batch); !bytes.Equal(got, want) {
			losses = append(losses, fmt.Sprintf("the result of %+v is not what it was: %v", batch, err))
		}
	}
	return losses
}

func TestEverySampleDatabaseOpensWhole(t *testing.T) {
	for _, folder := range sampleDatabases {
		t.Run(filepath.Base(folder), func(t *testing.T) { wantWhole(t, lostFrom(t, folder, copyOfDatabase(t, folder))) })
	}
}

func TestEverySampleBackupRestoresWhole(t *testing.T) {
	for _, folder := range sampleDatabases {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			storetest.Each(t, func(t *testing.T, location string) {
				output(t, folder, "lusory", "restore", "backup.gz", "--db", location)
				wantWhole(t, lostFrom(t, folder, location))
			})
		})
	}
}

// The sample's study was cancelled in its second step, which would take hours.
func TestTheFirstReleasesCancelledStudyCarriesOn(t *testing.T) {
	const study = "/api/lab/studies/pquydpcq5i7qcfo3"
	probes := readJSON[[]probe](t, sample(t, "probes.json"))
	token := probes[slices.IndexFunc(probes, func(p probe) bool { return p.Request == "GET "+study })].Token
	owner := serve(t, "lusory", copyOfDatabase(t, formatOne)).As(token)
	await := func(what string, holds func(scheduler.Entry) bool) {
		servertest.Eventually(t, what, func() bool { return holds(servertest.Call[scheduler.Entry](owner, "GET "+study, nil)) })
	}
	firstStep := func() report.Section {
		return servertest.Call[report.Report](owner, "GET "+study+"/export?format=json", nil).Steps[0]
	}
	before := firstStep()
	owner.Send("POST "+study+"/resume", nil)
	// The release stored 36 games, and this build plays some more for a verdict.
	await("the second step", func(e scheduler.Entry) bool {
		return e.State == "running" && e.Progress.Step == 2 && e.Progress.Games > 36
	})
	owner.Send("POST "+study+"/cancel", nil)
	await("the study to stop", func(e scheduler.Entry) bool { return e.State == "cancelled" && !e.Stopping })
	after := firstStep()
	if after.Setup != before.Setup || before.Verdict != nil || after.Verdict == nil {
		t.Errorf("%q, with the verdict %v, became %q with %v", before.Setup, before.Verdict, after.Setup, after.Verdict)
	}
	for _, was := range before.Measures {
		same := func(m report.Measure) bool {
			return m.Measure == was.Measure && m.Games == was.Games && math.Abs(m.Mean-was.Mean) < 1e-9
		}
		if was.Group != "Skill" && !slices.ContainsFunc(after.Measures, same) {
			t.Errorf("the same games no longer give %+v", was)
		}
	}
}

func TestTheFirstReleasesPlaytestsAreSortedIntoWholeAndAbandonedGames(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		output(t, formatOne, "lusory", "restore", "backup.gz", "--db", location)
		probes := readJSON[[]probe](t, sample(t, "probes.json"))
		token := probes[slices.IndexFunc(probes, func(p probe) bool { return p.Request == "GET /api/playtests" })].Token
		completed := map[string]int{}
		for _, set := range servertest.Call[[]api.PlaytestSet](serve(t, "lusory", location).As(token), "GET /api/playtests", nil) {
			if set.Finished > 0 {
				completed[set.Game] = set.Completed
			}
		}
		// The game of Connect Four was resigned.
		if want := map[string]int{"kuhn": 1, "dvorak": 1, "connect4": 0}; !maps.Equal(completed, want) {
			t.Errorf("got %v, want %v", completed, want)
		}
	})
}

func TestTheProbesNoticeALoss(t *testing.T) {
	losses := map[string]string{
		`UPDATE tables SET listing = json_remove(listing, '$.notes')`:  formatOne,
		`UPDATE studies SET report = NULL`:                             formatOne,
		`UPDATE batches SET result = substr(result, 2)`:                formatOne,
		`UPDATE entries SET body = json_remove(body, '$.room.halted')`: haltedTable,
		`UPDATE tables SET listing = json_remove(listing, '$.halted')`: haltedTable,
	}
	for _, table := range []string{"rules", "tables", "entries", "members", "reviews", "owners", "studies", "batches"} {
		losses[`DELETE FROM `+table+` WHERE rowid = (SELECT MAX(rowid) FROM `+table+`)`] = formatOne
	}
	for _, table := range []string{"items", "saves", "save_studies", "versions"} {
		losses[`DELETE FROM `+table] = "testdata/schema-5"
	}
	for _, field := range []string{"messages", "remarks", "cut", "room.vote", "room.seats[1].sealed", "room.seats[0].answers"} {
		losses[`UPDATE entries SET body = json_remove(body, '$.`+field+`')`] = formatOne
	}
	for loss, folder := range losses {
		t.Run("", func(t *testing.T) {
			database := copyOfDatabase(t, folder)
			storetest.Execute(t, database, loss)
			if lostFrom(t, folder, database) == nil {
				t.Errorf("no probe notices %s", loss)
			}
		})
	}
}
