package main

import (
	"archive/zip"
	"bufio"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"lusory.example/games/alea"
	"lusory.example/internal/api"
	"lusory.example/internal/gameinfo"
	"lusory.example/internal/lab/scheduler"
	"lusory.example/internal/prototype"
	"lusory.example/internal/record"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
	"lusory.example/internal/studio"
)

// The files in this folder are what the first release with prototypes stored. They never change.
const firstPrototypes = "testdata/schema-3"

func zipOf(t *testing.T, folder fs.FS) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	if archive.AddFS(folder) != nil || archive.Close() != nil {
		t.Fatal("the zip cannot be made")
	}
	return file.String()
}

func TestWritePrototypeSamples(t *testing.T) {
	folder := *samplesFolder
	if _, err := os.Stat(filepath.Join(folder, "sample")); folder == "" || err != nil {
		t.Skip("it runs only with -samples, on a folder that holds the prototype sample")
	}
	writeSample(t, folder, "sample.zip", zipOf(t, os.DirFS(filepath.Join(folder, "sample"))))
	writeSample(t, folder, "details.json", string(output(t, folder, "lusory", "games", "sample", "--json")))
	output(t, folder, "lusory", "sim", "sample", "--games", "1", "--set", "goods.Café.cost=2", "--records", ".")
	database := storetest.SQLite(t)
	s := newSampler(t, database)
	servertest.Call[studio.Saved](s.owner, "POST /api/prototypes?name=sample", string(sampleIn(t, folder, "sample.zip")))
	created := servertest.Call[api.Created](s.owner, "POST /api/tables", `{"game": "sample", "seats": ["human", "human"]}`)
	p := s.Party(created)
	p.Seats[0].Play("fish")
	s.keep(p)
	study := "/api/lab/studies/" + servertest.Call[scheduler.Entry](s.owner, "POST /api/lab/studies", `{"format": 1, "game": "sample", "steps": [{"do": "report", "games": 8}]}`).ID
	servertest.Eventually(t, "the study", func() bool { return servertest.Call[scheduler.Page](s.owner, "GET "+study, nil).State == "done" })
	writeSample(t, folder, "study.yaml", s.owner.Send("GET "+study+"/export?format=yaml", nil).Body)
	const item = "/api/studio/items/sample"
	servertest.Call[studio.Work](s.owner, "POST "+item+"/saves", `{"base": 1, "set": {"goods.Café.cost": 9}, "label": "Dearer"}`)
	servertest.Call[studio.Work](s.owner, "POST "+item+"/saves", `{"base": 2, "texts": {"rules.star": "def play("}}`)
	servertest.Call[studio.Work](s.owner, "POST /api/studio/items", studio.NewItem{Deck: `{"format": 1, "name": "Draft", "cards": [{"name": "", "copies": 2}]}`})
	servertest.Call[studio.Work](s.owner, "POST /api/studio/items", studio.NewItem{Game: "alea"})
	servertest.Call[studio.Item](s.owner, "PUT "+item+"/testers", nil)
	for _, route := range []string{
		study, "/api/prototypes", "/api/prototypes/sample", item + "/saves", item + "/play",
		"/api/studio/items/draft/saves", "/api/studio/items/" + prototype.NameFor("My "+alea.Game.Title) + "/saves",
	} {
		s.probes = append(s.probes, probe{Request: "GET " + route, Token: s.owner.Token})
	}
	s.listEverything()
	s.writeDatabase(folder, database)
}

func ownerToken(t *testing.T, database string) string {
	_, token, _ := strings.Cut(strings.TrimSpace(string(output(t, "", "lusory", "owner", "--db", database))), "token=")
	return token
}

// wantTheSample compares a game with what its own release read from the sample's folder.
func wantTheSample(t *testing.T, where string, got gameinfo.Details) {
	t.Helper()
	outline := func(d gameinfo.Details) any {
		for i := range d.Options {
			d.Options[i].Help, d.Options[i].Range = "", "" // a release may word these anew
		}
		d.Version = ""
		return readJSON[any](t, []byte(servertest.JSON(d)))
	}
	want := readJSON[gameinfo.Details](t, sampleIn(t, firstPrototypes, "details.json"))
	// A release may give every prototype a further option.
	got.Options = slices.DeleteFunc(got.Options, func(o gameinfo.Option) bool {
		return !slices.ContainsFunc(want.Options, func(first gameinfo.Option) bool { return first.Name == o.Name })
	})
	wantWhole(t, lost(where, outline(want), outline(got)))
}

func TestTheFirstPrototypeOpensWholeAsAFolderAndAZip(t *testing.T) {
	for _, path := range []string{"sample", "sample.zip"} {
		wantTheSample(t, path, readJSON[gameinfo.Details](t, output(t, firstPrototypes, "lusory", "games", path, "--json")))
	}
	output(t, firstPrototypes, "lusory", "check", "sample")
	output(t, firstPrototypes, "lusory", "lab", "run", "study.yaml")
}

func TestTheFirstStoredPrototypeStillMakesTables(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		output(t, firstPrototypes, "lusory", "restore", "backup.gz", "--db", location)
		owner := serve(t, "lusory", location).As(ownerToken(t, location))
		wantTheSample(t, "the stored prototype", servertest.Call[gameinfo.Details](owner, "GET /api/games/sample", nil))
		owner.Create(`{"game": "sample", "seats": ["human", "human"]}`).Seats[0].Play("fish")

		work := servertest.Call[studio.Work](owner, "POST /api/studio/items/sample/saves", `{"base": 1, "set": {"goods.Café.cost": 9}}`)
		first := servertest.Call[studio.Work](owner, "GET /api/studio/items/sample?at=1", nil)
		if !work.Loads || work.Save.Number != 2 || len(work.Save.Notes) != 1 || first.Item.Title != first.Summary.Title || len(first.Files) != len(work.Files) {
			t.Errorf("in the studio it is %+v, and after an edit %+v", first, work)
		}
		for _, file := range first.Files {
			if want := sampleIn(t, firstPrototypes, "sample/"+file.Path); file.Bytes != len(want) || owner.Send("GET /api/studio/items/sample/files/"+file.Path+"?at=1", nil).Body != string(want) {
				t.Errorf("%s has changed", file.Path)
			}
		}
	})
}

func TestTheFirstRecordOfAPrototypeOpensWholeWithoutItsFolder(t *testing.T) {
	file, elsewhere := sampleIn(t, firstPrototypes, "sample-1.json"), t.TempDir()
	if err := os.WriteFile(filepath.Join(elsewhere, "game.json"), file, 0o666); err != nil {
		t.Fatal(err)
	}
	// The first release asks to be upgraded for any format above 1.
	if r := readJSON[record.Record](t, file); r.Format != 2 || !readJSON[struct{ Over bool }](t, output(t, elsewhere, "lusory", "replay", "game.json", "--json")).Over {
		t.Errorf("the record has format %d, or is not over", r.Format)
	}
	server := serve(t, "lusory", storetest.SQLite(t))
	for range 2 { // the second finds its rules there already
		opened := server.At(servertest.Call[api.Created](server, "POST /api/records", string(file)).ID)
		wantWhole(t, lost("the record", readJSON[any](t, file), servertest.Call[any](server, opened.Route("GET /record"), nil)))
		servertest.Call[api.Position](server, opened.Route("GET /replay?step=2"), nil)
	}
}

// saveTheTutorial saves the tutorial's game, with its script, in an empty folder.
func saveTheTutorial(t *testing.T) (folder string) {
	folder = filepath.Join(t.TempDir(), "mill-lane")
	if err := os.Mkdir(folder, 0o777); err != nil {
		t.Fatal(err)
	}
	for _, block := range codeBlock.FindAllStringSubmatch(docPages(t)["../../docs/tutorial.md"], -1) {
		if name, ok := strings.CutPrefix(block[2], "mill-lane/"); ok {
			saveByRenaming(t, filepath.Join(folder, name), block[3])
		}
	}
	return folder
}

func saveByRenaming(t *testing.T, path, text string) {
	if os.WriteFile(path+".tmp", []byte(text), 0o666) != nil || os.Rename(path+".tmp", path) != nil {
		t.Fatal("cannot save ", path)
	}
}

func TestTheTutorialsGameRunsInEveryCommand(t *testing.T) {
	home := filepath.Dir(saveTheTutorial(t))
	saveByRenaming(t, filepath.Join(home, "cheap.csv"), "Name,Type,Cost,Points,Copies\nTower,Home,1,5,30\n")
	if problems := string(output(t, home, "lusory", "check", "mill-lane", "--json")); problems != "{\n  \"problems\": []\n}\n" {
		t.Errorf("check finds %s", problems)
	}
	output(t, home, "lusory", "sim", "mill-lane", "--games", "4")
	for _, command := range []string{
		"report mill-lane", "worth mill-lane", "tournament mill-lane --bots random,easy", "compare mill-lane --against buildings=cheap.csv",
		"sweep mill-lane --vary buildings.Tower.cost=1..6", "tune mill-lane --vary rounds=2..4 --target moves=6",
	} {
		type report struct {
			Command  string
			Findings []string
		}
		first := readJSON[report](t, output(t, home, "lusory", strings.Fields("lab "+command+" --games 8 --json")...))
		again := readJSON[report](t, output(t, home, "lusory", append(strings.Fields(first.Command)[1:], "--json")...))
		if len(first.Findings) == 0 || fmt.Sprint(first) != fmt.Sprint(again) {
			t.Errorf("%s finds %q, and its own command %q", command, first, again)
		}
	}
}

// A transcript is what a running program has said.
type transcript struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (tr *transcript) Write(text []byte) (int, error) {
	tr.mutex.Lock()
	defer tr.mutex.Unlock()
	return tr.text.Write(text)
}

func (tr *transcript) has(words string) bool {
	tr.mutex.Lock()
	defer tr.mutex.Unlock()
	return strings.Contains(tr.text.String(), words)
}

func TestOpenFollowsEachSaveAndKeepsTheLastGoodOne(t *testing.T) {
	folder, database, said := saveTheTutorial(t), storetest.SQLite(t), new(transcript)
	cmd := exec.CommandContext(t.Context(), "lusory", "open", folder, "--addr", "127.0.0.1:0", "--db", database)
	cmd.Env, cmd.Stderr = append(os.Environ(), "PATH="), said // with no path, it finds no browser
	out, err := cmd.StdoutPipe()
	if err != nil || cmd.Start() != nil {
		t.Fatal("open does not start: ", err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	line, _ := bufio.NewReader(out).ReadString('\n')
	owner := servertest.Client{T: t, URL: strings.TrimSpace(strings.TrimPrefix(line, "Lusory is serving "))}.As(ownerToken(t, database))
	newTable := func() servertest.Seat {
		return owner.Create(`{"game": "mill-lane", "seats": ["human", "human"]}`).Seats[0]
	}
	version := func() string {
		return servertest.Call[gameinfo.Details](owner, "GET /api/games/mill-lane", nil).Version
	}
	old, script := newTable(), filepath.Join(folder, "rules.star")
	rules := string(sampleIn(t, folder, "rules.star"))

	saveByRenaming(t, script, strings.Replace(rules, "card.cost", "card.cots", 1))
	servertest.Eventually(t, "the mistake to be told", func() bool { return said.has("rules.star:21: ") && said.has("last good version") })
	if got := newTable().Get().PrototypeVersion; got != old.Get().PrototypeVersion {
		t.Errorf("after a mistake a new table has version %s", got)
	}

	saveByRenaming(t, script, strings.ReplaceAll(rules, `"draw"`, `"dig"`))
	servertest.Eventually(t, "the new version", func() bool { return version() != old.Get().PrototypeVersion })
	newTable().Play("dig")
	old.Play("draw")

	before := version()
	if err := os.Mkdir(filepath.Join(folder, "art"), 0o777); err != nil {
		t.Fatal(err)
	}
	for _, picture := range []string{"<svg/>", "<svg></svg>"} {
		saveByRenaming(t, filepath.Join(folder, "art", "manor.svg"), picture)
		servertest.Eventually(t, "the new art", func() bool { return version() != before })
		before = version()
	}

	const item = "/api/studio/items/mill-lane"
	work := servertest.Call[studio.Work](owner, "GET "+item, nil)
	servertest.Call[studio.Work](owner, "POST "+item+"/saves", studio.Change{
		Base: work.Save.Number, Set: map[string]int{"buildings.Tower.cost": 77}, Remove: []string{"art/manor.svg"}, Texts: map[string]string{"notes/ideas.md": "More parks."},
	})
	saveByRenaming(t, script, rules)
	servertest.Eventually(t, "both saves to be in both places", func() bool {
		now := servertest.Call[studio.Work](owner, "GET "+item, nil)
		ideas, _ := os.ReadFile(filepath.Join(folder, "notes", "ideas.md"))
		return now.Texts["rules.star"] == rules && strings.Contains(fmt.Sprint(now.Sheets), "Tower Home 77") && string(ideas) == "More parks."
	})
	if _, err := os.Stat(filepath.Join(folder, "art", "manor.svg")); err == nil || work.Item.Folder == "" || !bytes.Contains(sampleIn(t, folder, "buildings.csv"), []byte("Tower,Home,77,")) {
		t.Errorf("the folder %q lacks the page's save: %v", work.Item.Folder, err)
	}
}
