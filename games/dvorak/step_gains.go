package dvorak

import (
	"math"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

// The worths of steps that the weights know nothing of.
const (
	wholeGame   = 4000
	chosenCard  = 2 * ordinaryCard
	wholeTurn   = 2 * ordinaryCard
	smallFavour = ordinaryCard / 2
)

// addsUp reports whether the bots judge an ability by the sum of its steps. The rules of
// thumb for other abilities look at one step, and leave a sweep of the table to the search.
func (v *appraisal) addsUp(a *ability) bool {
	return a.compound || v.rules.titles() == 0 && len(a.Steps) > 0 && a.Steps[0].Verb.Removes() && a.Steps[0].Things == deck.All
}

func (v *appraisal) appealOfSteps(a *ability, source *thing) int {
	gain := v.bestGainOfSteps(a, source)
	switch {
	case gain >= wholeGame/2:
		return urgent
	case gain <= 0:
		return silly
	case a.When == deck.AnyTime && a.fromHand == noCard && a.Cost == deck.Cost{} && !a.oncePerTurn:
		// It could be used for ever, so only a bot that sees a gain in it does.
		return debatable
	}
	return byGain(gain - v.costOf(a, source))
}

// emptiesHand reports whether a Thing's price leaves one card at most, for no goal.
func (v *appraisal) emptiesHand(a *ability) bool {
	return a.Cost.Discards > 0 && v.face(a.owner).bearsOn == 0 && len(v.hands[v.decider])-a.Cost.Discards <= 2
}

// bestGainOfSteps returns what the decider gains by an ability at its best target.
func (v *appraisal) bestGainOfSteps(a *ability, source *thing) int {
	me, best := v.decider, math.MinInt32
	p := play{ability: a.id, player: me}
	if source != nil {
		p.source = source.id
	}
	switch aim := a.Target.Aim; {
	case aim.AtThing():
		for i := range v.table {
			if t := &v.table[i]; !v.repeats(i) && v.canAim(&p, t) {
				p.target, p.subject = t.id, t.controller
				best = max(best, v.gainOfSteps(&p, 0))
			}
		}
	case aim.AtPlayer():
		for p.subject = range game.Seat(v.rules.players) {
			if p.subject != me || aim == deck.AnyPlayer {
				best = max(best, v.gainOfSteps(&p, 0))
			}
		}
	default:
		return v.gainOfSteps(&p, 0)
	}
	return best
}

// gainOfSteps returns what a play's steps, from one on, bring the decider. It judges each
// on the table as it is now, and takes a roll for an even chance.
func (v *appraisal) gainOfSteps(p *play, from int) (gain int) {
	const certain = 2
	a, held, rolled := v.rules.abilities[p.ability], certain, false
	for i := from; i < len(a.Steps); i++ {
		step, chance := &a.Steps[i], certain
		switch {
		case step.Branch == deck.IfSo:
			chance = held
		case step.Branch == deck.Otherwise:
			chance = certain - held
		case step.If != nil && rolled:
			chance, held = certain/2, certain/2
		case step.If != nil && !v.holds(step.If, a, new(v.foresee(p, p.player))):
			chance, held = 0, 0
		case step.If != nil || step.Optional:
			held = certain
		}
		rolled = rolled || step.Verb == deck.Roll || step.Verb == deck.Flip
		for seat, actors := game.Seat(0), v.actorsOf(step, p); chance > 0 && int(seat) < v.rules.players; seat++ {
			if actors.Has(seat) && !v.isSpared(step, seat) {
				gain += chance * v.gainOfStep(step, p, seat) / certain
			}
		}
	}
	return gain
}

// foresee is the scope of a play that may not have begun, with an average roll.
func (v *appraisal) foresee(p *play, actor game.Seat) scope {
	in := v.scopeOf(p, actor)
	in.roll, in.aimedAt = 3, noCard
	return in
}

// gainOfAgreeing counts the optional step, and the later ones that turn on it.
func (v *appraisal) gainOfAgreeing() int {
	t := &v.task
	steps, gain := v.rules.abilities[t.ability].Steps, v.gainOfStep(v.step(), &t.play, v.decider)
	for i := int(t.step) + 1; i < len(steps) && steps[i].Branch != deck.Always; i++ {
		for seat := range game.Seat(v.rules.players) {
			if !v.actorsOf(&steps[i], &t.play).Has(seat) {
				continue
			}
			if later := v.gainOfStep(&steps[i], &t.play, seat); steps[i].Branch == deck.IfSo {
				gain += later
			} else {
				gain -= later
			}
		}
	}
	return gain
}

// stakeIn turns a seat's gain into the decider's. It counts for more the nearer a rival is to a goal.
func (v *appraisal) stakeIn(gain int, seat game.Seat) int {
	if seat == v.decider || gain == 0 {
		return gain
	}
	st, nearest := v.stockOf(seat), 0.0
	for i := range v.rules.goals.list {
		_, _, progress := v.rules.oddsOf(&v.rules.goals.list[i], &st)
		nearest = max(nearest, progress)
	}
	return v.meaningOf(gain+int(float64(2*gain)*nearest), seat)
}

// gainOfStep returns what the decider gains when one player carries a step out.
func (v *appraisal) gainOfStep(step *deck.Step, p *play, actor game.Seat) int {
	number, picks, some := v.sizeOf(step, new(v.foresee(p, actor)))
	if !some {
		return 0
	}
	if step.Things != deck.NoThings {
		return v.gainOnThings(step, p, actor, number, picks)
	}
	mine, theirs := len(v.hands[actor]), len(v.hands[p.subject])
	if a := v.rules.abilities[p.ability]; actor == p.player && a.fromHand != noCard && v.question == askPlay {
		mine--
	}
	between := func(gain int) int { return v.stakeIn(gain, actor) + v.stakeIn(-gain, p.subject) }
	switch step.Verb {
	case deck.Steal:
		return between(min(number, theirs) * ordinaryCard)
	case deck.GiveCards:
		return between(-min(number, mine) * ordinaryCard)
	case deck.DiscardTheirs:
		return v.stakeIn(-min(number, theirs)*chosenCard, p.subject)
	case deck.SwapHands:
		return between((theirs - mine) * ordinaryCard)
	case deck.StealPoints:
		taken := min(number, max(v.total(p.subject, step.Stat), 0))
		return v.meaningOf(v.worthOfPoints(actor, step.Stat, taken), actor) + v.meaningOf(v.worthOfPoints(p.subject, step.Stat, -taken), p.subject)
	case deck.Win:
		if actor != v.decider {
			return -wholeGame
		}
		return wholeGame
	case deck.Copy:
		if ways, _ := v.countImitations(step.Kind, actor); ways == 0 || actor != v.decider {
			return v.stakeIn(min(ways, 1)*ordinaryCard, actor)
		}
		best := math.MinInt32
		v.eachImitation(step.Kind, actor, func(_ int, a *ability) { best = max(best, v.gainOfCopy(a)) })
		return best
	}
	return v.stakeIn(v.gainOfActor(step, actor, number, mine), actor)
}

func (v *appraisal) gainOfCopy(a *ability) int {
	if a.Target.Aim.AtPlay() {
		return 0
	}
	return v.bestGainOfSteps(a, nil)
}

// gainOfActor is for the steps that concern only their actor, who holds so many cards.
func (v *appraisal) gainOfActor(step *deck.Step, actor game.Seat, number, cards int) int {
	switch step.Verb {
	case deck.Draw:
		return number * ordinaryCard
	case deck.Discard, deck.DiscardAtRandom:
		return -min(number, cards) * ordinaryCard
	case deck.DiscardHand:
		return -cards * ordinaryCard
	case deck.DiscardAll:
		return -min(cards, 3) * smallFavour
	case deck.PutOnTop, deck.RevealHand:
		return -min(max(number, 1), cards) * smallFavour
	case deck.Search, deck.TakeFromTop:
		return min(number, v.cardsToDraw()) * chosenCard
	case deck.Recover:
		if v.canRecover(step.Kind) {
			return number * chosenCard
		}
	case deck.OrderTop:
		return min(max(v.cardsToDraw()-1, 0), 1) * smallFavour
	case deck.PlayMore, deck.MoreThings, deck.MoreActions:
		return min(number, cards) * smallFavour
	case deck.GainPoints:
		return v.worthOfPoints(actor, step.Stat, number)
	case deck.LosePoints:
		return v.worthOfPoints(actor, step.Stat, -number)
	case deck.ExtraTurns:
		return number * wholeTurn
	case deck.SkipTurns:
		return -number * wholeTurn
	case deck.Claim:
		return worth(weights[leading]) / 2
	case deck.Reverse:
		// It makes whoever was next wait longest.
		return v.stakeIn(-wholeTurn, v.after(v.active, 1)) + v.stakeIn(wholeTurn, v.after(v.active, v.rules.players-1))
	}
	return 0
}

// gainOnThings takes an actor who picks to pick the best for themselves each time.
func (v *appraisal) gainOnThings(step *deck.Step, p *play, actor game.Seat, number, picks int) int {
	sum, reached, best, worst := 0, 0, math.MinInt32, math.MaxInt32
	for i := range v.table {
		if t := &v.table[i]; v.reaches(step, p, actor, t) {
			gain := v.gainOnThing(step, p, actor, number, t)
			sum, reached, best, worst = sum+gain, reached+1, max(best, gain), min(worst, gain)
		}
	}
	switch {
	case picks > 0 && picks < reached && actor == v.decider:
		sum = picks * best
	case picks > 0 && picks < reached:
		sum = picks * worst
	}
	if target := v.thing(p.target); step.Verb == deck.Exchange && target != nil {
		sum += v.gainOfMoving(target, actor)
	}
	return sum
}

func (v *appraisal) gainOnThing(step *deck.Step, p *play, actor game.Seat, number int, t *thing) int {
	switch step.Verb {
	case deck.Destroy:
		return v.meaningOf(-v.worthToLose(t), t.controller)
	case deck.Return:
		return v.meaningOf(-v.worthToLose(t), t.controller) / 3
	case deck.Take:
		return v.gainOfMoving(t, actor)
	case deck.Give, deck.Exchange:
		return v.gainOfMoving(t, p.subject)
	case deck.AddCounters:
		return v.meaningOf(v.worthOfCounters(t, number)+smallFavour, t.controller)
	case deck.RemoveCounters, deck.RemoveUpTo:
		return v.meaningOf(v.worthOfCounters(t, -number)-min(int(t.counters), 1)*smallFavour, t.controller)
	case deck.Attach:
		favour := ordinaryCard + max(v.worthInPlay(t), 0)/8
		for powers, i := v.face(v.rules.abilities[p.ability].owner).powers, 0; i < len(powers); i++ {
			if isDrawback(&powers[i]) {
				return v.meaningOf(-favour, t.controller)
			}
		}
		return v.meaningOf(favour, t.controller)
	}
	return v.meaningOf(smallFavour, actor)
}

// worthToLose counts the card and the play that a Thing has cost, unless it is a burden.
func (v *appraisal) worthToLose(t *thing) int {
	if v.face(t.card).role == burden {
		return v.worthInPlay(t)
	}
	return v.worthInPlay(t) + smallFavour
}

func (v *appraisal) gainOfMoving(t *thing, to game.Seat) int {
	if t.controller == to {
		return 0
	}
	arriving := v.worthToLose(t)
	if to == v.decider {
		arriving += v.worthOfPlaying(v.face(t.card), false) - v.worthInPlay(t)
	}
	return v.meaningOf(-v.worthToLose(t), t.controller) + v.meaningOf(arriving, to)
}

// appealOfNaming prefers a card that the target is known to hold, and then one of which
// many copies are unseen. Each counts by its worth.
func (v *appraisal) appealOfNaming(c card) int {
	const knownCopy = 20 // unseen copies
	unseen, known := v.face(c).copies-int(v.discards[c]), 0
	for i := range v.table {
		if v.table[i].card == c {
			unseen--
		}
	}
	for seat := range game.Seat(v.rules.players) {
		for _, h := range v.hands[seat] {
			if h.card == c && h.known&knower(v.decider) != 0 {
				if unseen--; seat == v.task.subject && seat != v.decider {
					known++
				}
			}
		}
	}
	return (unseen + known*knownCopy) * (ordinaryCard + max(v.worthInHand(c, false), 0)) / 10
}

func (v *appraisal) appealOfSelecting(c card) int {
	switch {
	case v.question == askFromRival && v.task.subject != v.decider:
		// A rival is taken to want what the decider wants.
		return ranked(useful, v.worthInHand(c, false))
	case v.question == askFromHand, v.question == askFromRival:
		return ranked(useful, -v.worthInHand(c, true))
	case v.step().Verb != deck.OrderTop:
		return v.appealOfFetching(c)
	}
	// Each player is taken to draw one card a turn, and to want what the decider wants.
	place := int(v.task.depth) - v.left
	if v.phase <= drawing {
		place--
	}
	if v.after(v.active, (place+1)%v.rules.players) == v.decider {
		return ranked(useful, v.worthInHand(c, false))
	}
	return ranked(useful, -v.worthInHand(c, false))
}
