package table

import (
	"testing"
	"testing/synctest"
	"time"

	"lusory.example/internal/api"
	"lusory.example/internal/catalog"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store"
	"lusory.example/internal/store/storetest"
)

// A testTable is a table of the toy game, whose time passes only when the test says so.
// The server's tests cover the rest of this package.
type testTable struct {
	*testing.T
	hub     *Hub
	options map[string]any
	created api.Created
}

func withHub(t *testing.T, test func(*testTable)) {
	synctest.Test(t, func(t *testing.T) {
		hub := NewHub(catalog.New(servertest.Toy, servertest.Flood), storetest.Open(t, storetest.SQLite(t)), Options{Idle: time.Hour})
		defer hub.Close()
		test(&testTable{T: t, hub: hub})
	})
}

func (s *testTable) must(table api.Table, err error) api.Table {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
	return table
}

func (s *testTable) sit(moveSeconds int, seats ...string) {
	s.Helper()
	var err error
	seating := api.Seating{Seats: seats, Settings: api.SettingsChange{MoveSeconds: &moveSeconds}}
	if s.created, err = s.hub.Create(s.Context(), Caller{}, servertest.Toy, api.NewTable{Game: "toy", Options: s.options, Seating: seating}); err != nil {
		s.Fatal(err)
	}
}

func (s *testTable) as(seat int) Caller {
	return Caller{Token: store.Hash(s.created.Seats[seat].Token)}
}

func (s *testTable) get(seat int) api.Table {
	s.Helper()
	return s.must(s.hub.Get(s.Context(), s.created.ID, s.as(seat)))
}

func (s *testTable) play(seat int, move string) api.Table {
	s.Helper()
	return s.must(s.hub.Move(s.Context(), s.created.ID, s.as(seat), api.MoveRequest{Seq: new(s.get(seat).Seq), Move: move}))
}

func (s *testTable) takeBack(seat int) api.Table {
	s.Helper()
	return s.must(s.hub.TakeBack(s.Context(), s.created.ID, s.as(seat), api.TakeBackRequest{Seq: new(s.get(seat).Seq)}))
}

// pass lets time go by, and the bots do all that is due.
func (s *testTable) pass(seconds time.Duration) {
	time.Sleep(seconds * time.Second)
	synctest.Wait()
}

// forget makes the hub read the table from its journal again.
func (s *testTable) forget() {
	t := s.hub.lock(s.created.ID)
	defer t.mutex.Unlock()
	t.drop()
}

func (s *testTable) want(what string, got any, want string) {
	s.Helper()
	if text := servertest.JSON(got); text != want {
		s.Errorf("%s: got %s, want %s", what, text, want)
	}
}
