package engine_test

import (
	"strings"
	"testing"

	"lusory.example/game"
)

const village = `
players: 3
pieces: {dice: die, tiles: pawn}
zones:
  deck: pile
  row: {kind: row, holds: cards}
  tray: {kind: row, holds: [dice, tiles]}
  hand: {kind: hand, each: player}
  gear: {kind: row, each: piece}
  village: {kind: track, spaces: places}
  field: {kind: grid, columns: 2, rows: 2}
`

func startInVillage(t *testing.T, body string, outcomes ...string) *example {
	t.Helper()
	return startGame(t, gameOf(t, village, inPlay(body), "places.csv", "Name\nForest\nRiver\n", "cards.csv", "Name\nAxe\nBow\nCup\n"), outcomes...)
}

func TestMoveHasTheTagsOfItsParts(t *testing.T) {
	for body, want := range map[string]string{
		`choose(a, "", [(table.row[1], "go " + "fishing")])`:                                "cards:bow word:go-fishing",
		`choose(a, "", [(table.village.at(1), 2)])`:                                         "places:river",
		`choose(a, "", [table.deck])`:                                                       "zone:deck",
		`choose(a, "", [table.row[0].gear])`:                                                "cards:axe",
		`choose(a, "", [(table.field.at(0), b)])`:                                           "",
		`choose(a, "", ["Axe"])`:                                                            "word:word-axe",
		`choose(a, "", [("build", table.row[0])])`:                                          "word:build cards:axe",
		`choose(a, "", [("build", table.row[0]), ("take", table.row[0])])`:                  "word:build cards:axe cards.build:build-axe",
		`choose(a, "", [("guard", table.village.at(0)), table.village.at(1)])`:              "word:guard places:forest places.guard:guard-forest",
		"table.row.move_all(table.deck)\ntable.deck.deal(b.hand, 2)\nchoose(a, '', b.hand)": "",
		`choose(a, "", ["pay {}".format(n) for n in range(13)])`:                            "",
		`choose(a, "", [("sell", table.tray[0]), ("keep", table.tray[0])])`:                 "word:sell dice:die",
	} {
		var outcomes []string
		if strings.Contains(body, "deal") {
			outcomes = draws("Axe Bow")
		}
		e := startInVillage(t, body, outcomes...)
		var got []string
		for _, tag := range e.state.(game.Tagger).MoveTags(e.state.Moves(nil)[0], nil) {
			got = append(got, e.rules.Tags()[tag].Group+":"+e.rules.Tags()[tag].Name)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: the tags are %q, want %s", body, got, want)
		}
	}
}

func TestTagsLeaveOutWhatIsNeverChosen(t *testing.T) {
	e := startInVillage(t, `choose(a, "", [("build", card) for card in list(table.row)[:2]] + [("sell", table.row[0]), "Axe"])`)
	var got []string
	for _, tag := range e.rules.Tags() {
		got = append(got, tag.Label)
	}
	want := "Axe, Bow, Cup, the word “Axe”, “build”, “sell”, “stop”, “build Axe”, “build Bow”, “build Cup”, “sell Axe”"
	if strings.Join(got, ", ") != want {
		t.Errorf("the tags are %q, want %s", got, want)
	}
}
