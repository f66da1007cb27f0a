package model

import (
	"math"
	"os"
	"reflect"
	"strings"
	"testing"

	"lusory.example/game"
)

func anyNumber(luck *game.Luck, size int) int16 { return int16(luck.Intn(2*size+1) - size) }

// randomModel has weights up to a size, for the inputs from 0 to 99.
func randomModel(luck *game.Luck, size int) *Model {
	m := &Model{Info: Info{Game: "dice", Rules: "r", Players: []int{2, 3}, Games: 7}, Index: new(Index), Rows: make([]Row, 101), Trust: 1000}
	for number := range 100 {
		m.Index[number] = uint16(number + 1)
		for i := range m.Rows[number+1] {
			m.Rows[number+1][i] = anyNumber(luck, size) / Grain * Grain
		}
	}
	for i := range m.Win {
		m.Win[i], m.Score[i] = anyNumber(luck, size/4), anyNumber(luck, size/4)
	}
	return m
}

func TestVectorInstructionsGiveTheSameBitsAsPlainGo(t *testing.T) {
	luck := game.NewLuck(1)
	for trial := range 300 {
		// The largest weights overflow their sums.
		m, players := randomModel(luck, []int{300, 5000, 32760}[trial%3]), 1+trial%game.MaxSeats
		var got, want [1 + game.MaxSeats]Row
		for list := range 1 + players {
			inputs := make([]game.Input, luck.Intn(40))
			for i := range inputs {
				inputs[i] = game.Input{Number: uint16(luck.Intn(110)), Value: anyNumber(luck, 32767)}
			}
			sumRows(&got[list], m.Rows, m.Index, inputs)
			sumRowsPlain(&want[list], m.Rows, m.Index, inputs)
		}
		var outputs, wanted [game.MaxSeats]int32
		rivals := int16(32767 / max(players-1, 1))
		weighHidden(&outputs, &got, players, rivals, &m.Win)
		weighHiddenPlain(&wanted, &want, players, rivals, &m.Win)
		if got != want || outputs != wanted {
			t.Fatalf("trial %d: the sums agree: %v; the outputs are %v, want %v", trial, got == want, outputs, wanted)
		}
	}
}

// coins is a position in which each seat has some.
type coins []float64

func (c coins) CanObserve() bool { return true }
func (c coins) Observe(in *game.Inputs) {
	for seat, n := range c {
		in.Add(game.Seat(seat), 5, n)
		in.Strength[seat] = n / 10
	}
}

func chancesOf(m *Model, c coins, decider game.Seat) []float64 {
	chances := make([]float64, len(c))
	NewJudge(m, &game.Ruleset{Game: new(game.Game), Config: game.Config{Players: len(c)}}).Chances(c, decider, chances)
	return chances
}

func TestAModelAddsToTheGamesEstimate(t *testing.T) {
	m := &Model{Index: &Index{5: 1}, Rows: []Row{{}, {0: WeightUnit / 2, Hidden: WeightUnit / 4}}, Win: [Hidden]int16{OutputUnit}, Trust: OutputUnit}
	// A seat's strength is half its coins, a quarter of its rivals' mean, and the estimate.
	a, b, c := math.Exp(1.5+0.125+0.3), math.Exp(0.5+0.375+0.1), math.Exp(0.5)
	for seat, got := range chancesOf(m, coins{3, 1, 0}, 0) {
		if want := []float64{a, b, c}[seat] / (a + b + c); math.Abs(got-want) > 1e-3 {
			t.Errorf("seat %d has %v, want %v", seat, got, want)
		}
	}
}

func TestEverySeatIsJudgedAlike(t *testing.T) {
	m := randomModel(game.NewLuck(2), 4000)
	first, turned := chancesOf(m, coins{3, 1, 2}, 0), chancesOf(m, coins{2, 3, 1}, 1)
	for seat, chance := range first {
		if math.Abs(chance-turned[(seat+1)%3]) > 1e-12 || chance == 1.0/3 {
			t.Fatalf("%v becomes %v when all move one seat on", first, turned)
		}
	}
}

func TestExpAgreesWithTheStandardLibrary(t *testing.T) {
	for x := 0.0; x > -600; x = x*1.1 - 0.01 {
		if got, want := exp(x), math.Exp(x); math.Abs(got/want-1) > 1e-6 {
			t.Errorf("exp(%v) = %v, want %v", x, got, want)
		}
	}
}

func TestAFileKeepsAllOfAModel(t *testing.T) {
	m := randomModel(game.NewLuck(3), 32000)
	m.Matches = []Match{{Players: 2, Against: "easy", Games: 10, Share: 0.7, Margin: 0.2, Fair: 0.5}}
	if read, err := Decode(m.Encode()); err != nil || !reflect.DeepEqual(read, m) {
		t.Errorf("it comes back changed, or with the error %v", err)
	}
}

func TestAFileOfFormat1StillOpens(t *testing.T) {
	file, err := os.ReadFile("testdata/format-1.model")
	if err != nil {
		t.Fatal(err)
	}
	if read, err := Decode(string(file)); err != nil || !reflect.DeepEqual(read, randomModel(game.NewLuck(1), 100)) {
		t.Errorf("it comes back changed, or with the error %v", err)
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	m := randomModel(game.NewLuck(4), 2000)
	good := m.Encode()
	m.Win[0] = 30_000
	for file, want := range map[string]string{
		"":                                  "not a model",
		"Name,Cost\nSalt,1\n":               "not a model",
		"lusory model 2\n":                  "upgrade Lusory",
		"lusory model 1\n":                  "cut short",
		good[:len(good)/2]:                  "cut short",
		good[:len(good)-8] + "12345678":     "damaged",
		good + strings.Repeat("x", 300_000): "300 kB",
		m.Encode():                          "30000 in place of a number from -8191 to 8191",
	} {
		if _, err := Decode(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q gives %v, want %q", file, err, want)
		}
	}
	for at := 30; at < len(good); at += 97 {
		if _, err := Decode(good[:at] + string([]byte{good[at] ^ 4}) + good[at+1:]); err == nil {
			t.Errorf("a changed bit in byte %d goes unseen", at)
		}
	}
}

func TestAModelHelpsIfItWinsMoreThanItsShare(t *testing.T) {
	weak := Info{Matches: []Match{{Games: 100, Share: 0.55, Fair: 0.5}, {Games: 400, Share: 0.2, Fair: 0.25}}}
	if strong := (Info{Matches: weak.Matches[:1]}); weak.Helps() || !strong.Helps() {
		t.Error("Helps has them the wrong way round")
	}
}

func BenchmarkSumRows(b *testing.B) {
	m, inputs := randomModel(game.NewLuck(1), 300), make([]game.Input, 100)
	for i := range inputs {
		inputs[i] = game.Input{Number: uint16(i), Value: 4096}
	}
	var sum Row
	b.Run("vector", func(b *testing.B) {
		for b.Loop() {
			sumRows(&sum, m.Rows, m.Index, inputs)
		}
	})
	b.Run("plain", func(b *testing.B) {
		for b.Loop() {
			sumRowsPlain(&sum, m.Rows, m.Index, inputs)
		}
	})
}
