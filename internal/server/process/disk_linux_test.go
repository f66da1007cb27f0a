package process

import (
	"testing"

	"golang.org/x/sys/unix"

	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
)

// Filling a real disk takes privileges. A limit on the size of the process's files
// has the system refuse its writes just the same, even halfway through a commit.
func TestAFullDiskRefusesMovesUntilThereIsRoom(t *testing.T) {
	t.Parallel()
	location := storetest.SQLite(t)
	server := serve(t, location)
	allow := func(bytes uint64) {
		if err := unix.Prlimit(server.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil); err != nil {
			t.Fatal(err)
		}
	}
	waiting := server.Create(twoPeople)
	feed := waiting.Follow()
	players := startCrowd(t, server)
	players.awaitMoves(20)
	var log unix.Stat_t
	if err := unix.Stat(location+"-wal", &log); err != nil {
		t.Fatal(err)
	}
	allow(uint64(log.Size) + 50_000)
	servertest.Eventually(t, "the disk to fill", func() bool { return players.refused.Load() > 20 })
	allow(0)
	waiting.Seats[0].Refused("POST /moves", `{"seq": 0, "move": "1"}`, 503, "disk is full")
	if table := waiting.Get(); table.Step != 0 {
		t.Errorf("a refused move shows: %+v", table.Log)
	}
	allow(unix.RLIM_INFINITY)
	waiting.Seats[0].Play("7")
	if told := feed.Until(servertest.AtStep(1)).Log[0].Text; told != "Player 1: Column 7" {
		t.Errorf("the spectator was told %q", told)
	}
	players.awaitMoves(20)
	server.kill()
	server = serve(t, location)
	players.moveTo(server)
	players.check(server)
}
