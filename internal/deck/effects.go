package deck

import (
	"slices"
	"strings"
)

// An effectCompiler compiles one effect, and refuses phrases that make no sense
// together.
type effectCompiler struct {
	*compiler
	Ability
	face        *Face
	targetKnown bool // false if the target's phrase was not understood
}

func (c *compiler) compileEffect(f *Face, effect *Effect, path string) Ability {
	e := &effectCompiler{compiler: c, face: f, Ability: Ability{Plays: None}, targetKnown: true}
	before := len(c.problems)
	if strings.TrimSpace(effect.When) != "" {
		c.read("when", path+".when", effect.When, e.setTiming)
	}
	timingKnown := len(c.problems) == before
	c.readAll("if", path, effect.If, e.addCondition)
	c.readAll("cost", path, effect.Cost, e.addCost)
	if strings.TrimSpace(effect.Target) != "" {
		e.targetKnown = false
		c.read("target", path+".target", effect.Target, e.setTarget)
	}
	c.readAll("do", path, effect.Do, e.addStep)
	if len(effect.Do) == 0 {
		c.fail(path+".do", "an effect needs something to `do`")
	}
	if timingKnown {
		e.checkTiming(path)
	}
	return e.Ability
}

func (e *effectCompiler) setTiming(r reading, _ string) {
	if e.When = Timing(r.code); e.When == PlayedThrough {
		e.Through = r.blanks[0].kind
	}
}

func (e *effectCompiler) checkTiming(path string) {
	fromHand, unasked := e.When <= Drawn, e.When == Drawn || e.When >= YourDraw
	playsCard := slices.ContainsFunc(e.Steps, func(s Step) bool { return s.Verb == PlayCard })
	switch kind := e.face.Type; {
	case kind == Action && !fromHand && e.When != AnyTime:
		e.fail(path+".when", "an Action does not stay in play: its `when` is played, played through, drawn or any time")
	case kind == Title && fromHand:
		e.fail(path+".when", "a title is never played: give this effect a `when`, such as action")
	case kind == Thing && fromHand && e.When != Played:
		e.fail(path+".when", "only an Action can have this `when`")
	case unasked && (e.Target.Aim != NoTarget || e.Cost != Cost{}):
		e.fail(path+".when", "with this `when`, an effect has no target and no cost")
	case e.When == Played && (e.Cost.Self || e.Cost.Counters > 0):
		e.fail(path+".cost", "a card that is being played cannot pay with itself: give this effect a `when`, such as action")
	case e.Target.Aim.AtPlay() && e.When != AnyTime && e.When != PlayedThrough:
		e.fail(path+".target", "a play can only be answered by an effect with `when: any time`")
	case playsCard && (kind == Action || fromHand || unasked || len(e.Steps) > 1 || e.Target.Aim != NoTarget || e.Steps[0].Players != You):
		e.fail(path+".do", "`play … from hand` is the only step of an ability with no target, and with `when: action` or `when: any time`")
	case e.When == Played && e.Cost.Things > 0 && slices.ContainsFunc(e.face.Powers, func(p Power) bool { return p.Rule == Needs }):
		e.fail(path+".cost", "a Thing that `needs` others cannot also cost Things")
	case e.When == Drawn && len(e.face.Effects) > 1:
		e.fail(path+".when", "a card that is played when drawn has no other effect")
	}
}

// needsThis refuses the word "this" where the card is no Thing in play.
func (e *effectCompiler) needsThis(path string) {
	if e.face.Type != Thing {
		e.fail(path, "\"this\" means a Thing in play, and the card is no Thing")
	}
}

func (e *effectCompiler) addCondition(r reading, path string) {
	condition := Condition{Test: Test(r.code)}
	if len(r.blanks) > 0 {
		condition.Number = r.blanks[0].number
	}
	switch condition.Test {
	case Controls:
		if condition.Kind = r.blanks[1].kind; r.flag {
			condition.Counters = r.blanks[2].number
		}
	case HasCounters:
		e.needsThis(path)
	case Outranked:
		if e.face.Type != Title {
			e.fail(path, "only a title can have a higher one")
		}
	}
	e.Conditions = append(e.Conditions, condition)
}

func (e *effectCompiler) addCost(r reading, path string) {
	switch r.code {
	case costSelf:
		e.needsThis(path)
		e.Cost.Self = true
	case costCounters:
		e.needsThis(path)
		e.Cost.Counters += r.blanks[0].number
	case costDiscards:
		e.Cost.Discards += r.blanks[0].number
	case costThings:
		if e.Cost.Things > 0 {
			e.fail(path, "a cost destroys one kind of Thing at most: join several with \"or\"")
		}
		e.Cost.Things, e.Cost.Kind = r.blanks[0].number, r.blanks[1].kind
	}
}

func (e *effectCompiler) setTarget(r reading, _ string) {
	e.Target, e.targetKnown = Target{Aim: Aim(r.code), Free: r.flag}, true
	if e.Target.Aim.AtThing() {
		e.Target.Kind = r.blanks[0].kind
	}
}

func (e *effectCompiler) addStep(r reading, path string) {
	var step Step
	if verb := Verb(r.code); verb == must || verb == BuyOff {
		if step.Players = Players(r.blanks[0].code); step.Players == EachWithout {
			step.Without = r.blanks[0].blanks[0].kind
		}
		if r.blanks = r.blanks[1:]; verb == must {
			r = r.blanks[0]
		}
	}
	var things reading
	switch step.Verb = Verb(r.code); step.Verb {
	case Draw, Discard, BuyOff, Peek, Steal, Recover, PlayMore:
		step.Number = r.blanks[0].number
	case RemoveUpTo:
		step.Number, things.code = r.blanks[0].number, uint8(TheTarget)
	case Fetch:
		things.code = uint8(TheTarget)
	case PlayAll:
		step.Kind = r.blanks[0].kind
		e.afterwards(func() { e.checkPlayAll(step.Kind, path) })
	case PlayCard, Claim:
		step.Face = r.blanks[0].number
	case Destroy, Return, Take, Give, Share:
		if things = r.blanks[0]; r.flag {
			step.Cause = r.blanks[1].number
			e.caused[step.Cause] = true
		}
	case AddCounters, RemoveCounters:
		step.Number, things = r.blanks[0].number, r.blanks[1]
	}
	if step.Things = Things(things.code); step.Things >= All {
		step.Picks, step.Kind = things.blanks[0].number, things.blanks[len(things.blanks)-1].kind
	}
	e.checkStep(step, path)
	e.Target.Removed = e.Target.Removed || step.Things == TheTarget && step.Verb.Removes()
	e.Steps = append(e.Steps, step)
}

func (e *effectCompiler) checkStep(step Step, path string) {
	if step.Things == This {
		e.needsThis(path)
	}
	aim := e.Target.Aim
	needsPlayer := step.Players == TargetPlayer || step.Things == AllTheTargets ||
		slices.Contains([]Verb{Look, Peek, Steal, Give}, step.Verb)
	switch {
	case step.Verb == HighestTitleWins && len(e.Deck.Titles) == 0:
		e.fail(path, "the deck has no titles")
	case step.Verb == Take && (step.Things == Chosen || step.Things == AllYours):
		e.fail(path, "those Things are already yours")
	case !e.targetKnown:
	case step.Things == TheTarget && !aim.AtThing():
		e.fail(path, "this step needs a Thing as the effect's `target`, such as: any Thing")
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
