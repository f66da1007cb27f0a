package experiment

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/document"
	"lusory.example/internal/english"
	"lusory.example/internal/lab/studyfile"
)

// An axis is one key and the values that a sweep or a tuning gives it.
type axis struct {
	key    string
	values []string
	ranged bool // the values are rising numbers
}

// A grid is every combination of some axes' values. The last axis turns fastest.
type grid struct {
	axes   []axis
	values []studyfile.Values
	setups []setup
}

func (s *step) parseAxis(text string, most int) (axis, error) {
	key, values := studyfile.SplitVary(text)
	a := axis{key: key, values: values}
	if len(values) == 0 {
		return s.wholeAxis(key)
	}
	o, _ := s.game.Option(document.Key(s.game, key, values[0]))
	if from, rest, isRange := strings.Cut(values[0], ".."); isRange && len(values) == 1 && (o == nil || o.Kind != game.Document) {
		to, by, stepped := strings.Cut(rest, ":")
		if !stepped {
			by = "1"
		}
		return a.span(from, to, by, most)
	}
	if len(slices.Compact(slices.Sorted(slices.Values(values)))) < len(values) {
		return a, errors.New("a value is listed twice")
	}
	a.ranged = true
	last := 0
	for i, value := range values {
		n, err := strconv.Atoi(value)
		a.ranged, last = a.ranged && err == nil && (i == 0 || n > last), n
	}
	return a, nil
}

func (a axis) span(from, to, by string, most int) (axis, error) {
	var numbers [3]int64
	for i, text := range []string{from, to, by} {
		var err error
		if numbers[i], err = strconv.ParseInt(strings.TrimSpace(text), 10, 32); err != nil {
			return a, errors.New("write a range as FROM..TO or FROM..TO:STEP, in whole numbers")
		}
	}
	switch first, last, step := numbers[0], numbers[1], numbers[2]; {
	case step < 1:
		return a, errors.New("the step must be at least 1")
	case last < first:
		return a, fmt.Errorf("the range runs backwards: write %d..%d", last, first)
	case (last-first)/step >= int64(most):
		return a, fmt.Errorf("%d values is over the limit of %d: give a larger step, as in FROM..TO:STEP", (last-first)/step+1, most)
	default:
		a.values, a.ranged = nil, true
		for n := first; n <= last; n += step {
			a.values = append(a.values, strconv.FormatInt(n, 10))
		}
	}
	return a, nil
}

// wholeAxis is all the values of a key that has only a few.
func (s *step) wholeAxis(key string) (axis, error) {
	a := axis{key: key}
	o, err := s.game.Option(key)
	switch {
	case err != nil && key == "players":
		return a.span(strconv.Itoa(s.game.MinPlayers), strconv.Itoa(s.game.MaxPlayers), "1", game.MaxSeats)
	case err != nil && key == "variant":
		a.values = []string{"none"}
		for _, v := range s.game.Variants {
			a.values = append(a.values, v.Name)
		}
	case err != nil && slices.Contains([]string{"bots", "bar", "favour"}, key):
		return a, fmt.Errorf("say which values, as in %s=A,B,C", key)
	case err != nil:
		return a, s.unknownKey(key, err)
	case o.Kind == game.Switch:
		a.values = []string{"off", "on"}
	case o.Kind == game.Choice:
		a.values = o.Choices
	case o.Kind == game.Document:
		a.values = slices.Sorted(maps.Keys(o.Library))
	default:
		return a, fmt.Errorf("say which values, as in %s=FROM..TO (it takes %s)", key, o.Range())
	}
	return a, nil
}

// In a list between brackets, YAML cuts KEY=A,B,C into three.
const quoteCommas = " (in a study file, put a list of values in quotes)"

// prepareGrid checks every combination that a step varies. The first becomes its base.
func (s *step) prepareGrid(mostAxes, mostPoints int) (*grid, error) {
	if len(s.Vary) < 1 || len(s.Vary) > mostAxes {
		return nil, fmt.Errorf("vary: give 1 to %d settings, each as KEY=FROM..TO[:STEP] or KEY=A,B,C%s", mostAxes, quoteCommas)
	}
	g := &grid{values: []studyfile.Values{{}}}
	for _, text := range s.Vary {
		a, err := s.parseAxis(text, mostPoints)
		if err == nil && len(a.values) < 2 {
			err = errors.New("it takes at least two values" + quoteCommas)
		}
		if err == nil && a.key == "label" {
			err = errors.New("a label is no setting")
		}
		if err == nil && slices.ContainsFunc(g.axes, func(other axis) bool { return other.key == a.key }) {
			err = errors.New("that key is varied already")
		}
		if err != nil {
			return nil, fmt.Errorf("vary %.80s: %w", text, err)
		}
		if n := len(g.values) * len(a.values); n > mostPoints {
			return nil, fmt.Errorf("vary: %d combinations is over the limit of %d", n, mostPoints)
		}
		var wider []studyfile.Values
		for _, before := range g.values {
			for _, value := range a.values {
				wider = append(wider, maps.Clone(before))
				wider[len(wider)-1][a.key] = value
			}
		}
		g.axes, g.values = append(g.axes, a), wider
	}
	for i, values := range g.values {
		point, err := s.change(values)
		if err != nil {
			if len(g.axes) > 1 {
				err = fmt.Errorf("%.120s: %w", strings.Join(values.Pairs(), ", "), err)
			}
			return nil, fmt.Errorf("vary: %w", err)
		}
		if i == 0 {
			s.base = point
		}
		// A grid may have thousands of points, and only the base's rules are needed later.
		point.rules = nil
		g.setups = append(g.setups, point)
	}
	return g, nil
}

func (g *grid) keys() string {
	var keys []string
	for _, a := range g.axes {
		keys = append(keys, keyInWords(a.key))
	}
	return english.List(keys)
}
