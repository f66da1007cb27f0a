package experiment

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/wording"
)

// An exampleGame is one game of a series, counted from 0.
type exampleGame struct {
	*series
	number int
}

// addExample adds an example, unless the finding has that game already.
func (f *finding) addExample(s *series, number int, label string) {
	if from := (exampleGame{s, number}); !slices.Contains(f.games, from) {
		f.Examples, f.games = append(f.Examples, report.Example{Label: label}), append(f.games, from)
	}
}

// addMeasureExamples adds a typical game, and an extreme one at a measure's high or low end.
func (f *finding) addMeasureExamples(s *series, m batch.Measure, high bool) {
	c := s.ByMeasure[m.Name]
	if c == nil {
		return
	}
	// Each game had exactly one observation, and the highest was 0 or 1.
	yesOrNo := m.Share && c.XX == c.X && c.X == float64(c.Games) && (c.High.Value == 1 || c.High.Value == 0)
	switch u := wording.UnitOf(m); {
	case yesOrNo && high && c.High.Value == 1:
		what := "case"
		if !m.Own && strings.Contains(m.Label, "wins") {
			what = "win"
		}
		usual, typical := c.TypicalOf(1)
		f.addExample(s, usual.Game, article(typical)+what)
		f.addExample(s, c.High.Game, "The quickest "+what+": "+wording.Counted(c.High.Moves, "move"))
	case yesOrNo:
		usual, typical := c.TypicalOf(c.Low.Value)
		f.addExample(s, usual.Game, article(typical && math.Abs(c.Mean()-c.Low.Value) <= 0.5)+"game")
	default:
		usual, typical := c.Typical()
		f.addExample(s, usual.Game, article(typical && !m.Share && !m.Points)+"game: "+u.Format(usual.Value))
		f.addExtremeExample(s, c, u, high)
	}
}

// article begins the label of an example, which is called typical only if it is known to be.
func article(typical bool) string {
	if typical {
		return "A typical "
	}
	return "One "
}

// usualGame returns the number of a game that shows a measure at its usual size, or of a
// share, one in which it happens.
func usualGame(c *batch.MeasureTotals) int {
	usual, _ := c.Typical()
	if c.Share && usual.Value == 0 {
		usual, _ = c.TypicalOf(c.Usual.Value)
	}
	return usual.Game
}

func (f *finding) addExtremeExample(s *series, c *batch.MeasureTotals, u wording.Unit, high bool) {
	if high {
		f.addExample(s, c.High.Game, "The highest: "+u.Format(c.High.Value))
	} else {
		f.addExample(s, c.Low.Game, "The lowest: "+u.Format(c.Low.Value))
	}
}

// addWinExamples adds a typical win or loss of a series' first bot, and its quickest win.
// The labels say where it sat.
func (f *finding) addWinExamples(s *series, won bool) {
	c := s.ByMeasure[batch.FirstBot]
	if c == nil {
		return
	}
	where := func(number int) string {
		seat := number % s.arm.Players
		if s.arm.Duel != nil {
			seat = number % 2
		} else if s.arm.Fixed {
			seat = 0
		}
		return " as player " + strconv.Itoa(seat+1)
	}
	what, value := "win", 1.0
	if !won || c.High.Value < 1 {
		if what, value = "game", c.Low.Value; value == 0 {
			what = "loss"
		}
	}
	usual, typical := c.TypicalOf(value)
	f.addExample(s, usual.Game, article(typical && what != "game")+what+where(usual.Game))
	if c.High.Value == 1 {
		f.addExample(s, c.High.Game, "The quickest win"+where(c.High.Game))
	}
}

// record plays an example game again, and returns its record packed for a link.
func (run *stepRun) record(from exampleGame) (string, error) {
	written, err := from.arm.Record(run.ctx, run.game, from.seed, from.number)
	if err != nil {
		return "", err
	}
	return report.Pack(written)
}
