package experiment

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/lab/batch"
)

// A dryRun is a few quick games that are left out of the results. A game does not
// declare its endings, factions or parts of the score, so their names are found by playing.
type dryRun struct {
	bot   string
	games int // shared among a step's setups
}

// Random games are the quickest, and easy ones reach the endings that take skill.
var dryRuns = []dryRun{{"random", 64}, {"easy", 16}}

const (
	maxDryRunSetups = maxChanges + 1
	maxDryRunMoves  = 5000
)

// discoverMeasures returns the names of the measures that a dry run finds, sorted.
func (s *step) discoverMeasures(r dryRun) []string {
	if names, done := s.discovered[r]; done {
		return names
	}
	b, arms := batch.Batch{Game: s.game.Name}, evenlySpread(s.arms, maxDryRunSetups)
	for i, arm := range arms {
		arm.Bots, arm.MaxMoves = []string{r.bot}, min(cmp.Or(arm.MaxMoves, maxDryRunMoves), maxDryRunMoves)
		b.Ranges = append(b.Ranges, batch.Range{Arm: arm, Seed: uint64(i), Count: max(r.games/len(arms), 1)})
	}
	results, _ := b.Play(context.Background(), s.game, nil) // each arm has been checked
	var all batch.Totals
	for _, totals := range results {
		all.Merge(totals)
	}
	s.discovered[r] = slices.DeleteFunc(slices.Sorted(maps.Keys(all.ByMeasure)), func(name string) bool { return s.known[name] })
	return s.discovered[r]
}

// checkDiscovered refuses a faction or a part that no dry run shows. An ending may be too
// rare to show, and so may anything in a grid that is too large to try in full. In those
// cases it refuses only what looks like a typo for a name that did show.
func (s *step) checkDiscovered(pattern string) error {
	family, words, _ := strings.Cut(pattern, ".")
	if words == "*" {
		return nil
	}
	var met []string
	for _, r := range dryRuns {
		for _, name := range s.discoverMeasures(r) {
			if batch.Matches(pattern, name, "") {
				return nil
			}
			if strings.HasPrefix(name, family+".") && !slices.Contains(met, name) {
				met = append(met, name)
			}
		}
	}
	if family+"." == batch.EndingPrefix || len(s.arms) > maxDryRunSetups {
		met = slices.DeleteFunc(met, func(name string) bool { return !isTypo(words, name[len(family)+1:]) })
		if len(met) == 0 {
			return nil
		}
	}
	return game.Unknown(s.game.Name+" "+family, pattern, met)
}

// isTypo reports whether words are a part of the right ones, or differ from them only
// in case, or in up to two letters at one place.
func isTypo(words, right string) bool {
	words, right = strings.ToLower(words), strings.ToLower(right)
	a, b := []rune(words), []rune(right)
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return max(len(a), len(b)) <= 2 || strings.Contains(right, words)
}
