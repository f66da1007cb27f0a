package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

// A task is a play that is resolving.
type task struct {
	play
	actor   game.Seat  // who is carrying the step out
	actors  game.Seats // all who do, as found when the step was reached
	step    uint8
	seats   uint8 // how many have had their turn at the step
	begun   bool  // the actor is in the middle of it
	opened  bool  // and has seen the cards to choose from
	redraw  bool  // the actor draws in place of a card that was fetched and declined
	stopped bool  // the actor is paying to skip the later steps
	held    bool  // the last condition did, or the last optional step was taken
	number  int16 // the step's, after any "for each"
	depth   int16 // how many top cards of the draw pile the actor is choosing among
	roll    int16
	named   card
	aimedAt card // the target's card, if it is a Thing
}

func (s *state) begin(p play) {
	s.task = task{play: p, named: noCard, aimedAt: noCard}
	if t := s.thing(p.target); t != nil {
		s.task.aimedAt = t.card
	}
}

func (s *state) step() *deck.Step { return &s.rules.abilities[s.task.ability].Steps[s.task.step] }

// carryOut works on the task until one player has done one step, or must choose.
func (s *state) carryOut(luck *game.Luck, log *game.Log) {
	t := &s.task
	a := s.rules.abilities[t.ability]
	if !t.begun && s.hasTooManyEffects() {
		s.end(tooManyEffects, game.None, a.named(), log)
		return
	}
	for !t.begun {
		if int(t.step) == len(a.Steps) || t.stopped {
			s.putAway(&t.play)
			s.task, s.left = task{}, 0
			return
		}
		step := &a.Steps[t.step]
		if (t.seats > 0 || !a.compound || s.isTaken(step, a)) && s.nextActor(step) {
			t.begun = s.prepare(step)
		} else {
			t.step, t.seats = t.step+1, 0
		}
	}
	if s.question == askNothing {
		s.spent.effects++
		t.begun = !s.perform(&a.Steps[t.step], t.actor, luck, log)
	}
}

// hasTooManyEffects reports whether the task's card has taken the turn past its limit.
// The usual draw belongs to no card.
func (s *state) hasTooManyEffects() bool {
	return s.spent.effects > mostEffectsInATurn && s.rules.limitsEffects && s.task.ability != usualDraw
}

// isTaken checks a step's condition or branch, as the step is reached.
func (s *state) isTaken(step *deck.Step, a *ability) bool {
	t := &s.task
	if step.Branch != deck.Always && t.held != (step.Branch == deck.IfSo) {
		return false
	}
	if step.If != nil {
		in := s.scopeOf(&t.play, t.player)
		if t.held = s.holds(step.If, a, &in); !t.held {
			return false
		}
	}
	t.held = t.held && !step.Optional
	return true
}

// actorsOf returns who would carry a step out now.
func (s *state) actorsOf(step *deck.Step, p *play) (actors game.Seats) {
	all := game.Seats(1<<s.rules.players - 1)
	switch step.Players {
	case deck.You:
		return actors.With(p.player)
	case deck.TargetPlayer:
		return actors.With(p.subject)
	case deck.ThatPlayer:
		return actors.With(game.Seat(p.cause))
	case deck.NextPlayer:
		return actors.With(s.after(p.player, 1))
	case deck.PreviousPlayer:
		return actors.With(s.after(p.player, s.rules.players-1))
	case deck.EachOpponent:
		return all.Without(p.player)
	case deck.WithMost, deck.WithFewest:
		if actors = s.foremost(step.Measure, step.Players); step.Verb == deck.Win && actors.Len() > 1 {
			return 0
		}
		return actors
	}
	return all
}

// isSpared is asked as each player's turn at a step comes, since an earlier one may change it.
func (s *state) isSpared(step *deck.Step, seat game.Seat) bool {
	return step.Players == deck.EachWithout && s.countControlled(seat, step.Without, 0) > 0
}

func (s *state) nextActor(step *deck.Step) bool {
	t := &s.task
	if step.Players == deck.You {
		t.actor = t.player
		t.seats++
		return t.seats == 1
	}
	if t.seats == 0 {
		t.actors = s.actorsOf(step, &t.play)
	}
	for int(t.seats) < s.rules.players {
		t.actor = s.after(t.player, int(t.seats))
		if t.seats++; t.actors.Has(t.actor) && !s.isSpared(step, t.actor) {
			return true
		}
	}
	return false
}

// sizeOf returns a step's number and how many Things are picked for it, and whether that
// leaves anything to do.
func (s *state) sizeOf(step *deck.Step, in *scope) (number, picks int, some bool) {
	if step.Times == nil {
		return step.Number, step.Picks, true
	}
	times := max(s.amount(step.Times, in), 0)
	if step.Number > 0 {
		return min(step.Number*times, deck.MaxNumber), step.Picks, times > 0
	}
	return 0, min(step.Picks*times, deck.MaxNumber), times > 0
}

// prepare starts the actor on a step, and reports whether there is anything to do.
func (s *state) prepare(step *deck.Step) bool {
	t := &s.task
	number, picks, some := step.Number, step.Picks, true
	if step.Times != nil {
		in := s.scopeOf(&t.play, t.actor)
		number, picks, some = s.sizeOf(step, &in)
	}
	if t.number, t.opened, t.depth, s.left = int16(number), false, 0, number; picks > 0 {
		s.left = picks
	}
	if some && step.Optional {
		return !s.askIf(s.canDoInFull(step), t.actor, askMay)
	}
	return some
}

// canDoInFull reports whether the actor has all that a step gives up or works on.
func (s *state) canDoInFull(step *deck.Step) bool {
	t := &s.task
	switch step.Verb {
	case deck.Discard, deck.DiscardAtRandom, deck.GiveCards, deck.PutOnTop:
		return len(s.hands[t.actor]) >= s.left
	case deck.LosePoints:
		return s.total(t.actor, step.Stat) >= s.left
	}
	if step.Picks > 0 {
		return s.countReached(step, t.actor) >= s.left
	}
	return step.Things == deck.NoThings || s.countReached(step, t.actor) > 0
}
