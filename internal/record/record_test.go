package record_test

import (
	"bytes"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"lusory.example/game"
	"lusory.example/games/classic"
	"lusory.example/internal/catalog"
	"lusory.example/internal/record"
)

var games = catalog.New(classic.ConnectFour, classic.Pig, classic.KuhnPoker)

func sample(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile("testdata/format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func open(text string) (*record.Record, *record.Match, error) {
	r, err := record.Read(strings.NewReader(text))
	if err != nil {
		return nil, nil, err
	}
	m, err := games.Replay(r)
	return r, m, err
}

func start(t *testing.T, g *game.Game) *record.Match {
	t.Helper()
	rules, err := g.Ruleset(game.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	return record.Start(rules, game.NewLuck(1).Intn)
}

func TestFormatOneOpensWhole(t *testing.T) {
	r, m, err := open(sample(t))
	if err != nil {
		t.Fatal(err)
	}
	lines := m.Lines(game.None, r.Names(), 0)
	if got, want := lines[len(lines)-1].Text, "Zoë <3 holds, and has 11."; got != want {
		t.Errorf("the last line is %q, want %q", got, want)
	}
	var again bytes.Buffer
	if err := r.Write(&again); err != nil || again.String() != sample(t) {
		t.Errorf("it is written back as\n%s%v", &again, err)
	}
}

func TestARecordOpensAsEditorsSaveIt(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample(t))
	for name, text := range map[string]string{
		"a byte order mark": "\ufeff" + sample(t), "CRLF": strings.ReplaceAll(sample(t), "\n", "\r\n"), "UTF-16": wide,
	} {
		if r, _, err := open(text); err != nil || r.Seats[1].Name != "Zoë <3" {
			t.Errorf("with %s: %v", name, err)
		}
	}
}

func TestADamagedRecordNamesTheCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{sample(t), " ", "the record is empty"},
		{sample(t), "[1]", "it is a JSON array"},
		{`"format": 1`, `"format": 2`, "upgrade Lusory"},
		{`"format": 1,`, ``, "not a Lusory record"},
		{`"players": 2,`, `"players": 2`, "damaged at line 6"},
		{`"players": 2`, `"players": "two"`, `"players" cannot be a string`},
		{`"players": 2`, `"players": 3`, "lists 2 seats"},
		{`"pig"`, `"pog"`, "did you mean pig?"},
		{`"revision": 1`, `"revision": 9`, "no rules revision 9"},
		{`"goal": 10`, `"goal": 0`, "goal=0: must be 2 to 1000"},
		{`"goal": 10`, ``, "goal has no value"},
		{`"goal": 10`, `"goal": 50`, "stop before the end"},
		{`"step": 1`, `"step": 99`, "remark 1"},
		{`"setup": []`, `"setup": ["roll 3"]`, `setup: the chance outcome "roll 3" is one too many`},
		{`"roll 6"`, `"roll 7"`, `move 2, by seat 1: the chance outcome "roll 7" is impossible`},
		{`,"chance":["roll 6"]`, ``, "a chance outcome is missing"},
		{`"move":"hold"`, `"move":"hodl"`, "did you mean hold?"},
		{`{"seat":0`, `{"seat":1`, "not that seat's turn"},
		{`"move":"hold"}`, `"move":"hold"},{"seat":0,"move":"roll"}`, "the game is over"},
		{`"ending"`, `"cut_short": true, "ending"`, "its moves reach the end"},
		{`"roll 6"`, `"roll 5"`, "its moves give scores [0 10]"},
	} {
		if _, _, err := open(strings.Replace(sample(t), c.old, c.new, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: got %v, want %q", c.new, err, c.want)
		}
	}
	if _, _, err := open(strings.Repeat(" ", record.MaxBytes+1)); err == nil || !strings.Contains(err.Error(), "over the limit") {
		t.Errorf("an oversized record gives %v", err)
	}
}

const resigned = `{"format": 1, "game": "pig", "revision": 1, "players": 2, "options": {"goal": 10},
	"moves": [{"seat": 0, "move": "roll", "chance": ["roll 6"]}, {"seat": 0, "move": "hold"}],
	"result": {"winners": [1], "scores": [6, 0], "ending": "Ada resigned", "cut_short": true}}`

func TestAGameThatWasCutShortIsOver(t *testing.T) {
	r, m, err := open(resigned)
	if err != nil {
		t.Fatal(err)
	}
	if !m.Over() || m.Play(1, "roll") == nil || !reflect.DeepEqual(m.Record().Result, r.Result) {
		t.Errorf("it goes on, or has the result %+v", m.Result())
	}
	for _, c := range []struct{ old, new, want string }{
		{`[6, 0]`, `[6, 9]`, "its moves give scores [6 0]"},
		{`[1]`, `[2]`, "must be seats from 0 to 1"},
		{`[1]`, `[-1]`, "must be seats from 0 to 1"},
		{`[1]`, `[1, 1]`, "in rising order"},
	} {
		if _, _, err := open(strings.Replace(resigned, c.old, c.new, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: got %v, want %q", c.new, err, c.want)
		}
	}
}

func TestARefusedMoveChangesNothing(t *testing.T) {
	m := start(t, classic.Pig)
	before := m.Record()
	if err := m.Play(1, "roll"); !errors.Is(err, record.ErrNotYourTurn) {
		t.Errorf("out of turn: %v", err)
	}
	if err := m.Play(0, "fold"); err == nil || !strings.Contains(err.Error(), "illegal move") {
		t.Errorf("illegal: %v", err)
	}
	if !reflect.DeepEqual(m.Record(), before) || len(m.Events()) != 0 {
		t.Errorf("the match became %+v", m.Record())
	}
}

func TestLinesKeepToTheirAudience(t *testing.T) {
	m := start(t, classic.KuhnPoker)
	for viewpoint, want := range map[game.Seat]int{game.Referee: 2, game.None: 0, 0: 1, 1: 1} {
		lines := m.Lines(viewpoint, record.SeatNames(2), 0)
		if len(lines) != want || want == 1 && lines[0].Seat != viewpoint {
			t.Errorf("viewpoint %d is told %+v", viewpoint, lines)
		}
	}
}

func TestAGameWithNoNarratorIsToldByItsLabels(t *testing.T) {
	m := start(t, classic.ConnectFour)
	m.PlayMove(3)
	m.PlayMove(0)
	if lines := m.Lines(game.None, []string{"Ada", "Bo"}, 2); len(lines) != 1 || lines[0].Text != "Bo: Column 1" {
		t.Errorf("from the second move on it is told as %+v", lines)
	}
}

// Whatever replays must be written back to something that replays to the same state.
func FuzzRead(f *testing.F) {
	f.Add(sample(f))
	f.Add(resigned)
	f.Add(`{"format":1,"game":"kuhn","revision":1,"players":2,"setup":["deal King","deal Jack"],"moves":[{"seat":0,"move":"bet"}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		r, first, err := open(text)
		if err != nil {
			if strings.Contains(err.Error(), "the rules of") && strings.Contains(err.Error(), "runtime error") {
				t.Fatal(err)
			}
			return
		}
		first.Lines(game.Referee, r.Names(), 0)
		var written bytes.Buffer
		if err := first.Record().Write(&written); err != nil {
			t.Fatal(err)
		}
		_, second, err := open(written.String())
		if err != nil || !reflect.DeepEqual(first.State.View(game.Referee), second.State.View(game.Referee)) ||
			!reflect.DeepEqual(first.Result(), second.Result()) {
			t.Fatalf("%s\nis written back as\n%s%v", text, &written, err)
		}
	})
}
