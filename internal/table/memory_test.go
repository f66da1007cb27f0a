package table

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/catalog"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
)

// sitAtFlood makes a table whose every move causes so many events.
func (s *testTable) sitAtFlood(c Caller, events int, seats ...string) string {
	s.Helper()
	var err error
	request := api.NewTable{Game: "flood", Options: map[string]any{"events": events}, Seating: api.Seating{Seats: seats}}
	if s.created, err = s.hub.Create(s.Context(), c, s.hub.games.InGo(request.Game), request); err != nil {
		s.Fatal(err)
	}
	return s.created.ID
}

func (s *testTable) refusal(id string) string {
	if _, err := s.hub.Get(s.Context(), id, Caller{}); err != nil {
		return err.Error()
	}
	return ""
}

func TestLargeTablesTakeTurnsInMemory(t *testing.T) {
	withHub(t, func(s *testTable) {
		s.hub.options.MaxLongGames, s.hub.largeBytes = 1, 50_000
		first := s.sitAtFlood(Caller{}, 1000, "human", "human")
		s.play(0, "step")
		second := s.sitAtFlood(Caller{}, 1000, "human", "human")
		s.play(0, "step")
		s.want("the tables in memory", s.hub.Stats().Tables, `1`)

		watcher, err := s.hub.Watch(s.Context(), second, Caller{}, true)
		if err != nil {
			s.Fatal(err)
		}
		const full = `"this is a very long game, and the server has its limit of 1 such games open: try again later"`
		s.want("the other large table", s.refusal(first), full)
		bots := s.sitAtFlood(Caller{}, 9000, "bot:random", "bot:random")
		s.sit(0, "human", "human")
		s.pass(3)
		s.want("the bots' table", s.refusal(bots), full)
		s.want("an ordinary table", s.play(0, "step").Step, `1`)

		watcher.Close()
		s.pass(3)
		s.want("the bots' table later", s.must(s.hub.Get(s.Context(), bots, Caller{})).Result.Ending, `"the game reached its limit of 200000 events"`)
		s.want("the first table later", s.must(s.hub.Get(s.Context(), first, Caller{})).Step, `1`)
	})
}

func TestTablesShareLargeRulesAndFewDifferentOnesAreInPlay(t *testing.T) {
	documented := *servertest.Flood
	documented.Options = append(slices.Clone(documented.Options), game.Option{Name: "text", Kind: game.Document, Default: "\n", Max: 1 << 20})
	hub := NewHub(catalog.New(&documented), storetest.Open(t, storetest.SQLite(t)), Options{})
	defer hub.Close()
	hub.roomForLargeRules = 2 * largeRulesBytes
	s := &testTable{T: t, hub: hub}
	var watchers []*Watcher
	open := func(letter string) (refused bool) {
		options := map[string]any{"text": strings.Repeat(letter+"\n", largeRulesBytes/2)}
		created, err := hub.Create(t.Context(), Caller{}, &documented, api.NewTable{Game: "flood", Options: options, Seating: api.Seating{Seats: []string{"human", "human"}}})
		if err == nil {
			watcher, _ := hub.Watch(t.Context(), created.ID, Caller{}, true)
			watchers = append(watchers, watcher)
		} else if !refusedFor(err, Limited) {
			t.Fatal(err)
		}
		return err != nil
	}
	s.want("the refusals", []bool{open("a"), open("a"), open("b"), open("a")}, `[false,false,true,false]`)
	for _, watcher := range watchers {
		watcher.Close()
	}
	s.want("once the first are idle", open("b"), `false`)
}

func TestAtItsLimitOfBytesAGameEndsUnfinished(t *testing.T) {
	withHub(t, func(s *testTable) {
		s.hub.maxJournalBytes = 2000
		s.sit(0, "bot:easy", "bot:easy")
		s.pass(1)
		table := s.get(0)
		s.want("the table", []any{table.Step < 30, table.Result.Ending}, `[true,"the table reached its limit of 0 MB"]`)
		s.hub.maxJournalBytes = -closingBytes
		_, err := s.hub.Chat(s.Context(), s.created.ID, Caller{}, api.Say{Text: "hello"})
		s.want("past the closing bytes", refusedFor(err, Untimely), `true`)
	})
}

func TestOnlyVisitorsTablesExpireAndOnlyIfTheHostAsks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db, games := storetest.Open(t, storetest.SQLite(t)), catalog.New(servertest.Flood)
		s := &testTable{T: t, hub: NewHub(games, db, Options{})}
		owners, idle := s.sitAtFlood(Caller{Owner: true}, 0, "human", "human"), s.sitAtFlood(Caller{}, 0, "human", "human")
		active := s.sitAtFlood(Caller{}, 0, "human", "human")
		s.pass(600)
		s.want("with no expiry", s.refusal(idle), `""`)
		s.play(0, "step")
		s.hub.Close()

		s.hub = NewHub(games, db, Options{Expiry: 5 * time.Minute})
		defer s.hub.Close()
		s.pass(1)
		s.want("at first", []bool{s.refusal(owners) == "", s.refusal(idle) == "", s.refusal(active) == ""}, `[true,false,true]`)
		s.pass(360)
		s.want("later", []bool{s.refusal(owners) == "", s.refusal(active) == ""}, `[true,false]`)
	})
}
