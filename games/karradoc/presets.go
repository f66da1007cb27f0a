package karradoc

import (
	"cmp"
	"slices"
)

// A preset is a ready-made army for the builder.
type preset struct {
	Name   string `json:"name"`
	Values []int  `json:"values"`
}

// styles are the presets at 30 points.
var styles = []struct {
	name  string
	ideal army
}{
	{"Giants", army{5: 6}},
	{"Knights", army{5: 2, 4: 5}},
	{"Royal guard", army{5: 4, 2: 4, 1: 2}},
	{"Two of each", army{5: 2, 4: 2, 3: 2, 2: 2, 1: 2}},
	{"Phalanx", army{3: 10}},
	{"Horde", army{2: 10, 1: 10}},
}

// presets returns, for each style, the legal army that shares its points out most like it.
func (r *rules) presets() []preset {
	var list []preset
	var taken []army
	for _, style := range styles {
		unlikeness := func(a army) (sum int) {
			for value := range a {
				gap := value * (int(a[value])*style.ideal.points() - int(style.ideal[value])*r.armyPoints)
				sum += gap * gap
			}
			return sum
		}
		nearest := slices.MinFunc(r.armies, func(a, b army) int { return cmp.Compare(unlikeness(a), unlikeness(b)) })
		if !slices.Contains(taken, nearest) {
			taken = append(taken, nearest)
			list = append(list, preset{style.name, nearest.values()})
		}
	}
	return list
}
