package design_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"lusory.example/internal/prototype/design"
)

func TestLooksAreNoRules(t *testing.T) {
	plain, _ := design.Parse("zones: {land: {kind: map, spaces: places}}\ncounters: {gold: {}}")
	dressed, problems := design.Parse("zones: {land: {kind: map, spaces: places, place: left, picture: land.png, colour: green, at: {Rome: [40, 25]}}}\n" +
		"counters: {gold: {icon: crown, place: off}}")
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	if look := dressed.Zones[0].Look; look.Place != "left" || look.Colour != "#2f6f45" || !slices.Equal(dressed.Zones[0].Positions([]string{"rome"}, nil, &problems), [][2]int{{40, 25}}) {
		t.Errorf("the look is %+v", look)
	}
	before, _ := json.Marshal(plain.Rules())
	if after, _ := json.Marshal(dressed.Rules()); string(before) != string(after) {
		t.Errorf("the looks change the rules from %s to %s", before, after)
	}
}

func TestAWrongLookIsExplained(t *testing.T) {
	for zone, want := range map[string]string{
		"kind: row, place: lefft":                    "did you mean left",
		"kind: row, picture: a.png":                  "which are for a board",
		"kind: track, spaces: 3, colour: url(x)":     "is no colour",
		"kind: map, spaces: a, at: {Rome: [40]}":     "two numbers from 0 to 100",
		"kind: map, spaces: a, at: {Rome: [4, 101]}": "two numbers from 0 to 100",
	} {
		_, problems := design.Parse("zones: {land: {" + zone + "}}")
		if err := problems.Err(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", zone, err, want)
		}
	}
}
