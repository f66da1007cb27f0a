package experiment

import (
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/lab/batch"
)

// This file begins the series in which seats avoid or seek tags. Reports, worth and balance share them.

func (s *step) triesWay(way string) bool { return len(s.Ways) == 0 || slices.Contains(s.Ways, way) }

// newRestricted begins a series in which the first bot avoids or seeks a tag.
func (run *stepRun) newRestricted(base setup, way, tag string) *series {
	if base.label = way + "=" + tag; way == "bar" {
		base.arm.Bar = tag
	} else {
		base.arm.Favour = tag
	}
	return run.newSeries(base, batch.FirstBot)
}

// newScreen begins a series that tries some tags all together.
func (run *stepRun) newScreen(base setup, tags []game.Tag) *series {
	screen, all := &batch.Screen{Bar: run.triesWay("bar"), Favour: run.triesWay("favour")}, base.rules.Tags()
	for _, tag := range tags {
		screen.Tags = append(screen.Tags, slices.Index(all, tag))
	}
	base.label, base.arm.Screen = strings.TrimPrefix(base.label+", screening", ", "), screen
	return run.newSeries(base, batch.FirstBot)
}

// screenGames returns the games in which a screen restricts that many seats in each way.
func screenGames(seats, players int) int { return seats * batch.ScreenOneIn / players }

// odds returns the odds of a share. They stay finite for 0 and 1.
func odds(share float64) float64 {
	share = min(max(share, 1e-6), 1-1e-6)
	return share / (1 - share)
}
