package prototypes_test

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"lusory.example/game"
	"lusory.example/internal/examples"
	"lusory.example/internal/prototype"
	"lusory.example/internal/record"
)

// The seats of an example of play, in the test and in its script.
const (
	ada game.Seat = iota
	ben
	cy
	dee
	eve
)

var seatNames = []string{"Ada", "Ben", "Cy", "Dee", "Eve", "Fay"}

// staging is added to the script of an example of play.
const staging = `
ada, ben, cy, dee, eve = (list(players) * 5)[:5]

def put(pile, zone, *names):
    for name in names:
        piece = pile.deal(zone)[0]
        while piece.name != name:
            piece.move_to(pile)
            piece = pile.deal(zone)[0]
`

// An example is a few moves of a prototype, from a position that the test sets up.
type example struct {
	t     *testing.T
	rules *game.Ruleset
	state game.State
	luck  *game.Luck
	log   game.Log // of the last call of play
	dice  []string // the next rolls
}

// exampleOf plays a prototype with a scene as the body of play(). The scene may call the
// script's own functions, and put(pile, zone, names...) to fetch pieces.
func exampleOf(t *testing.T, name string, players int, scene string, rolls ...string) *example {
	t.Helper()
	return exampleIn(t, examples.Folder(name), players, scene, rolls...)
}

// exampleIn is exampleOf for any prototype's files.
func exampleIn(t *testing.T, original fs.FS, players int, scene string, rolls ...string) *example {
	t.Helper()
	folder := fstest.MapFS{}
	files, _ := fs.Glob(original, "*")
	for _, file := range files {
		text, err := fs.ReadFile(original, file)
		if err != nil {
			t.Fatal(err)
		}
		if file == "rules.star" {
			body := strings.ReplaceAll(strings.ReplaceAll(scene, "\n\t\t", "\n\t"), "\t", "    ")
			text = []byte(strings.Replace(string(text), "def play():", "def whole_game():", 1) + staging + "def play():" + body + "\n")
		}
		folder[file] = &fstest.MapFile{Data: text}
	}
	p, err := prototype.Load("example", folder)
	if err != nil {
		t.Fatal(err)
	}
	g, seeded := &example{t: t, dice: rolls}, game.NewLuck(1)
	if g.rules, err = p.Game.Ruleset(game.Settings{Players: players}); err != nil {
		t.Fatal(err)
	}
	g.luck = game.GuidedLuck(func(trial game.Trial) int {
		if trial.Chance.Verb != "roll" || len(g.dice) == 0 {
			return trial.Outcome(seeded.Intn(trial.Total))
		}
		face := slices.Index(trial.Chance.Names, g.dice[0])
		if face < 0 {
			t.Fatalf("a die of %v cannot roll %s", trial.Chance.Names, g.dice[0])
		}
		g.dice = g.dice[1:]
		return face
	})
	g.state = g.rules.Start(g.luck, &g.log)
	g.wantNoFault()
	return g
}

func (g *example) wantNoFault() {
	g.t.Helper()
	if fault := g.state.Result().Fault; fault != "" {
		g.t.Fatal(fault)
	}
}

// play makes some moves of one seat.
func (g *example) play(seat game.Seat, moves ...string) {
	g.t.Helper()
	g.log.Events = nil
	for _, text := range moves {
		if g.state.Decider() != seat {
			g.t.Fatalf("%q is for seat %d, and seat %d must choose", text, seat, g.state.Decider())
		}
		move, err := record.FindMove(g.state, text)
		if err != nil {
			g.t.Fatalf("%v, of %q", err, moveTexts(g.state))
		}
		g.state.Play(move, g.luck, &g.log)
		g.wantNoFault()
	}
}

func moveTexts(state game.State) (texts []string) {
	for _, move := range state.Moves(nil) {
		texts = append(texts, state.Describe(move).Text)
	}
	slices.Sort(texts)
	return texts
}

func (g *example) wantMoves(seat game.Seat, want ...string) {
	g.t.Helper()
	slices.Sort(want)
	if got := moveTexts(g.state); g.state.Decider() != seat || !slices.Equal(got, want) {
		g.t.Errorf("seat %d chooses from %q, want seat %d and %q", g.state.Decider(), got, seat, want)
	}
}

func (g *example) logOf(viewer game.Seat) string {
	var text strings.Builder
	for _, line := range record.AppendLines(nil, g.rules, g.log.Events, viewer, seatNames, 0) {
		if line.Text != "" {
			text.WriteString(line.Text + "\n")
		}
	}
	return text.String()
}

// wantTold checks what the last moves wrote in a viewer's log.
func (g *example) wantTold(viewer game.Seat, phrases ...string) {
	g.t.Helper()
	for _, phrase := range phrases {
		if log := g.logOf(viewer); !strings.Contains(log, phrase) {
			g.t.Errorf("seat %d is not told %q:\n%s", viewer, phrase, log)
		}
	}
}

func (g *example) wantNotTold(viewer game.Seat, phrase string) {
	g.t.Helper()
	if log := g.logOf(viewer); strings.Contains(log, phrase) {
		g.t.Errorf("seat %d is told %q:\n%s", viewer, phrase, log)
	}
}

// wantPoints checks each seat's points under a heading.
func (g *example) wantPoints(heading string, want ...int) {
	g.t.Helper()
	parts := g.state.Result().Parts
	if i := slices.IndexFunc(parts, func(p game.Part) bool { return p.Name == heading }); i < 0 || !slices.Equal(parts[i].Points, want) {
		g.t.Errorf("the points are %v, want %s %v", parts, heading, want)
	}
}

func (g *example) wantEnd(why string, winners ...game.Seat) {
	g.t.Helper()
	if got := g.state.Result().Ending; g.state.Decider() != game.None || got != why || g.state.Winners() != game.SeatsOf(winners...) {
		g.t.Errorf("seat %d is to choose, and %v win by %q; want %v to win by %q", g.state.Decider(), g.state.Winners().List(), got, winners, why)
	}
}
