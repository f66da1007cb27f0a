package deck

import (
	"cmp"
	"slices"
	"strings"
)

func (e *effectCompiler) addStep(r parsedPhrase, path string) {
	var step Step
	r = e.unwrap(&step, r, path)
	step.Verb, step.Number, step.Kind = Verb(r.code), r.blank("number").number, e.kindIn(r, path)
	switch step.Verb {
	case RemoveUpTo, Fetch, Attach:
		step.Things = TheTarget
	case PlayAll:
		e.checkLater(func() { e.checkPlayAll(step.Kind, path) })
	case PlayCard, Claim:
		step.Face = r.blanks[0].number
	case Destroy:
		if r.flag {
			step.Cause = r.blank("cause").number
			e.caused[step.Cause] = true
		}
	case Roll, SkipTurns:
		step.Number = max(step.Number, 1)
	case Search:
		step.Open = r.flag
	case TakeFromTop:
		step.Depth = r.blanks[1].number
	case GainPoints:
		step.Stat = e.ofPlayers(e.giveStat(r, path))
	case LosePoints, StealPoints:
		step.Stat = e.ofPlayers(e.readStat(r, path))
	}
	if r.has("things") {
		e.setThings(&step, r.blank("things"), path)
	}
	e.checkStep(step, path)
	e.checkStepsTarget(step, path)
	if step.Verb == Exchange {
		e.Target.Harms |= Stolen
	} else if step.Things == TheTarget {
		e.Target.Harms |= step.Verb.Harm()
	}
	e.Steps = append(e.Steps, step)
}

// unwrap notes what the phrases around a step say of it, and returns the step's own phrase.
func (e *effectCompiler) unwrap(step *Step, r parsedPhrase, path string) parsedPhrase {
	for {
		if r.has("players") {
			players := r.blank("players")
			step.Players, step.Without = Players(players.code), players.blank("kind").kind
			if players.has("measure") {
				step.Measure = e.amountOf(players.blank("measure"), path)
			}
		}
		switch r.code {
		case must:
		case may:
			step.Optional, step.Offer = true, strings.ReplaceAll(strings.Join(r.blank("do").words, " "), "their ", "your ")
		case forEach:
			step.Times = e.amountOf(r.blank("amount"), path)
		case ifThen:
			step.If = new(e.conditionOf(r.blank("if"), path))
		case ifSo:
			step.Branch = IfSo
		case otherwise:
			step.Branch = Otherwise
		default:
			return r
		}
		r = r.blank("do")
	}
}

func (e *effectCompiler) setThings(step *Step, r parsedPhrase, path string) {
	if r.code == filtered {
		step.With, r = e.filterOf(r, path), r.blanks[0]
	}
	step.Things, step.Picks, step.Kind, step.Other = Things(r.code), r.blank("number").number, r.blank("kind").kind, r.detail == other
	if step.Things == This {
		e.needsThis(path)
	}
	if face := e.face; step.Things == Attached {
		e.checkLater(func() {
			if !slices.ContainsFunc(face.Abilities, func(a Ability) bool { return a.Does(Attach) }) {
				e.fail(path, "nothing attaches this card: give it an effect with `attach this to the target`")
			}
		})
	}
}

// Does reports whether any of the ability's steps has a verb.
func (a *Ability) Does(verb Verb) bool {
	for i := range a.Steps {
		if a.Steps[i].Verb == verb {
			return true
		}
	}
	return false
}

// kindIn returns the phrase's kind of Thing or of card, if it has one.
func (e *effectCompiler) kindIn(r parsedPhrase, path string) *Kind {
	kind := cmp.Or(r.blank("kind").kind, r.blank("cards").kind)
	if kind != nil && kind.Named {
		e.needsEarlier(NameCard, "`name a card`", path)
	}
	return kind
}

func (e *effectCompiler) needsEarlier(verb Verb, phrase, path string) {
	if !e.Does(verb) {
		e.fail(path, "this belongs in a step that comes after %s", phrase)
	}
}

func (e *effectCompiler) checkStep(step Step, path string) {
	decides := func(s Step) bool { return s.If != nil || s.Optional }
	switch {
	case step.Verb == Attach:
		e.needsThis(path)
	case step.Verb == HighestTitleWins && len(e.Deck.Titles) == 0:
		e.fail(path, "the deck has no titles")
	case step.Verb == Take && step.Things == AllYours:
		e.fail(path, "those Things are already yours")
	case step.Verb == Exchange && step.Things != This && step.Things != AllYours:
		e.fail(path, "you exchange Things of your own, such as: 1 of your Things")
	case step.Verb == PlayCard && (decides(step) || step.Branch != Always):
		e.fail(path, "`play … from hand` is a step by itself: put its condition in the effect's `if`")
	}
	switch {
	case step.Times != nil && step.Number == 0 && step.Picks == 0:
		e.fail(path, "`for each` multiplies a number, and this step has none")
	case step.Branch != Always && !slices.ContainsFunc(e.Steps, decides):
		e.fail(path, "this follows a step with `if … then` or `may`")
	case step.Players == ThatPlayer && e.When != Whenever:
		e.fail(path, "\"that player\" needs a `when` that starts with whenever")
	case step.If != nil && step.If.Test == Unused:
		e.fail(path, "`this is unused this turn` belongs in the effect's `if`")
	}
}

func (e *effectCompiler) checkStepsTarget(step Step, path string) {
	aim := e.Target.Aim
	needsPlayer := step.Players == TargetPlayer || step.Things == AllTheTargets ||
		slices.Contains([]Verb{Look, Peek, Steal, Give, GiveCards, SwapHands, StealPoints, DiscardTheirs}, step.Verb)
	switch {
	case !e.targetKnown:
	case step.Things == TheTarget && !aim.AtThing():
		e.fail(path, "this step needs a Thing as the effect's `target`, such as: any Thing")
	case step.Verb == Exchange && aim != OpponentsThing:
		e.fail(path, "this step needs an opponent's Thing as the effect's `target`")
	case step.Verb == Negate && !aim.AtPlay():
		e.fail(path, "this step needs a play as the effect's `target`, such as: any Action")
	case needsPlayer && aim == NoTarget:
		e.fail(path, "this step needs a `target`, such as: an opponent")
	}
}

func (c *compiler) checkPlayAll(kind *Kind, path string) {
	for i := range c.Faces {
		f := &c.Faces[i]
		if kind.Has[i] && (slices.ContainsFunc(f.Powers, func(p Power) bool { return p.Rule == Needs }) ||
			slices.ContainsFunc(f.Abilities, func(a Ability) bool { return a.When == Played })) {
			c.fail(path, "%s cannot be played this way, since it needs other Things or has an effect when played", f.Name)
			return
		}
	}
}
