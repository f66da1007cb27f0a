package design_test

import (
	"testing"

	"lusory.example/internal/prototype/design"
)

func parsed(t *testing.T, text string) *design.Design {
	t.Helper()
	d, problems := design.Parse(text)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return d
}

func TestMergedKeysGiveWayToAMappingsOwn(t *testing.T) {
	d := parsed(t, `
counters:
  coins: &own {each: player, start: 3}
  supply: &large {start: 20, icon: wheat}
  before:
    <<: *own
    start: 5
  after:
    start: 5
    <<: *own
  both:
    <<: [*own, *large]
`)
	for i, start := range []int{5, 5, 3} {
		if c := d.Counters[2+i]; c.Start.Number != start || c.Each != design.OfPlayer {
			t.Errorf("%s is %+v, want each player to start with %d", c.Name, c, start)
		}
	}
	if icon := d.Counters[4].Icon; icon != "wheat" {
		t.Errorf("the second of two merged mappings gives the icon %q", icon)
	}
}

func TestTextsLoseTheirControlCharacters(t *testing.T) {
	if label := parsed(t, `counters: {coins: {label: "gold\x011\e[2J"}}`).Counters[0].Label; label != "gold 1 [2J" {
		t.Errorf("the label is %q", label)
	}
}

func TestSizeNamesAnOptionAsAScriptDoes(t *testing.T) {
	d := parsed(t, "options: {size: 5}\nzones: {road: {kind: track, spaces: options.size}, land: {kind: grid, columns: options.size, rows: size}}")
	if want := (design.Amount{Option: "size"}); d.Zones[0].Length != want || d.Zones[1].Columns != want || d.Zones[1].Rows != want {
		t.Errorf("the zones are %+v", d.Zones)
	}
}
