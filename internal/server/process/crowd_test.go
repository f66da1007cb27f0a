//go:build unix

package process

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"lusory.example/internal/api"
	"lusory.example/internal/record"
	"lusory.example/internal/server/servertest"
)

// A crowd plays Connect Four without a pause while servers fail, and remembers every
// move that it sent.
type crowd struct {
	t       *testing.T
	urls    atomic.Pointer[[]string]
	acked   atomic.Int64
	refused atomic.Int64 // with 503
	ending  atomic.Bool
	playing sync.WaitGroup

	mutex sync.Mutex
	sent  map[string]map[int]string // by table and step
}

func startCrowd(t *testing.T, servers ...*running) *crowd {
	c := &crowd{t: t, sent: map[string]map[int]string{}}
	c.moveTo(servers...)
	for i := range 6 {
		request := []string{twoPeople, `{"game": "connect4", "seats": ["human", "bot:random"]}`}[i%2]
		c.playing.Go(func() {
			for !c.ending.Load() && t.Context().Err() == nil {
				c.playGame(t.Context(), request)
			}
		})
	}
	t.Cleanup(c.playing.Wait)
	return c
}

func (c *crowd) moveTo(servers ...*running) {
	var urls []string
	for _, s := range servers {
		urls = append(urls, s.URL)
	}
	c.urls.Store(&urls)
}

// insist sends a request to any server until one answers it. It reports whether an
// earlier try may have taken effect unseen.
func (c *crowd) insist(ctx context.Context, token, route string, body, into any) (status int, resent bool) {
	for ; ctx.Err() == nil; resent = true {
		urls := *c.urls.Load()
		reply, err := servertest.Client{URL: urls[rand.IntN(len(urls))], Token: token}.Try(route, body)
		if err == nil && reply.Status != 503 {
			if err := json.Unmarshal([]byte(reply.Body), into); err != nil || reply.Status >= 400 && reply.Status != 409 {
				c.t.Errorf("%s: %d %s", route, reply.Status, reply.Body)
				c.ending.Store(true)
				return 0, resent
			}
			return reply.Status, resent
		}
		if err == nil {
			c.refused.Add(1)
		}
		time.Sleep(25 * time.Millisecond)
	}
	return 0, resent
}

func (c *crowd) playGame(ctx context.Context, request string) {
	var created api.Created
	if status, _ := c.insist(ctx, "", "POST /api/tables", request, &created); status == 0 {
		return
	}
	sent, path := map[int]string{}, "/api/tables/"+created.ID
	c.mutex.Lock()
	c.sent[created.ID] = sent
	c.mutex.Unlock()
	for made, since := 0, time.Now(); ; time.Sleep(10 * time.Millisecond) {
		var table api.Table
		if status, _ := c.insist(ctx, "", "GET "+path, nil, &table); status == 0 {
			return
		}
		if table.Step < made || time.Since(since) > servertest.Patience {
			c.t.Errorf("table %s is at move %d, %v after move %d was acknowledged", created.ID, table.Step, time.Since(since), made)
			return
		}
		if table.Over {
			return
		}
		token := created.Seats[table.Decider].Token
		if token == "" {
			continue
		}
		if status, _ := c.insist(ctx, token, "GET "+path, nil, &table); status == 0 {
			return
		}
		move := api.MoveRequest{Seq: &table.Seq, Move: table.Moves[rand.IntN(len(table.Moves))].Move}
		sent[table.Step], made, since = move.Move, table.Step+1, time.Now()
		if status, resent := c.insist(ctx, token, "POST "+path+"/moves", move, new(api.Table)); status == 409 && !resent {
			c.t.Errorf("table %s refused move %d as stale", created.ID, made)
		}
		c.acked.Add(1)
	}
}

// awaitMoves returns once play has gone on.
func (c *crowd) awaitMoves(n int64) {
	c.t.Helper()
	goal := c.acked.Load() + n
	servertest.Eventually(c.t, "play to go on", func() bool { return c.acked.Load() >= goal })
}

// check lets every game end, and compares its record with what was sent.
func (c *crowd) check(server *running) {
	c.t.Helper()
	c.ending.Store(true)
	c.playing.Wait()
	for id, sent := range c.sent {
		file := servertest.Call[record.Record](server.Client, "GET /api/tables/"+id+"/record", nil)
		match, err := games.Replay(&file)
		if err != nil {
			c.t.Fatalf("table %s does not replay: %v", id, err)
		}
		for step, played := range file.Moves {
			move, wasSent := sent[step]
			unasked := file.Seats[played.Seat].Bot != "" || match.Trace(step).Lone
			if wasSent && move != played.Move || !wasSent && !unasked {
				c.t.Errorf("table %s, move %d: sent %q, and the record has %q", id, step+1, move, played.Move)
			}
			delete(sent, step)
		}
		if len(sent) > 0 {
			c.t.Errorf("table %s lost the moves %v", id, sent)
		}
	}
	c.t.Logf("%d moves at %d tables", c.acked.Load(), len(c.sent))
}
