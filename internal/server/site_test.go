package server_test

import (
	"context"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"sync"
	"testing"
	"testing/fstest"

	"lusory.example/games/classic"
	"lusory.example/internal/catalog"
	"lusory.example/internal/server"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store"
	"lusory.example/internal/store/storetest"
)

// A site is a running server with a client of it.
type site struct {
	servertest.Client
	server *server.Server
	stop   func()
}

// openSite starts a server on loopback, with bots that do not wait.
func openSite(t testing.TB, location string, changes ...func(*server.Config)) site {
	t.Helper()
	config := server.Config{
		Games:    catalog.New(classic.ConnectFour, classic.Pig, classic.KuhnPoker, servertest.Toy),
		Store:    storetest.Open(t, migrated(t, location)),
		Page:     fstest.MapFS{"index.html": {Data: []byte("<title>Lusory</title>")}, "assets/app.js": {Data: []byte("start()")}},
		Learning: server.Learning{Games: 100},
		// No test may listen beyond this machine.
		Network: func() ([]net.IP, error) { return nil, nil },
	}
	for _, change := range changes {
		change(&config)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	s := server.New(config)
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- s.Serve(ctx, listener) }()
	stop := sync.OnceFunc(func() {
		cancel()
		if err := <-served; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	return site{servertest.Client{T: t, URL: "http://" + listener.Addr().String()}, s, stop}
}

// emptyDatabase is an SQLite file with every migration applied.
var emptyDatabase = sync.OnceValues(func() ([]byte, error) {
	folder, err := os.MkdirTemp("", "lusory")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "empty.db")
	db, err := store.Open(context.Background(), path)
	if err != nil {
		return nil, err
	}
	db.Close()
	return os.ReadFile(path)
})

// migrated starts a new SQLite database as a copy, since the migrations take longer than most tests.
func migrated(t testing.TB, location string) string {
	if _, err := os.Stat(location); err == nil || store.IsPostgres(location) {
		return location
	}
	file, err := emptyDatabase()
	if err == nil {
		err = os.WriteFile(location, file, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return location
}

// onBothStores runs a test against a server on each store.
func onBothStores(t *testing.T, test func(*testing.T, site)) {
	t.Helper()
	storetest.Each(t, func(t *testing.T, location string) { test(t, openSite(t, location)) })
}

func (s site) store() *store.Store { return s.server.Store }

func (s site) owner() servertest.Client {
	s.T.Helper()
	token, err := s.store().IssueOwnerToken(context.Background(), false)
	if err != nil {
		s.T.Fatal(err)
	}
	return s.As(token)
}

func (s site) metric(name string) int {
	s.T.Helper()
	found := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(name) + ` (\d+)$`).FindStringSubmatch(s.Send("GET /metrics", nil).Body)
	if found == nil {
		s.T.Fatalf("there is no metric %s", name)
	}
	value, _ := strconv.Atoi(found[1])
	return value
}

const (
	twoAtToy      = `{"game": "toy", "seats": ["human", "human"], "names": ["Ada", "Bo"]}`
	threeAtToy    = `{"game": "toy", "seats": ["human", "human", "human"], "names": ["Ada", "Bo", "Cy"]}`
	twoAtConnect4 = `{"game": "connect4", "seats": ["human", "human"], "names": ["Ada", "Bo"]}`
)

// finishedGame is Connect Four, won by seat 0 in seven moves.
func (s site) finishedGame() servertest.Party {
	s.T.Helper()
	p := s.Create(twoAtConnect4)
	for i, column := range "1212121" {
		p.Seats[i%2].Play(string(column))
	}
	return p
}

var atStep = servertest.AtStep

func invitationRoute(method, path string) string {
	return method + " /api/invitations/" + path[len("/join/"):]
}

// same fails the test unless a value has this JSON.
func same(t testing.TB, what string, got any, want string) {
	t.Helper()
	if text := servertest.JSON(got); text != want {
		t.Errorf("%s: got %.600s, want %.600s", what, text, want)
	}
}

// atOnce runs several requests at the same time, and counts their statuses.
func atOnce(t testing.TB, n int, send func(i int) (servertest.Reply, error)) map[int]int {
	var mutex sync.Mutex
	var group sync.WaitGroup
	statuses := map[int]int{}
	for i := range n {
		group.Go(func() {
			reply, err := send(i)
			if err != nil {
				t.Error(err)
			}
			mutex.Lock()
			defer mutex.Unlock()
			statuses[reply.Status]++
		})
	}
	group.Wait()
	return statuses
}
