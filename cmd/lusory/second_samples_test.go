package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"lusory.example/game/tabletop"
	"lusory.example/internal/api"
	"lusory.example/internal/lab/scheduler"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
	"lusory.example/internal/studio"
)

// secondSamples returns the folder that -samples names, or skips the test.
func secondSamples(t *testing.T) (folder string) {
	if _, err := os.Stat(filepath.Join(*samplesFolder, "everything")); *samplesFolder == "" || err != nil {
		t.Skip("it runs only with -samples, on a folder that holds the prototype everything")
	}
	return *samplesFolder
}

func TestWriteSecondSamples(t *testing.T) {
	folder := secondSamples(t)
	writeSample(t, folder, "everything.zip", zipOf(t, os.DirFS(filepath.Join(folder, "everything"))))
	for name, rules := range sampleRules {
		writeSample(t, folder, "records/"+name+".json", string(simulate(t, folder, rules, "easy")))
	}
	database := storetest.SQLite(t)
	writeModels(t, folder, database)
	output(t, folder, "lusory", "lab", "run", "studies/steps.yaml", "--db", database)

	s := newSampler(t, database)
	s.playEveryRequest(folder)
	s.compareTwoVersions(folder)
	for _, name := range []string{"studies/steps", "studies/versions", "studies/folders"} {
		writeSample(t, folder, name+".json", servertest.JSON(readStudy(t, sampleIn(t, folder, name+".yaml")))+"\n")
	}
	for _, study := range servertest.Call[scheduler.Shelf](s.owner, "GET /api/lab", nil).Studies {
		s.probes = append(s.probes, probe{Request: "GET /api/lab/studies/" + study.ID + "/export?format=json", Token: s.owner.Token})
	}
	s.listEverything()
	s.writeDatabase(folder, database)
}

func TestWriteSecondSamplesOfInputs(t *testing.T) {
	folder := secondSamples(t)
	writeSample(t, folder, "inputs.json", strings.ReplaceAll(servertest.JSON(inputsOf(t, folder)), "],", "],\n")+"\n")
}

// writeModels keeps models in each of the three ways: as files, in a folder and in a database.
func writeModels(t *testing.T, folder, database string) {
	learn := func(args ...string) {
		output(t, folder, "lusory", append([]string{"learn", "--games", "100"}, args...)...)
	}
	learn("../schema-3/sample", "--out", "sample.model")
	learn("pig", "--set", "goal=20", "--out", "pig.model")
	learn("../schema-3/sample", "--set", "rounds=2", "--db", database)
	usual := os.Getenv("LUSORY_MODELS")
	t.Setenv("LUSORY_MODELS", "models")
	learn("../schema-3/sample")
	learn("pig", "--set", "goal=20")
	t.Setenv("LUSORY_MODELS", usual)
}

// everyRequest has each form of request by hand. A piece's place in braces stands for its handle.
var everyRequest = []string{
	"deal 2 from deck to each hand", "deal 3 from deck to market", "deal 1 from omens to field.0 face down",
	"move {market:0} to stall.0 face down", "flip {stall.0:0}", "add 2 to {stall.0:0}.wear", "move {yard:0} to {stall.0:0}.cargo",
	"show {hand.0:0} to 1", "show hand.0 to everyone", "roll cup.0", "roll {cup.0:1}", "roll d6", "set {cup.0:0} to side 3",
	"roll 3d6", "roll 2 from cup.0", "move 2 like {yard:0} to stall.1",
	"move {market:0} to deck on top", "move all from market to deck at the bottom", "shuffle deck",
	"add 3 to 0.coins", "add 5 to 0.score", "add -1 to day", "add 1 to coast.1.fish", "end", "turn 0",
}

var placeOfPiece = regexp.MustCompile(`\{.*?\}`)

// playEveryRequest writes the records of play by hand, and leaves one such table running.
func (s *sampler) playEveryRequest(folder string) {
	play := func(name, options string, requests ...string) servertest.Party {
		servertest.Call[studio.Saved](s.owner, "POST /api/prototypes?name="+name, zipOf(s.t, os.DirFS(filepath.Join(folder, name))))
		p := s.Party(servertest.Call[api.Created](s.owner, "POST /api/tables", `{"game": "`+name+`", "seats": ["human", "human"], "options": `+options+`}`))
		for _, request := range requests {
			handles := readJSON[tabletop.View](s.t, []byte(servertest.JSON(p.Seats[0].Get().View))).Tabletop.ByHand.Handles
			p.Seats[0].Play(placeOfPiece.ReplaceAllStringFunc(request, func(place string) string { return handles[strings.Trim(place, "{}")] }))
		}
		return p
	}
	for name, p := range map[string]servertest.Party{
		"everything": play("everything", `{"by_hand": true}`, append(everyRequest, "win 0 1")...),
		"bare": play("bare", `{}`, "deal 2 from deck to each hand", "deal 1 from deck to row", "move {hand.0:0} to tableau.0",
			"move {row:0} to discard_pile", "add 1 to 1.score", "win nobody"),
		"bare-map": play("bare-map", `{}`, "deal 3 from markers.0 to map.3", "deal 1 from markers.0 to map.0", "win 0"),
	} {
		writeSample(s.t, folder, "records/"+name+"-by-hand.json", p.Send(p.Route("GET /record"), nil).Body)
	}
	s.keep(play("everything", `{"by_hand": true}`, everyRequest...))
}

// compareTwoVersions writes the study that the studio makes of a change, and keeps a test table.
func (s *sampler) compareTwoVersions(folder string) {
	const item = "/api/studio/items/everything"
	servertest.Call[studio.Work](s.owner, "POST "+item+"/saves", `{"base": 1, "set": {"goods.Salt.victory_points": 3}, "edits": [{"path": ["options", "width"], "value": 4}]}`)
	study := "/api/lab/studies/" + servertest.Call[scheduler.Entry](s.owner, "POST "+item+"/compare", `{"from": 1, "to": 2, "games": 10, "bot": "random"}`).ID
	servertest.Eventually(s.t, "the study", func() bool { return servertest.Call[scheduler.Page](s.owner, "GET "+study, nil).State == "done" })
	writeSample(s.t, folder, "studies/versions.yaml", s.owner.Send("GET "+study+"/export?format=yaml", nil).Body)

	test := servertest.Call[api.Created](s.owner, "POST "+item+"/tables", `{"seats": ["me", "me"]}`)
	testers := servertest.Call[studio.Item](s.owner, "PUT "+item+"/testers", nil).Testers
	for _, route := range []string{"/api/tables/" + test.ID, "/api/tables/" + test.ID + "/record", item + "/saves"} {
		s.probes = append(s.probes, probe{Request: "GET " + route, Token: s.owner.Token})
	}
	// Like an ending, it has no reply to compare: a release may word the rulebook anew.
	s.endings = append(s.endings, probe{Request: "GET /api" + testers})
}
