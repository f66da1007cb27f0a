package process

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"lusory.example/game"
	"lusory.example/games/classic"
	"lusory.example/internal/api"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store"
	"lusory.example/internal/store/storetest"
)

// scaled returns a benchmark's size, or a tenth of it with -short.
func scaled(full int) int {
	if testing.Short() {
		return full / 10
	}
	return full
}

// longGame returns the columns of a game's first 35 moves. Nobody has won by then, and
// there is always a choice, so every move is a request.
func longGame(b *testing.B) []string {
	rules, err := classic.ConnectFour.Ruleset(game.Settings{})
	if err != nil {
		b.Fatal(err)
	}
	for luck := game.NewLuck(1); ; {
		var columns []string
		for state := rules.Start(luck, nil); state.Decider() != game.None && len(state.Moves(nil)) > 1; {
			if len(columns) == 35 {
				return columns
			}
			moves := state.Moves(nil)
			move := moves[luck.Intn(len(moves))]
			columns = append(columns, state.Describe(move).Text)
			state.Play(move, luck, nil)
		}
	}
}

// A duel is a table whose two players are connected.
type duel struct {
	servertest.Party
	feeds [2]*servertest.Feed
}

func seatDuels(server *running, tables int) []duel {
	duels := make([]duel, tables)
	for i := range duels {
		p := server.Create(twoPeople)
		duels[i] = duel{p, [2]*servertest.Feed{p.Seats[0].Follow(), p.Seats[1].Follow()}}
	}
	return duels
}

// move returns once a move has been answered and pushed to both players, with the
// time that the answer took.
func (d duel) move(seq int, column string) (time.Duration, error) {
	began := time.Now()
	reply, err := d.Seats[seq%2].Try(d.Route(fmt.Sprint("POST /moves?since=", seq+1)), api.MoveRequest{Seq: &seq, Move: column})
	took := time.Since(began)
	if err == nil && reply.Status != 200 {
		err = fmt.Errorf("%d %s", reply.Status, reply.Body)
	}
	want := fmt.Appendf(nil, `"seq":%d,`, seq+1)
	for _, feed := range d.feeds {
		for message := []byte(nil); err == nil && !bytes.Contains(message, want); {
			message, err = feed.Read()
		}
	}
	return took, err
}

func (r *running) peakMB() float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", r.cmd.Process.Pid))
	if err != nil {
		r.T.Fatal(err)
	}
	kilobytes, _ := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))
	return float64(kilobytes) / 1024
}

// cpuTime returns what some processes of this machine have used so far.
func cpuTime(pids ...int) (used time.Duration) {
	for _, pid := range pids {
		stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
		if fields := strings.Fields(string(stat)); len(fields) > 14 {
			user, _ := strconv.Atoi(fields[13])
			system, _ := strconv.Atoi(fields[14])
			used += time.Duration(user+system) * 10 * time.Millisecond
		}
	}
	return used
}

// databaseTime returns what a local PostgreSQL has used in the background and for the
// server under test.
func databaseTime(b *testing.B, db *store.Store) time.Duration {
	if !db.Shared() {
		return 0
	}
	var pids []int
	err := db.Pool().QueryRow(b.Context(), `SELECT array_agg(pid) FROM pg_stat_activity
		WHERE application_name = current_setting('application_name') OR backend_type <> 'client backend'`).Scan(&pids)
	if err != nil {
		b.Fatal(err)
	}
	return cpuTime(pids...)
}

// BenchmarkThroughput plays at 200 tables as fast as they go. Run it with -benchtime 5x.
func BenchmarkThroughput(b *testing.B) {
	tables, columns := scaled(200), longGame(b)
	b.Run("sqlite", func(b *testing.B) { playFlatOut(b, storetest.SQLite(b), tables, columns) })
	b.Run("postgres", func(b *testing.B) { playFlatOut(b, storetest.Postgres(b)+"&application_name=load", tables, columns) })
	b.Run("peer", func(b *testing.B) {
		peer := os.Getenv("LUSORY_BENCH_PEER")
		if peer == "" {
			b.Skip("set LUSORY_BENCH_PEER to a program that plays TABLES ROUNDS COLUMNS on another server, and prints its moves/s and MB")
		}
		output, err := exec.CommandContext(b.Context(), peer, strconv.Itoa(tables), strconv.Itoa(b.N), strings.Join(columns, "")).Output()
		var rate, megabytes float64
		if _, scanErr := fmt.Sscan(string(output), &rate, &megabytes); err != nil || scanErr != nil {
			b.Fatalf("%v, %v: %s", err, scanErr, output)
		}
		b.ReportMetric(rate, "moves/s")
		b.ReportMetric(megabytes, "peak-MB")
	})
}

func playFlatOut(b *testing.B, location string, tables int, columns []string) {
	server, db := serve(b, location), storetest.Open(b, location)
	var cpu, databaseCPU time.Duration
	for b.Loop() {
		b.StopTimer()
		duels := seatDuels(server, tables)
		cpu, databaseCPU = cpu-cpuTime(server.cmd.Process.Pid), databaseCPU-databaseTime(b, db)
		b.StartTimer()
		var group errgroup.Group
		for _, d := range duels {
			group.Go(func() (err error) {
				for seq := 0; seq < len(columns) && err == nil; seq++ {
					_, err = d.move(seq, columns[seq])
				}
				return err
			})
		}
		if err := group.Wait(); err != nil {
			b.Fatal(err)
		}
		b.StopTimer()
		cpu, databaseCPU = cpu+cpuTime(server.cmd.Process.Pid), databaseCPU+databaseTime(b, db)
		for _, d := range duels {
			_, _ = d.feeds[0].Conn.CloseNow(), d.feeds[1].Conn.CloseNow()
		}
		b.StartTimer()
	}
	moves := float64(b.N * tables * len(columns))
	b.ReportMetric(moves/b.Elapsed().Seconds(), "moves/s")
	b.ReportMetric(float64(cpu.Microseconds())/moves, "server-µs/move")
	b.ReportMetric(float64(databaseCPU.Microseconds())/moves, "postgres-µs/move")
	b.ReportMetric(server.peakMB(), "peak-MB")
}

// BenchmarkLiveTables plays a move a second at each of 1,000 tables, for 35 seconds. A
// move's time counts from when it was due, so a stall hides no delay.
func BenchmarkLiveTables(b *testing.B) {
	server, columns := serve(b, storetest.SQLite(b)), longGame(b)
	if testing.Short() {
		columns = columns[:5]
	}
	var mutex sync.Mutex
	var times []time.Duration
	for b.Loop() {
		duels := seatDuels(server, scaled(1000))
		var group errgroup.Group
		began := time.Now()
		for i, d := range duels {
			group.Go(func() error {
				for seq, column := range columns {
					due := began.Add(time.Duration(seq)*time.Second + time.Second*time.Duration(i)/time.Duration(len(duels)))
					time.Sleep(time.Until(due))
					late := time.Since(due)
					took, err := d.move(seq, column)
					if err != nil {
						return err
					}
					mutex.Lock()
					times = append(times, late+took)
					mutex.Unlock()
				}
				return nil
			})
		}
		if err := group.Wait(); err != nil {
			b.Fatal(err)
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(server.peakMB(), "peak-MB")
}

// BenchmarkStoredGames times a start, and the home page's list for a browser that
// played every one of the stored games. Run it with -benchtime 20x.
func BenchmarkStoredGames(b *testing.B) {
	for _, stored := range []int{100, scaled(100_000)} {
		b.Run(strconv.Itoa(stored), func(b *testing.B) {
			location := storetest.SQLite(b)
			browser := storeGames(b, location, stored)
			var starting, listing time.Duration
			for b.Loop() {
				began := time.Now()
				server := serve(b, location)
				server.Send("GET /healthz", nil)
				starting += time.Since(began)
				browser.URL, began = server.URL, time.Now()
				if cards := servertest.Call[[]api.TableCard](browser, "GET /api/tables", nil); len(cards) != 20 {
					b.Fatalf("the list has %d tables", len(cards))
				}
				listing += time.Since(began)
				server.stop()
			}
			b.ReportMetric(starting.Seconds()*1000/float64(b.N), "start-ms")
			b.ReportMetric(listing.Seconds()*1000/float64(b.N), "home-ms")
		})
	}
}

// storeGames plays one game to its end, and copies its rows.
func storeGames(b *testing.B, location string, games int) servertest.Client {
	server := serve(b, location)
	browser := server.Browser()
	p := browser.Create(`{"game": "connect4", "seats": ["me", "me"]}`)
	for _, column := range "1212121" {
		p.Play(string(column))
	}
	server.stop()
	storetest.Execute(b, location, fmt.Sprintf(`
		CREATE TEMP TABLE copies AS WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
			SELECT printf('%%016d', i) AS copy, i FROM n;
		INSERT INTO entries SELECT copy, version, body FROM copies, (SELECT * FROM entries);
		INSERT INTO members SELECT copy, device, finished, listed - i FROM copies, (SELECT * FROM members);
		INSERT INTO tables SELECT copy, rules_id, version, awaited, decisions, holder, finished, playtest, listing, created - i, updated - i,
			visitor, crashes, completed
			FROM copies, (SELECT * FROM tables)`, games))
	return browser
}
