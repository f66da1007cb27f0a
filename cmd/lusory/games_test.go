package main

import (
	"fmt"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/deck"
	"lusory.example/internal/promisetest"
)

// Users' studies and scripts name a game's options, variants, tags and measures, and
// read its views. Their decks use Dvorak's phrases.
func TestWhatTheGamesNameIsAsRecorded(t *testing.T) {
	var lines []string
	for _, g := range games {
		rules, err := g.Ruleset(game.Settings{})
		if err != nil {
			t.Fatal(err)
		}
		add := func(sort, name string) { lines = append(lines, fmt.Sprint(g.Name, " ", sort, " ", name)) }
		for _, o := range g.Options {
			add("option", fmt.Sprint(o.Name, " ", o.Kind))
			for _, choice := range o.Choices {
				add("option", o.Name+"="+choice)
			}
		}
		for _, v := range g.Variants {
			add("variant", v.Name)
		}
		for _, tag := range rules.Tags() {
			add("tag", tag.Name)
		}
		if measurer, ok := rules.Rules.(game.Measurer); ok {
			for _, m := range measurer.Measures() {
				add("measure", m.Name)
			}
		}
		for _, value := range []any{g.View, g.Detail} {
			if value != nil {
				for _, field := range promisetest.Fields(t, value) {
					add("field", field)
				}
			}
		}
	}
	for _, section := range deck.Vocabulary {
		for _, phrase := range section.Phrases {
			lines = append(lines, fmt.Sprint("dvorak phrase ", section.Name, ": ", phrase.Pattern))
		}
	}
	promisetest.Check(t, "testdata/games.txt", lines)
}
