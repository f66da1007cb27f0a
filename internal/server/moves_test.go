package server_test

import (
	"strings"
	"testing"
	"time"

	"lusory.example/internal/api"
	"lusory.example/internal/record"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
)

func TestAScriptPlaysABotToTheEnd(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(`{"game": "connect4", "seats": ["human", "bot:easy"], "options": {}}`)
		same(t, "the bot's token", p.Created.Seats[1], `{}`)
		p.Refused("GET /record", nil, 409, "over")
		me := p.Seats[0]
		table := me.Get()
		for !table.Over {
			me.Do("POST /moves", api.MoveRequest{Seq: &table.Seq, Move: table.Moves[0].Move})
			table = me.Await("my turn", func(v api.Table) bool { return v.Over || len(v.Moves) > 0 })
		}
		file, err := record.Read(strings.NewReader(p.Send(p.Route("GET /record"), nil).Body))
		if err != nil {
			t.Fatal(err)
		}
		match, err := s.server.Games.Replay(file)
		if err != nil {
			t.Fatal(err)
		}
		same(t, "the result", table.Result, servertest.JSON(match.Result()))
		same(t, "the seats", file.Seats, `[{"name":"Player 1"},{"name":"Bot 2","bot":"easy"}]`)
		me.Refused("POST /moves", me.Moves("1"), 409, "over")
	})
}

func TestBadRequestsNameTheCauseAndChangeNothing(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		for request, words := range map[string]string{
			`{"game": "conect4", "seats": ["human", "human"]}`: "did you mean connect4",
			`{"game": "toy"}`:                                                           `"seats" is missing`,
			`{"game": "toy", "seats": ["human"]}`:                                       "2 to 4 players",
			`{"game": "toy", "seats": "human"}`:                                         `"seats" takes a list`,
			`{"game": "toy", "sets": []}`:                                               `unknown field "sets"`,
			`{"game": "toy", "seats": ["human", "humen"]}`:                              "did you mean human",
			`{"game": "toy", "seats": ["human", "bot:esy"]}`:                            "did you mean easy",
			`{"game": "toy", "seats": ["human", "bot:search:9000000"]}`:                 "up to 1000000",
			`{"game": "toy", "seats": ["me", "me"], "options": {"seald": true}}`:        "did you mean sealed",
			`{"game": "toy", "seats": ["me", "me"], "options": {"padding": -3}}`:        "padding=-3: must be 0 to 1000",
			`{"game": "toy", "seats": ["me", "me"], "settings": {"pace_ms": -1}}`:       "pace_ms=-1",
			`{"game": "toy", "seats": ["me", "bot:easy"], "options": {"manual": true}}`: "run by hand",
			`{"game": "toy", "seats": ["me", "me"], "names": ["a", "b", "c"]}`:          "3 names",
			`{"game": "toy"`: "not valid JSON",
			`{} {}`:          "follows its end",
			`[]`:             "a JSON object",
		} {
			s.Refused("POST /api/tables", request, 400, words)
		}
		p := s.Create(twoAtConnect4)
		ada, before := p.Seats[0], servertest.JSON(p.Get())
		ada.Refused("POST /moves", `{"seq": 0, "move": "9"}`, 422, `unknown move "9"`)
		ada.Refused("POST /moves", `{"seq": 1, "move": "4"}`, 409, "it is at 0")
		ada.Refused("POST /moves", `{"move": "4"}`, 400, `"seq" is missing`)
		ada.Refused("POST /moves", `{"seq": 0}`, 400, `"move"`)
		ada.Refused("POST /moves", `{"seq": 0, "move": "`+strings.Repeat("4", 70_000)+`"}`, 413, "64 kB")
		ada.Refused("GET ?seat=1", nil, 403, "not yours")
		ada.Refused("GET ?seat=x", nil, 400, "whole number")
		ada.Refused("PUT /moves", nil, 405, "POST")
		p.Seats[1].Refused("POST /moves", `{"seq": 0, "move": "4"}`, 409, "waits for Ada")
		p.Refused("POST /moves", `{"seq": 0, "move": "4"}`, 401, "only a player")
		s.As("wrong").At(p.ID).Refused("GET", nil, 401, "token")
		s.At("abcdefghijklmnop").Refused("GET", nil, 404, "no such table")
		s.At("%00").Refused("GET", nil, 404, "no such table")
		s.Refused("GET /api/nothing", nil, 404, "no route")
		same(t, "the table afterwards", p.Get(), before)
	})
}

func TestAResentMovePlaysOnce(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		ada := s.Create(twoAtToy).Seats[0]
		statuses := atOnce(t, 8, func(int) (servertest.Reply, error) {
			return ada.Try(ada.Route("POST /moves"), `{"seq": 0, "move": "roll"}`)
		})
		same(t, "the statuses", statuses, `{"200":1,"409":7}`)
		same(t, "the moves made", ada.Get().Step, `1`)
	})
}

func TestAListIsAllOrNothing(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		ada := s.Create(twoAtToy).Seats[0]
		ada.Refused("POST /moves", ada.Moves("half", "up"), 422, "move 2 of the list")
		ada.Refused("POST /moves", ada.Moves("step", "step"), 422, "after your turn")
		ada.Refused("POST /moves", ada.Moves("roll", "step"), 422, "must be the last")
		same(t, "the version", ada.Get().Version, `1`)
		table := ada.Play("half", "left")
		same(t, "step, seq and decider", []int{table.Step, table.Seq, int(table.Decider)}, `[2,1,1]`)
	})
}

func TestAPreviewStopsBeforeChanceAndOthersChoices(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(twoAtToy)
		ada := p.Seats[0]
		try := func(moves ...string) api.Preview {
			return servertest.Call[api.Preview](ada.Client, ada.Route("POST /preview"), api.PreviewRequest{Moves: moves})
		}
		same(t, "after half", try("half").Moves, `[{"move":"left","label":"left"},{"move":"right","label":"right"}]`)
		passed := try("half", "left", "step")
		same(t, "into the next turn", []any{passed.Applied, passed.Decider, passed.Moves}, `[2,1,[]]`)
		rolled := try("roll", "step")
		same(t, "a roll", []any{rolled.Applied, rolled.View}, `[0,{"counted":0,"padding":"","picks":"","rolled":0}]`)
		ada.Refused("POST /preview", `{"moves": ["left"]}`, 422, "unknown move")
		p.Seats[1].Refused("POST /preview", `{"moves": []}`, 409, "not your turn")
		same(t, "the version", ada.Get().Version, `1`)
	})
}

func TestALoneMoveIsMadeUnlessVeiled(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(twoAtToy)
		same(t, "the decider after force", p.Seats[0].Play("force").Decider, `0`)
		same(t, "the decider after veil", p.Seats[0].Play("veil").Decider, `1`)
		same(t, "the veiled moves", p.Seats[1].Get().Moves, `[{"move":"yield","label":"yield"}]`)
	})
}

func TestABotTakesItsTimeOverAVeiledLoneMove(t *testing.T) {
	ada := openSite(t, storetest.SQLite(t)).Create(`{"game": "toy", "seats": ["human", "bot:hard"]}`).Seats[0]
	began := time.Now()
	ada.Play("veil")
	ada.Await("the bot", atStep(2))
	if took := time.Since(began); took < 400*time.Millisecond {
		t.Errorf("the bot answered in %v, which shows that it had nothing to think about", took)
	}
}

func TestASealedPhaseTakesListsInAnyOrder(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(`{"game": "toy", "seats": ["human", "human", "human"], "options": {"sealed": true}}`)
		ada, bo, cy := p.Seats[0], p.Seats[1], p.Seats[2]
		feeds := []*servertest.Feed{p.Follow(), ada.Follow()}
		same(t, "awaited", p.Get().Awaited, `[0,1,2]`)
		tried := servertest.Call[api.Preview](cy.Client, cy.Route("POST /preview"), `{"moves": ["jade", "jade"]}`)
		same(t, "a preview up to the reveal", []any{tried.Applied, tried.View.(map[string]any)["picks"]}, `[1,"jade"]`)

		// Everyone answers seq 0, and nobody makes another's answer stale.
		early := cy.Do("POST /moves", `{"seq": 0, "moves": ["jade", "jade"]}`)
		same(t, "a list handed in", []any{early.Step, early.Sealed, early.Moves, early.Awaited}, `[0,["jade","jade"],[],[0,1]]`)
		cy.Refused("POST /moves", `{"seq": 0, "moves": ["jade", "jade"]}`, 409, "moved on")
		bo.Refused("POST /moves", `{"seq": 0, "moves": ["ruby", "ruby", "ruby"]}`, 422, "after your turn")
		bo.Do("POST /moves", `{"seq": 0, "move": "jade"}`)
		ada.Do("POST /moves", `{"seq": 0, "moves": ["ruby", "ruby"]}`)
		for _, feed := range feeds {
			table := feed.Until(atStep(3))
			if heard := strings.ReplaceAll(feed.Heard.String(), `{"move":"jade","label":"jade"}`, ""); strings.Contains(heard, "jade") {
				t.Errorf("seat %d heard another's pick: %s", table.Seat, heard)
			}
		}
		ada.Refused("POST /moves", ada.Moves("ruby"), 409, "not your turn")
		same(t, "the picks", bo.Play("ruby").View.(map[string]any)["picks"], `"ruby ruby jade ruby jade jade"`)
	})
}

func TestAManualGameTakesRequestsFromAnySeat(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(`{"game": "toy", "seats": ["human", "human"], "options": {"manual": true}}`)
		bo := p.Seats[1]
		same(t, "moves out of turn", bo.Get().Moves, `[{"move":"count","label":"Count"}]`)
		same(t, "a spectator's moves", p.Get().Moves, `[]`)
		bo.Refused("POST /moves", bo.Moves("juggle"), 422, "the only request")
		same(t, "two requests", bo.Play("count", "count").Step, `2`)
		same(t, "a lone move is left to its player", p.Seats[0].Play("force").Decider, `1`)
		p.Host.Refused("POST /settings", `{"move_seconds": 5}`, 400, "needs a bot")
	})
}

func TestAPanicHaltsOnlyItsTable(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		calm, crashing := s.Create(twoAtToy), s.Create(twoAtToy)
		tripping := s.Create(`{"game": "toy", "seats": ["bot:easy", "human"], "options": {"bots": "panic"}}`)
		crashing.Seats[0].Play("step")
		crashing.Seats[1].Refused("POST /moves", crashing.Moves("crash"), 500, "halted")
		for _, p := range []servertest.Party{crashing, tripping} {
			table := p.Await("the halt", func(v api.Table) bool { return v.Halted })
			if text := servertest.JSON(table); strings.Contains(text, "secret") {
				t.Errorf("the cause reached a spectator: %s", text)
			}
			p.Seats[1].Refused("POST /moves", p.Moves("step"), 409, "halted")
			p.Refused("GET /record", nil, 409, "over")
		}
		same(t, "the owner's record", servertest.Call[record.Record](s.owner(), crashing.Route("GET /record"), nil).Moves, `[{"seat":0,"move":"step"}]`)
		same(t, "another table's step", calm.Seats[0].Play("step").Step, `1`)
	})
}

func TestARestartLosesNothingAndBotsCarryOn(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		first := openSite(t, location)
		p := first.Create(threeAtToy)
		p.Seats[0].Play("roll")
		p.Seats[0].Play("half")
		p.Seats[0].Do("POST /takeback", `{"seq": 2}`)
		p.Seats[0].Do("POST /notes", `{"text": "hm"}`)
		p.Seats[2].Do("POST /resign", nil)
		before := servertest.JSON(p.Seats[0].Get())
		resigned := first.Create(twoAtToy).Seats[0]
		ended := servertest.JSON(resigned.Do("POST /resign", nil))
		slow := first.Create(`{"game": "toy", "seats": ["bot:easy", "human"], "settings": {"pace_ms": 500}}`)
		first.stop()

		second := openSite(t, location)
		// Nobody asks for the bot's table, so only the server can have woken it.
		servertest.Eventually(t, "the bot's move", func() bool {
			journal, err := second.store().Journal(t.Context(), slow.ID, 0)
			return err == nil && journal.Version == 2
		})
		same(t, "the table", p.Seats[0].Via(second.URL).Get(), before)
		same(t, "the resigned table", resigned.Via(second.URL).Get(), ended)
	})
}
