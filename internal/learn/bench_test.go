package learn_test

import (
	"testing"

	"lusory.example/game"
	"lusory.example/internal/catalog"
	"lusory.example/internal/learn"
	"lusory.example/internal/model"
)

// BenchmarkCarryingOn halves the cost of Harbour's dearest good. It reports the share that the
// shipped model wins, before and after further training, against one trained anew by default.
func BenchmarkCarryingOn(b *testing.B) {
	g, err := catalog.WithExamples().Find("harbour")
	if err != nil {
		b.Fatal(err)
	}
	shipped, _ := model.Load(g.Model)
	changed := func(m *model.Model) *game.Ruleset {
		rules := rulesOf(b, g, game.Settings{Players: 2, Options: map[string]any{"goods.Saffron.cost": 3}})
		rules.Model = m.Encode()
		return rules
	}
	for b.Loop() {
		rules := changed(shipped)
		anew := changed(train(b, rules, learn.Options{Workers: 2}))
		further := changed(train(b, rules, learn.Options{Work: learn.FurtherWork, From: shipped, Workers: 2}))
		for name, rules := range map[string]*game.Ruleset{"before": rules, "after": further} {
			match, err := learn.Contest{Level: "learned", Against: "learned", Rules: rules, Rivals: anew, Deals: 1000}.Play(b.Context(), 2)
			if err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(100*match.Share, "%"+name)
			b.ReportMetric(100*match.Margin, "±"+name)
		}
	}
}
