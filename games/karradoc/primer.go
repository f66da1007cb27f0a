package karradoc

import (
	"strings"

	"lusory.example/game"
	"lusory.example/internal/english"
)

// primerFor gives the usual primer for a sheet that the rules will refuse.
func primerFor(c game.Config) []string {
	var t tokenSet
	if t.readTokens(c) != nil {
		return usualPrimer()
	}
	return t.primer(c.Int("quiet_turns") > 0)
}

func usualPrimer() []string {
	t := tokenSet{tokens: tokens{1, 1, 1, 1, 1}}
	for _, name := range usualNames {
		t.kinds = append(t.kinds, tokenKind{name: name})
	}
	return t.primer(true)
}

func (t *tokenSet) primer(quietEnds bool) []string {
	capture := "A piece takes one of equal or lower value."
	var answers []string
	if t.tokens[shieldToken] > 0 {
		answers = append(answers, t.a(shieldToken))
	}
	if t.tokens[dieToken] > 0 {
		capture += " " + english.Capital(t.a(dieToken)) + " token adds a roll to its strength, or to its steps."
		answers = append(answers, t.a(dieToken))
	}
	if t.tokens[mageToken] > 0 {
		answers = append(answers, "the "+t.name(mageToken))
	}
	for _, kind := range t.boosts {
		if t.tokens[kind] > 0 {
			capture += " " + english.Capital(t.a(kind)) + " token adds " + t.kinds[kind].boostInWords() + "."
		}
	}
	lines := []string{
		"Build an army in secret. A piece's value is its points, its strength and its steps.",
		"On your turn move one piece, turning as you like. To attack, end on an enemy and spend " + t.a(captureToken) + " token.",
		capture,
	}
	if len(answers) > 0 {
		lines = append(lines, "When attacked, answer with "+strings.Join(answers, " or ")+", if you hold one.")
	}
	ending := "Capture every enemy piece, or have more points when the " + t.name(captureToken) + " tokens run out"
	if quietEnds {
		ending += " or the fighting stops"
	}
	return append(lines, ending+".")
}
