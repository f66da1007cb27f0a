package dvorak_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/games/dvorak"
	"lusory.example/internal/deck"
	"lusory.example/internal/record"
)

const castles = `
titles:
  - {name: Baron, text: You go first.}
cards:
  - {name: Moat, type: Thing, copies: 9, text: Your castle is safe.}
  - {name: "Siege, at last", type: Action, copies: 9, text: Destroy a Moat.}
  - {name: "{other} 100%s", type: Action, copies: 3, text: Sing.}
`

var sitters = []string{"Ada", "Bo", "Cy"}

// A byHand is a manual game of three, in which it is Ada's turn.
type byHand struct {
	*record.Match
	t *testing.T
}

func playByHand(t *testing.T, handSize int, seed uint64) byHand {
	t.Helper()
	rules, err := dvorak.Game.Ruleset(game.Settings{Players: 3, Options: map[string]any{"deck": castles, "hand_size": handSize}})
	if err != nil {
		t.Fatal(err)
	}
	g := byHand{record.Start(rules, game.NewLuck(seed).Intn), t}
	g.do(0, "turn 0")
	return g
}

func (g byHand) do(seat game.Seat, requests ...string) {
	g.t.Helper()
	for _, text := range requests {
		if err := g.Play(seat, text); err != nil {
			g.t.Fatalf("%s: %v", text, err)
		}
	}
}

// wantLog checks what a viewpoint was told of the last steps.
func (g byHand) wantLog(viewpoint game.Seat, steps int, want ...string) {
	g.t.Helper()
	var got []string
	for _, line := range g.Lines(viewpoint, sitters, len(g.Steps)+1-steps) {
		got = append(got, line.Text)
	}
	if !slices.Equal(got, want) {
		g.t.Errorf("seat %d is told\n%s\nwant\n%s", viewpoint, strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func (g byHand) wantRefusal(seat game.Seat, text, cause string) {
	g.t.Helper()
	before := seenBy(g.State, game.Referee)
	if err := g.Play(seat, text); err == nil || !strings.Contains(err.Error(), cause) {
		g.t.Errorf("%.60s: got %v, want %q", text, err, cause)
	}
	if seenBy(g.State, game.Referee) != before {
		g.t.Errorf("%.60s was refused, and changed the game", text)
	}
}

func seenBy(s game.State, viewpoint game.Seat) string {
	text, _ := json.Marshal(s.View(viewpoint))
	return string(text)
}

type tableSeen struct {
	Pile     int `json:"pile"`
	Discards []struct{ Copies int }
	Players  []struct {
		HandSize int `json:"hand_size"`
		Things   []struct{ Counters int }
	}
	Manual struct{ File string }
}

func (g byHand) table() (seen tableSeen) {
	if err := json.Unmarshal([]byte(seenBy(g.State, game.None)), &seen); err != nil {
		g.t.Fatal(err)
	}
	return seen
}

func TestPeopleCarryOutCardsInTheOpen(t *testing.T) {
	g := playByHand(t, 0, 1)
	g.do(0, "search Moat", "play Moat", "counters #1 +3")
	g.do(1, "ask", "move #1 table.1", "title 1 Baron", "counters 2 -1", "yield")
	g.do(0, "end")
	g.do(2, "win 1 2")
	g.wantLog(game.None, 10,
		"Ada searches the draw pile, and takes Moat.", "Ada plays Moat.", "Ada sets the counters on Ada's Moat to 3.",
		"Bo asks for the floor.", "Bo moves Moat from Ada's side of the table to their side of the table.", "Bo claims the title Baron.",
		"Bo sets Cy's counters to -1.", "Bo gives the floor back to Ada.", "Bo begins turn 3.",
		"Cy declares that Bo wins.", "Cy declares that Cy wins.")
	if got := fmt.Sprint(g.table().Players[1].Things, g.Result().Winners, g.Result().Scores); got != "[{3}] [1 2] [0 0 -1]" {
		t.Error(got)
	}
}

func TestOnlyThoseConcernedSeeACardChangeHands(t *testing.T) {
	g := playByHand(t, 0, 1)
	g.do(0, "search {other} 100%s", "show 1", "move hand hand.1 {other} 100%s")
	g.wantLog(1, 2, "Ada shows Bo their hand: {other} 100%s.", "Ada moves {other} 100%s from their hand to Bo's hand.")
	for _, outsider := range []game.Seat{2, game.None} {
		g.wantLog(outsider, 2, "Ada shows Bo their hand.", "Ada moves a card from their hand to Bo's hand.")
		if strings.Contains(seenBy(g.State, outsider), "Sing.") {
			t.Errorf("seat %d sees the card", outsider)
		}
	}
	g.do(2, "steal 1")
	g.wantLog(0, 1, "Cy picks a card at random.", "Cy moves a card from Bo's hand to their hand.")
}

func TestACardJoinsOnAMajorityAndIsSavedWithTheDeck(t *testing.T) {
	g := playByHand(t, 0, 1)
	g.do(1, `propose {"name": "Dragon", "type": "thing - Beast", "text": "Burn\na \u202eMoat.", "copies": 2}`)
	g.wantRefusal(1, "yes", "you have voted")
	g.wantRefusal(0, `propose {"name": "Elf", "type": "Thing"}`, "another card is being voted on")
	g.do(2, "no")
	g.do(0, "yes", "search Dragon")
	g.wantLog(game.None, 4, "Bo proposes 2 × Dragon (Thing - Beast): Burn a Moat.", "Cy votes against Dragon.", "Ada votes for Dragon.",
		"Dragon joins the deck, and is shuffled into the draw pile.", "Ada searches the draw pile, and takes Dragon.")
	g.do(1, `propose {"name": "Elf", "type": "Thing"}`)
	g.do(0, "no")
	g.do(2, "no")
	g.wantRefusal(0, "search Elf", "no card")
	saved, err := deck.Load([]byte(g.table().Manual.File))
	if err != nil || saved.Deck.Total() != 23 || saved.Faces[3].Text != "Burn a Moat." || len(saved.Deck.Titles) != 1 {
		t.Errorf("%v: %s", err, g.table().Manual.File)
	}
}

func TestABadRequestIsRefusedWithItsCause(t *testing.T) {
	g := playByHand(t, 0, 1)
	g.do(0, "search Moat", "play Moat")
	for text, cause := range map[string]string{
		"drew": "did you mean draw", "end": "not your turn", "play Moat": "you do not hold Moat", "play Baron": `no card "Baron"`,
		"move #9 pile": "no card in play", "move #1 hand": "no place", "move #1 hand.3": "no seat", "move pile hand.1 Moat": "cannot be moved",
		"move discards hand.1 Moat": "not there", "counters #1 -1": "leaves 0 to 9999", "counters 0 +99999999999": "a change",
		"title 0 Moat": "no title", "steal 0": "empty", "show all": "empty", "shuffle": "empty", "win": "no seat", "win 0 -1": "no seat",
		"yes": "no card is being", "withdraw": "no proposal", "yield": "no floor", "propose Dragon": "JSON",
		`propose {"name": "moat", "type": "Thing"}`:                                            "another card has this name",
		`propose {"name": " ", "type": "Thing"}`:                                               "needs a name",
		`propose {"name": "Elf", "type": "Thng"}`:                                              "did you mean Thing",
		`propose {"name": "Elf", "type": "Thing", "copies": 21}`:                               "1 to 20",
		`propose {"name": "Elf", "type": "Thing", "text": "` + strings.Repeat("é", 501) + `"}`: "limit of 500",
	} {
		g.wantRefusal(1, text, cause)
	}
	for range 200 {
		g.do(0, `propose {"name": "Elf", "type": "Thing"}`, "withdraw")
	}
	g.wantRefusal(0, `propose {"name": "Elf", "type": "Thing"}`, "limit of 200 proposals")
}

func TestBotsSayWhichCardsLackEffects(t *testing.T) {
	_, err := bot.New("easy", playByHand(t, 5, 1).Ruleset, 1)
	if err == nil || !strings.HasSuffix(err.Error(), "no effects: Moat; Siege, at last; {other} 100%s; Baron") {
		t.Error(err)
	}
}

func TestRandomRequestsKeepEveryCardAndSecretAndReplay(t *testing.T) {
	for seed := range uint64(4) {
		g, luck := playByHand(t, 3*int(seed), seed), game.NewLuck(seed)
		for step := range 300 {
			seat := game.Seat(luck.Intn(3))
			offered := slices.DeleteFunc(g.State.(game.Freeform).Requests(seat), func(m game.MoveInfo) bool { return strings.HasPrefix(m.Text, "win") })
			if step%50 == 0 {
				_ = g.Play(seat, fmt.Sprintf(`propose {"name": "Idea, no. %d", "type": "Action"}`, step)) // unless a vote is open
			} else {
				g.do(seat, offered[luck.Intn(len(offered))].Text)
			}
			g.checkCardsAndSecrets(game.Seat(luck.Intn(4) - 1))
		}
		for _, line := range g.Lines(game.Referee, sitters, 0) {
			if strings.Count(line.Text, " ") < 2 || strings.Contains(strings.ReplaceAll(line.Text, "{other} 100%s", ""), "{") {
				t.Fatalf("the event %q is told as %q", line.Kind, line.Text)
			}
		}
		var file bytes.Buffer
		if err := g.Record().Write(&file); err != nil {
			t.Fatal(err)
		}
		read, err := record.Read(&file)
		if err != nil {
			t.Fatal(err)
		}
		if again, err := read.Replay(dvorak.Game); err != nil || seenBy(again.State, game.Referee) != seenBy(g.State, game.Referee) {
			t.Fatalf("seed %d does not replay: %v", seed, err)
		}
	}
}

func (g byHand) checkCardsAndSecrets(viewpoint game.Seat) {
	seen := g.table()
	cards := seen.Pile
	for _, pile := range seen.Discards {
		cards += pile.Copies
	}
	for _, seat := range seen.Players {
		cards += seat.HandSize + len(seat.Things)
	}
	if want := 21 + strings.Count(seen.Manual.File, "Idea"); cards != want {
		g.t.Fatalf("%d cards after %v, want %d", cards, g.Steps[len(g.Steps)-1], want)
	}
	guessed := func(from game.State, seed uint64) game.State {
		s := g.Ruleset.Rules.NewState()
		s.CopyFrom(from)
		s.Guess(viewpoint, game.NewLuck(seed))
		return s
	}
	other := guessed(g.State, 1)
	if seenBy(other, viewpoint) != seenBy(g.State, viewpoint) {
		g.t.Fatalf("seat %d sees a secret after %v", viewpoint, g.Steps[len(g.Steps)-1])
	}
	if seenBy(guessed(other, 2), game.Referee) != seenBy(guessed(g.State, 2), game.Referee) {
		g.t.Fatalf("a guess for seat %d keeps a secret after %v", viewpoint, g.Steps[len(g.Steps)-1])
	}
}

// A request, one a line, is either refused with nothing changed, or told to all and
// replayed from the record.
func FuzzRequests(f *testing.F) {
	f.Add("draw\nplay Moat\nmove #0 hand.1\ncounters 1 +2\nshow all\nsteal 1\ntitle 2 Baron\nend")
	f.Add(`propose {"name": "Keep", "type": "Thing", "copies": 2}` + "\nyes\nyes\nsearch Keep\nwin 0 1")
	f.Fuzz(func(t *testing.T, requests string) {
		g := playByHand(t, 5, 1)
		for i, text := range strings.SplitN(requests, "\n", 30) {
			before := seenBy(g.State, game.Referee)
			if err := g.Play(game.Seat(i%3), text); err != nil && seenBy(g.State, game.Referee) != before {
				t.Fatalf("%q is refused with %v, and changes the table", text, err)
			}
		}
		g.Lines(game.None, sitters, 0)
		again, err := record.Resume(g.Ruleset, g.Setup, g.Steps)
		if err != nil || seenBy(again.State, game.Referee) != seenBy(g.State, game.Referee) {
			t.Fatalf("it does not replay: %v", err)
		}
	})
}
