package engine_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/internal/prototype"
	"lusory.example/internal/record"
)

const declarations = `
players: 3
pieces: {dice: die, tiles: tile}
zones:
  deck: {kind: pile, holds: cards}
  bag: {kind: pile, holds: tiles}
  tray: {kind: row, holds: dice}
  row: {kind: row}
  discard: {kind: stack}
  board: {kind: grid, columns: 3, rows: 2}
  hand: {kind: hand, each: player}
  front: {kind: row, each: player}
  gear: {kind: row, each: piece}
counters:
  coins: {each: player, start: 3}
  damage: {each: piece}
`

var sheets = map[string]string{
	"cards.csv": "Name,Cost,Copies\nAxe,1,1\nBow,2,1\nCup,3,1\nDrum,4,1\nEgg,5,1\nFan,6,1\nGold,0,3\n",
	"tiles.csv": "Name,Copies\nLake,1\nHill,2\n",
	"dice.csv":  "Name,Faces,Copies\nDie,\"1, 2, 3\",2\n",
}

func gameOf(t testing.TB, yaml, script string, more ...string) *game.Game {
	t.Helper()
	folder := fstest.MapFS{"game.yaml": {Data: []byte(yaml)}, "rules.star": {Data: []byte(script)}}
	for name, text := range sheets {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	for i := 0; i < len(more); i += 2 {
		folder[more[i]] = &fstest.MapFile{Data: []byte(more[i+1])}
	}
	p, err := prototype.Load("test", folder)
	if err != nil {
		t.Fatalf("%v\n%s", err, script)
	}
	return p.Game
}

// inPlay makes a body of play(), in which the players are a, b and c. The game waits at its end.
func inPlay(body string) string {
	body = strings.TrimSpace(body) + "\nchoose(a, 'The end.', ['stop'])"
	return "a, b, c = players\ndef play():\n    " + strings.ReplaceAll(body, "\n", "\n    ") + "\n"
}

// An example is a game played move by move, with its chance written out.
type example struct {
	*testing.T
	rules  *game.Ruleset
	state  game.State
	events []game.Event
}

func start(t *testing.T, body string, outcomes ...string) *example {
	t.Helper()
	return startGame(t, gameOf(t, declarations, inPlay(body)), outcomes...)
}

func startGame(t *testing.T, g *game.Game, outcomes ...string) *example {
	t.Helper()
	rules, err := g.Ruleset(game.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	match, err := record.Resume(rules, outcomes, nil)
	if err != nil {
		t.Fatal(err)
	}
	return &example{t, rules, match.State, match.Events()}
}

func draws(names string) (outcomes []string) {
	for name := range strings.FieldsSeq(names) {
		outcomes = append(outcomes, "draw "+name)
	}
	return outcomes
}

func (e *example) play(move string, outcomes ...string) {
	e.Helper()
	e.events = gametest.Play(e.T, e.state, move, outcomes...)
}

func (e *example) wantMoves(want ...string) {
	e.Helper()
	if got := gametest.Moves(e.state); !slices.Equal(got, want) {
		e.Errorf("the moves are %q, want %q (%s)", got, want, e.state.Result().Fault)
	}
}

// told returns what a seat was told of the last move.
func (e *example) told(seat game.Seat) string {
	var texts []string
	for _, line := range record.AppendLines(nil, e.rules, e.events, seat, []string{"Ada", "Bo", "Cy"}, 0) {
		if line.Text != "" {
			texts = append(texts, line.Text)
		}
	}
	return strings.Join(texts, " ")
}

func (e *example) wantTold(seat game.Seat, want string) {
	e.Helper()
	if got := e.told(seat); !strings.Contains(got, want) {
		e.Errorf("seat %d is told %q, want %q", seat, got, want)
	}
}

// wantSeen checks which of the cards' names are anywhere in a seat's view or events.
func (e *example) wantSeen(seat game.Seat, want string) {
	e.Helper()
	view, _ := json.Marshal(e.state.View(seat))
	var got []string
	for name := range strings.FieldsSeq("Axe Bow Cup Drum Egg Fan Gold") {
		if strings.Contains(string(view)+e.told(seat), name) {
			got = append(got, name)
		}
	}
	if strings.Join(got, " ") != want {
		e.Errorf("seat %d sees %q, want %q", seat, got, want)
	}
}

// wantGuessed checks all the moves that a seat's guesses offer after some more moves.
func (e *example) wantGuessed(seat game.Seat, want string, then ...string) {
	e.Helper()
	var got []string
	guess, luck := e.rules.Rules.NewState(), game.NewLuck(1)
	for range 200 {
		guess.CopyFrom(e.state)
		guess.Guess(seat, luck)
		for _, text := range then {
			move, err := record.FindMove(guess, text)
			if err != nil {
				e.Fatal(err)
			}
			guess.Play(move, luck, nil)
		}
		got = append(got, gametest.Moves(guess)...)
	}
	if slices.Sort(got); strings.Join(slices.Compact(got), " ") != want {
		e.Errorf("seat %d's guesses offer %q, want %q", seat, slices.Compact(slices.DeleteFunc(got, func(s string) bool { return s == "" })), want)
	}
}
