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
	e.Wording = strings.Join(tidied(effect.Do), "; ")
	onlyPlayed := len(effect.Cost)+len(effect.If) > 0 && f.Type == Thing && e.When == Played && e.Target.Aim == NoTarget
	if len(effect.Do) == 0 && !onlyPlayed {
		c.fail(path+".do", "an effect needs something to `do`")
	}
	if timingKnown {
		e.checkTiming(path)
	}
	return e.Ability
}

func (e *effectCompiler) setTiming(r parsedPhrase, path string) {
	switch e.When = Timing(r.code); e.When {
	case PlayedThrough:
		e.Through = r.blanks[0].kind
	case Whenever:
		e.Trigger = Trigger{Event: Event(r.detail), Who: Players(r.blank("who").code), Kind: e.kindIn(r, path), Other: r.flag}
		if e.Trigger.Event == LosesThis {
			e.needsThis(path)
		}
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
	case unasked && e.Cost != Cost{}:
		e.fail(path+".when", "with this `when`, an effect has no cost: write `you may …` and `if so …` as steps")
	case (e.When == Drawn || e.When == YourDraw) && e.Target.Aim != NoTarget:
		e.fail(path+".when", "with this `when`, an effect has no target")
	case e.When == AsSoonAs && len(e.Conditions) == 0:
		e.fail(path+".when", "with this `when`, an effect needs an `if`")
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

func (e *effectCompiler) addCondition(r parsedPhrase, path string) {
	e.Conditions = append(e.Conditions, e.conditionOf(r, path))
}

func (e *effectCompiler) conditionOf(r parsedPhrase, path string) Condition {
	number, kind := r.blank("number").number, r.blank("kind").kind
	compares := func(left *Amount, how Comparison, right *Amount) Condition {
		return Condition{Test: Compares, Left: left, Comparison: how, Right: right}
	}
	condition := Condition{Test: Test(r.code), Number: number, Kind: kind}
	switch condition.Test {
	case negation:
		condition = e.conditionOf(r.blanks[0], path)
		condition.Not = true
	case controlsNone:
		return compares(&Amount{Of: ThingsControlled, Kind: kind, Other: r.flag}, Exactly, &Amount{})
	case hasPoints:
		return compares(&Amount{Of: PlayersStat, Stat: e.ofPlayers(e.readStat(r, path))}, AtLeast, &Amount{Number: number})
	case heads:
		e.needsEarlier(Flip, "`flip a coin`", path)
		return compares(&Amount{Of: TheRoll}, Exactly, &Amount{Number: 1})
	case Compares:
		return compares(e.amountOf(r.blanks[0], path), Comparison(r.blanks[1].code), e.amountOf(r.blanks[2], path))
	case HasMost:
		condition.Left = e.amountOf(r.blanks[0], path)
	case Controls:
		if r.flag {
			condition.Counters = r.blanks[2].number
		}
	case HasCounters, Unused:
		e.needsThis(path)
	case Outranked:
		if e.face.Type != Title {
			e.fail(path, "only a title can have a higher one")
		}
	}
	return condition
}

func (e *effectCompiler) addCost(r parsedPhrase, path string) {
	switch number := r.blank("number").number; r.code {
	case costSelf:
		e.needsThis(path)
		e.Cost.Self = true
	case costCounters:
		e.needsThis(path)
		e.Cost.Counters += number
	case costDiscards:
		e.Cost.Discards += number
	case costThings:
		if e.Cost.Things > 0 {
			e.fail(path, "a cost destroys one kind of Thing at most: join several with \"or\"")
		}
		e.Cost.Things, e.Cost.Kind = number, r.blank("kind").kind
	case costPoints:
		if e.Cost.Points > 0 {
			e.fail(path, "a cost is paid in one stat at most")
		}
		e.Cost.Points, e.Cost.Stat = number, e.ofPlayers(e.readStat(r, path))
	}
}

func (e *effectCompiler) setTarget(r parsedPhrase, path string) {
	var with *Filter
	var measure *Amount
	among := Players(r.detail)
	e.targetKnown = true
	switch r.code {
	case filtered:
		with, r = e.filterOf(r, path), r.blanks[0]
	case ofForemost:
		measure, r = e.amountOf(r.blank("measure"), path), r.blanks[0]
	}
	e.Target = Target{Aim: Aim(r.code), Kind: r.blank("kind").kind, Free: r.flag, Other: r.detail == other, With: with, Harms: Targeted}
	if with != nil && !e.Target.Aim.AtThing() {
		e.fail(path, "only a Thing can be chosen by a stat")
	}
	if measure != nil {
		if e.Target.Measure, e.Target.Among = measure, among; !e.Target.Aim.AtThing() {
			e.fail(path, "only a Thing can be chosen by its player: in a step, write `the player with the most … must …`")
		}
	}
}
