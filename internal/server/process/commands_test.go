//go:build unix

package process

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lusory.example/internal/api"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
)

func wantWords(t *testing.T, output, words string) {
	t.Helper()
	if !strings.Contains(output, words) {
		t.Errorf("got %q, want %q in it", output, words)
	}
}

func (r *running) ownedBy(link string) bool {
	_, token, _ := strings.Cut(strings.TrimSpace(link), "token=")
	return servertest.Call[api.ServerInfo](r.As(token), "GET /api/server", nil).Owner
}

func TestASecondLusoryOpensTheOneThatIsRunning(t *testing.T) {
	// If this fails, something else has taken the port, which serves as well.
	if taken, err := net.Listen("tcp", "127.0.0.1:5879"); err == nil {
		defer taken.Close()
	}
	data, tools := t.TempDir(), t.TempDir()
	opened := filepath.Join(tools, "opened")
	for _, opener := range []string{"xdg-open", "open"} {
		if err := os.WriteFile(filepath.Join(tools, opener), []byte("#!/bin/sh\necho \"$1\" >>"+opened+"\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	env := []string{"XDG_DATA_HOME=" + data, "PATH=" + tools}
	first := start(t, env)
	if !strings.HasPrefix(first.URL, "http://127.0.0.1:") || strings.HasSuffix(first.URL, ":5879") {
		t.Fatalf("it serves %s", first.URL)
	}
	if output, err := command(t, env).CombinedOutput(); err != nil || !strings.Contains(string(output), "already serving "+first.URL) {
		t.Fatalf("the second one: %v: %s", err, output)
	}
	var links []string
	servertest.Eventually(t, "two browsers", func() bool {
		text, _ := os.ReadFile(opened)
		links = strings.Fields(string(text))
		return len(links) == 2
	})
	for _, link := range links {
		if !strings.HasPrefix(link, first.URL) || !first.ownedBy(link) {
			t.Errorf("the browser got %s", link)
		}
	}
	wantWords(t, run(t, 1, "serve", "--db", filepath.Join(data, "lusory", "lusory.db")), "in use by another Lusory server, at "+first.URL)
}

func TestOwnerEndsTheEarlierLinks(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		server := serve(t, location)
		old := server.nextLink()
		if !server.ownedBy(old) {
			t.Fatalf("the first link, %s, does not work", old)
		}
		if link := run(t, 0, "owner", "--db", location); !server.ownedBy(link) || server.ownedBy(old) {
			t.Errorf("after %q the wrong link works", link)
		}
	})
}

func TestSettingsComeFromFlagsOrTheEnvironment(t *testing.T) {
	env := []string{"LUSORY_DB=" + storetest.SQLite(t), "LUSORY_ADDR=127.0.0.1:0", "LUSORY_BOT_PACE=3s", "LUSORY_LOG_FORMAT=json", "LUSORY_LOG_LEVEL=error"}
	server := start(t, env, "serve", "--log-level", "debug")
	if pace := servertest.Call[api.ServerInfo](server.Client, "GET /api/server", nil).PaceMS; pace != 3000 {
		t.Errorf("the pace is %d", pace)
	}
	feed := server.Create(twoPeople).Follow()
	closed := make(chan int)
	go func() { closed <- feed.CloseCode() }()
	server.stop()
	if code := <-closed; code != 1001 {
		t.Errorf("a graceful end closed the WebSocket with %d", code)
	}
	wantWords(t, server.log.String(), `"route":"GET /api/server","status":200`)

	for flag, words := range map[string]string{
		"--addr=8080": "HOST:PORT", "--bot-pace=1m": "0 to 10s", "--max-tables=0": "must be 1 to",
		"--public-url=play.example.org": "no path", "--log-format=jsn": "did you mean json",
	} {
		wantWords(t, run(t, 2, "serve", flag), words)
	}
}

func TestAPublicURLMayHaveAnyLetters(t *testing.T) {
	server := start(t, nil, "serve", "--addr", "127.0.0.1:0", "--db", storetest.SQLite(t), "--public-url", "https://Würfel.example:443")
	const host = "xn--wrfel-kva.example" // as a browser sends it
	browser := server.With("Host", host, "Origin", "https://"+host)
	if urls := servertest.Call[api.ServerInfo](browser, "GET /api/server", nil).URLs; len(urls) != 1 || urls[0] != "https://"+host {
		t.Errorf("the links begin with %q", urls)
	}
}

func TestABackupUnderPlayMovesToTheOtherStore(t *testing.T) {
	storetest.Each(t, func(t *testing.T, to string) {
		from := storetest.SQLite(t)
		if filepath.IsAbs(to) && os.Getenv("LUSORY_TEST_POSTGRES") != "" {
			from = storetest.Postgres(t)
		}
		old := serve(t, from)
		link, kept := old.nextLink(), old.Create(twoPeople)
		before := servertest.JSON(kept.Seats[0].Play("4"))
		players := startCrowd(t, old)
		players.awaitMoves(20)
		file := filepath.Join(t.TempDir(), "backup.gz")
		players.mutex.Lock()
		var tables []string
		for id := range players.sent {
			tables = append(tables, id)
		}
		players.mutex.Unlock()
		run(t, 0, "backup", file, "--db", from)
		players.check(old)
		wantWords(t, run(t, 1, "backup", file, "--db", from), "already exists")

		run(t, 0, "restore", file, "--db", to)
		wantWords(t, run(t, 1, "restore", file, "--db", to), "never overwrites")
		restored := serve(t, to)
		if after := servertest.JSON(kept.Seats[0].Via(restored.URL).Get()); after != before || !restored.ownedBy(link) {
			t.Errorf("the owner is lost, or the table\n%s\nbecame\n%s", before, after)
		}
		kept.Seats[1].Via(restored.URL).Play("4")
		for _, id := range tables {
			restored.At(id).Await("a person's turn", func(v api.Table) bool { return v.Over || v.Seats[v.Decider].Bot == "" })
		}
	})
}
