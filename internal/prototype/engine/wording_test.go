package engine_test

import (
	"slices"
	"testing"
	"testing/fstest"

	"lusory.example/game"
	"lusory.example/internal/prototype"
	"lusory.example/internal/record"
)

// stallMatch starts a script for two, with three Salt and a Wool in table.stall.
func stallMatch(t *testing.T, script string) *record.Match {
	t.Helper()
	p, err := prototype.Load("stall", fstest.MapFS{
		"goods.csv":  {Data: []byte("Name,Copies\nSalt,3\nWool,1\n")},
		"dice.csv":   {Data: []byte("Name,Faces,Copies\nDie,\"sun, sun\",3\n")},
		"game.yaml":  {Data: []byte("format: 1\ntitle: Stall\nplayers: 2\npieces: {dice: die}\nzones:\n  tray: {kind: row, each: player, holds: dice}\n  stall: {kind: row, holds: goods}\n  cart: {kind: row}\n  hand: {kind: hand, each: player}\n")},
		"rules.star": {Data: []byte(script)},
	})
	if err != nil {
		t.Fatal(err)
	}
	rules, err := p.Game.Ruleset(game.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	return record.Start(rules, game.NewLuck(1).Intn)
}

func wantLogLine(t *testing.T, m *record.Match, want string) {
	t.Helper()
	lines := m.Lines(game.None, []string{"Ada", "Ben"}, 0)
	if !slices.ContainsFunc(lines, func(l record.Line) bool { return l.Text == want }) {
		t.Errorf("the log lacks %q: %v", want, lines)
	}
}

func TestTupleThatStartsWithAWordReadsAsAPhrase(t *testing.T) {
	m := stallMatch(t, `
def play():
    choose(players[0], "Choose.", [("buy", 2, table.stall[0]), (2, 4)])`)
	moves := m.State.Moves(nil)
	if phrase, pair := m.State.Describe(moves[0]).Label, m.State.Describe(moves[1]).Label; phrase != "Buy 2 Salt" || pair != "2, 4" {
		t.Errorf("the labels are %q and %q", phrase, pair)
	}
	m.PlayMove(moves[0])
	wantLogLine(t, m, "Ada chooses “buy 2 Salt”.")
}

func TestLogCountsPiecesOfOneName(t *testing.T) {
	wantLogLine(t, stallMatch(t, "def play():\n    table.stall.move_all(table.cart)"), "3 × Salt and Wool go from the stall to the cart.")
	oneByOne := stallMatch(t, "def play():\n    for card in table.stall:\n        card.move_to(table.cart)")
	wantLogLine(t, oneByOne, "3 × Salt and Wool go from the stall to the cart.")
}

func TestRollsInARowShareALine(t *testing.T) {
	m := stallMatch(t, `
def play():
    for die in list(players[0].tray) + [players[1].tray[0]]:
        die.roll()
    choose(players[1], "Roll again.", players[1].tray).roll()`)
	m.PlayMove(m.State.Moves(nil)[0])
	var told []string
	for _, line := range m.Lines(game.None, []string{"Ada", "Ben"}, 0) {
		if line.Text != "" {
			told = append(told, line.Text)
		}
	}
	if want := []string{"Ada rolls sun, sun, sun.", "Ben rolls sun.", "Ben rolls sun."}; !slices.Equal(told, want) {
		t.Errorf("the log is %q", told)
	}
}

func TestChoiceStraightAfterOnesOwnIsPartOfThatDecision(t *testing.T) {
	m := stallMatch(t, `
def play():
    ada, ben = players
    table.stall.deal(ada.hand, 2)
    table.stall.deal(ben.hand, 2)
    choose(ada, "A first choice.", ["sell"])
    choose(ada, "The rest of it.", [card for card in ada.hand if card.name]).move_to(table.cart)
    choose(ada, "After a change.", ["pass"])
    choose(ben, "Another player's.", ["pass"])
    choose_all([ben, ada], "A sealed one.", lambda player: ["pass"])`)
	for step, want := range []bool{false, true, false, false, false} {
		guess := m.Copy(m.State)
		guess.Guess(1, game.NewLuck(1))
		if got, guessed := game.DecisionOf(m.State).Midway, game.DecisionOf(guess).Midway; got != want || guessed != want {
			t.Errorf("step %d: Midway is %v, and %v in a guess", step, got, guessed)
		}
		m.PlayMove(m.State.Moves(nil)[0])
	}
}

func TestTwoPilesKeepASecretOnlyIfOneMayDealToTheOther(t *testing.T) {
	for script, want := range map[string]bool{
		"table.bag.deal(table.stall)":            false,
		"table.stall.move_all(table.box)":        false,
		"table.bag.deal(table.box)":              true,
		"table.bag.move_all(to = table.box)":     true,
		"to = table.box\n    table.bag.deal(to)": true,
	} {
		p, err := prototype.Load("stall", fstest.MapFS{
			"goods.csv":  {Data: []byte("Name\nSalt\nWool\n")},
			"game.yaml":  {Data: []byte("format: 1\ntitle: Stall\nplayers: 2\nzones:\n  bag: {kind: pile, holds: goods}\n  box: {kind: pile}\n  stall: {kind: row}\n")},
			"rules.star": {Data: []byte("def play():\n    " + script)},
		})
		if err != nil {
			t.Fatal(err)
		}
		if p.Game.Secrets != want {
			t.Errorf("%s: Secrets is %v", script, p.Game.Secrets)
		}
	}
}
