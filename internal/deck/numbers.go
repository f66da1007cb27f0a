package deck

import (
	"regexp"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/english"
)

// amountOf compiles an amount, or a measure, which is an amount of each player's own.
func (e *effectCompiler) amountOf(r parsedPhrase, path string) *Amount {
	if r.code == sum {
		first := e.amountOf(r.blanks[0], path)
		first.Plus = e.amountOf(r.blanks[1], path)
		return first
	}
	a := &Amount{Of: Quantity(r.code), Whose: Players(r.detail), Number: r.blank("number").number, Kind: r.blank("kind").kind, Other: r.flag}
	if r.has("stat") {
		a.Stat = e.readStat(r, path)
	}
	if a.Of == PlayersStat {
		e.ofPlayers(a.Stat)
	}
	// An effect's `if` and `target` are compiled before its target is set, as they are checked before it is chosen.
	switch aim := e.Target.Aim; {
	case a.Of == CountersOnThis || a.Of == StatOfThis:
		e.needsThis(path)
	case a.Of == TheRoll:
		e.needsEarlier(Roll, "`roll a die`", path)
	case !e.targetKnown:
	case a.Whose == TargetPlayer && aim == NoTarget:
		e.fail(path, "\"the target\" belongs in a step of an effect that has a `target`")
	case a.Of == StatOfTarget && !aim.AtThing():
		e.fail(path, "this belongs in a step of an effect whose `target` is a Thing")
	}
	return a
}

// counts reports whether any part of an amount is one of some quantities.
func (a *Amount) counts(quantities ...Quantity) bool {
	return a != nil && (slices.Contains(quantities, a.Of) || a.Plus.counts(quantities...))
}

func (e *effectCompiler) filterOf(r parsedPhrase, path string) *Filter {
	return &Filter{e.readStat(r, path), Comparison(r.blank("comparison").code), e.amountOf(r.blank("amount"), path)}
}

// statOf returns the index of a phrase's stat. Of its singular and plural, the plural is shown.
func (c *compiler) statOf(r parsedPhrase, path string) int {
	word := english.Capital(r.blank("stat").word)
	for i, known := range c.Stats {
		if isPlural(word, known.Name) {
			c.Stats[i].Name = word
			return i
		}
		if word == known.Name || isPlural(known.Name, word) {
			return i
		}
	}
	if len(c.Stats) == MaxStats {
		c.fail(path, "%s would take the deck over its limit of %d stats", clip(word), MaxStats)
		return 0
	}
	c.Stats = append(c.Stats, Stat{Name: word})
	return len(c.Stats) - 1
}

var takesES = regexp.MustCompile(`(s|x|z|ch|sh|o)$`)

// isPlural reports whether a word is another's plural: Coins, Torches or Rubies.
func isPlural(word, singular string) bool {
	stem, endsInY := strings.CutSuffix(singular, "y")
	return word == singular+"s" || word == singular+"es" && takesES.MatchString(singular) || endsInY && word == stem+"ies"
}

// ofPlayers notes that the players' totals of a stat matter.
func (c *compiler) ofPlayers(stat int) int {
	c.Stats[stat].OfPlayers = true
	return stat
}

func (c *compiler) giveStat(r parsedPhrase, path string) int {
	stat := c.statOf(r, path)
	c.given[stat] = true
	return stat
}

// readStat catches a stat that is misspelt where it is read.
func (c *compiler) readStat(r parsedPhrase, path string) int {
	stat := c.statOf(r, path)
	c.checkLater(func() {
		if c.given[stat] || len(c.Deck.TextOnly()) > 0 {
			return
		}
		var known []string
		for i, stat := range c.Stats {
			if c.given[i] {
				known = append(known, stat.Name)
			}
		}
		if strings.Contains(r.Pattern, " ") {
			c.fail(path, "no card has or gives it: %v", game.Unknown("stat", c.Stats[stat].Name, known))
			return
		}
		for _, name := range c.names.things.spelt {
			known = append(known, name)
		}
		slices.Sort(known)
		c.fail(path, "%v", game.Unknown("kind or stat", c.Stats[stat].Name, known))
	})
	return stat
}
