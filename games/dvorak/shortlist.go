package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
	"lusory.example/internal/gamekit"
)

// A move's appeal is one of these ranks, plus a worth that orders the moves of a rank.
const (
	rankSize = 10_000

	silly     = 0            // no bot considers it while it has another move
	debatable = 1 * rankSize // worth a thought, but not the first one
	waiting   = 2 * rankSize // ending the turn, or passing
	useful    = 3 * rankSize
	building  = 4 * rankSize // playing a Thing, or drawing before one is chosen
	urgent    = 5 * rankSize
	winning   = 6 * rankSize
)

func ranked(rank, worth int) int { return rank + min(max(rankSize/2+worth, 0), rankSize-1) }

// leastGain is what a play must gain, since what it spends may find a better use.
const leastGain = 15

// byGain is the appeal of a play that is made if it gains more than it costs.
func byGain(gain int) int {
	if gain > leastGain {
		return ranked(useful, gain)
	}
	return ranked(debatable, gain)
}

// mostConsidered is how many targets or cards of a long list a bot thinks about.
const mostConsidered = 4

// QuickMove breaks ties by luck, which also has the easy bot try a contested play on
// several guesses. Taking the first of equals is faster, but weaker with three players.
func (s *state) QuickMove(moves []game.Move, luck *game.Luck) game.Move {
	v := appraisal{state: s, ahead: s.leader()}
	best, most, equals := moves[0], silly-1, 0
	for _, m := range moves {
		appeal := v.appeal(m)
		if appeal > most {
			most, equals, v.toBeat = appeal, 0, appeal
		}
		if appeal == most {
			if equals++; equals == 1 || luck.Intn(equals) == 0 {
				best = m
			}
		}
	}
	return best
}

func (s *state) Shortlist(moves []game.Move, _ *game.Luck) []game.Move {
	v := appraisal{state: s, ahead: s.leader()}
	best := gamekit.Ranking{Room: gamekit.LongestRanking}
	switch s.question {
	case askTarget, askRecover, askPayment, askPick, askDiscard, askName, askSearch, askFromHand, askFromRival:
		best.Room = mostConsidered
	case askAssign:
		best.Room = 1
	}
	for _, m := range moves {
		if appeal := v.appeal(m); appeal != silly {
			best.Offer(m, appeal)
		}
	}
	if best.Len() == 0 {
		return nil
	}
	// The order of a turn's plays seldom matters, so the Thing is settled first.
	if s.question == askPlay && best.Merit(0) >= building && best.Merit(0) < urgent {
		best.DropBelow(building)
	}
	return best.Into(moves)
}

func (v *appraisal) appeal(m game.Move) int {
	me := v.decider
	switch d, first, second := unpack(m); d {
	case doPlay:
		return v.appealOfPlay(v.abilityOf(m), nil)
	case doUse:
		return v.appealOfPlay(v.abilityOf(m), &v.table[first])
	case doAimThing:
		if gain, sensible := v.gainAt(v.rules.abilities[v.plan.ability], &v.table[first]); sensible {
			return ranked(useful, gain)
		}
		return silly
	case doAimPlayer:
		if p := v.plan.play; v.addsUp(v.rules.abilities[p.ability]) {
			p.subject = game.Seat(first)
			return ranked(useful, v.gainOfSteps(&p, 0))
		}
		if game.Seat(first) == v.ahead && v.ahead != me {
			return useful
		}
	case doAimPlay:
		if rank, harm := v.threatOf(first); rank != silly {
			return ranked(rank, harm)
		}
		return silly
	case doPay, doPick, doAssign:
		switch t := &v.table[first]; {
		case d == doAssign:
			return useful
		case d == doPay && t.id == v.plan.target:
			return silly
		case d == doPick && v.rules.abilities[v.task.ability].compound:
			return ranked(useful, v.gainOnThing(v.step(), &v.task.play, me, int(v.task.number), t))
		case d == doPick && !v.step().Verb.Removes() && v.step().Verb != deck.RemoveCounters:
			return ranked(useful, v.worthInPlay(t))
		default:
			return ranked(useful, v.meaningOf(-v.worthInPlay(t), t.controller))
		}
	case doDiscard:
		return ranked(useful, -v.worthInHand(card(first), true))
	case doRecover:
		return v.appealOfFetching(card(first))
	case doDecline:
		if v.appealOfPlay(&v.face(v.turnedUp).abilities[0], nil) == winning {
			return silly
		}
	case doBuyOff:
		return debatable
	case doAgree:
		return byGain(v.gainOfAgreeing() + leastGain)
	case doName:
		return ranked(useful, v.appealOfNaming(card(first)))
	case doCopy:
		return ranked(useful, v.gainOfCopy(v.face(card(first)).imitations[second]))
	case doSelect:
		return v.appealOfSelecting(card(first))
	case doCount:
		return ranked(useful, first)
	case doSave:
		saved, saviour := &v.table[first], &v.table[second]
		switch {
		case saved.controller != me || v.face(saved.card).role == burden:
			return silly
		case saviour.marked || saviour.controller != me:
			return ranked(useful, v.worthInPlay(saved))
		}
		return byGain(v.worthInPlay(saved) - v.worthInPlay(saviour))
	}
	return waiting
}
