package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

// A task is a play that is resolving.
type task struct {
	play
	actor   game.Seat // who is carrying the step out
	step    uint8
	seats   uint8 // how many have had their turn at the step
	begun   bool  // the actor is in the middle of it
	stopped bool  // the actor is paying to skip the later steps
}

func (s *state) begin(p play) { s.task = task{play: p} }

func (s *state) step() *deck.Step { return &s.rules.abilities[s.task.ability].Steps[s.task.step] }

// carryOut works on the task until one player has done one step, or must choose.
func (s *state) carryOut(luck *game.Luck, log *game.Log) {
	t := &s.task
	steps := s.rules.abilities[t.ability].Steps
	for !t.begun {
		if int(t.step) == len(steps) || t.stopped {
			s.putAway(&t.play)
			s.task, s.left = task{}, 0
			return
		}
		if step := &steps[t.step]; s.nextActor(step) {
			if t.begun, s.left = true, step.Number; step.Things == deck.Chosen {
				s.left = step.Picks
			}
		} else {
			t.step, t.seats = t.step+1, 0
		}
	}
	t.begun = !s.perform(&steps[t.step], t.actor, luck, log)
}

func (s *state) nextActor(step *deck.Step) bool {
	t := &s.task
	if step.Players == deck.You || step.Players == deck.TargetPlayer {
		if t.actor = t.player; step.Players == deck.TargetPlayer {
			t.actor = t.subject
		}
		t.seats++
		return t.seats == 1
	}
	for int(t.seats) < s.rules.players {
		t.actor = s.rules.after(t.player, int(t.seats))
		t.seats++
		if step.Players == deck.EachPlayer || step.Players == deck.EachOpponent && t.actor != t.player ||
			step.Players == deck.EachWithout && s.countControlled(t.actor, step.Without, 0) == 0 {
			return true
		}
	}
	return false
}

// perform does what it can of a step, and reports whether the actor has finished it.
func (s *state) perform(step *deck.Step, actor game.Seat, luck *game.Luck, log *game.Log) bool {
	subject := s.task.subject
	switch step.Verb {
	case deck.Draw:
		for s.left > 0 && s.question == askNothing && s.ending == running {
			s.draw(actor, luck, log)
		}
		return s.question == askNothing
	case deck.Discard:
		return s.collectDiscards(actor, log)
	case deck.DiscardHand:
		s.left = len(s.hands[actor])
		return s.collectDiscards(actor, log)
	case deck.BuyOff:
		if s.task.stopped {
			return s.collectDiscards(actor, log)
		}
		return s.askIf(len(s.hands[actor]) >= step.Number, actor, askBuyOff)
	case deck.Recover:
		return s.askIf(s.left > 0 && s.discardsSize > 0, actor, askRecover)
	case deck.Look, deck.Peek:
		s.look(step, actor, luck, log)
	case deck.Steal:
		for n := 0; n < step.Number && len(s.hands[subject]) > 0 && subject != actor; n++ {
			s.steal(subject, actor, luck, log)
		}
	case deck.PassHands:
		s.passHands(log)
	case deck.PlayAll:
		s.playAll(step.Kind, actor, log)
	case deck.PlayMore:
		if actor == s.active {
			s.spent.gained += int32(step.Number)
		}
	case deck.Negate:
		negated := &s.stack[s.task.answers]
		negated.negated = true
		log.Tell(negateEvent, negated.player, int(s.rules.abilities[negated.ability].named()))
	case deck.Claim:
		s.claim(card(step.Face), actor, log)
	case deck.Win:
		s.end(wonByCard, actor, s.rules.abilities[s.task.ability].named(), log)
	case deck.HighestTitleWins:
		s.crown(log)
	default:
		return s.workOnThings(step, actor, log)
	}
	return true
}

// askIf asks a question if there is one to ask, and otherwise reports the step done.
func (s *state) askIf(open bool, seat game.Seat, q question) (done bool) {
	if open {
		s.ask(seat, q)
	}
	return !open
}

func (s *state) playAll(kind *deck.Kind, seat game.Seat, log *game.Log) {
	for i := 0; i < len(s.hands[seat]); {
		if c := s.hands[seat][i].card; kind.Has[c] {
			s.hands[seat].remove(c)
			s.enter(c, seat)
			log.Reveal(game.Everyone, musterEvent, seat, int(c))
		} else {
			i++
		}
	}
}

// reaches reports whether a step can work on a Thing, or its actor choose it.
func (s *state) reaches(step *deck.Step, actor game.Seat, t *thing) bool {
	if t.marked || t.shielded && step.Verb.Removes() {
		return false
	}
	switch step.Things {
	case deck.This:
		return t.id == s.task.source
	case deck.TheTarget:
		return t.id == s.task.target
	case deck.AllYours, deck.Chosen:
		return step.Kind.Has[t.card] && t.controller == actor
	case deck.AllOpponents:
		return step.Kind.Has[t.card] && t.controller != actor
	case deck.AllTheTargets:
		return step.Kind.Has[t.card] && t.controller == s.task.subject
	}
	return step.Kind.Has[t.card]
}

// workOnThings first marks all of a step's Things, so that they are affected at once.
func (s *state) workOnThings(step *deck.Step, actor game.Seat, log *game.Log) bool {
	if step.Things == deck.Chosen && s.left > 0 {
		within := 0
		for i := range s.table {
			if s.reaches(step, actor, &s.table[i]) {
				within++
			}
		}
		if !s.askIf(within > s.left, actor, askPick) {
			return false
		}
	}
	if step.Verb == deck.RemoveUpTo {
		i := s.find(s.task.target)
		return s.askIf(i >= 0 && s.table[i].counters > 0, actor, askCount)
	}
	for i := 0; i < len(s.table) && (step.Things != deck.Chosen || s.left > 0); i++ {
		if t := &s.table[i]; s.reaches(step, actor, t) {
			t.marked = true
		}
	}
	if step.Verb == deck.Destroy {
		s.rescue = rescue{open: true}
		return true
	}
	// A Thing that moves lands unmarked, but may push a marked one into its place.
	for i := 0; i < len(s.table); {
		if s.table[i].marked {
			s.table[i].marked = false
			s.affect(step, actor, i, log)
		} else {
			i++
		}
	}
	return true
}

func (s *state) affect(step *deck.Step, actor game.Seat, i int, log *game.Log) {
	t := s.table[i]
	switch step.Verb {
	case deck.Return:
		s.lift(i)
		s.hands[t.controller].add(t.card, everybody)
		log.Tell(returnEvent, t.controller, int(t.card))
	case deck.Take, deck.Give:
		from := t.controller
		if t.controller = actor; step.Verb == deck.Give {
			t.controller = s.task.subject
		}
		if t.controller != from {
			s.lift(i)
			s.place(t)
			log.Tell(changeSidesEvent, t.controller, int(t.card), int(from))
		}
	case deck.Share:
		s.table[i].sharers = t.sharers.With(actor)
		s.survey()
		log.Tell(shareEvent, actor, int(t.card), int(t.controller))
	case deck.AddCounters:
		s.changeCounters(i, step.Number, log)
	case deck.RemoveCounters:
		s.changeCounters(i, -step.Number, log)
	case deck.Fetch:
		s.fetch(actor, t.card, log)
	}
}

func (s *state) changeCounters(i, change int, log *game.Log) {
	t := &s.table[i]
	before := int(t.counters)
	t.counters = int16(min(max(before+change, 0), mostCounters))
	log.Tell(countersEvent, t.controller, int(t.card), int(t.counters)-before, int(t.counters))
}
