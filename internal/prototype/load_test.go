package prototype_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"testing/fstest"

	"lusory.example/game"
	"lusory.example/internal/prototype"
	"lusory.example/internal/prototype/design"
)

var smallGame = map[string]string{
	"game.yaml": "title: Small\nplayers: 2-3\nzones:\n  deck: {kind: pile, holds: goods}\n  market: {kind: row}\ncounters:\n  coins: {each: player, start: 3}\n",
	"rules.star": "def play():\n    table.deck.deal(table.market, 2)\n    for player in players:\n" +
		"        player.coins -= choose(player, 'Buy.', table.market).cost\n",
	"goods.csv": "Name,Cost,Art\nSalt,1,salt.svg\nWool,2,\nTea,3,\n",
}

// changed returns the small game with a text replaced in one file, or a file added.
func changed(file, old, now string) fstest.MapFS {
	texts := maps.Clone(smallGame)
	texts[file] = strings.Replace(texts[file], old, now, 1)
	folder := fstest.MapFS{}
	for name, text := range texts {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

func TestMistakesAreCaughtAtLoadWithTheirLines(t *testing.T) {
	for _, c := range []struct{ file, old, now, want string }{
		{"rules.star", ".cost", ".cots", `rules.star:4: a card of goods has no "cots": did you mean cost?`},
		{"rules.star", "player.coins", "player.coin", `rules.star:4: a player has no "coin": did you mean coins?`},
		{"rules.star", "table.deck", "table.dekc", `rules.star:2: the table has no "dekc": did you mean deck?`},
		{"rules.star", "table.deck", "table.coins", `rules.star:2: the table has no "coins": try deck or market`},
		{"rules.star", ".deal(", ".dael(", `rules.star:2: nothing has a method "dael": did you mean deal?`},
		{"rules.star", ", 2)", ", count=2)", `rules.star:2: deal has no argument "count": try to, n, face_down or refill`},
		{"rules.star", "player, 'Buy.', ", "player, ", "rules.star:4: choose is not given its choices: it is choose(player, prompt, choices)"},
		{"rules.star", "player.coins", "player.score", `rules.star:4: a score cannot be assigned: write score(`},
		{"rules.star", "def play", "def Play", "rules.star: the script needs a function that starts with the line def play(): in lower case"},
		{"rules.star", "def play", "roll(6)\ndef play", "rules.star:1: the top level runs before the game"},
		{"rules.star", "def play", "N = len(table.deck)\ndef play", "rules.star:1: the top level runs before the game"},
		{"rules.star", "    for", "    say('{} and {}', 1)\n    for", "rules.star:3: the template of say has {} 2 times, and is given 1 values"},
		{"rules.star", "    for", "    say('a' + str(1))\n    for", "rules.star:3: the template of say must be written in quotes"},
		{"game.yaml", "zones", "zone", `game.yaml:3: unknown key of game.yaml "zone": did you mean zones?`},
		{"game.yaml", "pile", "deck", `game.yaml:4: unknown kind of zone "deck": try row, pile, hand`},
		{"game.yaml", "holds: goods", "holds: good", `game.yaml:4: unknown sheet "good": did you mean goods?`},
		{"game.yaml", "kind: row", "kind: hand", "game.yaml:5: market is a hand, so it needs each: player"},
		{"game.yaml", "kind: row", "kind: grid, columns: 900, rows: 900", "game.yaml:5: market has 900 by 900 spaces"},
		{"game.yaml", "2-3", "2-12", `game.yaml:2: players is "2-12", and must be a number or a range from 1 to 8`},
		{"game.yaml", "coins:", "gold coins:", `game.yaml:7: "gold coins" cannot be a name in a script`},
		{"game.yaml", "coins:", "score:", "game.yaml:7: each player has a score already"},
		{"game.yaml", "start: 3", "start: 3.5", `game.yaml:7: start is "3.5", and must be a whole number`},
		{"game.yaml", "title", "format: 2\ntitle", "game.yaml:1: it has format 2, and this program reads up to 1: upgrade Lusory"},
		{"game.yaml", "title", "options: {n: {default: 5, max: 3}}\ntitle", "game.yaml:1: the option n has the default 5, which is not from"},
		{"game.yaml", "title", "options: {n: {default: 5, help: One, two}}\ntitle", "(text with a comma needs quotes)"},
		{"game.yaml", "title", "options: {n: {by_players: {2: 5}}}\ntitle", "the option n has no value for 3 players"},
		{"goods.csv", "Art\nSalt,1,salt.svg", "Copies\nSalt,1,9000", "the zones hold 9002 pieces"},
	} {
		if _, err := prototype.Load("small", changed(c.file, c.old, c.now)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q gives %v\nwant %s", c.now, err, c.want)
		}
	}
}

func TestCounterThatHidesAColumnIsPointedOut(t *testing.T) {
	p, err := prototype.Load("small", changed("game.yaml", "  coins:", "  cost: {each: piece}\n  coins:"))
	if err != nil {
		t.Fatal(err)
	}
	if want := "declares cost for each piece, so the script gets that and not the column Cost"; len(p.Warnings) != 1 || !strings.Contains(p.Warnings[0].Text, want) {
		t.Errorf("the warnings are %v, want %s", []design.Problem(p.Warnings), want)
	}
}

func TestSmallFilesCannotAskForGigabytes(t *testing.T) {
	wide := changed("goods.csv", "Tea,3,\n", "Tea,3,\n"+strings.Repeat("Tea,3,\n", 4000))
	for file := range 6 {
		var header []string
		for column := range 190 {
			header = append(header, fmt.Sprintf("c%d_%d", file, column))
		}
		wide[fmt.Sprintf("wide%d.csv", file)] = &fstest.MapFile{Data: []byte(strings.Join(header, ",") + "\n" + strings.Repeat("1,", 189) + "1\n")}
	}
	if _, err := prototype.Load("small", wide); err == nil || !strings.Contains(err.Error(), "different columns") {
		t.Errorf("over 1,000 columns beside 4,000 rows give %v", err)
	}
	long := `{"name": "%s", "csv": "Name\n` + strings.Repeat(`a\n`, 11_000) + `"}`
	// The third sheet is damaged, and must not be reached.
	source := `{"format": 1, "sheets": [` + fmt.Sprintf(long, "a") + "," + fmt.Sprintf(long, "b") + ", {}]}"
	if _, err := prototype.FromSource("small", source); err == nil || !strings.Contains(err.Error(), "limit of 20000 rows") {
		t.Errorf("a source of 22,000 rows gives %v", err)
	}
}

func TestOptionsTakeTheirKindFromTheirDefault(t *testing.T) {
	p, err := prototype.Load("small", changed("game.yaml", "title", `options:
  goal: 050
  quick: no
  prices: [1, 2]
  end: {choices: [soon, late], default: late}
  hand: {default: {2: 5, 3-4: 4}}
title`))
	if err != nil {
		t.Fatal(err)
	}
	rules, _ := p.Game.Ruleset(game.Settings{Players: 3})
	if got, want := fmt.Sprint(rules.Values()), "map[by_hand:false end:late goal:50 goods:original hand:4 prices:[1 2] quick:false]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLooksMakeANewVersionButNotNewRules(t *testing.T) {
	base, _ := prototype.Load("small", changed("game.yaml", "", ""))
	for _, c := range []struct {
		file, old, now string
		newRules       bool
	}{
		{"art/salt.svg", "", "<svg/>", false}, {"rulebook.md", "", "# Small", false}, {"game.yaml", "Small", "Tiny", false},
		{"goods.csv", "salt.svg", "sea.svg", false},
		{"goods.csv", "Wool,2", "Wool,4", true}, {"game.yaml", "start: 3", "start: 4", true}, {"rules.star", ", 2)", ", 3)", true},
	} {
		p, err := prototype.Load("small", changed(c.file, c.old, c.now))
		if err != nil {
			t.Fatal(err)
		}
		if p.Game.Version == base.Game.Version || (p.RulesHash != base.RulesHash) != c.newRules {
			t.Errorf("%q gives version %s and rules %s, from %s and %s", c.now, p.Game.Version, p.RulesHash, base.Game.Version, base.RulesHash)
		}
		again, err := prototype.FromSource("small", p.Game.Source)
		if err != nil || again.Game.Version != p.Game.Version || again.RulesHash != p.RulesHash {
			t.Errorf("%q: its source gives %+v, %v", c.now, again, err)
		}
	}
}

// The prototype has 1,000 lines of script and 2,000 rows.
func BenchmarkLoadLarge(b *testing.B) {
	var script, goods strings.Builder
	script.WriteString(smallGame["rules.star"])
	goods.WriteString("Name,Cost,Points,Type,Text\n")
	for i := range 200 {
		fmt.Fprintf(&script, "def effect_%d(player, card):\n    cheap = [c for c in table.market if c.cost < card.cost + %[1]d]\n"+
			"    if len(cheap) > 2 and player.coins >= card.points:\n        score(player, 'Goods', sum([c.points for c in cheap]))\n"+
			"    say('{} uses {}', player, card)\n", i)
	}
	for i := range 2000 {
		fmt.Fprintf(&goods, "Good %d,%d,%d,Type %d,Gain %d coins when you buy this.\n", i, i%7, i%5, i%9, i)
	}
	folder := changed("rules.star", smallGame["rules.star"], script.String())
	folder["goods.csv"].Data = []byte(goods.String())
	for b.Loop() {
		if _, err := prototype.Load("large", folder); err != nil {
			b.Fatal(err)
		}
	}
}
