package catalog_test

import (
	"testing"

	"lusory.example/games/classic"
	"lusory.example/internal/catalog"
	"lusory.example/internal/record"
)

func TestAWrongNameGetsTheNearestRightOne(t *testing.T) {
	games := catalog.New(classic.ConnectFour, classic.Pig)
	if g, err := games.Find("pig"); g != classic.Pig || err != nil {
		t.Errorf("pig gives %v, %v", g, err)
	}
	const want = `unknown game "pgi": did you mean pig?`
	if _, err := games.Find("pgi"); err == nil || err.Error() != want {
		t.Errorf("a wrong name gives %v, want %s", err, want)
	}
	if _, err := games.Replay(&record.Record{Game: "pgi"}); err == nil || err.Error() != want {
		t.Errorf("a record with a wrong name gives %v, want %s", err, want)
	}
}
