package game_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"lusory.example/game"
)

func optionGame() *game.Game {
	return &game.Game{
		Name: "demo", MinPlayers: 2, MaxPlayers: 4, UsualPlayers: 3, Revision: 2,
		Options: []game.Option{
			{Name: "supply", Kind: game.Number, Default: 36, ByPlayers: map[int]any{2: 24}, Min: 1, Max: 500},
			{Name: "chips", Kind: game.Switch, Default: true, Older: false},
			{Name: "mode", Kind: game.Choice, Default: "campaign", Choices: []string{"campaign", "duel"}},
			{Name: "army", Kind: game.Numbers, Default: []int{}, PerSeat: true, Min: 1, Max: 5, MaxLen: 3},
			{Name: "deck", Kind: game.Document, Default: "basic", Format: "deck", Max: 20, Library: map[string]string{"basic": "Riot\nSpy\n"}},
			{Name: "copies", Kind: game.Number, Max: 9, Entries: func(c game.Config) (entries []game.Entry, _ error) {
				for name := range strings.FieldsSeq(c.Text("deck")) {
					entries = append(entries, game.Entry{Name: name, Default: 1})
				}
				return entries, nil
			}},
		},
		Variants: []game.Variant{{Name: "short", Options: func(players int) map[string]any {
			return map[string]any{"supply": 6 * players, "chips": false}
		}}},
		Rules: func(c game.Config) (game.Rules, error) {
			if c.Text("mode") == "duel" && c.Players != 2 {
				return nil, errors.New("a duel is for two")
			}
			return nil, nil
		},
	}
}

func TestOptionsOverrideTheVariantWhichOverridesTheDefaults(t *testing.T) {
	rules, err := optionGame().Ruleset(game.Settings{Variant: "short", Options: map[string]any{
		"chips": "ON", "army": "5, 5", "army.1": []any{1.0, 2.0}, "copies.Riot": 3.0,
	}})
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]any{
		"supply": 18, "chips": true, "mode": "campaign", "deck": "Riot\nSpy\n", "copies.Riot": 3,
		"army.0": []int{5, 5}, "army.1": []int{1, 2}, "army.2": []int{5, 5},
	}
	if got := rules.Values(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOptionsMaySettleThePlayerCount(t *testing.T) {
	rules, err := optionGame().Ruleset(game.Settings{Options: map[string]any{"mode": "duel"}})
	if err != nil || rules.Players != 2 || rules.Int("supply") != 24 {
		t.Errorf("got %+v and %v, want two players with their own supply of 24", rules, err)
	}
}

func TestABadSettingIsNamed(t *testing.T) {
	set := func(key string, value any) game.Settings { return game.Settings{Options: map[string]any{key: value}} }
	for want, settings := range map[string]game.Settings{
		"supply=-3: must be 1 to 500":                                   set("supply", -3),
		"supply=2.5: must be 1 to 500":                                  set("supply", 2.5),
		"supply=null: must be 1 to 500":                                 set("supply", nil),
		"chips=maybe: must be on or off":                                set("chips", "maybe"),
		"mode=solo: must be campaign or duel":                           set("mode", "solo"),
		"army=1,1,1,1: must be 0 to 3 numbers from 1 to 5, with commas": set("army", "1,1,1,1"),
		`unknown demo option "suplpy": did you mean supply?`:            set("suplpy", 3),
		`unknown demo option "army.3"`:                                  {Players: 3, Options: map[string]any{"army.3": "1"}},
		`unknown demo option "supply.1"`:                                set("supply.1", 1),
		`copies: unknown name "riot": did you mean Riot?`:               set("copies.riot", 1),
		"copies: say which one":                                         set("copies", 1),
		`unknown built-in deck "/etc/passwd": try basic`:                set("deck", "/etc/passwd"),
		"deck: 30 bytes is over the limit of 20":                        set("deck", strings.Repeat("x\n", 15)),
		`unknown demo variant "shrot": did you mean short?`:             {Variant: "shrot"},
		"players=5: demo is for 2 to 4 players":                         {Players: 5},
		"a duel is for two":                                             {Players: 3, Options: map[string]any{"mode": "duel"}},
	} {
		if _, err := optionGame().Ruleset(settings); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestARecordNeverLeansOnADefault(t *testing.T) {
	g := optionGame()
	rules, err := g.Ruleset(game.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	values := rules.Values()
	delete(values, "chips")
	old, err := g.Recorded(1, 3, values)
	if err != nil || old.Bool("chips") || old.Revision != 1 {
		t.Errorf("got %+v and %v, want revision 1 with the older value of chips", old, err)
	}
	if _, err := g.Recorded(3, 3, values); err == nil {
		t.Error("a revision from the future was accepted")
	}
	delete(values, "supply")
	if _, err := g.Recorded(1, 3, values); err == nil || !strings.Contains(err.Error(), "supply has no value") {
		t.Errorf("got %v, want the missing option named", err)
	}
}
