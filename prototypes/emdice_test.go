package prototypes_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/games/emdice"
)

// inTheSheet turns the Go game's options for technology into cells of the script's sheet.
func inTheSheet(settings game.Settings) game.Settings {
	settings.Options = maps.Clone(settings.Options)
	for option, column := range map[string]string{"tech_costs": "cost", "tech_planets": "planets"} {
		numbers, _ := settings.Options[option].(string)
		for level, number := range strings.FieldsFunc(numbers, func(r rune) bool { return r == ',' }) {
			for _, track := range []string{"Advanced", "Fertile", "Metallic", "Diverse"} {
				if track != "Diverse" || column == "cost" {
					settings.Options[fmt.Sprintf("technology.%s %d.%s", track, level+1, column)] = number
				}
			}
		}
		delete(settings.Options, option)
	}
	return settings
}

func TestEmdiceScriptPlaysAsTheGoGameDoes(t *testing.T) {
	type set = map[string]any
	script, luck, seen := load(t, "emdice-script").Game, game.NewLuck(1), map[string]bool{}
	for _, settings := range []game.Settings{
		{Players: 2}, {Players: 3}, {Players: 4},
		{Players: 3, Options: set{"end": "finish-round", "supply": 15, "start_player": "first-seat", "survey_costs": "1,3,5"}},
		{Players: 4, Options: set{"fighters_from_supply": false, "supply": 8}},
		{Players: 2, Options: set{"max_rounds": 3}},
		{Players: 3, Options: set{"leader_icons": 5, "supply": 100, "first_tech": "dissent", "tech_buys": "many", "lead_bonus": "participate"}},
		{Players: 2, Options: set{"tech_costs": "1,1,2,2,3", "tech_planets": "0,0,0,1,1", "supply": 90, "max_rounds": 60}},
		{Players: 3, Options: set{"tech_costs": "1,1,1,1,1", "tech_planets": "0,0,0,0,0", "supply": 300, "failsafe": "tracks-topped"}},
		{Players: 4, Options: set{"survey_leader_icons": 5, "supply": 200, "first_tech": "set-die", "failsafe": "planets-gone"}},
	} {
		t.Run(fmt.Sprint(settings.Players, settings.Options), func(t *testing.T) {
			inGo, err := emdice.Game.Ruleset(settings)
			if err != nil {
				t.Fatal(err)
			}
			inScript, err := script.Ruleset(inTheSheet(settings))
			if err != nil {
				t.Fatal(err)
			}
			for p := newPair(t, inGo, inScript, luck); !p.step(luck, seen); {
			}
		})
	}
	for _, want := range []string{
		"lead", "answer", "boost", "reroll", "repeat", "attack", "dissent", "set",
		"the supply ran out", "every track was topped", "the planets ran out", "the round limit was reached",
	} {
		if !seen[want] {
			t.Errorf("no game reached %q", want)
		}
	}
}

func TestEmdiceScriptIsShort(t *testing.T) {
	if lines := linesOf(t, "emdice-script"); lines > 450 {
		t.Errorf("it has %d lines", lines)
	}
}

func TestEmdiceFollowerRerollsBeforeTheLeader(t *testing.T) {
	g := exampleOf(t, "emdice-script", 2, `
		take_dice(ada, 2)
		take_dice(ben, 2)
		take_turn(ada)`, "warfare", "trade", "warfare", "warfare", "survey", "produce", "research")
	g.play(ada, "warfare", "recruit / 2")
	g.wantMoves(ben, "recruit / 1", "recruit / 2", "no effect", "Die warfare", "pass")
	g.play(ben, "recruit / 2")
	g.wantTold(ada, "The supply goes from 34 to 32.", "Ben rolls survey", "Ada rolls research")
}
