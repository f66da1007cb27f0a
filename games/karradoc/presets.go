package karradoc

import (
	"math"
	"slices"
)

// A preset is a ready-made army for the builder.
type preset struct {
	Name   string `json:"name"`
	Values []int  `json:"values"`
}

type style struct {
	name string
	army army
}

// styles are the presets at 30 points.
var styles = []style{
	{"Giants", army{5: 6}},
	{"Knights", army{5: 2, 4: 5}},
	{"Royal guard", army{5: 4, 2: 4, 1: 2}},
	{"Two of each", army{5: 2, 4: 2, 3: 2, 2: 2, 1: 2}},
	{"Phalanx", army{3: 10}},
	{"Horde", army{2: 10, 1: 10}},
}

// listPresets finds, for each style, the legal army that shares its points out most like it.
func (r *rules) listPresets() {
	for _, s := range styles {
		nearest, least, points := army{}, math.MaxInt, s.army.points()
		for _, a := range r.armies {
			unlikeness := 0
			for value := range a {
				gap := value * (int(a[value])*points - int(s.army[value])*r.armyPoints)
				unlikeness += gap * gap
			}
			if unlikeness < least {
				nearest, least = a, unlikeness
			}
		}
		if !slices.ContainsFunc(r.presets, func(taken style) bool { return taken.army == nearest }) {
			r.presets = append(r.presets, style{s.name, nearest})
		}
	}
}

func (r *rules) presetViews() []preset {
	list := make([]preset, len(r.presets))
	for i, s := range r.presets {
		list[i] = preset{s.name, s.army.values()}
	}
	return list
}
