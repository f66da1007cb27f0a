package server_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/games/alea"
	"lusory.example/games/dvorak"
	"lusory.example/games/emdice"
	"lusory.example/games/innersea"
	"lusory.example/games/karradoc"
	"lusory.example/internal/api"
	"lusory.example/internal/catalog"
	"lusory.example/internal/gameinfo"
	"lusory.example/internal/record"
	"lusory.example/internal/server"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
)

func TestGamesAreDescribedByTheirSettings(t *testing.T) {
	s := openSite(t, storetest.SQLite(t))
	same(t, "the games", len(servertest.Call[[]gameinfo.Summary](s.Client, "GET /api/games", nil)), `4`)
	same(t, "players", servertest.Call[gameinfo.Details](s.Client, "GET /api/games/toy?players=3", nil).Players, `3`)
	same(t, "manual", servertest.Call[gameinfo.Details](s.Client, "POST /api/games/toy", `{"options": {"manual": "on"}}`).WhyManual, `"it is run by hand"`)
	s.Refused("GET /api/games/toy?players=9", nil, 400, "2 to 4")
	s.Refused("GET /api/games/toi", nil, 404, "did you mean toy")

	p := s.Create(`{"game": "toy", "seats": ["me", "me"], "options": {"padding": 1, "sealed": false}}`)
	same(t, "a table's changes", servertest.Call[api.TableRules](s.Client, p.Route("GET /rules"), nil).Changes, `{"padding":"1"}`)

	html := servertest.Call[api.Rulebook](s.Client, "GET /api/games/toy/rulebook", nil).HTML
	if !strings.Contains(html, "<h1>Toy</h1>") || !strings.Contains(html, "<table>") || strings.Contains(html, "script") {
		t.Errorf("the rulebook is %s", html)
	}
}

// The conformance checks show that a viewpoint's view and events hold no secret. This
// shows that a table sends those and nothing else, and that a replay does too.
func TestEveryGameSendsExactlyWhatAViewpointMaySee(t *testing.T) {
	t.Parallel()
	games := catalog.New(alea.Game, emdice.Game, karradoc.Game, dvorak.Game, innersea.Game)
	s := openSite(t, storetest.SQLite(t), func(c *server.Config) { c.Games = games })
	for _, g := range games.All() {
		t.Run(g.Name, func(t *testing.T) {
			t.Parallel()
			s := s
			s.T = t
			players := gameinfo.Summarize(g).UsualPlayers
			p := s.Create(fmt.Sprintf(`{"game": %q, "seats": ["human"%s]}`, g.Name, strings.Repeat(`, "human"`, players-1)))
			sent := playAWhile(p)
			for _, seat := range p.Seats {
				if !seat.Get().Over {
					seat.Do("POST /resign", nil)
				}
			}
			file := servertest.Call[record.Record](s.Client, p.Route("GET /record"), nil)
			rules, err := file.Ruleset(g)
			if err != nil {
				t.Fatal(err)
			}
			for _, v := range sent {
				match, err := record.Resume(rules, file.Setup, file.Moves[:v.Step])
				if err != nil {
					t.Fatal(err)
				}
				var view any
				if err := json.Unmarshal([]byte(servertest.JSON(match.State.View(v.Seat))), &view); err != nil {
					t.Fatal(err)
				}
				want, where := servertest.JSON([]any{view, match.Lines(v.Seat, file.Names(), 0)}), fmt.Sprint("step ", v.Step, " for seat ", v.Seat)
				same(t, where, []any{v.View, v.Log}, want)
				replayed := servertest.Call[api.Position](s.Client, p.Route(fmt.Sprintf("GET /replay?step=%d&seat=%d", v.Step, v.Seat)), nil)
				same(t, "the replay of "+where, []any{replayed.View, replayed.Log}, want)
			}
		})
	}
}

// playAWhile makes random moves, the last awaited seat first, and returns some of
// what was sent outside sealed phases.
func playAWhile(p servertest.Party) (sent []api.Table) {
	luck := game.NewLuck(1)
	table := p.Get()
	for turn := 0; turn < 100 && !table.Over; turn++ {
		mover := p.Seats[table.Awaited[len(table.Awaited)-1]]
		mine := mover.Do(fmt.Sprint("GET ?since=", table.Version), nil)
		move := mine.Moves[luck.Intn(len(mine.Moves))].Move
		table = mover.Do(fmt.Sprint("POST /moves?since=", table.Version), api.MoveRequest{Seq: &mine.Seq, Move: move})
		if turn%20 != 19 {
			continue
		}
		for _, caller := range append(p.Seats, p.Seat) {
			if v := caller.Get(); len(v.Sealed) == 0 && (len(v.Moves) == 0 || v.Seat == v.Decider) {
				sent = append(sent, v)
			}
		}
	}
	return sent
}
