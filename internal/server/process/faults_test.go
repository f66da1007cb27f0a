//go:build unix

package process

import (
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store"
	"lusory.example/internal/store/storetest"
)

func TestKillingTheServerLosesAndDoublesNoMove(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, location string) {
		server := serve(t, location)
		players := startCrowd(t, server)
		for range kills {
			players.awaitMoves(20 + rand.Int64N(20))
			server.kill()
			server = serve(t, location)
			players.moveTo(server)
		}
		players.check(server)
	})
}

func TestAnotherServerTakesOverBotsAndClocks(t *testing.T) {
	t.Parallel()
	location := storetest.Postgres(t)
	dying, heir := serve(t, location), serve(t, location)
	bots := dying.Create(`{"game": "toy", "seats": ["bot:easy", "bot:easy"], "settings": {"pace_ms": 200}}`).Via(heir.URL)
	clock := dying.Create(`{"game": "toy", "seats": ["human", "human"], "settings": {"move_seconds": 1}}`).Via(heir.URL)
	dying.kill()
	killed := time.Now()
	for _, table := range []servertest.Seat{bots, clock} {
		step := table.Get().Step
		table.Follow().Until(func(v api.Table) bool { return v.Step > step+1 })
	}
	t.Logf("both tables had moved twice %v after the kill", time.Since(killed))
}

func TestPlayGoesOnAfterPostgreSQLRestarts(t *testing.T) {
	t.Parallel()
	location, control := ownPostgres(t)
	a, b := serve(t, location), serve(t, location)
	quiet := a.Create(twoPeople)
	feed := quiet.Via(b.URL).Follow()
	players := startCrowd(t, a, b)
	for range max(kills/10, 1) {
		players.awaitMoves(30)
		control("stop", "--mode", "immediate")
		a.Refused("GET /healthz", nil, 503, "database")
		control("start")
	}
	players.awaitMoves(30)
	players.check(b)
	quiet.Seats[0].Play("4")
	feed.Until(func(v api.Table) bool { return v.Step == 1 })
}

// ownPostgres starts a PostgreSQL that the test may stop and start with pg_ctl.
func ownPostgres(t *testing.T) (location string, control func(args ...string)) {
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if len(found) == 0 || os.Getenv("LUSORY_TEST_POSTGRES") == "" {
		storetest.Lacking(t, "this test needs LUSORY_TEST_POSTGRES, and Debian's PostgreSQL in /usr/lib/postgresql")
	}
	dir, err := os.MkdirTemp("", "lusory-postgres-") // t.TempDir is closed to other users
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	must := func(args ...string) {
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Dir = dir
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v: %s", args, err, output)
		}
	}
	var asOwner []string
	if os.Getuid() == 0 { // PostgreSQL does not run as root
		must("chown", "postgres", dir)
		asOwner = []string{"runuser", "-u", "postgres", "--"}
	}
	tool := func(name string, args ...string) {
		must(append(append(asOwner, filepath.Join(filepath.Dir(found[len(found)-1]), name), "-D", filepath.Join(dir, "data")), args...)...)
	}
	port := freePort(t)
	options := fmt.Sprintf("-p %d -c listen_addresses=127.0.0.1 -c unix_socket_directories=", port)
	control = func(args ...string) {
		tool("pg_ctl", append([]string{"--wait", "--log", filepath.Join(dir, "log"), "-o", options}, args...)...)
	}
	tool("initdb", "--username", "lusory", "--auth", "trust", "--encoding", "UTF8", "--no-sync")
	control("start")
	t.Cleanup(func() { control("stop", "--mode", "immediate") })
	return fmt.Sprintf("postgres://lusory@127.0.0.1:%d/postgres?sslmode=disable", port), control
}

func freePort(t *testing.T) int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

func TestABotThatPanicsHaltsOnlyItsTable(t *testing.T) {
	t.Parallel()
	location := storetest.SQLite(t)
	server := serve(t, location)
	players := startCrowd(t, server)
	tripping := server.Create(`{"game": "toy", "seats": ["bot:hard", "human"], "options": {"bots": "panic"}}`)
	tripping.Await("the halt", func(v api.Table) bool { return v.Halted })
	players.awaitMoves(20)
	players.check(server)
	server.kill()
	if log := server.log.String(); !strings.Contains(log, "table="+tripping.ID) || !strings.Contains(log, "the bot tripped") {
		t.Errorf("the log lacks the table or the cause: %s", log)
	}
	if !tripping.Via(serve(t, location).URL).Get().Halted {
		t.Error("a restart forgot the halt")
	}
}

// killer is a game whose every move ends the process, as running out of memory would.
var killer = &game.Game{
	Name: "killer", Title: "Killer", MinPlayers: 2, MaxPlayers: 2, Options: servertest.Flood.Options,
	Rules: func(c game.Config) (game.Rules, error) {
		rules, err := servertest.Flood.Rules(c)
		return killerRules{rules}, err
	},
}

type (
	killerRules struct{ game.Rules }
	killerState struct{ game.State }
)

func (r killerRules) NewState() game.State                { return killerState{r.Rules.NewState()} }
func (killerState) CopyFrom(game.State)                   {}
func (killerState) Play(game.Move, *game.Luck, *game.Log) { os.Exit(3) }

func TestATableThatKillsTheServerIsHaltedAndTheOthersPlayOn(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, location string) {
		server := serve(t, location)
		innocent := server.Create(`{"game": "toy", "seats": ["bot:easy", "bot:easy"], "settings": {"pace_ms": 300}}`)
		guilty := server.Create(`{"game": "killer", "seats": ["bot:random", "human"], "settings": {"pace_ms": 300}}`)
		// It dies once in play, once on taking the table up, and once more to be sure which table it was.
		for range 3 {
			timer := time.AfterFunc(servertest.Patience, func() { _ = server.cmd.Process.Kill() })
			_ = server.cmd.Wait()
			if timer.Stop(); server.cmd.ProcessState.ExitCode() != 3 {
				t.Fatalf("the server ended with %v: %s", server.cmd.ProcessState, &server.log)
			}
			if store.IsPostgres(location) {
				storetest.Execute(t, location, `DELETE FROM servers`) // rather than wait for the lease
			}
			server = serve(t, location)
		}
		guilty.Via(server.URL).Await("the halt", func(v api.Table) bool { return v.Halted })
		others := innocent.Via(server.URL)
		others.Await("the other table", servertest.AtStep(others.Get().Step+2))
		server.stop()
	})
}
