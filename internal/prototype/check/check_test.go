package check_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"lusory.example/internal/prototype"
	"lusory.example/internal/prototype/check"
)

const declarations = `players: 2
zones:
  deck: {kind: pile, holds: cards}
  row: row
  hand: {kind: hand, each: player}
counters:
  coins: {each: player}
`

// Each body of play() starts at line 4, and may use the players a and b, who have a card each.
func load(t *testing.T, yaml, body string) *prototype.Prototype {
	t.Helper()
	script := "a, b = (players * 2)[:2]\ndef play():\n    table.deck.deal(a.hand); table.deck.deal(b.hand)\n    " + strings.ReplaceAll(body, "\n", "\n    ") + "\n"
	p, err := prototype.Load("test", fstest.MapFS{
		"game.yaml":  {Data: []byte(yaml)},
		"rules.star": {Data: []byte(script)},
		"cards.csv":  {Data: []byte("Name,Cost,Copies\nAxe,1,2\nBow,2,2\nCup,3,2\nDrum,4,1\n")},
		"extra.csv":  {Data: []byte("Name\nRare\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	p.Warnings = nil
	return p
}

func run(t *testing.T, yaml, body string) check.Report {
	t.Helper()
	return check.Within(load(t, yaml, body), 20)
}

func texts(r check.Report) string {
	var lines []string
	for _, p := range r.Problems {
		lines = append(lines, p.String())
	}
	return strings.Join(lines, "\n")
}

const wait = "\nchoose(b, 'Go.', [1, 2])"

func TestLeakIsAnErrorAtItsLine(t *testing.T) {
	for body, want := range map[string]string{
		"score(a, 'Hand', a.hand[0].cost)" + wait:                                          "rules.star:4: this score rests on a hidden face",
		"a.coins = a.hand[0].cost" + wait:                                                  "rules.star:4: this counter's new value rests",
		"say('{} has {}', a, a.hand[0].name)" + wait:                                       "rules.star:4: this line of the log rests",
		"choose(b, 'Beat {}.'.format(a.hand[0]), [1])":                                     "rules.star:4: the prompt rests",
		"choose(b, 'Bid.', range(a.hand[0].cost))":                                         "rules.star:4: the list of choices rests",
		"if a.hand[0].name == 'Drum':\n    choose(a, 'React?', ['yes', 'no'])" + wait:      "rules.star:5: whether this player is asked rests",
		"if b.hand[0].name == 'Drum':\n    choose(b, 'React?', ['yes', 'no'])" + wait:      "rules.star:5: whether this player is asked rests",
		"if a.hand[0].name == 'Drum':\n    table.deck.deal(table.row)" + wait:              "rules.star:5: this move of pieces rests",
		"if a.hand[0].name == 'Drum':\n    a.hand[0].move_to(table.row)" + wait:            "rules.star:5: ",
		"if a.hand[0].name == 'Drum':\n    end(a)" + wait:                                  "rules.star:5: the end of the game rests",
		"if a.hand[0].name == 'Drum':\n    roll(6)" + wait:                                 "rules.star:5: what happens here rests",
		"table.deck.deal(a.hand)\nc = choose(a, '', a.hand)" + wait + "\na.coins = c.cost": "rules.star:7: this counter's new value rests",
		"b.hand.show()\nscore(a, 'Hand', a.hand[0].cost)" + wait:                           "rules.star:5: this score rests",
	} {
		report := run(t, declarations, body)
		if got := texts(report); !strings.HasPrefix(got, want) || report.Problems.Err() == nil || !strings.Contains(got, "rests on a hidden face") {
			t.Errorf("%q gives:\n%s\nwant %s", body, got, want)
		}
	}
}

func TestSecretThatIsLetOutOnPurposeIsNoLeak(t *testing.T) {
	for _, body := range []string{
		"a.hand.show()\nscore(a, 'Hand', a.hand[0].cost)" + wait,
		"score(a, 'Hand', reveal(a.hand[0].cost))" + wait,
		"if reveal(a.hand[0].name == 'Drum'):\n    choose(a, 'React?', ['yes', 'no'])" + wait,
		"card = choose(a, 'Play.', a.hand)\na.coins -= card.cost\ncard.move_to(table.row)" + wait,
		"choose(a, 'React?', [card for card in a.hand if card.cost > 2] + ['pass'])" + wait,
		"say('{} has {}', a, a.hand[0])\nsay('You have {}', a.hand[0].name, to = a)" + wait,
		"a.hand[0].show(to = b)\nchoose(b, 'Beat {}.'.format(a.hand[0]), [1])",
		"a.hand.move_all(table.deck)\ntable.deck.deal(table.row)[0].move_to(a.hand)" + wait + "\nscore(a, 'Hand', a.hand[0].cost)",
		"table.deck.deal(a.hand)\ncard = choose(a, '', a.hand)" + wait + "\ncard.move_to(table.row)",
		"choose_all(players, 'Throw.', lambda p: ['rock', 'paper', p.hand[0]])" + wait,
	} {
		if got := texts(run(t, declarations, body)); got != "" {
			t.Errorf("%q gives:\n%s", body, got)
		}
	}
}

func TestOtherProblems(t *testing.T) {
	for _, c := range []struct{ yaml, body, want string }{
		{declarations, "cost = a.hand[0].cost\na.coins = 1" + wait + "\nreveal(cost)", "rules.star:6: warning: the variable cost rests on a hidden face"},
		{declarations, "while True:\n    choose(a, 'Go.', [1])", "rules.star:5: no random game ended"},
		{declarations, "while True:\n    pass", "rules.star:4: the rules ran for over 10 million steps"},
		{declarations, "if a.coins > 5:\n    if a.coins > 9:\n        pass" + wait, "rules.star:4: warning: none of 150 random games took this branch"},
		{declarations, "def unused():\n    pass" + wait, "rules.star:4: warning: none of 150 random games called unused"},
		{strings.Replace(declarations, "row: row", "box: {kind: pile, holds: extra}", 1), "pass" + wait, "extra.csv:2: warning: in 150 random games, Rare never came into play"},
		{strings.Replace(declarations, "2", "2-3", 1), "[1, 2][len(players) - 1]", "rules.star:4: there is no item 2 in a list of 2: they count from 0 to 1 [in play (line 4)] (with --players 3)"},
		{declarations, "table.deck.move_all(table.row)\nfor _ in range(501):\n    choose(a, 'Go.', [n for n in range(999)][:1])", "rules.star: warning: random games last 501 moves"},
		{declarations, "{'Axe': 1,\n 'Drumm': 2, 'other': 3}.get('')" + wait, `rules.star:5: warning: the key "Drumm" is in no sheet, though others of this dict are: did you mean Drum?`},
		{declarations + "options: {hard: false}", "if options.hard:\n    fail('no')", "rules.star:5: no [in play (line 5)] (with --set hard=on)"},
	} {
		if got := texts(run(t, c.yaml, c.body)); !strings.HasPrefix(got, c.want) || strings.Contains(got, "\n") {
			t.Errorf("%q gives:\n%s\nwant %s", c.body, got, c.want)
		}
	}
}

func TestSoloGameThatCannotBeLostIsPointedOut(t *testing.T) {
	solo := strings.Replace(declarations, "2", "1", 1)
	if got := texts(run(t, solo, "pass"+wait)); !strings.Contains(got, "always wins") || !strings.Contains(got, "wins: together") {
		t.Errorf("a solo game for the highest score gives:\n%s", got)
	}
	if got := texts(run(t, solo+"wins: together", "end(players if choose(a, '', [0, 1]) else [])")); got != "" {
		t.Errorf("its cure gives:\n%s", got)
	}
}

// Most secrets of this game are shuffled away unused, and the twins must not spend their work on those.
func TestRareLeakIsFoundInAGameOfManyRounds(t *testing.T) {
	got := texts(run(t, declarations, `for _ in range(40):
    choose(a, 'Go.', [1, 2])
    if choose(b, 'Go.', range(20)) == 0 and a.hand[0].name == 'Drum':
        a.coins += 1
    for p in players:
        p.hand.move_all(table.deck)
        table.deck.deal(p.hand)`))
	if !strings.Contains(got, "rules.star:7: this counter's new value rests on a hidden face") {
		t.Errorf("the check gives:\n%s", got)
	}
}

func TestFaultComesWithARecordThatReproducesIt(t *testing.T) {
	report := run(t, declarations, "if choose(a, '', range(9)) == 7 and roll(6) == 6:\n    fail('unlucky')")
	if len(report.Records) != 1 {
		t.Fatalf("there are %d records for:\n%s", len(report.Records), texts(report))
	}
	if r := report.Records[0]; r.Moves[0].Move != "7" || r.Moves[0].Chance[0] != "roll 6" || !strings.HasPrefix(r.Result.Fault, "rules.star:5: unlucky") {
		t.Errorf("the record is %+v", r)
	}
}

func TestQuickReportsOnlyAFaultThatEndsEveryGame(t *testing.T) {
	for body, want := range map[string]string{
		"choose(a, 'Over ' + a.coins, [1, 2])":      "rules.star:4: cannot add",
		"while True:\n    pass":                     "a loop that never ends",
		"a.coins = 1 // choose(a, 'Go.', [0, 1])":   "",
		"while True:\n    choose(a, 'Go.', [1, 2])": "",
	} {
		got := texts(check.Report{Problems: check.Quick(load(t, declarations, body))})
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q gives %q, want %q", body, got, want)
		}
	}
}
