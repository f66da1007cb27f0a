package innersea

import (
	"strings"

	"lusory.example/internal/english"
)

func (r *rules) eventInWords(kind card, a area, rival string) string {
	c := &r.deck[kind]
	words := c.name
	if c.target.isRival() {
		words += " against " + rival
	}
	if c.target.isArea() {
		words += " in " + a.inWords()
	}
	return words
}

func (r *rules) blowName(kind card) string {
	if kind == byTemple {
		return r.wonders[r.temple].name
	}
	return r.deck[kind].name
}

func (r *rules) blowInWords(kind card) string {
	if kind == byTemple {
		return "the " + r.blowName(kind)
	}
	return r.blowName(kind)
}

// charge returns "the Temple's charge", or the like for another wonder.
func (r *rules) charge() string {
	if name := r.blowName(byTemple); !strings.HasSuffix(name, "Temple") {
		return "the charge of the " + name
	}
	return "the Temple's charge"
}

func disksInWords(coloured, white int) string {
	switch {
	case white == 0:
		return english.Some(coloured, "disk")
	case coloured == 0:
		return english.Some(white, "white disk")
	}
	return english.Some(coloured, "disk") + " and " + english.Some(white, "white disk")
}
