//go:build soak

package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestTheTutorialsTowerIsTooStrong(t *testing.T) {
	const flags = "--tag build-tower --ways bar --learn-games 3000 --games 200 --confirm=false --json"
	out := output(t, filepath.Dir(saveTheTutorial(t)), "lusory", strings.Fields("lab worth mill-lane "+flags)...)
	if worth := readJSON[struct{ Worth []struct{ Verdict string } }](t, out).Worth; len(worth) != 1 || worth[0].Verdict != "must" {
		t.Errorf("building a Tower is %+v", worth)
	}
}

func TestTheTutorialsChangeDoesWhatThePageSays(t *testing.T) {
	var command []string
	for _, line := range commandsIn(docPages(t)["../../docs/tutorial.md"]) {
		if strings.HasPrefix(line, "lusory lab compare") {
			command = strings.Fields(strings.ReplaceAll(line, "'", "") + " --learn-games 3000 --games 500 --confirm=false --json")
		}
	}
	type difference struct {
		Measure       string
		Base, Changed struct{ Mean float64 }
		Significant   bool
	}
	out := output(t, filepath.Dir(saveTheTutorial(t)), command[0], command[1:]...)
	found := map[string]difference{}
	for _, d := range readJSON[struct{ Differences []difference }](t, out).Differences {
		found[d.Measure] = d
	}
	if d := found["margin"]; !d.Significant || d.Changed.Mean > d.Base.Mean*2/3 {
		t.Errorf("the games are not much closer: %+v", d)
	}
	if d := found["part.Gardens"]; !d.Significant || d.Base.Mean > found["part.Buildings"].Base.Mean/10 || d.Changed.Mean < d.Base.Mean {
		t.Errorf("Gardens do not go from little to more: %+v", d)
	}
	if d, ok := found["seat.0"]; !ok || d.Significant {
		t.Errorf("the first seat's wins change, or are not measured: %+v", d)
	}
}
