package experiment

import (
	"maps"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/wording"
)

// Where players pick their own army or deck, bots may all pick the same. An ending that
// they never reach may then say more about them than about the rules.

const (
	otherPicks     = 4
	gamesOfAnyPick = 40
)

// playOtherPicks plays a few games in which every seat has one value of a per-seat option,
// for values from all along its list.
func (r *soundness) playOtherPicks() error {
	at := slices.IndexFunc(r.game.Options, func(o game.Option) bool { return o.PerSeat && o.Entrants != nil })
	neverSeen := func(m batch.Measure) bool { return isAnEnding(m) && r.games.Estimate(m.Name).Mean == 0 }
	if at < 0 || len(r.Measures) > 0 && !slices.ContainsFunc(r.chosenMeasures(r.games), neverSeen) {
		return nil
	}
	o := &r.game.Options[at]
	if slices.ContainsFunc(r.Set.Keys(), func(key string) bool { return key == o.Name || strings.HasPrefix(key, o.Name+".") }) {
		return nil // the step has picked for them
	}
	var all []*series
	values := o.Entrants(r.base.rules.Config)
	for i := range min(len(values), otherPicks) {
		s, value := r.base, values[(i+1)*len(values)/min(len(values), otherPicks)-1]
		s.label, s.arm.Options = o.Name+"="+value, maps.Clone(s.arm.Options)
		s.arm.Options[o.Name], s.values = value, map[string]string{o.Name: value}
		if _, err := s.arm.Check(r.game); err == nil {
			all = append(all, r.newSeries(s))
		}
	}
	if len(r.Measures) == 0 && r.Games != 0 && r.Games < otherPicks*gamesOfAnyPick {
		return nil
	}
	err := r.playEach("other picks", min(gamesOfAnyPick, r.games.Games), all...)
	if err == nil {
		r.otherPicks = all
	}
	return err
}

func isAnEnding(m batch.Measure) bool {
	return m.Group == "Endings" && m.Share && m.Name != batch.Draws && m.Name != batch.Unfinished
}

// reportOtherPicks tells of each ending that only other picks reached.
func (r *soundness) reportOtherPicks() {
	for _, m := range r.chosenMeasures(r.otherPicks...) {
		// A game's own measures repeat its endings, so those count only when they are asked for.
		if len(r.otherPicks) == 0 || !isAnEnding(m) || r.games.Estimate(m.Name).Mean > 0 || m.Own && len(r.Measures) == 0 {
			continue
		}
		best := r.otherPicks[0]
		for _, s := range r.otherPicks {
			if s.Estimate(m.Name).Mean > best.Estimate(m.Name).Mean {
				best = s
			}
		}
		c := best.ByMeasure[m.Name]
		if c == nil || c.Y < 2 {
			continue
		}
		option := best.values.Keys()[0]
		f := r.addFinding("habit", "There were no %s, but that comes from the bots' own pick of %s. If every seat takes %s, there are %s in %s.",
			m.Label, keyInWords(option), best.values[option], wording.Amount.Format(c.Y), wording.Counted(best.Games, "game"))
		f.about, f.Basis = m.Name, wording.Percent.Basis(best.Estimate(m.Name))
		f.addExample(best, usualGame(c), "One such game")
		r.verdict.Unsure = append(r.verdict.Unsure, "Other picks of "+keyInWords(option)+" play differently: they give "+m.Label+", which the bots' own never did.")
	}
}
