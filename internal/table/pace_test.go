package table

import (
	"encoding/json"
	"testing"
	"time"

	"lusory.example/internal/record"
	"lusory.example/internal/store"
	"lusory.example/internal/store/storetest"
)

func TestAPaceCountsOnlyPeoplesDecisionsInCompletedGamesOfThatGame(t *testing.T) {
	db, err := store.Open(t.Context(), storetest.SQLite(t))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	people, withBot := []seatState{{}, {}}, []seatState{{}, {Bot: "easy"}}
	for _, played := range []struct {
		game    string
		seats   []seatState
		minutes int64
		result  *record.Result
	}{
		{"pig", people, 10, new(record.Result)}, {"pig", withBot, 10, new(record.Result)}, {"pig", people, 900, new(record.Result)},
		{"pig", people, 1, nil}, {"kuhn", people, 1, new(record.Result)},
	} {
		body, _ := json.Marshal(listing{Game: played.game, Seats: played.seats, Began: 1, Ended: 1 + played.minutes*60_000, Result: played.result})
		rules, _ := json.Marshal(rulesBody{Game: played.game})
		err := db.Append(t.Context(), store.Change{
			Table: store.NewID(), Version: 1, Entry: []byte("{}"), At: time.Now(), Decisions: 40, Rules: &store.Rules{ID: played.game, Body: rules},
			Listing: &store.Listing{Body: body, Finished: true, Playtest: true, Completed: played.result != nil},
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if minutes, games, err := PeoplesPace(t.Context(), db, "pig"); minutes != 0.5 || games != 3 || err != nil {
		t.Errorf("got %v minutes from %d games, and %v", minutes, games, err)
	}
}
