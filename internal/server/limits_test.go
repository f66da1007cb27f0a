package server_test

import (
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"lusory.example/game"
	"lusory.example/games/classic"
	"lusory.example/games/dvorak"
	"lusory.example/internal/api"
	"lusory.example/internal/catalog"
	"lusory.example/internal/record"
	"lusory.example/internal/server"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
)

// openHosted starts a server that is behind a proxy, so that tests can be several visitors.
func openHosted(t *testing.T, games ...*game.Game) site {
	t.Helper()
	return openSite(t, storetest.SQLite(t), func(c *server.Config) {
		c.Games, c.PublicURL = catalog.New(games...), &url.URL{Scheme: "https", Host: "play.example.org"}
	})
}

func (s site) visitor(number int) servertest.Client {
	return s.With("X-Forwarded-For", fmt.Sprint("192.0.2.", number))
}

func isOver(v api.Table) bool { return v.Over }

func flood(seats, options string) string {
	return fmt.Sprintf(`{"game": "flood", "seats": [%q, %[1]q], "options": {%s}}`, seats, options)
}

func TestAMoveWithoutEndStopsOnlyItsGame(t *testing.T) {
	location, games := storetest.SQLite(t), func(c *server.Config) { c.Games = catalog.New(servertest.Flood) }
	s := openSite(t, location, games)
	const result = `{"winners":[],"scores":[0,0],"ending":"one move caused over 10000 events","unfinished":true,"cut_short":true}`
	people := s.Create(flood("human", `"events": 1000000000`))
	same(t, "a preview", servertest.Call[api.Preview](people.Seats[0].Client, people.Route("POST /preview"), `{"moves": ["step"]}`).Applied, `0`)
	same(t, "a person's move", people.Seats[0].Play("step").Result, result)
	same(t, "a bot's move", s.Create(flood("bot:random", `"rolls": 20000`)).Await("the end", isOver).Result, result)
	s.Refused("POST /api/tables", flood("human", `"events": 1000000000, "setup": true`), 400, "cannot be set up")
	s.stop()
	same(t, "after a restart", people.Via(openSite(t, location, games).URL).Get().Result, result)
}

func TestADeckWhoseEffectsMultiplyEndsAndNamesTheCard(t *testing.T) {
	t.Parallel()
	s := openHosted(t, dvorak.Game)
	for file, card := range map[string]string{"mill": "Mill", "farm": "Farm"} {
		deck, err := os.ReadFile("testdata/" + file + ".yaml")
		if err != nil {
			t.Fatal(err)
		}
		p := s.Create(`{"game": "dvorak", "seats": ["bot:random", "bot:random"], "options": {"deck": ` + servertest.JSON(string(deck)) + `}}`)
		// Asking only for what is new spares sending the long log again and again.
		var table api.Table
		servertest.Eventually(t, "the end", func() bool {
			table = p.Do(fmt.Sprint("GET ?since=", table.Version), nil)
			return table.Over
		})
		result := table.Result
		same(t, file, []any{result.Unfinished, result.Ending}, `[true,"`+card+` had too many effects"]`)
	}
}

func TestALongLogIsSentFromItsEnd(t *testing.T) {
	t.Parallel()
	s := openHosted(t, servertest.Flood)
	p := s.Create(flood("human", `"events": 400, "secrets": 700`))
	var first api.Table
	for move := range 25 {
		if table := p.Seats[move%2].Play("step"); move == 0 {
			first = table
		}
	}
	shape := func(v api.Table) []int { return []int{v.LogFrom, v.LogStart, len(v.Log)} }
	same(t, "10,000 lines, whatever the others saw", shape(p.Get()), `[0,0,10000]`)
	feed := p.Follow()
	p.Seats[1].Play("step")
	same(t, "a push", shape(feed.Until(atStep(26))), `[26,0,400]`)
	same(t, "a longer log", shape(p.Get()), `[0,25,800]`)
	same(t, "a step of more than a page", shape(p.Seats[0].Get()), `[0,27,0]`)
	same(t, "a caller far behind", shape(p.Seats[0].Do(fmt.Sprint("GET ?since=", first.Version), nil)), `[0,27,0]`)

	wholeLog := func(c servertest.Client, query string) string {
		var lines []record.Line
		for before := 27; before > 0; {
			page := servertest.Call[api.LogPage](c, p.Route(fmt.Sprint("GET /log?before=", before, query)), nil)
			lines, before = append(page.Log, lines...), page.LogStart
		}
		return fmt.Sprint(len(lines), slices.IsSortedFunc(lines, func(a, b record.Line) int { return a.Step - b.Step }))
	}
	same(t, "a spectator's pages", wholeLog(s.Client, ""), `"10400 true"`)
	same(t, "the first seat's pages", wholeLog(p.Seats[0].Client, ""), `"28600 true"`)
	p.Refused("GET /log?seat=0", nil, 403, "not yours")
	p.Seats[1].Refused("GET /log?seat=-2", nil, 403, "not yours")
	p.Refused("GET /log?before=28", nil, 400, "1 to 27")

	p.Seats[0].Do("POST /resign", nil)
	same(t, "any viewpoint at the end", wholeLog(s.Client, "&seat=-2"), `"28600 true"`)
	position := servertest.Call[api.Position](s.Client, p.Route("GET /replay?seat=1"), nil)
	same(t, "a replay", []int{position.LogStart, len(position.Log)}, `[25,800]`)
}

func TestEveryRouteThatParsesADocumentTakesItsTurn(t *testing.T) {
	t.Parallel()
	// A game that takes as long to set its rules up as the test wants.
	var parsing atomic.Int32
	finish, slow := make(chan struct{}), *classic.Pig
	slow.Name = "slow"
	slow.Rules = func(c game.Config) (game.Rules, error) {
		if c.Int("goal") == 77 {
			parsing.Add(1)
			<-finish
		}
		return classic.Pig.Rules(c)
	}
	s := openHosted(t, &slow, dvorak.Game, classic.ConnectFour)
	owner, padding := s.owner(), strings.Repeat(" ", 3000)
	var waiting sync.WaitGroup
	defer waiting.Wait()
	defer close(finish)
	occupy := func(visitor int) {
		waiting.Go(func() { _, _ = s.visitor(visitor).Try("POST /api/games/slow", `{"options": {"goal": 77}}`+padding) })
	}
	occupy(1)
	occupy(1)
	servertest.Eventually(t, "the first visitor's turn", func() bool { return parsing.Load() == 1 })
	same(t, "another visitor", s.visitor(2).Send("POST /api/games/dvorak", `{}`+padding).Status, `200`)
	same(t, "the first visitor's turns", parsing.Load(), `1`)

	occupy(2)
	servertest.Eventually(t, "the second visitor's turn", func() bool { return parsing.Load() == 2 })
	same(t, "a plain table meanwhile", s.visitor(3).Create(twoAtConnect4).Seats[0].Play("4").Step, `1`)
	routes := []string{
		"tables", "records", "games/dvorak", "games/dvorak/documents/deck", "decks/import", "decks/check", "decks/export",
		"lab/studies", "lab/measures/dvorak",
	}
	same(t, "the routes", atOnce(t, len(routes), func(i int) (servertest.Reply, error) {
		return owner.Try("POST /api/"+routes[i], `{}`+padding)
	}), fmt.Sprintf(`{"429":%d}`, len(routes)))
}

func TestJSONOfManySmallValuesIsRefusedUnread(t *testing.T) {
	s := openHosted(t, dvorak.Game)
	s.Refused("POST /api/decks/check", `{"deck": {"cards": [0`+strings.Repeat(",0", 300_000)+`]}}`, 413, "JSON values")
	s.Refused("POST /api/records", `{"format": 1, "moves": [0`+strings.Repeat(",0", 2_000_000)+`]}`, 413, "JSON values")
	s.Refused("POST /api/games/dvorak", `{"variant": "\"`+strings.Repeat(",", 300_000)+`"}`, 400, "variant")
}

func TestAClientThatReadsNoRepliesHoldsUpOnlyItself(t *testing.T) {
	huge := *servertest.Toy
	huge.Options = slices.Clone(huge.Options)
	huge.Options[3].Max = 20_000 // the padding, which is then more than a socket buffers
	s := openHosted(t, &huge)
	route := s.Create(`{"game": "toy", "seats": ["human", "human"], "options": {"padding": 20000}}`).Route("GET")
	conn, err := net.Dial("tcp", strings.TrimPrefix(s.URL, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	fmt.Fprintf(conn, "%s HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: 192.0.2.1\r\n\r\n", route)
	if _, err := conn.Read(make([]byte, 1)); err != nil {
		t.Fatal(err)
	}
	s.visitor(1).Refused(route, nil, 429, "unread replies")
	same(t, "another visitor", s.visitor(2).Send(route, nil).Status, `200`)
	_ = conn.Close()
	servertest.Eventually(t, "room again", func() bool { return s.visitor(1).Send(route, nil).Status == 200 })
}

func TestAVisitorHasOneReviewAtATimeWhichEndsWithItsTable(t *testing.T) {
	slow := *classic.Pig
	slow.Advice.Hard = 10_000_000
	s := openHosted(t, &slow)
	var parties [3]servertest.Party
	for i := range parties {
		parties[i] = s.visitor(1 + i/2).Create(`{"game": "pig", "seats": ["bot:random", "bot:random"], "options": {"goal": 20}}`)
		parties[i].Await("the end", isOver)
	}
	review := func(i int) int { return parties[i].Send(parties[i].Route("GET /review"), nil).Status }
	same(t, "the reviews", []int{review(0), review(1), review(2), review(0)}, `[200,429,200,200]`)
	for _, i := range []int{0, 2} {
		parties[i].Host.Send(parties[i].Route("DELETE"), nil)
	}
	servertest.Eventually(t, "the reviews to stop", func() bool { return s.metric("lusory_reviews_running") == 0 })
	same(t, "the visitor's next", review(1), `200`)
}

func TestAnUploadHasATablesLimits(t *testing.T) {
	s := openHosted(t, classic.ConnectFour, servertest.Flood)
	file := servertest.Call[record.Record](s.Client, s.finishedGame().Route("GET /record"), nil)
	with := func(count int, remark record.Remark) record.Record {
		file.Remarks = slices.Repeat([]record.Remark{remark}, count)
		return file
	}
	long := strings.Repeat("x", 1000)
	same(t, "100 notes", s.Send("POST /api/records", with(100, record.Remark{Kind: "note", Text: long})).Status, `201`)
	s.Refused("POST /api/records", with(101, record.Remark{Kind: "note"}), 400, "100 notes a seat")
	s.Refused("POST /api/records", with(7500, record.Remark{Kind: "other"}), 400, "7500 remarks")
	opened := s.At(servertest.Call[api.Created](s.Client, "POST /api/records", with(1, record.Remark{Kind: long, Text: long})).ID)
	remark := servertest.Call[record.Record](s.Client, opened.Route("GET /record"), nil).Remarks[0]
	same(t, "another remark's lengths", []int{len([]rune(remark.Kind)), len([]rune(remark.Text))}, `[32,200]`)
	s.Refused("POST /api/records", `{"format": 1, "game": "flood", "revision": 1, "players": 2, "moves": [{"seat": 0, "move": "step"}],
		"options": {"events": 1000000000, "secrets": 0, "rolls": 0, "seconds": 0, "setup": false}}`, 400, "over 10000 events")
}

func TestAForwardedAddressMayHaveAPort(t *testing.T) {
	s := openHosted(t, servertest.Toy)
	for _, forms := range [][]string{
		{"192.0.2.1:50000", "192.0.2.1", "[::ffff:192.0.2.1]:1"}, {"[2001:db8::1]:443", "2001:db8::2", "[2001:db8::3]"}, {"unknown", "unix:"},
	} {
		for range server.DefaultLimits.TablesAnHour {
			s.With("X-Forwarded-For", forms[0]).Refused("POST /api/tables", `{}`, http.StatusBadRequest, "unknown game")
		}
		for _, form := range forms {
			s.With("X-Forwarded-For", form).Refused("POST /api/tables", twoAtToy, http.StatusTooManyRequests, "new tables")
		}
	}
	s.With("X-Forwarded-For", "192.0.2.2:50000").Create(twoAtToy)
}
