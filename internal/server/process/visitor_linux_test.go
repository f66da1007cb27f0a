package process

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"lusory.example/internal/api"
	"lusory.example/internal/record"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
)

// BenchmarkOneVisitor has one visitor do something costly within the default limits,
// while another plays on. It reports the server's peak memory and the other
// visitor's slowest move. Run it with -benchtime 1x.
func BenchmarkOneVisitor(b *testing.B) {
	for _, load := range []struct {
		name string
		run  func(servertest.Client)
	}{
		{"mill", func(c servertest.Client) { playDeck(c, "mill", 20) }},
		{"farm", func(c servertest.Client) { playDeck(c, "farm", 20) }},
		{"large-decks", func(c servertest.Client) {
			sendAtOnce(c, 100, "POST /api/games/dvorak", func(i int) any { return `{"options": {"deck": ` + largeDeck(i) + `}}` })
		}},
		{"tables-of-large-decks", func(c servertest.Client) {
			for i := range 30 {
				createAndWatch(c, "POST /api/tables", `{"game": "dvorak", "seats": ["human", "human"], "options": {"deck": `+largeDeck(i)+`}}`)
			}
		}},
		{"sockets-on-a-long-game", func(c servertest.Client) { watchIdly(c, 150, upload(c, endlessPig(50_000))) }},
		{"sockets-on-the-longest-whole-log", func(c servertest.Client) { watchIdly(c, 190, upload(c, endlessPig(9900))) }},
		{"many-long-games", func(c servertest.Client) {
			file := servertest.JSON(endlessPig(50_000))
			for range 30 {
				createAndWatch(c, "POST /api/records", file)
			}
		}},
		{"long-reviews", func(c servertest.Client) {
			for range 2 {
				c.Send("GET /api/tables/"+upload(c, endlessPig(50_000))+"/review", nil)
			}
			time.Sleep(5 * time.Second)
		}},
		{"notes", func(c servertest.Client) {
			file := endlessPig(10)
			file.Remarks = slices.Repeat([]record.Remark{{Kind: "note", Text: strings.Repeat("x", 1000)}}, 7500)
			body := servertest.JSON(file)
			sendAtOnce(c, 10, "POST /api/records", func(int) any { return body })
		}},
	} {
		b.Run(load.name, func(b *testing.B) {
			server := start(b, nil, "serve", "--addr", "127.0.0.1:0", "--db", storetest.SQLite(b), "--public-url", "https://play.example.org")
			ctx, stop := context.WithCancel(b.Context())
			defer stop()
			slowest := playOn(ctx, b, server.With("X-Forwarded-For", "192.0.2.2"))
			for b.Loop() {
				load.run(server.With("X-Forwarded-For", "192.0.2.1"))
			}
			stop()
			b.ReportMetric((<-slowest).Seconds()*1000, "slowest-move-ms")
			b.ReportMetric(server.peakMB(), "peak-MB")
		})
	}
}

// playOn makes ten moves a second until ctx ends, and then gives the longest that one took.
func playOn(ctx context.Context, b *testing.B, c servertest.Client) <-chan time.Duration {
	result, p := make(chan time.Duration, 1), c.Create(`{"game": "toy", "seats": ["human", "human"]}`)
	go func() {
		var slowest time.Duration
		for seq := 0; ctx.Err() == nil; seq++ {
			began := time.Now()
			if reply, err := p.Seats[seq%2].Try(p.Route("POST /moves"), api.MoveRequest{Seq: &seq, Move: "step"}); reply.Status != 200 {
				b.Errorf("the other visitor's move: %d %s %v", reply.Status, reply.Body, err)
				break
			}
			slowest = max(slowest, time.Since(began))
			time.Sleep(100 * time.Millisecond)
		}
		result <- slowest
	}()
	return result
}

func playDeck(c servertest.Client, name string, tables int) {
	deck, err := os.ReadFile("../testdata/" + name + ".yaml")
	if err != nil {
		c.T.Fatal(err)
	}
	var parties []servertest.Party
	for range tables {
		parties = append(parties, c.Create(`{"game": "dvorak", "seats": ["bot:random", "bot:random"], "settings": {"pace_ms": 0},
			"options": {"deck": `+servertest.JSON(string(deck))+`}}`))
	}
	for _, p := range parties {
		servertest.Eventually(c.T, "the end", func() bool {
			time.Sleep(100 * time.Millisecond)
			return c.Send(p.Route("GET /record"), nil).Status == 200
		})
	}
}

// largeDeck returns a deck of 1,400 different cards, as JSON text. No two numbers give the same.
func largeDeck(number int) string {
	deck := fmt.Appendf(nil, "format: 1\nname: Deck %d\ncards:\n", number)
	for i := range 1400 {
		deck = fmt.Appendf(deck, "- {name: Card %d, type: Thing, text: %s, effects: [{when: your turn starts, do: [draw 1 card, add 1 counter to all your Card %[1]d]}]}\n",
			i, strings.Repeat("word ", 100))
	}
	return servertest.JSON(string(deck))
}

func sendAtOnce(c servertest.Client, requests int, route string, body func(i int) any) {
	var group sync.WaitGroup
	for i := range requests {
		body := body(i)
		// A refusal may close the connection while the body is being sent.
		group.Go(func() { _, _ = c.Try(route, body) })
	}
	group.Wait()
}

// endlessPig is a game in which nobody ever scores.
func endlessPig(moves int) record.Record {
	turns := []record.Step{{Seat: 0, Move: "roll", Chance: []string{"roll 1"}}, {Seat: 1, Move: "roll", Chance: []string{"roll 1"}}}
	return record.Record{Format: 1, Game: "pig", Revision: 1, Players: 2, Options: map[string]any{"goal": 100}, Moves: slices.Repeat(turns, moves/2)}
}

func upload(c servertest.Client, file record.Record) string {
	return servertest.Call[api.Created](c, "POST /api/records", file).ID
}

// createAndWatch keeps a new table in memory, unless the server refuses to make it.
func createAndWatch(c servertest.Client, route, body string) {
	if reply := c.Send(route, body); reply.Status == 201 {
		watchIdly(c, 1, strings.TrimPrefix(reply.Header.Get("Location"), "/api/tables/"))
	}
}

// watchIdly opens WebSockets at once, and never reads them.
func watchIdly(c servertest.Client, sockets int, table string) {
	var group sync.WaitGroup
	for range sockets {
		group.Go(func() {
			if _, err := c.Dial("/api/tables/" + table + "/live"); err != nil {
				c.T.Error(err)
			}
		})
	}
	group.Wait()
	time.Sleep(time.Duration(sockets) * 20 * time.Millisecond)
}
