package catalog_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lusory.example/games/classic"
	"lusory.example/internal/catalog"
	"lusory.example/internal/examples"
	"lusory.example/internal/record"
)

func TestOnlyAProgramThatAsksHasTheExamples(t *testing.T) {
	if all := catalog.New(classic.Pig).All(); len(all) != 1 {
		t.Errorf("a program of one game lists %d", len(all))
	}
	var listed []string
	for _, g := range catalog.WithExamples(classic.Pig).All() {
		if g.Shelf == catalog.ExampleShelf {
			listed = append(listed, g.Name)
		}
	}
	if !slices.Equal(listed, examples.Names()) {
		t.Errorf("the examples are %v, want %v", listed, examples.Names())
	}
}

func TestARecordNeverBorrowsTodaysExample(t *testing.T) {
	if _, err := catalog.WithExamples().Replay(&record.Record{Game: "hearts", Revision: 1, Players: 4}); err == nil || !strings.Contains(err.Error(), "is missing") {
		t.Errorf("a record without its prototype gives %v", err)
	}
}

func TestTheCacheKeepsTheLatestSourcesOnly(t *testing.T) {
	games := catalog.New()
	resolve := func(n int) any {
		source := fmt.Sprintf(`{"format":1,"files":{"game.yaml":"format: 1\nplayers: 2","rules.star":"def play():\n  return %d"},"sheets":[]}`, n)
		g, err := games.Resolve("test", source)
		if err != nil {
			t.Fatal(err)
		}
		return g
	}
	used, forgotten := resolve(0), resolve(1)
	for n := 2; n < 100; n++ {
		if resolve(n) == used || resolve(0) != used {
			t.Fatalf("after %d sources, the one in use is made again or mistaken for another", n)
		}
	}
	if resolve(1) == forgotten {
		t.Error("the cache has no bound")
	}
}
