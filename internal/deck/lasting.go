package deck

import (
	"slices"

	"lusory.example/game"
)

func (c *compiler) addPower(f *Face, r parsedPhrase, path string) {
	e := &effectCompiler{compiler: c, face: f, targetKnown: true}
	p := Power{
		Rule: Rule(r.code), Number: r.blank("number").number + r.blank("change").number,
		Kind: e.kindIn(r, path), Harms: Harms(r.blank("harm").code), Players: Players(r.blank("players").code),
	}
	switch p.Rule {
	case Needs:
		if slices.ContainsFunc(f.Powers, func(other Power) bool { return other.Rule == Needs }) {
			c.fail(path, "a Thing has one `needs` at most")
		}
	case Saves:
		if r.flag {
			p.Cause = r.blank("cause").number
			c.checkLater(func() { c.checkCause(p.Cause, path) })
		}
	case Worth, Modifies:
		p.Stat = c.giveStat(r, path)
		if r.has("amount") {
			p.Times = e.amountOf(r.blank("amount"), path)
		}
		if p.Times.counts(PlayersStat, StatOfThis) {
			c.fail(path, "a Thing's worth cannot depend on a stat, which could depend on it")
		}
	case ChangesHandLimit:
		if r.flag {
			p.Number = -p.Number
		}
	case Forbids:
		p.Act = Act(r.detail)
	}
	if r.has("things") {
		var chosen Step
		e.setThings(&chosen, r.blank("things"), path)
		p.Things, p.Kind, p.Other = chosen.Things, chosen.Kind, chosen.Other
		if chosen.Picks > 0 || chosen.With != nil || p.Things == TheTarget || p.Things == AllTheTargets {
			c.fail(path, "a lasting ability works on: this; the attached Thing; or all, all your or all opposing Things of a kind")
		}
	}
	switch {
	case f.Type == Action:
		c.fail(path, "an Action does not stay in play, so it has no lasting abilities: make it a Thing")
	case f.Type == Title && (p.Rule == Needs || p.Rule == Saves):
		c.fail(path, "a title cannot be destroyed, so it cannot have this ability")
	case p.Players != You && p.Players != EachPlayer && p.Players != EachOpponent:
		c.fail(path, "a lasting ability holds for: you; each player; each opponent")
	}
	f.Powers = append(f.Powers, p)
}

// checkCause catches a cause that is misspelt on one of its two cards.
func (c *compiler) checkCause(cause int, path string) {
	if c.caused[cause] || len(c.Deck.TextOnly()) > 0 {
		return
	}
	var given string
	var known []string
	for word, number := range c.names.causes {
		if number == cause {
			given = word
		} else if c.caused[number] {
			known = append(known, word)
		}
	}
	slices.Sort(known)
	c.fail(path, "no card destroys by it: %v", game.Unknown("cause", given, known))
}
