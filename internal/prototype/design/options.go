package design

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/english"
)

const longestList = 100

// readOption takes an option's kind from its default, or from its choices.
func (r *reader) readOption(n *node, d *Design) Option {
	o := Option{Option: game.Option{Name: n.name, Help: english.Capital(label(n.name)) + "."}, Line: n.line}
	var usual, byPlayers, low, high *node
	if n.shape == mapping {
		r.fields(n, "an option", "", fields{
			"default":    func(n *node) { usual = n },
			"by_players": func(n *node) { byPlayers = n },
			"min":        func(n *node) { low = n },
			"max":        func(n *node) { high = n },
			"choices":    func(n *node) { o.Choices = r.texts(n) },
			"help":       func(n *node) { o.Help = cmp.Or(r.text(n), o.Help) },
		})
	} else {
		usual = n
	}
	if usual != nil && usual.shape == mapping {
		usual, byPlayers = nil, usual
	}
	if byPlayers != nil && len(r.entries(byPlayers, "by_players: {2: 5, 3-4: 7}")) == 0 {
		byPlayers = nil
	}
	sample := usual
	switch {
	case usual != nil && usual.shape != empty:
	case byPlayers != nil:
		sample, usual = byPlayers.entries[0], nil
	case len(o.Choices) > 0:
		usual = &node{shape: scalar, text: o.Choices[0]}
		sample = usual
	default:
		r.fail(n, "the option %s needs a default, as in {default: 8, min: 1, max: 30}", n.name)
		return o
	}
	if o.Kind = r.kindOf(sample, &o); o.Kind == "" {
		return o
	}
	o.Default = r.value(sample, &o)
	if byPlayers != nil {
		r.readByPlayers(byPlayers, &o, d, usual != nil)
	}
	r.setRange(n, &o, low, high)
	return o
}

func (r *reader) kindOf(sample *node, o *Option) game.OptionKind {
	_, isSwitch := switchWords[strings.ToLower(sample.text)]
	_, err := strconv.ParseFloat(sample.text, 64)
	switch {
	case len(o.Choices) > 0:
		return game.Choice
	case sample.shape == list:
		return game.Numbers
	case isSwitch:
		return game.Switch
	case err == nil:
		return game.Number
	}
	r.fail(sample, "the option %s is a word, so it needs its choices, as in choices: [%.40s, other]", o.Name, sample.text)
	return ""
}

func (r *reader) value(n *node, o *Option) any {
	n = new(*n)
	n.name = o.Name
	switch o.Kind {
	case game.Choice:
		return oneOf(r, n, "choice of "+o.Name, o.Choices...)
	case game.Switch:
		return r.onOrOff(n)
	case game.Numbers:
		if n.shape != list || len(n.items) > longestList {
			r.fail(n, "%s must be a list of up to %d numbers, as in [1, 2, 3]", o.Name, longestList)
		}
		numbers := []int{}
		for _, item := range n.items {
			item.name = "an item of " + o.Name
			numbers = append(numbers, r.number(item))
		}
		return numbers
	}
	return r.number(n)
}

func (r *reader) readByPlayers(n *node, o *Option, d *Design, hasDefault bool) {
	o.ByPlayers = map[int]any{}
	for _, e := range n.entries {
		low, high, ok := parsePlayers(e.name)
		if !ok {
			r.fail(e, "%.40q must be a number of players, or a range such as 2-3", e.name)
			return
		}
		for count := low; count <= high; count++ {
			o.ByPlayers[count] = r.value(e, o)
		}
	}
	for count := d.MinPlayers; count <= d.MaxPlayers && !hasDefault; count++ {
		if o.ByPlayers[count] == nil {
			r.fail(n, "the option %s has no value for %d players", o.Name, count)
		}
	}
}

// setRange sets the limits of numbers. Without min and max they are wide enough for any
// change that a designer would try.
func (r *reader) setRange(n *node, o *Option, low, high *node) {
	if o.Kind != game.Number && o.Kind != game.Numbers {
		if low != nil || high != nil {
			r.fail(n, "the option %s is no number, so it has no min or max", o.Name)
		}
		return
	}
	var all []int
	for count := range game.MaxSeats + 1 {
		switch value := o.DefaultFor(count).(type) {
		case int:
			all = append(all, value)
		case []int:
			all, o.MaxLen = append(all, value...), longestList
		}
	}
	o.Min, o.Max = 10*slices.Min(append(all, 0)), 10*slices.Max(append(all, 10))
	if low != nil {
		o.Min = r.number(low)
	}
	if high != nil {
		o.Max = r.number(high)
	}
	if o.Min >= o.Max {
		r.fail(n, "the option %s needs a max above its min", o.Name)
	} else if i := slices.IndexFunc(all, func(v int) bool { return v < o.Min || v > o.Max }); i >= 0 {
		r.fail(n, "the option %s has the default %d, which is not from its min %d to its max %d", o.Name, all[i], o.Min, o.Max)
	}
}
