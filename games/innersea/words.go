package innersea

import "lusory.example/internal/english"

func eventInWords(kind card, a area, rival string) string {
	words := kind.String()
	if aimsAtRival.has(kind) {
		words += " against " + rival
	}
	if aimsAtArea.has(kind) {
		words += " in " + a.inWords()
	}
	return words
}

func (c card) asBlow() string {
	if c == byTemple {
		return grandTemple.String()
	}
	return c.String()
}

func blowInWords(kind card) string {
	if kind == byTemple {
		return "the " + kind.asBlow()
	}
	return kind.asBlow()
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
