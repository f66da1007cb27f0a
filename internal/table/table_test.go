package table

import (
	"testing"
	"testing/synctest"
	"time"

	"lusory.example/internal/api"
	"lusory.example/internal/record"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store"
	"lusory.example/internal/store/storetest"
)

// A sitting is a table of the toy game, whose time passes only when the test says so.
// The server's tests cover the rest of this package.
type sitting struct {
	*testing.T
	hub     *Hub
	options map[string]any
	created api.Created
}

func atAHub(t *testing.T, test func(*sitting)) {
	synctest.Test(t, func(t *testing.T) {
		hub := NewHub(record.Catalog{servertest.Toy}, storetest.Open(t, storetest.SQLite(t)), Options{Idle: time.Hour})
		defer hub.Close()
		test(&sitting{T: t, hub: hub})
	})
}

func (s *sitting) must(table api.Table, err error) api.Table {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
	return table
}

func (s *sitting) sit(moveSeconds int, seats ...string) {
	s.Helper()
	var err error
	seating := api.Seating{Seats: seats, Settings: api.SettingsChange{MoveSeconds: &moveSeconds}}
	if s.created, err = s.hub.Create(s.Context(), "", api.NewTable{Game: "toy", Options: s.options, Seating: seating}); err != nil {
		s.Fatal(err)
	}
}

func (s *sitting) as(seat int) Caller { return Caller{Token: store.Hash(s.created.Seats[seat].Token)} }

func (s *sitting) get(seat int) api.Table {
	s.Helper()
	return s.must(s.hub.Get(s.Context(), s.created.ID, s.as(seat)))
}

func (s *sitting) play(seat int, move string) api.Table {
	s.Helper()
	return s.must(s.hub.Move(s.Context(), s.created.ID, s.as(seat), api.MoveRequest{Seq: new(s.get(seat).Seq), Move: move}))
}

func (s *sitting) takeBack(seat int) api.Table {
	s.Helper()
	return s.must(s.hub.TakeBack(s.Context(), s.created.ID, s.as(seat), api.TakeBackRequest{Seq: new(s.get(seat).Seq)}))
}

// pass lets time go by, and the bots do all that is due.
func (s *sitting) pass(seconds time.Duration) {
	time.Sleep(seconds * time.Second)
	synctest.Wait()
}

// forget makes the hub read the table from its journal again.
func (s *sitting) forget() {
	t := s.hub.lock(s.created.ID)
	defer t.mutex.Unlock()
	t.drop()
}

func (s *sitting) want(what string, got any, want string) {
	s.Helper()
	if text := servertest.JSON(got); text != want {
		s.Errorf("%s: got %s, want %s", what, text, want)
	}
}
