package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/catalog"
	"lusory.example/internal/model"
	"lusory.example/internal/record"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
)

// This folder has a sample of each format that came with prototypes and models, and what their
// release made of them. They never change.
const secondRelease = "testdata/second-release"

// sampleRules has the arguments with which each record of bots was made, by its name.
var sampleRules = map[string]string{
	"everything":       "everything",
	"everything-storm": "everything --players 2 --variant storm --set width=4 --set goods.Café.cost=1",
	"railway":          "railway",
	"language":         "language",
	"win":              "together",
	"loss":             "together --players 1 --set ending=loss",
	"unfinished":       "together --set ending=unfinished",
	"fault":            "together --set ending=fault",
	"alea":             "alea --players 2 --set senate.Dynasty.points=2 --set forum=off" + setSheets("alea", "senate", "provinces", "patricians", "fortuna"),
	"emdice":           "emdice --players 2 --set planets.Dune.attack=4" + setSheets("emdice", "planets", "technology", "faces"),
	"innersea":         "innersea --players 2 --set cards.Earthquake.copies=6" + setSheets("innersea", "cards", "civilizations", "wonders"),
	"karradoc":         "karradoc --set board_size=12 --set tokens.Rescue.steps=1" + setSheets("karradoc", "tokens"),
	"pirates":          "dvorak --set deck=decks/pirates.yaml",
	"kitchen":          "dvorak --set deck=decks/kitchen.yaml --set keep_fetched=on",
	"diner":            "dvorak --set deck=decks/diner.yaml",
}

// handRecords are the records of tables that people ran by hand.
var handRecords = []string{"everything-by-hand", "bare-by-hand", "bare-map-by-hand"}

func setSheets(game string, sheets ...string) (flags string) {
	for _, sheet := range sheets {
		flags += fmt.Sprintf(" --set %s=sheets/%s/%[1]s.csv", sheet, game)
	}
	return flags
}

// simulate returns the record of one game, even if that ends in a fault.
func simulate(t *testing.T, folder, rules, bot string) []byte {
	t.Helper()
	records := t.TempDir()
	_, err := try(t, folder, "lusory", append(strings.Fields("sim --games 1 --bots "+bot+" "+rules), "--records", records)...)
	written, _ := filepath.Glob(filepath.Join(records, "*.json"))
	if len(written) != 1 {
		t.Fatalf("sim %s writes %q: %v", rules, written, err)
	}
	return sampleIn(t, "", written[0])
}

// rulesIn returns the part of a record that is read from a designer's files.
func rulesIn(t *testing.T, file []byte) any {
	fields := readJSON[map[string]any](t, file)
	return map[string]any{"options": fields["options"], "prototype": fields["prototype"], "version": fields["version"]}
}

func secondRecord(t *testing.T, name string) []byte {
	return sampleIn(t, secondRelease, "records/"+name+".json")
}

// The server replays a record that it is given, and refuses one whose moves, chance or result differ.
func TestEveryRecordOfTheSecondReleaseOpensWhole(t *testing.T) {
	t.Parallel()
	server := serve(t, "lusory", storetest.SQLite(t))
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(sampleRules)), handRecords) {
		opened := server.At(servertest.Call[api.Created](server, "POST /api/records", string(secondRecord(t, name))).ID)
		want := readJSON[map[string]any](t, secondRecord(t, name))
		delete(want["result"].(map[string]any), "fault") // a release may word it anew
		wantWhole(t, lost(name, want, servertest.Call[any](server, opened.Route("GET /record"), nil)))
	}
}

func TestTheFoldersSheetsAndDecksOfTheSecondReleaseGiveTheSameRules(t *testing.T) {
	t.Parallel()
	for name, rules := range sampleRules {
		// One move is enough for a record with the rules.
		wantWhole(t, lost(name, rulesIn(t, secondRecord(t, name)), rulesIn(t, simulate(t, secondRelease, rules+" --max-moves 1", "random"))))
	}
	wantWhole(t, lost("the zip", rulesIn(t, secondRecord(t, "everything")), rulesIn(t, simulate(t, secondRelease, "everything.zip", "random"))))
}

func TestTheLooksOfTheSecondReleaseStillPrint(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	output(t, secondRelease, "lusory", "cards", "export", "everything", "--only", "Salt", "--format", "svg", "--out", folder)
	const want = `width="57mm" height="89mm"`
	face := string(sampleIn(t, folder, "goods-001-salt.svg"))
	if !strings.Contains(face, want) || !strings.Contains(face, "Worth its weight.") || !strings.Contains(face, "G1") || strings.Contains(face, "Draft") {
		t.Errorf("the card is %.400s", face)
	}
}

func TestTheFontsOfTheSecondReleaseAreStillUsed(t *testing.T) {
	t.Parallel()
	fonts := []string{"body.ttf", "heavy.ttf", "display.ttf"}
	faceWithAnother := func(changed string) string {
		folder, files := t.TempDir(), fstest.MapFS{}
		for _, name := range fonts {
			if files["fonts/"+name] = (&fstest.MapFile{Data: goregular.TTF}); name == changed {
				files["fonts/"+name].Data = gomono.TTF
			}
		}
		if err := errors.Join(os.CopyFS(folder, os.DirFS(secondRelease+"/lettering")), os.CopyFS(folder, files)); err != nil {
			t.Fatal(err)
		}
		output(t, folder, "lusory", "cards", "export", ".", "--format", "svg", "--out", "out")
		return string(sampleIn(t, folder, "out/cards-001-salt.svg"))
	}
	usual := faceWithAnother("")
	for _, name := range append(fonts, "") {
		if same := faceWithAnother(name) == usual; same != (name == "") {
			t.Errorf("with another font as %q, whether the card is the same is %v", name, same)
		}
	}
}

func TestTheStudiesOfTheSecondReleaseOpenWholeAndRun(t *testing.T) {
	t.Parallel()
	wantStudiesToRun(t, secondRelease, "studies/steps", "studies/versions", "studies/folders")
}

func TestTheModelsOfTheSecondReleaseAreStillFoundAndPlayed(t *testing.T) {
	kept := t.TempDir()
	if err := os.CopyFS(kept, os.DirFS(secondRelease+"/models")); err != nil {
		t.Fatal(err)
	}
	t.Setenv("LUSORY_MODELS", kept)
	for name, rules := range map[string]string{"sample.model": "../schema-3/sample", "pig.model": "pig --set goal=20"} {
		want := model.ID(string(sampleIn(t, secondRelease, name)))
		for _, flags := range []string{"", " --model " + name} {
			sim := readJSON[struct{ Model string }](t, output(t, secondRelease, "lusory", strings.Fields("sim --games 2 --bots learned --json "+rules+flags)...))
			if sim.Model != want {
				t.Errorf("sim %s%s plays the model %q, want %s", rules, flags, sim.Model, want)
			}
		}
	}
	forgetting := output(t, secondRelease, "lusory", "learn", "../schema-3/sample", "--set", "rounds=2", "--forget", "--json", "--db", copyOfDatabase(t, secondRelease))
	if !readJSON[struct{ Forgotten bool }](t, forgetting).Forgotten {
		t.Error("the model that was kept in the database is not found")
	}
}

// inputsOf returns the numbers by which a model is told of a position in the middle of each
// sample record, as "SEAT NUMBER".
func inputsOf(t *testing.T, folder string) map[string][]string {
	files := map[string][]byte{}
	for _, name := range []string{"everything", "railway", "alea", "emdice", "innersea", "karradoc", "pirates"} {
		files[name] = sampleIn(t, folder, "records/"+name+".json")
	}
	for _, name := range []string{"connect4", "pig"} {
		files[name] = sample(t, "records/"+name+"-1.json")
	}
	inputs := map[string][]string{}
	for name, file := range files {
		whole, err := catalog.New(games...).Replay(new(readJSON[record.Record](t, file)))
		for step := len(readJSON[record.Record](t, file).Moves) / 2; err == nil && inputs[name] == nil; step++ {
			var match *record.Match
			if match, err = record.Resume(whole.Ruleset, whole.Setup, whole.Steps[:step]); err == nil {
				inputs[name] = observe(match)
			}
		}
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
	}
	return inputs
}

// observe returns nil for a position that models are not asked about.
func observe(match *record.Match) (inputs []string) {
	state := match.State.(game.Observable)
	if !state.CanObserve() {
		return nil
	}
	var in game.Inputs
	state.Observe(&in)
	for seat := game.None; int(seat) < match.Ruleset.Players; seat++ {
		for _, input := range in.Of(seat) {
			inputs = append(inputs, fmt.Sprint(int(seat), " ", input.Number))
		}
	}
	return inputs
}

// A model keeps its weights by these numbers. A game may add inputs, and never renumber one.
func TestModelsInputsKeepTheirNumbers(t *testing.T) {
	t.Parallel()
	var recorded map[string][]string
	if err := json.Unmarshal(sampleIn(t, secondRelease, "inputs.json"), &recorded); err != nil {
		t.Fatal(err)
	}
	for name, now := range inputsOf(t, secondRelease) {
		if gone := slices.DeleteFunc(recorded[name], func(input string) bool { return slices.Contains(now, input) }); len(gone) > 0 {
			t.Errorf("%s has lost these inputs, as seat and number, which breaks users' models: %q", name, gone)
		}
	}
}
