package lab

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/record"
)

// A rehearsal is a few quick games that count for nothing. Endings, factions and the
// parts of a score are a game's own words, which only play brings to light.
type rehearsal struct {
	bot   string
	games int // shared among a step's setups
}

// Random games are the quickest, and easy ones reach the endings that take skill.
var rehearsals = []rehearsal{{"random", 64}, {"easy", 16}}

const (
	mostRehearsed    = maxChanges + 1 // setups
	longestRehearsal = 5000           // moves
)

// rehearse returns the names of the measures that a rehearsal brings to light, in order.
func (s *step) rehearse(r rehearsal) []string {
	if names, done := s.rehearsed[r]; done {
		return names
	}
	b, n := batch.Batch{Game: s.game.Name}, min(len(s.arms), mostRehearsed)
	for i := range n {
		arm := s.arms[i*(len(s.arms)-1)/max(n-1, 1)]
		arm.Bots, arm.MaxMoves = []string{r.bot}, min(cmp.Or(arm.MaxMoves, longestRehearsal), longestRehearsal)
		b.Lots = append(b.Lots, batch.Lot{Arm: arm, Seed: uint64(i), Count: max(r.games/n, 1)})
	}
	sheets, _ := b.Play(context.Background(), record.Catalog{s.game}, nil) // each arm has been checked
	var all batch.Sheet
	for _, sheet := range sheets {
		all.Merge(sheet)
	}
	s.rehearsed[r] = slices.DeleteFunc(slices.Sorted(maps.Keys(all.Columns)), func(name string) bool { return s.known[name] })
	return s.rehearsed[r]
}

// checkFound refuses a faction or a part that no rehearsal shows. An ending may be too
// rare to show, as may anything in a grid too large to rehearse, so there it refuses
// only what looks like a slip for one that did.
func (s *step) checkFound(pattern string) error {
	family, words, _ := strings.Cut(pattern, ".")
	if words == "*" {
		return nil
	}
	var met []string
	for _, r := range rehearsals {
		for _, name := range s.rehearse(r) {
			if matches(pattern, name, "") {
				return nil
			}
			if strings.HasPrefix(name, family+".") && !slices.Contains(met, name) {
				met = append(met, name)
			}
		}
	}
	if family+"." == batch.EndingPrefix || len(s.arms) > mostRehearsed {
		met = slices.DeleteFunc(met, func(name string) bool { return !isSlip(words, name[len(family)+1:]) })
		if len(met) == 0 {
			return nil
		}
	}
	return game.Unknown(s.game.Name+" "+family, pattern, met)
}

// isSlip reports whether words are a part of the right ones, or differ from them only
// in case, or in up to two letters at one place.
func isSlip(words, right string) bool {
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
