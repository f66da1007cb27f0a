package server_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"lusory.example/internal/api"
	"lusory.example/internal/server"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
)

func TestPushesCarryOnlyWhatIsNew(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(twoAtToy)
		p.Seats[0].Play("step")
		feed := p.Seats[0].Follow()
		p.Seats[1].Play("half")
		pushed := feed.Until(atStep(2))
		same(t, "a move", []any{pushed.LogFrom, len(pushed.Log), pushed.Log[0].Text}, `[2,1,"Bo: half"]`)

		p.Seats[1].Do("POST /chat", `{"text": "oops"}`)
		pushed = feed.Until(func(v api.Table) bool { return len(v.Messages) > 0 })
		same(t, "chat", []any{pushed.Seq, pushed.LogFrom, pushed.Log, pushed.Messages[0].Text}, `[2,3,[],"oops"]`)

		p.Seats[1].Do("POST /takeback", `{"seq": 2}`)
		pushed = feed.Until(func(v api.Table) bool { return v.Seq == 3 })
		same(t, "a take-back", []any{pushed.Step, pushed.LogFrom, len(pushed.Log), len(pushed.Messages)}, `[1,0,1,1]`)

		p.Seats[1].Play("step")
		same(t, "since", len(p.Do(fmt.Sprint("GET ?since=", pushed.Version), nil).Log), `1`)
		same(t, "since before the take-back", p.Do("GET ?since=3", nil).LogFrom, `0`)
	})
}

func TestAWaitingRequestEndsAtTheNextChange(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(`{"game": "toy", "seats": ["bot:easy", "human"], "settings": {"pace_ms": 200}}`)
		same(t, "the step", p.Do("GET ?since=1&wait=1", nil).Step, `1`)
	})
}

func TestTheTableShowsWhoIsConnected(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(twoAtToy)
		watching, bo := p.Follow(), p.Seats[1].Follow()
		table := watching.Until(func(v api.Table) bool { return v.Seats[1].Connected })
		same(t, "the others", []any{table.Seats[0].Connected, table.Spectators}, `[false,1]`)
		_ = bo.Conn.CloseNow()
		watching.Until(func(v api.Table) bool { return !v.Seats[1].Connected })
	})
}

func TestOnlyTheHostDeletesATable(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(twoAtToy)
		feed := p.Follow()
		p.Seats[0].Refused("DELETE", nil, 403, "host")
		same(t, "the status", p.Host.Send(p.Route("DELETE"), nil).Status, `204`)
		same(t, "the close code", feed.CloseCode(), `4404`)
		p.Refused("GET", nil, 404, "deleted")
	})
}

func TestASlowReaderIsDroppedAndHoldsNobodyUp(t *testing.T) {
	s := openSite(t, storetest.SQLite(t))
	p := s.Create(`{"game": "toy", "seats": ["human", "human"], "options": {"padding": 500}}`)
	p.Follow() // and never read
	// Quick moves share a message, so no fixed number of them is sure to fill the socket's buffers.
	seq := 0
	servertest.Eventually(t, "the drop", func() bool {
		reply := p.Seats[0].Send(p.Route("POST /moves"), api.MoveRequest{Seq: &seq, Move: "roll"})
		same(t, "the status", reply.Status, `200`)
		seq++
		return s.metric("lusory_slow_readers_total") == 1 && s.metric("lusory_live_connections") == 0
	})
}

func TestIdleTablesLeaveMemory(t *testing.T) {
	s := openSite(t, storetest.SQLite(t), func(c *server.Config) { c.Tables.Idle = 20 * time.Millisecond })
	idle, watched := s.Create(twoAtToy), s.Create(twoAtToy)
	feed := watched.Follow()
	before := servertest.JSON(idle.Seats[0].Play("roll"))
	servertest.Eventually(t, "one table to leave", func() bool { return s.metric("lusory_tables_in_memory") == 1 })
	same(t, "the table that left", idle.Seats[0].Get(), before)
	watched.Seats[0].Play("step")
	feed.Until(atStep(1))
}

func TestAThinkingBotDelaysNoOtherTable(t *testing.T) {
	s := openSite(t, storetest.SQLite(t), func(c *server.Config) { c.Tables.MaxThinking = 1 })
	slow := s.Create(`{"game": "pig", "seats": ["bot:mcts:1000000", "bot:mcts:1000000"]}`)
	servertest.Eventually(t, "the long search", func() bool { return s.metric("lusory_bots_thinking") == 1 })
	before := slow.Get().Step
	quick := s.Create(`{"game": "connect4", "seats": ["human", "bot:easy"]}`).Seats[0]
	quick.Play("4")
	quick.Await("the quick bot", atStep(2))
	if after := slow.Get().Step; after > before+2 {
		t.Errorf("the quick table waited for %d long moves", after-before)
	}
}

func TestNoSecretIsSentWhileTheGameRuns(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(`{"game": "kuhn", "seats": ["human", "human"], "settings": {"hints": true}}`)
		card := func(seat int) string {
			return p.Seats[seat].Get().View.(map[string]any)["cards"].([]any)[seat].(string)
		}
		secret := card(1)
		callers := map[string]servertest.Seat{"seat 0": p.Seats[0], "a spectator": p.Seat, "the host": p.Host, "the owner": s.owner().At(p.ID)}
		feeds := map[string]*servertest.Feed{}
		for name, caller := range callers {
			feeds[name] = caller.Follow()
		}
		p.Seats[0].Play("pass")
		p.Seats[1].Do("POST /notes", api.Say{Text: "I hold the " + secret})
		p.Seats[1].Play("bet")
		set := servertest.Call[[]api.PlaytestSet](s.owner(), "GET /api/playtests", nil)[0]
		for name, caller := range callers {
			feeds[name].Until(atStep(2))
			heard := feeds[name].Heard.String() + servertest.JSON(caller.Send("GET /api/playtests/"+set.ID+"/export", nil))
			for route, body := range map[string]string{
				"GET": "", "GET ?seat=1": "", "GET ?seat=-2": "", "GET /record": "", "GET /replay": "", "GET /replay?step=0&seat=1": "",
				"GET /review": "", "POST /hint": "", "POST /hint?seat=1": "", "POST /moves": `{"seq": 2, "move": "peek"}`,
				"POST /preview": `{"moves": ["bet"]}`, "POST /branch": `{"step": 1, "seats": ["me", "me"]}`, "POST /rematch": "",
			} {
				reply := caller.Send(p.Route(route), body)
				heard += servertest.JSON(reply)
				if reply.Status == 201 {
					t.Errorf("%s made a table of a running game by %s", name, route)
				}
			}
			if strings.Contains(heard, secret) {
				t.Errorf("%s was told of the %s: %s", name, secret, heard)
			}
			if name == "seat 0" && !strings.Contains(heard, card(0)) {
				t.Error("the search cannot even find the seat's own card")
			}
		}
	})
}
