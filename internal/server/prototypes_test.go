package server_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"hash/crc32"
	"io/fs"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"

	"lusory.example/games/classic"
	"lusory.example/internal/api"
	"lusory.example/internal/catalog"
	"lusory.example/internal/gameinfo"
	"lusory.example/internal/lab/scheduler"
	"lusory.example/internal/server"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store"
	"lusory.example/internal/store/storetest"
	"lusory.example/internal/studio"
)

type files map[string]string

// greeting is a prototype whose only move is a word.
func greeting(word string) files {
	return files{
		"game.yaml":   "format: 1\ntitle: Say " + word + "\nplayers: 2\n",
		"rulebook.md": "You must say " + word + ".",
		"rules.star":  "def play():\n    for player in players:\n        choose(player, 'Speak.', ['" + word + "', 'nothing'])\n",
	}
}

func (f files) with(name, content string) files {
	more := maps.Clone(f)
	more[name] = content
	return more
}

func (f files) zip(t *testing.T, prefix string) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range f {
		part, err := archive.Create(prefix + name)
		if err == nil {
			_, err = part.Write([]byte(content))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func upload(t *testing.T, owner servertest.Client, name string, f files) studio.Saved {
	t.Helper()
	return servertest.Call[studio.Saved](owner, "POST /api/prototypes?name="+name, f.zip(t, ""))
}

func tableOf(game string) string { return `{"game": "` + game + `", "seats": ["human", "human"]}` }

func TestATableKeepsItsVersionThroughAnEditAndARestart(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s := openSite(t, location)
		first := upload(t, s.owner(), "talk", greeting("hello"))
		old := s.owner().Create(tableOf("talk"))
		old.Seats[0].Play("hello")
		second := upload(t, s.owner(), "talk", greeting("goodbye"))
		s.stop()

		s = openSite(t, location)
		owner, friend := s.owner(), old.Seats[1].Via(s.URL)
		same(t, "the old table", []string{friend.Play("hello").PrototypeVersion, friend.Get().Title}, `["`+first.Version+`","Say hello"]`)
		if book := servertest.Call[api.Rulebook](friend.Client, friend.Route("GET /rulebook"), nil).HTML; !strings.Contains(book, "say hello") {
			t.Errorf("the old table's rulebook is %s", book)
		}
		owner.Create(tableOf("talk")).Seats[0].Play("goodbye")
		owner.Create(tableOf("talk@" + first.Version[:6])).Seats[0].Play("hello")
		owner.Refused("POST /api/tables", tableOf("talk@000000"), http.StatusBadRequest, "its current one is "+second.Version)
		owner.Refused("POST /api/tables", tableOf("tolk"), http.StatusBadRequest, "did you mean talk?")
		games := map[string]int{}
		for _, set := range servertest.Call[[]api.PlaytestSet](owner, "GET /api/playtests", nil) {
			games[set.Title+" "+set.Version] = set.Games
		}
		same(t, "the playtests", games, `{"Say goodbye `+second.Version+`":1,"Say hello `+first.Version+`":2}`)

		// Going back to a version makes it the current one again.
		upload(t, owner, "talk", greeting("hello"))
		versions := servertest.Call[[]studio.Version](owner, "GET /api/prototypes/talk", nil)
		if len(versions) != 2 || versions[0].Version != first.Version {
			t.Errorf("the versions are %+v", versions)
		}
	})
}

func TestAStudyKeepsTheVersionThatItWasAskedOf(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		owner := s.owner()
		first := upload(t, owner, "talk", greeting("hello"))
		upload(t, owner, "talk", greeting("goodbye"))
		study := `{"format": 1, "game": "talk@` + first.Version + `", "steps": [{"do": "worth", "games": 4, "tags": "hello"}]}`
		route := "GET /api/lab/studies/" + servertest.Call[scheduler.Entry](owner, "POST /api/lab/studies", study).ID
		if status := owner.Send("DELETE /api/prototypes/talk", nil).Status; status != http.StatusNoContent {
			t.Fatalf("deleting gives %d", status)
		}
		servertest.Eventually(t, "the study", func() bool { return servertest.Call[scheduler.Page](owner, route, nil).State == "done" })
		if page := servertest.Call[scheduler.Page](owner, route, nil); page.Version != first.Version || page.Game != "talk" {
			t.Errorf("the study is of %s at %s", page.Game, page.Version)
		}
		owner.Refused("POST /api/lab/studies", `{"format": 1, "game": "../../prototypes/hearts", "steps": [{"do": "report"}]}`, http.StatusBadRequest, "unknown game")
	})
}

func TestAStoredPrototypeIsTheOwnersAlone(t *testing.T) {
	s := openSite(t, storetest.SQLite(t), func(c *server.Config) { c.Games = catalog.WithExamples(classic.Pig) })
	owner := s.owner()
	saved := upload(t, owner, "talk", greeting("hello"))
	upload(t, owner, "hearts", greeting("ace"))
	owner.Refused("POST /api/prototypes?name=pig", greeting("oink").zip(t, ""), http.StatusBadRequest, "a built-in game")
	titles := func(c servertest.Client) (list []string) {
		for _, g := range servertest.Call[[]gameinfo.Summary](c, "GET /api/games", nil) {
			if slices.Contains([]string{"talk", "hearts", "pig"}, g.Name) {
				list = append(list, g.Title)
			}
		}
		return list
	}
	same(t, "the owner's list", titles(owner), `["Say ace","Say hello","Pig"]`)
	same(t, "a visitor's list", titles(s.Client), `["Pig","Hearts"]`)
	for _, name := range []string{"talk", "talk@" + saved.Version} {
		s.Refused("GET /api/games/"+name+"/rulebook", nil, http.StatusNotFound, "unknown game")
		s.Refused("POST /api/tables", tableOf(name), http.StatusBadRequest, "unknown game")
	}
	for _, route := range []string{"GET /api/prototypes", "POST /api/prototypes", "GET /api/prototypes/talk", "DELETE /api/prototypes/talk"} {
		s.Refused(route, nil, http.StatusUnauthorized, "owner")
	}
	p := owner.Create(tableOf("talk"))
	p.Seats[0].Play("hello")
	p.Seats[1].Play("hello")
	rematch := servertest.Call[api.Created](p.Seats[1].Client, p.Seats[1].Route("POST /rematch"), nil)
	same(t, "a friend's rematch", s.At(rematch.ID).Get().Title, `"Say hello"`)
}

func TestAZipIsNamedAndReadAsItsMakerMeant(t *testing.T) {
	owner, plain := openSite(t, storetest.SQLite(t)).owner(), greeting("hello").with("art/café.svg", "<svg/>")
	want := upload(t, owner, "", plain)
	same(t, "the name from the title", want.Name, `"say-hello"`)
	mac, windows := files{"__MACOSX/My Game/._game.yaml": "\x00\x05", "My Game/.DS_Store": "\x00", "My Game/": ""}, files{`My Game\Thumbs.db`: "x", `My Game\art\`: ""}
	for name, content := range plain {
		mac["My Game/"+strings.ReplaceAll(name, "é", "e\u0301")] = content
		windows[`My Game\`+strings.NewReplacer("/", `\`, "é", "\x82").Replace(name)] = content
	}
	for system, f := range map[string]files{"macOS": mac, "Windows": windows} {
		if got := upload(t, owner, "", f); got.Name != "my-game" || got.Version != want.Version || len(got.LeftOut) > 0 {
			t.Errorf("a zip from %s gives %+v, and a plain one version %s", system, got, want.Version)
		}
	}
	same(t, "what is left out", upload(t, owner, "x", plain.with("cards.pdf", "%PDF")).LeftOut, `["cards.pdf"]`)
}

// withZeros adds a file of so many megabytes to a zip. It packs one megabyte, and repeats the result.
func withZeros(t *testing.T, archive string, megabytes int) string {
	var block, file bytes.Buffer
	zeros := make([]byte, 1<<20)
	packer, _ := flate.NewWriter(&block, flate.BestSpeed)
	_, _ = packer.Write(zeros)
	_ = packer.Flush()
	packed := append(bytes.Repeat(block.Bytes(), megabytes), 3, 0) // an empty last block
	header := &zip.FileHeader{Name: "art/big.png", Method: zip.Deflate, CompressedSize64: uint64(len(packed)), UncompressedSize64: uint64(megabytes) << 20}
	for range megabytes {
		header.CRC32 = crc32.Update(header.CRC32, crc32.IEEETable, zeros)
	}
	from, _ := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	to := zip.NewWriter(&file)
	err := to.AddFS(from)
	part, _ := to.CreateRaw(header)
	_, _ = part.Write(packed)
	if err := errors.Join(err, to.Close()); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestABadZipIsRefusedAndNothingIsStored(t *testing.T) {
	t.Parallel()
	owner, good := openSite(t, storetest.SQLite(t)).owner(), greeting("hello")
	whole := good.zip(t, "")
	for body, words := range map[string]string{
		good.zip(t, "../"):                                               "a path that leaves it",
		good.zip(t, "/etc/"):                                             "a path that leaves it",
		good.zip(t, `C:\`):                                               "a path that leaves it",
		good.with(`art\..\..\x.png`, "").zip(t, ""):                      "a path that leaves it",
		withZeros(t, whole, studio.MaxBytes>>20):                         "over the limit of 100 MB",
		good.with("rules.star", "def play():\n    chose()\n").zip(t, ""): "rules.star:2:",
		good.with("game.yaml", "format: 2\n").zip(t, ""):                 "upgrade Lusory",
		files{}.zip(t, ""):                                               "the zip is empty",
		whole[:len(whole)/2]:                                             "cut short",
	} {
		owner.Refused("POST /api/prototypes", body, http.StatusBadRequest, words)
	}
	owner.Refused("POST /api/prototypes?name=My%20Game", whole, http.StatusBadRequest, "cannot name a prototype")
	same(t, "what is stored", servertest.Call[[]studio.Version](owner, "GET /api/prototypes", nil), `[]`)
}

func TestVersionsShareTheirFilesAndKeepTheirOwnArt(t *testing.T) {
	noise := make([]byte, 100_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	storetest.Each(t, func(t *testing.T, location string) {
		s, versions := openSite(t, location), map[string]string{}
		backupSize := func() int {
			var backup bytes.Buffer
			if _, err := store.Backup(t.Context(), location, &backup); err != nil {
				t.Fatal(err)
			}
			return backup.Len()
		}
		for _, word := range []string{"one", "two", "three"} {
			versions[word] = upload(t, s.owner(), "talk", greeting(word).with("art/shared.png", string(noise)).with("art/own.svg", word).with("notes.txt", "")).Version
		}
		if size := backupSize(); size < len(noise) || size > len(noise)*3/2 {
			t.Errorf("three versions with one picture of %d bytes take %d", len(noise), size)
		}
		stored := studio.Studio{Games: s.server.Games, Store: s.store()}
		for word, version := range versions {
			g, err := stored.Find(t.Context(), "talk@"+version)
			if err != nil {
				t.Fatal(err)
			}
			folder, err := stored.Folder(t.Context(), g)
			if err != nil {
				t.Fatal(err)
			}
			pictures, _ := fs.Glob(folder, "art/*")
			if art, err := fs.ReadFile(folder, "art/own.svg"); string(art) != word || len(pictures) != 2 {
				t.Errorf("version %s has the art %q among %v: %v", word, art, pictures, err)
			}
		}
		if s.owner().Send("DELETE /api/prototypes/talk", nil); backupSize() > len(noise)/10 {
			t.Error("a deleted prototype's files are still stored")
		}
	})
}

func TestARunawayScriptEndsItsOwnGameOnly(t *testing.T) {
	s := openSite(t, storetest.SQLite(t))
	for limit, body := range map[string]string{
		"steps": "    while True:\n        pass\n",
		"calls": "    play()\n",
		"items": "    x = [0]\n    while True:\n        x = x + x\n",
	} {
		script := "def play():\n    choose(players[0], 'Go?', ['go', 'stay'])\n"
		if limit == "calls" {
			script, body = "def down():\n    down()\n"+script, "    down()\n"
		}
		upload(t, s.owner(), "runaway", greeting("go").with("rules.star", script+body))
		p := s.owner().Create(tableOf("runaway"))
		table := p.Seats[0].Play("go")
		if !table.Over || table.Halted || !strings.Contains(table.Result.Fault, "rules.star:") {
			t.Fatalf("too many %s give %+v", limit, table.Result)
		}
		again := s.At(servertest.Call[api.Created](s.Client, "POST /api/records", s.Send(p.Route("GET /record"), nil).Body).ID)
		same(t, "the fault of the uploaded record", again.Get().Result.Fault, servertest.JSON(table.Result.Fault))
	}
	s.finishedGame()
}

func TestTablesWhoseScriptsHoldMuchMemoryAreLimited(t *testing.T) {
	s := openSite(t, storetest.SQLite(t), func(c *server.Config) { c.Tables.MaxLongGames = 1 })
	owner := s.owner()
	upload(t, owner, "small", greeting("hello"))
	upload(t, owner, "large", greeting("go").with("rules.star",
		"A = list(range(200000))\ndef play():\n    b = list(range(200000))\n    choose(players[0], 'Go.', ['go', 'stay'])\n    say('{}', len(A) + len(b))\n"))
	owner.Create(tableOf("large")).Seats[0].Follow()
	owner.Refused("POST /api/tables", tableOf("large"), http.StatusTooManyRequests, "its limit of 1")
	owner.Create(tableOf("small")).Seats[0].Play("hello")
}
