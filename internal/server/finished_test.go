package server_test

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"lusory.example/games/classic"
	"lusory.example/internal/api"
	"lusory.example/internal/catalog"
	"lusory.example/internal/record"
	"lusory.example/internal/server"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
)

func TestAReplayShowsAnyMoveFromAnyViewpoint(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(`{"game": "toy", "seats": ["human", "human"], "options": {"sealed": true}}`)
		p.Seats[0].Play("ruby", "jade")
		p.Seats[1].Play("jade", "jade")
		p.Seats[0].Play("end")
		for query, picks := range map[string]string{
			"step=3": `"ruby jade jade"`, "step=3&seat=1": `"jade"`, "step=3&seat=-1": `""`, "step=0": `""`, "seat=-1": `"ruby jade jade jade"`,
		} {
			position := servertest.Call[api.Position](s.Client, p.Route("GET /replay?"+query), nil)
			same(t, query, position.View.(map[string]any)["picks"], picks)
			same(t, "the stops", position.Stops, `[0,2,4,5]`)
		}
		p.Refused("GET /replay?step=6", nil, 400, "0 to 5")
		p.Refused("GET /replay?step=-1", nil, 400, "0 to 5")
		p.Refused("GET /replay?seat=2", nil, 400, "0 to 1")
	})
}

func TestARecordOpensFromAFile(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		played := s.finishedGame()
		played.Seats[1].Do("POST /notes", `{"text": "too quick"}`)
		file := s.Send(played.Route("GET /record"), nil).Body
		opened := s.Party(servertest.Call[api.Created](s.Client, "POST /api/records", "\ufeff"+file))
		table := opened.Get()
		same(t, "the table", []any{table.Over, table.Uploaded, table.Result.Winners, table.Messages[0].Text}, `[true,true,[0],"too quick"]`)
		same(t, "its record", s.Send(opened.Route("GET /record"), nil).Body, servertest.JSON(file))
		same(t, "the playtests", servertest.Call[[]api.PlaytestSet](s.owner(), "GET /api/playtests", nil)[0].Games, `1`)

		s.Refused("POST /api/records", file[:len(file)/2], 400, "damaged at line")
		s.Refused("POST /api/records", strings.Replace(file, `"move":"2"`, `"move":"8"`, 1), 400, "move 2")
		s.Refused("POST /api/records", "", 400, "empty")
	})
}

func TestAResignedGameKeepsItsResultInItsRecord(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		for request, want := range map[string]string{
			twoAtToy: `{"winners":[1],"scores":[0,0],"ending":"Ada resigned","cut_short":true}`,
			`{"game": "toy", "seats": ["human", "open", "open"], "names": ["Ada"]}`: `{"winners":[],"scores":[0,0,0],"ending":"Ada resigned","unfinished":true,"cut_short":true}`,
		} {
			p := s.Create(request)
			p.Seats[0].Play("roll")
			same(t, "at the table", p.Seats[0].Do("POST /resign", nil).Result, want)
			file := servertest.Call[record.Record](s.Client, p.Route("GET /record"), nil)
			same(t, "in the record", file.Result, want)
			same(t, "opened again", s.Party(servertest.Call[api.Created](s.Client, "POST /api/records", file)).Get().Result, want)

			seats := slices.Repeat([]string{"human"}, file.Players)
			branch := s.Party(servertest.Call[api.Created](s.Client, p.Route("POST /branch"), api.NewBranch{Step: 1, Seating: api.Seating{Seats: seats}}))
			same(t, "played on from its last position", branch.Seats[0].Play("step").Over, `false`)
		}
	})
}

func TestABranchPlaysOnWithFreshLuck(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(twoAtToy)
		first := p.Seats[0].Play("roll")
		p.Seats[0].Play("roll")
		p.Seats[0].Play("end")
		p.Refused("POST /branch", `{"step": 3, "seats": ["human", "human"]}`, 400, "0 to 2")
		p.Refused("POST /branch", `{"step": 1, "seats": ["human"]}`, 400, "2 players")
		rolls := map[any]bool{}
		for range 5 {
			branch := s.Party(servertest.Call[api.Created](s.Client, p.Route("POST /branch"), `{"step": 1, "seats": ["human", "bot:easy"]}`))
			table := branch.Seats[0].Get()
			same(t, "the position", []any{table.View, table.TakeBack}, servertest.JSON([]any{first.View, ""}))
			rolls[branch.Seats[0].Play("roll").View.(map[string]any)["rolled"]] = true
		}
		if len(rolls) == 1 {
			t.Errorf("every branch rolled %v", rolls)
		}
	})
}

func TestAReviewGrowsAndIsKept(t *testing.T) {
	quick := *classic.ConnectFour
	quick.Advice.Hard = 500
	quickly := func(c *server.Config) { c.Games = catalog.New(&quick) }
	storetest.Each(t, func(t *testing.T, location string) {
		s := openSite(t, location, quickly)
		p := s.finishedGame()
		var progress api.ReviewProgress
		servertest.Eventually(t, "the review", func() bool {
			progress = servertest.Call[api.ReviewProgress](s.Client, p.Route("GET /review"), nil)
			return progress.Done
		})
		same(t, "the last chances", progress.Review.Chances[6], `[1,0]`)
		s.stop()
		later := openSite(t, location, quickly)
		same(t, "after a restart", servertest.Call[api.ReviewProgress](later.Client, p.Route("GET /review"), nil), servertest.JSON(progress))
	})
}

func TestReviewsInProgressAreLimited(t *testing.T) {
	slow := *classic.Pig
	slow.Advice.Hard = 10_000_000
	s := openSite(t, storetest.SQLite(t), func(c *server.Config) { c.Games, c.Tables.MaxReviews = catalog.New(&slow), 1 })
	var parties [2]servertest.Party
	for i := range parties {
		parties[i] = s.Create(`{"game": "pig", "seats": ["bot:random", "bot:random"]}`)
		parties[i].Await("the end", func(v api.Table) bool { return v.Over })
	}
	same(t, "the first", servertest.Call[api.ReviewProgress](s.Client, parties[0].Route("GET /review"), nil).Done, `false`)
	parties[1].Refused("GET /review", nil, 429, "busy")
}

func TestTheOwnerSeesPlaytestsBySetOfRules(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(t *testing.T, s site) {
		s.Create(`{"game": "connect4", "seats": ["bot:random", "bot:random"]}`).Await("the bots' game", func(v api.Table) bool { return v.Over })
		s.Create(`{"game": "toy", "seats": ["human", "human"], "options": {"padding": 1}}`).Seats[0].Play("step")
		p := s.Create(twoAtConnect4)
		ada, bo := p.Seats[0], p.Seats[1]
		ada.Play("1")
		bo.Do("POST /notes", `{"text": "=HYPERLINK(\"x\"), this felt\nunfair"}`)
		same(t, "another's note in play", ada.Get().Messages, `[]`)
		bo.Refused("POST /answers", `{"fun": 4}`, 409, "over")
		bo.Do("POST /resign", nil)
		same(t, "the note afterwards", ada.Get().Messages[0].Kind, `"note"`)
		bo.Refused("POST /answers", `{"fun": 6}`, 400, "1 to 5")
		bo.Do("POST /answers", `{"fun": 1}`)
		bo.Do("POST /answers", `{"fun": 2, "change": "more columns"}`)
		same(t, "the note in the record", servertest.Call[record.Record](s.Client, p.Route("GET /record"), nil).Remarks[0].Step, `1`)

		owner := s.owner()
		sets := map[string]api.PlaytestSet{}
		for _, set := range servertest.Call[[]api.PlaytestSet](owner, "GET /api/playtests", nil) {
			sets[set.Game] = set
		}
		same(t, "the sets", []any{len(sets), sets["connect4"].Games, sets["connect4"].Finished, sets["toy"].Changes}, `[2,1,1,{"padding":"1"}]`)
		path := "GET /api/playtests/" + sets["connect4"].ID
		played := servertest.Call[api.Playtests](owner, path, nil).Tables[0]
		same(t, "the game", []any{played.Decisions, played.Result.Winners, played.Notes[0].Step, played.Answers},
			`[1,[0],1,[{"seat":1,"name":"Bo","fun":2,"change":"more columns"}]]`)
		figures := servertest.Call[api.BotFigures](owner, path+"/bots", nil)
		if figures.Decisions < 7 || len(figures.Seats) != 2 {
			t.Errorf("the bots' figures are %+v", figures)
		}
		rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(owner.Send(path+"/export", nil).Body, "\ufeff"))).ReadAll()
		if err != nil || len(rows) != 4 {
			t.Fatalf("the export is %q: %v", rows, err)
		}
		same(t, "the note's cell", rows[2][15], `"'=HYPERLINK(\"x\"), this felt\nunfair"`)
		for _, route := range []string{"GET /api/playtests", path, path + "/bots", path + "/export"} {
			ada.Client.Refused(route, nil, 401, "owner")
		}
		owner.Refused("GET /api/playtests/%00", nil, 404, "no table")
	})
}

func TestPlaytestsTellWholeGamesFromAbandonedOnes(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		s.Create(threeAtToy).Seats[0].Play("end")
		finishedByABot := s.Create(threeAtToy)
		finishedByABot.Seats[2].Do("POST /resign", nil)
		finishedByABot.Seats[0].Play("end")
		abandoned := s.Create(threeAtToy)
		abandoned.Seats[0].Play("step")
		abandoned.Seats[2].Do("POST /resign", nil)
		abandoned.Seats[0].Do("POST /resign", nil)
		running := s.Create(threeAtToy)
		running.Seats[0].Do("POST /notes", `{"text": "my hand is poor"}`)

		owner := s.owner()
		set := servertest.Call[[]api.PlaytestSet](owner, "GET /api/playtests", nil)[0]
		all := servertest.Call[api.Playtests](owner, "GET /api/playtests/"+set.ID, nil)
		same(t, "the counts", []int{set.Games, set.Finished, set.Completed, all.Set.Completed}, `[4,3,1,1]`)
		for _, p := range all.Tables {
			switch p.ID {
			case finishedByABot.ID, abandoned.ID:
				same(t, "a resigned game", []bool{p.Over, p.Completed}, `[true,false]`)
			case running.ID:
				same(t, "the running game", []any{p.Completed, p.Notes, p.NotesWithheld}, `[false,[],1]`)
			default:
				same(t, "the whole game", p.Completed, `true`)
			}
		}
	})
}
