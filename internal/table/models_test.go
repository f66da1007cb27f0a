package table

import (
	"context"
	"testing"
	"time"

	"lusory.example/game"
)

func TestBotsGetTheModelThatThereIsAndLearnedPlaysWithoutOne(t *testing.T) {
	file, lookups := "", 0
	h := &Hub{options: Options{Model: func(context.Context, *game.Ruleset) string { lookups++; return file }}}
	shared := &ruleset{Ruleset: &game.Ruleset{Game: new(game.Game)}}
	want := func(asked, wantLevel, wantModel string, wantLookups int) {
		t.Helper()
		if level, rules := h.forBot(t.Context(), asked, shared); level != wantLevel || rules.Model != wantModel || lookups != wantLookups || shared.Model != "" {
			t.Errorf("%s plays as %s with %q, after %d lookups", asked, level, rules.Model, lookups)
		}
	}
	want("easy", "easy", "", 0)
	want("learned", "easy", "", 1)
	file, shared.Game.Source = "new", "a prototype"
	want("learned", "normal", "", 1)
	shared.model.until = time.Time{}
	want("learned", "learned", "new", 2)
	want(hintLevel, hintLevel, "new", 2)
}
