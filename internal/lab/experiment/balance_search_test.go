package experiment

import (
	"math"
	"slices"
	"testing"

	"lusory.example/internal/gamesheet"
	"lusory.example/internal/lab/stats"
)

func TestTheSearchMakesFactionsWinEqually(t *testing.T) {
	for _, c := range []struct {
		name                string
		way                 int // what a higher number does to a faction's strength
		strength, own, want []int
	}{
		{"the weak one rises", 1, []int{0, 0, 0}, []int{2, 2, 0}, []int{2, 2, 2}},
		{"the strong one cannot fall, so the others rise", 1, []int{0, 0, 2}, []int{0, 0, 0}, []int{2, 2, 0}},
		{"raising the others makes it worse", -1, []int{0, 0, 2}, []int{0, 0, 0}, []int{0, 0, 2}},
		{"they are equal already", 1, []int{1, 0, 2}, []int{1, 2, 0}, []int{1, 2, 0}},
	} {
		b := &balancer{factions: true, way: 1}
		for _, value := range c.own {
			b.rows = append(b.rows, &balanceRow{Cell: gamesheet.Cell{Value: value, Max: 10}, now: value})
		}
		var got []int
		wins := func() (worth []stats.Estimate) {
			total := 0.0
			got = nil
			for i, row := range b.rows {
				odds := math.Pow(1.5, float64(c.strength[i]+c.way*row.now))
				worth, total, got = append(worth, stats.Estimate{Mean: odds, SE: 0.007, Games: 4000}), total+odds, append(got, row.now)
			}
			for i := range worth {
				worth[i].Mean /= total
			}
			return worth
		}
		b.first = wins()
		round := 1
		for b.adjust(wins(), round == balanceRounds) {
			round++
		}
		if wins(); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func worths(means ...float64) (list []stats.Estimate) {
	for _, mean := range means {
		list = append(list, stats.Estimate{Mean: mean, SE: 0.02, Games: 1000})
	}
	return list
}

func TestFactionsAreLeftAloneUnlessFreshGamesShowAGain(t *testing.T) {
	even, nearly, uneven, worse := worths(0.25, 0.25, 0.25, 0.25), worths(0.245, 0.233, 0.258, 0.264), worths(0.37, 0.21, 0.21, 0.21), worths(0.46, 0.18, 0.18, 0.18)
	for i, c := range []struct {
		before, after []stats.Estimate
		want          int
	}{{uneven, nearly, 5}, {nearly, uneven, 2}, {nearly, even, 2}, {uneven, worse, 2}} {
		b := &balancer{factions: true}
		for range 4 {
			b.rows = append(b.rows, &balanceRow{Cell: gamesheet.Cell{Value: 2}, now: 5})
		}
		if undone := b.undoUseless(c.before, c.after); b.rows[0].now != c.want || undone != (c.want == 2) {
			t.Errorf("case %d: got %d", i, b.rows[0].now)
		}
	}
}

func TestAChangeIsKeptOnlyIfFreshGamesNeedIt(t *testing.T) {
	for _, c := range []struct {
		without float64 // the second row's worth once only the first is mended
		want    int
	}{{0.01, 3}, {0.15, 1}} {
		b := &balancer{way: 1}
		for _, now := range []int{1, 1, 3, 3, 3} {
			b.rows = append(b.rows, &balanceRow{Cell: gamesheet.Cell{Value: 3}, now: now})
		}
		b.redoIfNeeded(b.undoDoubtful(worths(0.2, 0.01, 0, 0, 0)), worths(0, c.without, 0, 0, 0))
		if b.rows[0].now != 1 || b.rows[1].now != c.want {
			t.Errorf("%+v: got %d and %d", c, b.rows[0].now, b.rows[1].now)
		}
	}
}
