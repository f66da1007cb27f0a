package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"lusory.example/games/alea"
	"lusory.example/games/dvorak"
	"lusory.example/internal/api"
	"lusory.example/internal/catalog"
	"lusory.example/internal/lab/scheduler"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/server"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
	"lusory.example/internal/studio"
)

// A tab is the owner's page on one item.
type tab struct {
	servertest.Client
	studio.Work
}

const goods = "Name,Cost,Points,Copies\nSalt,1,1,9\nSaffron,3,5,9\n"

func startFrom(owner servertest.Client, file, content string) *tab {
	return &tab{owner, servertest.Call[studio.Work](owner, "POST /api/studio/import?name="+file, content)}
}

func (b *tab) route(route string) string {
	method, path, _ := strings.Cut(route, " ")
	return method + " /api/studio/items/" + b.Item.Name + path
}

func (b *tab) save(c studio.Change) []string {
	b.T.Helper()
	c.Base = b.Save.Number
	b.Work = servertest.Call[studio.Work](b.Client, b.route("POST /saves"), c)
	return b.Save.Notes
}

func (b *tab) cell(row, column int, value string) studio.Change {
	g := b.Sheets[0]
	g.Rows = slices.Clone(g.Rows)
	g.Rows[row] = slices.Replace(slices.Clone(g.Rows[row]), column, column+1, value)
	return studio.Change{Base: b.Save.Number, Sheets: []studio.Grid{g}}
}

func (b *tab) text(file, old, new string) studio.Change {
	if !strings.Contains(b.Texts[file], old) {
		b.T.Fatalf("%s lacks %q:\n%s", file, old, b.Texts[file])
	}
	return studio.Change{Base: b.Save.Number, Texts: map[string]string{file: strings.Replace(b.Texts[file], old, new, 1)}}
}

func (b *tab) history() []studio.SaveReport {
	return servertest.Call[studio.History](b.Client, b.route("GET /saves"), nil).Saves
}

// compare returns the finished study of the latest change.
func (b *tab) compare() (page scheduler.Page) {
	route := "GET /api/lab/studies/" + servertest.Call[scheduler.Entry](b.Client, b.route("POST /compare"), studio.Comparison{Games: 16, Bot: "random"}).ID
	servertest.Eventually(b.T, "the comparison", func() bool {
		page = servertest.Call[scheduler.Page](b.Client, route, nil)
		return page.State == "done" || page.State == "failed"
	})
	return page
}

func TestASpreadsheetIsEditedRestoredAndTakenAwayAsAZip(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		b := startFrom(s.owner(), "goods.csv", goods)
		same(t, "a cell", b.save(b.cell(1, 1, "4")), `["Saffron: cost 3 → 4"]`)
		same(t, "a name", b.save(b.cell(0, 0, "Pepper")), `["Salt is now called Pepper"]`)
		same(t, "forms and art", b.save(studio.Change{
			Edits:   []design.Edit{{Path: []string{"counters", "fame"}, Value: map[string]any{"each": "player"}}, {Path: []string{"title"}, Value: "Spices"}},
			Uploads: []studio.Upload{{Path: "art/saffron.svg", Data: []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>`)}},
		}), `["Title: Goods → Spices","New counter fame: each: player","New file: art/saffron.svg"]`)
		if !slices.Contains(b.Names, studio.Name{Name: "fame", On: "player", Kind: "counter"}) {
			t.Errorf("the names are %v", b.Names)
		}
		good := b.Save

		b.save(b.text("rules.star", "choice.cost", "choice.cots"))
		if p := b.Problems; b.Loads || b.Item.Good != 4 || len(p) == 0 || p[0].File != "rules.star" || !strings.Contains(strings.Split(b.Texts["rules.star"], "\n")[p[0].Line-1], "cots") {
			t.Errorf("a broken save is %+v, with %v", b.Item, p)
		}
		same(t, "what is played", servertest.Call[studio.Playable](b.Client, b.route("GET /play"), nil).Game, `"goods@`+good.Version+`"`)
		b.Refused(b.route("GET /play?at=5"), nil, http.StatusBadRequest, "version 5 has a mistake")
		card := servertest.Call[studio.CardPreview](b.Client, b.route("POST /preview/card"), studio.CardRequest{Change: b.cell(1, 0, "Sumac"), Sheet: "goods", Row: 1})
		table := servertest.Call[studio.TablePreview](b.Client, b.route("POST /preview/table"), studio.TableRequest{Players: 3})
		if !strings.Contains(card.Face, "Sumac") || len(table.View.Tabletop.Players) != 3 || len(table.Pictures) == 0 {
			t.Errorf("with a broken script the card is %.200s, and the table has %d pictures", card.Face, len(table.Pictures))
		}

		b.Work = servertest.Call[studio.Work](b.Client, b.route("POST /saves/4/restore"), nil)
		servertest.Call[studio.Save](b.Client, b.route("PUT /saves/2/label"), studio.Labelling{Label: " Dear\nsaffron "})
		history := b.history()
		same(t, "the history", []any{len(history), history[0].Version == good.Version, history[4].Label}, `[6,true,"Dear saffron"]`)
		same(t, "the first sheet", b.Send(b.route("GET /files/goods.csv?at=1"), nil).Body, servertest.JSON(goods))
		if pdf := b.Send(b.route("GET /print?at=2&changed=1"), nil); !strings.HasPrefix(pdf.Body, "%PDF") {
			t.Errorf("printing gives %.200s", pdf.Body)
		}
		b.Refused(b.route("GET /print?changed=4"), nil, http.StatusBadRequest, "no card has changed")
		b.Refused(b.route("GET /print?at=2&without=goods"), nil, http.StatusBadRequest, "nothing to print")

		copied := startFrom(b.Client, "goods-6.zip", b.Send(b.route("GET /zip"), nil).Body)
		same(t, "the zip's copy", []string{copied.Item.Name, copied.Save.Version}, `["spices","`+good.Version+`"]`)
		b.Send(b.route("DELETE "), nil)
		b.Refused(b.route("GET "), nil, http.StatusNotFound, "may have been deleted")
		same(t, "the copy's art", copied.Send(copied.route("GET /files/art/saffron.svg"), nil).Status, "200")
	})
}

func TestAPrototypesZipIsNotTakenForADeckOrForSheets(t *testing.T) {
	s := openSite(t, storetest.SQLite(t), func(c *server.Config) { c.Games = catalog.New(dvorak.Game, alea.Game) })
	const deck = "name: Ideas\ncards: [{name: Rest, type: Action, copies: 30}]\n"
	for file, text := range map[string]string{"deck.yaml": deck, "sheets.yaml": "game: alea\n"} {
		b := startFrom(s.owner(), "secret.zip", secretGame("n").with(file, text).zip(t, ""))
		same(t, "a prototype with "+file, []any{b.Item.Kind, len(b.Files)}, `["prototype",4]`)
	}
	b := startFrom(s.owner(), "ideas.zip", files{"deck.yaml": deck, "notes.md": "Later."}.zip(t, ""))
	same(t, "a deck with another file", []any{b.Item.Kind, b.LeftOut}, `["deck",["notes.md"]]`)
}

func TestAPrototypesTableHasItsRulebookWithoutTheKeysOfItsOptions(t *testing.T) {
	b := startFrom(openSite(t, storetest.SQLite(t)).owner(), "goods.csv", goods)
	table := b.At(servertest.Call[api.Created](b.Client, b.route("POST /tables"), nil).ID)
	if book := servertest.Call[api.Rulebook](b.Client, table.Route("GET /rulebook"), nil).HTML; !strings.Contains(book, "market") || strings.Contains(book, "by_hand") {
		t.Errorf("the table's rulebook is %s", book)
	}
}

func TestTwoTabsLoseNothing(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		one := startFrom(s.owner(), "goods.csv", goods)
		two, late := new(*one), new(*one)
		first := one.cell(1, 1, "4")
		first.Texts = one.text("rulebook.md", "# Goods", "# Mine").Texts
		one.save(first)
		same(t, "a save that is sent again", servertest.Call[studio.Work](one.Client, one.route("POST /saves"), first).Save.Number, "2")

		second := two.cell(1, 2, "6")
		second.Sheets[0].Rows = slices.Insert(second.Sheets[0].Rows, 0, []string{"Tea", "2", "2", "1"})
		second.Texts = map[string]string{"rulebook.md": two.Texts["rulebook.md"] + "Have fun.\n"}
		two.save(second)
		same(t, "the merged sheet", two.Sheets[0].Rows, `[["Tea","2","2","1"],["Salt","1","1","9"],["Saffron","4","6","9"]]`)
		if book := two.Texts["rulebook.md"]; !two.Merged || !strings.HasPrefix(book, "# Mine") || !strings.HasSuffix(book, "Have fun.\n") {
			t.Errorf("the merged rulebook is %s", book)
		}

		clash := late.cell(1, 1, "9")
		reply := late.Send(late.route("POST /saves"), clash)
		var conflict studio.Conflict
		_ = json.Unmarshal([]byte(reply.Body), &conflict)
		same(t, "a clash", []any{reply.Status, conflict.Files, conflict.Theirs[0]}, `[409,["goods.csv"],"Saffron: cost 3 → 4, points 5 → 6"]`)
		clash.Force = true
		same(t, "a forced save", late.save(clash), `["Saffron: cost 4 → 9"]`)

		atOnce(t, 4, func(i int) (servertest.Reply, error) {
			return late.Try(late.route("POST /saves"), studio.Change{Base: 1, Texts: map[string]string{fmt.Sprint(i, ".txt"): "x"}})
		})
		same(t, "the texts after four saves at once", len(servertest.Call[studio.Work](late.Client, late.route("GET ?after=4"), nil).Texts), "7")
		same(t, "nothing newer", late.Send(late.route("GET ?after=8"), nil).Status, "204")
	})
}

func TestABadChangeIsRefusedAndAMistakeInASheetCanBeMended(t *testing.T) {
	s := openSite(t, storetest.SQLite(t))
	b := startFrom(s.owner(), "goods.csv", goods)
	for words, c := range map[string]studio.Change{
		"write a plain path":    {Uploads: []studio.Upload{{Path: "../up.png"}}},
		"is no sheet":           {Uploads: []studio.Upload{{Path: "run.exe"}}},
		"and of a folder":       {Texts: map[string]string{"rules.star/a.txt": ""}},
		"more cells":            {Sheets: []studio.Grid{{Key: "goods", Columns: []string{"Name"}, Rows: [][]string{{"a", "b"}}}}},
		"did you mean Saffron?": {Set: map[string]int{"goods.Safron.cost": 1}},
	} {
		c.Base = 1
		b.Refused(b.route("POST /saves"), c, http.StatusBadRequest, words)
	}
	b.Refused(b.route("POST /saves"), studio.Change{Base: 7}, http.StatusNotFound, "no version 7")
	b.Refused("POST /api/studio/import?name=ship.png", "PNG", http.StatusBadRequest, "no spreadsheet")
	if b.save(b.cell(0, 3, "99999")); b.Loads {
		t.Error("99,999 copies load")
	}
	if b.save(studio.Change{Set: map[string]int{"goods.Saffron.cost": 2}, Sheets: b.cell(0, 3, "9").Sheets}); !b.Loads {
		t.Errorf("the mended sheet has %v", b.Problems)
	}
	// Alone, this file would be read as three cards.
	b.save(studio.Change{Sheets: []studio.Grid{{Key: "dice", Columns: []string{"1", "2"}, Rows: [][]string{{"3", "4"}, {}, {"5"}}}}})
	same(t, "a sheet with odd headings", []any{b.Sheets[0].Columns, b.Sheets[0].Rows}, `[["1","2"],[["3","4"],["5",""]]]`)
}

func TestTheStartersRulebookGoesWithItsScript(t *testing.T) {
	s := openSite(t, storetest.SQLite(t))
	b := startFrom(s.owner(), "goods.csv", "Goods of the first print\n"+goods)
	same(t, "the rows' numbers under a title", b.Sheets[0].Numbers, `[3,4]`)
	if b.save(b.text("rules.star", "choice.cost", "choice.cost + 0")); b.Texts["rulebook.md"] == "" {
		t.Error("a small change took the rulebook")
	}
	b.save(studio.Change{Remove: []string{"rules.star"}})
	link := "/api" + servertest.Call[studio.Item](b.Client, b.route("PUT /testers"), nil).Testers
	page := servertest.Call[studio.Testers](s.Client, "GET "+link, nil)
	if told := page.Rulebook + page.Summary.Summary; strings.Contains(told, "market") || strings.Contains(told, "Options") {
		t.Errorf("testers are told: %s", told)
	}

	edited := startFrom(s.owner(), "goods.csv", goods)
	edited.save(edited.text("rulebook.md", "# Goods", "# Mine"))
	same(t, "with an edited rulebook", edited.save(studio.Change{Remove: []string{"rules.star"}})[1:], `["rules.star was removed"]`)
}

func TestTheStudioTeachesTheBotsWhenAsked(t *testing.T) {
	s := openSite(t, storetest.SQLite(t), func(c *server.Config) { c.Learning = server.Learning{Cores: 1, Games: 20} })
	b := startFrom(s.owner(), "secret.zip", secretGame("n").zip(t, ""))
	bots := servertest.Call[studio.Bots](b.Client, b.route("GET /bots"), nil)
	same(t, "at first", bots, `{"number":1,"state":"idle","games":0,"matches":[]}`)
	b.Send(b.route("POST /bots"), nil)
	servertest.Eventually(t, "the learning", func() bool {
		bots = servertest.Call[studio.Bots](b.Client, b.route("GET /bots"), nil)
		return bots.State == "learned"
	})
	same(t, "afterwards", []int{bots.Games, len(bots.Matches)}, `[20,1]`)
}

func secretGame(last string) files {
	return files{
		"game.yaml": "title: Secret\nplayers: 2\nzones:\n  hand: {kind: hand, each: player, holds: goods}\n", "goods.csv": "Name,Cost\nSaffron,3\n",
		"rules.star": "def play():\n    for player in players:\n        take(player, player.hand[0])\n" +
			"def take(player, card):\n    n = choose(player, 'Go.', [0, 1])\n    score(player, 'All', " + last + ")\n",
	}
}

func TestATestTableShowsTheOwnerEverything(t *testing.T) {
	s := openSite(t, storetest.SQLite(t))
	b := startFrom(s.owner().Browser(), "secret.zip", secretGame("len([card.zone]) // n").zip(t, ""))
	withFriend := servertest.Call[api.Created](b.Client, b.route("POST /tables"), `{"seats": ["me", "open"]}`)
	same(t, "a table with a friend", []bool{withFriend.Invitation != "", b.At(withFriend.ID).Get().Test}, `[true,false]`)
	table := b.At(servertest.Call[api.Created](b.Client, b.route("POST /tables"), nil).ID)
	inspect := func(table servertest.Seat) studio.Inspection {
		return servertest.Call[studio.Inspection](b.Client, table.Route("GET /test"), nil)
	}
	same(t, "the usual rival", table.Get().Seats[1].Bot, `"learned"`)
	for _, card := range servertest.Call[[]api.TableCard](b.Client, "GET /api/tables", nil) {
		same(t, "whether a listed table is a test", card.Test, fmt.Sprint(card.ID != withFriend.ID))
	}
	seen := inspect(table)
	same(t, "the waiting script", []any{table.Get().Test, seen.Item, seen.Line, seen.Calls[0].Variables, seen.Calls[1].Line},
		`[true,"secret",5,[{"name":"player","value":"Player 1"},{"name":"card","value":"Saffron"}],3]`)
	if faces := `"face":`; strings.Count(servertest.JSON(seen.View), faces) != 2 || strings.Count(servertest.JSON(table.Get().View), faces) != 1 {
		t.Errorf("the owner sees %s", servertest.JSON(seen.View))
	}
	s.Refused(table.Route("GET /test"), nil, http.StatusUnauthorized, "owner")
	s.Refused(table.Route("GET /record"), nil, http.StatusConflict, "is over")
	same(t, "the owner's request for the record so far", b.Send(table.Route("GET /record"), nil).Status, "200")
	table.Refused("POST /handover", `{"seat": 1, "to": "open"}`, http.StatusBadRequest, "its seats are")

	same(t, "taking a seat", b.Send(table.Route("POST /test/seat"), `{"seat": 1, "to": "me"}`).Status, "204")
	table.Play("1")
	table.Play("0")
	seen = inspect(table)
	if variables := servertest.JSON(seen.Calls[0].Variables); seen.Line != 6 || !strings.Contains(seen.Fault, "zero") || !strings.Contains(variables, `"n","value":"0"`) {
		t.Errorf("the fault is %q at line %d, with %s", seen.Fault, seen.Line, variables)
	}
	same(t, "the playtests", b.history()[0].Playtests, `[]`)

	ordinary := b.Create(tableOf("secret")).Seats[0]
	b.Refused(ordinary.Route("GET /test"), nil, http.StatusForbidden, "no test table")
	b.Refused(ordinary.Route("POST /test/seat"), `{"seat": 1, "to": "me"}`, http.StatusForbidden, "only at a test table")
	b.Refused(ordinary.Route("GET /record"), nil, http.StatusConflict, "is over")
	faults := servertest.Call[studio.CheckReport](b.Client, b.route("POST /playcheck"), nil).Faults
	if len(faults) != 1 || inspect(b.At(faults[0].Table)).Line != 6 {
		t.Errorf("the check finds %+v", faults)
	}
}

func TestTestersPlayByTheirLinkAndTheirNotesComeBack(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		b := startFrom(s.owner(), "talk.zip", greeting("hello").zip(t, ""))
		for _, pattern := range s.server.Patterns() {
			if strings.Contains(pattern, "/api/studio") {
				s.Refused(strings.NewReplacer("{name}", b.Item.Name, "{number}", "1", "{path...}", "rules.star").Replace(pattern), nil, http.StatusUnauthorized, "owner")
			}
		}
		link := "/api" + servertest.Call[studio.Item](b.Client, b.route("PUT /testers"), nil).Testers
		b.save(b.text("rules.star", "def play", "dof play"))
		if page := servertest.Call[studio.Testers](s.Client, "GET "+link, nil); page.Number != 1 || !strings.Contains(page.Rulebook, "must say hello") {
			t.Errorf("testers get %+v", page)
		}
		seat := s.Party(servertest.Call[api.Created](s.Client, "POST "+link+"/tables", `{"seats": ["human", "human"]}`)).Seats[0]
		seat.Play("hello")
		seat.Do("POST /notes", api.Say{Text: "Too short"})
		set := b.history()[1].Playtests[0]
		same(t, "the note", servertest.Call[api.Playtests](b.Client, "GET /api/playtests/"+set.ID, nil).Tables[0].Notes[0].Text, `"Too short"`)
		b.Send(b.route("DELETE /testers"), nil)
		s.Refused("GET "+link, nil, http.StatusNotFound, "no longer")
		s.Refused("GET /api/testers/%00", nil, http.StatusNotFound, "no longer")
	})
}

func TestADroppedSheetPlayedByHandHasSecretHands(t *testing.T) {
	b := startFrom(openSite(t, storetest.SQLite(t)).owner().Browser(), "goods.csv", goods)
	same(t, "the small game's problems", b.Problems, `[]`)
	drawUnseen := func(options string) {
		t.Helper()
		p := b.Party(servertest.Call[api.Created](b.Client, b.route("POST /tables"), `{"seats": ["human", "human"], "options": `+options+`}`))
		drawer, rival := p.Seats[0], p.Seats[1]
		faces := func(seat servertest.Seat) int { return strings.Count(servertest.JSON(seat.Get().View), `"face":`) }
		before := faces(rival)
		if offered := servertest.JSON(drawer.Get()); !strings.Contains(offered, "Draw from the deck") {
			t.Fatalf("with %s, nobody can draw: %s", options, offered)
		}
		drawer.Play("deal 1 from deck to hand.0")
		same(t, "the new faces that each sees", []int{faces(drawer) - before, faces(rival) - before}, `[1,0]`)
	}
	drawUnseen(`{"by_hand": true}`)
	b.save(studio.Change{Remove: []string{"rules.star"}})
	drawUnseen(`{}`)
}

func TestTestersKeepTheirVersionWhenEveryGameOfTheNextFaults(t *testing.T) {
	s := openSite(t, storetest.SQLite(t))
	b := startFrom(s.owner().Browser(), "secret.zip", secretGame("1 // n").zip(t, ""))
	same(t, "a fault in some games only", []any{b.Item.Good, b.Problems}, `[1,[]]`)
	link := "GET /api" + servertest.Call[studio.Item](b.Client, b.route("PUT /testers"), nil).Testers
	b.save(b.text("rules.star", "'Go.'", "'Over ' + card.cost"))
	if p := b.Problems; len(p) != 1 || p.Err() == nil || p[0].File != "rules.star" || p[0].Line != 5 || b.Item.Good != 1 {
		t.Errorf("the save is %+v, with %v", b.Item, p)
	}
	table := b.At(servertest.Call[api.Created](b.Client, b.route("POST /tables"), nil).ID)
	same(t, "the fault at the owner's own table", servertest.Call[studio.Inspection](b.Client, table.Route("GET /test"), nil).Line, "5")
	b.save(b.text("rules.star", "def play", "dof play"))
	same(t, "the testers' version", servertest.Call[studio.Testers](s.Client, link, nil).Number, "1")
	b.Work = servertest.Call[studio.Work](b.Client, b.route("POST /saves/1/restore"), nil)
	same(t, "their version once it is mended", servertest.Call[studio.Testers](s.Client, link, nil).Number, "4")

	b = startFrom(b.Client, "secret.zip", secretGame("1 // (n - n)").zip(t, ""))
	s.Refused("GET /api"+servertest.Call[studio.Item](b.Client, b.route("PUT /testers"), nil).Testers, nil, http.StatusBadRequest, "no version")
}

func TestAGameThatFaultsBeforeItsFirstMoveIsAPlaytest(t *testing.T) {
	s := openSite(t, storetest.SQLite(t))
	b := startFrom(s.owner().Browser(), "talk.zip", files{
		"game.yaml": "players: 2-3\n", "rules.star": "def play():\n    choose(players[0], ['One.', 'Two.', 'Go.'][len(players)], [0, 1])\n",
	}.zip(t, ""))
	route := "POST /api" + servertest.Call[studio.Item](b.Client, b.route("PUT /testers"), nil).Testers + "/tables"
	servertest.Call[api.Created](b.Client, b.route("POST /tables"), `{"seats": ["me", "me", "me"]}`)
	b.Send(b.route("POST /playcheck"), nil)
	servertest.Call[api.Created](b.Client, route, `{"seats": ["bot:random", "bot:random", "bot:random"]}`)
	same(t, "the playtests after the owner's tests and a game of bots", b.history()[0].Playtests, `[]`)

	servertest.Call[api.Created](s.Browser(), route, `{"seats": ["me", "bot:random", "bot:random"]}`)
	sets := b.history()[0].Playtests
	if len(sets) != 1 || sets[0].Games != 1 || sets[0].Completed != 0 {
		t.Fatalf("the playtests are %+v", sets)
	}
	if played := servertest.Call[api.Playtests](b.Client, "GET /api/playtests/"+sets[0].ID, nil).Tables[0]; played.Completed || !strings.Contains(played.Result.Fault, "rules.star:2") {
		t.Errorf("the game is %+v", played)
	}
}

func TestAnUploadReplacesTheSheetOfItsName(t *testing.T) {
	b := startFrom(openSite(t, storetest.SQLite(t)).owner(), "cards.tsv", strings.ReplaceAll(goods, ",", "\t"))
	upload := func(name, content string) (sheets []string) {
		b.save(studio.Change{Uploads: []studio.Upload{{Path: name, Data: []byte(content)}}})
		for _, file := range b.Files {
			if strings.HasSuffix(file.Path, "sv") {
				sheets = append(sheets, file.Path)
			}
		}
		return sheets
	}
	same(t, "another sheet", upload("events.csv", "Name\nStorm\n"), `["cards.tsv","events.csv"]`)
	same(t, "another ending", upload("cards.csv", goods+"Tea,2,2,1\n"), `["cards.csv","events.csv"]`)
	same(t, "other capitals", upload("Cards.csv", goods), `["Cards.csv","events.csv"]`)
	same(t, "whether it loads", b.Loads, "true")
	same(t, "an empty file", upload("cards.tsv", ""), `["Cards.csv","cards.tsv","events.csv"]`)
}

func TestDownloadsAreNamedByTheTitle(t *testing.T) {
	b := startFrom(openSite(t, storetest.SQLite(t)).owner(), "cards.csv", goods)
	b.save(b.text("game.yaml", "title: Cards", "title: For Sale"))
	for route, name := range map[string]string{"GET /zip": "for-sale-2.zip", "GET /print": "for-sale-2.pdf", "GET /zip?at=1": "cards-1.zip"} {
		if got := b.Send(b.route(route), nil).Header.Get("Content-Disposition"); !strings.Contains(got, name) {
			t.Errorf("%s gives %s, want %s", route, got, name)
		}
	}
}

func TestTheTestersLinkKeepsToTheLimitOnNewTables(t *testing.T) {
	s := openSite(t, storetest.SQLite(t), func(c *server.Config) { c.Limits.TablesAnHour = 1 })
	b := startFrom(s.owner(), "talk.zip", greeting("hello").zip(t, ""))
	route := "POST /api" + servertest.Call[studio.Item](b.Client, b.route("PUT /testers"), nil).Testers + "/tables"
	servertest.Call[api.Created](s.Client, route, `{"seats": ["human", "human"]}`)
	s.Refused(route, `{"seats": ["human", "human"]}`, http.StatusTooManyRequests, "new tables")
}

func TestAComparisonPlaysBothScriptsAndSaysWhatWasChanged(t *testing.T) {
	s := openSite(t, storetest.SQLite(t))
	b := startFrom(s.owner(), "secret.zip", secretGame("n").with("rulebook.md", "Go.").zip(t, ""))
	b.save(b.text("rulebook.md", "Go.", "Go on."))
	b.Refused(b.route("POST /compare"), nil, http.StatusBadRequest, "play alike")
	b.save(b.text("rules.star", "in players:", "in players * 3:"))
	page := b.compare()
	same(t, "its subject", page.Of, `{"item":"secret","title":"Secret","number":3}`)
	findings := strings.Join(b.history()[0].Studies[0].Findings, "\n")
	if !strings.Contains(findings, "Version 3 (Script, play: “for player in players:” → “for player in players * 3:”)") || !strings.Contains(findings, "from 2 to 6") {
		t.Errorf("%s finds:\n%s", page.Title, findings)
	}
}

func TestADeckAndAGamesSheetsHaveVersionsToo(t *testing.T) {
	s := openSite(t, storetest.SQLite(t), func(c *server.Config) { c.Games = catalog.New(dvorak.Game, alea.Game) })
	owner := s.owner().Browser()
	deck := &tab{owner, servertest.Call[studio.Work](owner, "POST /api/studio/items", studio.NewItem{Deck: `{"format": 1, "name": "Race", "cards": [
		{"name": "Rest", "type": "Action", "copies": 30}, {"name": "Goal", "type": "Action", "copies": 2, "effects": [{"do": ["win the game"]}]}]}`})}
	same(t, "a deck's change", deck.save(deck.text("deck.json", `"copies": 2`, `"copies": 9`)), `["Goal: copies 2 → 9"]`)
	if page := deck.compare(); page.State != "done" || page.Title != "Version 1 → 2: Goal: copies 2 → 9" {
		t.Errorf("the comparison is %+v, of a deck with %v", page.Entry, deck.Problems)
	}
	play := servertest.Call[studio.Playable](owner, deck.route("GET /play?at=1"), nil)
	study := servertest.Call[scheduler.Entry](owner, "POST /api/lab/studies", map[string]any{
		"format": 1, "game": play.Game, "set": map[string]any{"deck": "mine"}, "documents": map[string]any{"mine": play.Options["deck"]},
		"steps": []any{map[string]any{"do": "compare", "games": 4, "bots": "random", "against": []any{map[string]any{"players": 3}}}},
	})
	same(t, "a study from the lab's own form", study.Of, `{"item":"race","title":"Race","number":1}`)
	same(t, "a deck's zip", startFrom(owner, "race.zip", owner.Send(deck.route("GET /zip"), nil).Body).Save.Version, `"`+deck.Save.Version+`"`)

	sheets := &tab{owner, servertest.Call[studio.Work](owner, "POST /api/studio/items", studio.NewItem{Game: "alea"})}
	same(t, "an unchanged copy", servertest.Call[studio.Playable](owner, sheets.route("GET /play"), nil), `{"game":"alea","options":{}}`)
	copies := sheets.Sheets[0].Roles["copies"]
	if sheets.save(sheets.cell(1, copies, "9999")); sheets.Loads || sheets.Problems[0].Line != 3 {
		t.Errorf("too many copies give %v", sheets.Problems)
	}
	sheets.save(sheets.cell(1, copies, "7"))
	table := owner.At(servertest.Call[api.Created](owner, sheets.route("POST /tables"), `{"seats": ["me", "me"]}`).ID)
	seen := servertest.Call[studio.Inspection](owner, table.Route("GET /test"), nil)
	same(t, "the table's version", []any{seen.Item, seen.Number}, `["`+sheets.Item.Name+`",3]`)
	servertest.Call[studio.CardPreview](owner, sheets.route("POST /preview/card"), studio.CardRequest{Sheet: sheets.Sheets[0].Key, Row: 1})
	same(t, "the sheets' zip", startFrom(owner, "a.zip", owner.Send(sheets.route("GET /zip"), nil).Body).Save.Version, `"`+sheets.Save.Version+`"`)
}
