package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

// perform does what it can of a step, and reports whether the actor has finished it.
func (s *state) perform(step *deck.Step, actor game.Seat, luck *game.Luck, log *game.Log) bool {
	subject, number := s.task.subject, int(s.task.number)
	switch step.Verb {
	case deck.Draw:
		for s.left > 0 && s.question == askNothing && s.ending == running {
			s.spent.effects++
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
		return s.askIf(len(s.hands[actor]) >= number, actor, askBuyOff)
	case deck.Recover:
		return s.drawReplacement(actor, luck, log) && s.askIf(s.left > 0 && s.canRecover(step.Kind), actor, askRecover)
	case deck.Look, deck.Peek:
		s.look(step, actor, luck, log)
	case deck.Steal:
		for n := 0; n < number && len(s.hands[subject]) > 0 && subject != actor; n++ {
			s.spent.effects++
			s.handOver(s.randomCard(subject, game.Only(subject)|game.Only(actor), luck), subject, actor, stealEvent, log)
		}
	case deck.PassHands:
		s.passHands(log)
	case deck.PlayAll:
		s.playAll(step.Kind, actor, log)
	case deck.PlayMore:
		if actor == s.active {
			s.spent.gained += int32(number)
		}
	case deck.Negate:
		negated := &s.stack[s.task.answers]
		negated.negated = true
		log.Tell(negateEvent, negated.player, int(s.rules.abilities[negated.ability].named()))
	case deck.Claim:
		s.claim(card(step.Face), actor, log)
	case deck.Win:
		if !s.isForbidden(actor, deck.Winning, noCard) {
			s.end(wonByCard, actor, s.rules.abilities[s.task.ability].named(), log)
		}
	case deck.HighestTitleWins:
		s.crown(log)
	default:
		if step.Things != deck.NoThings {
			return s.workOnThings(step, actor, log)
		}
		return s.workOnCards(step, actor, luck, log)
	}
	return true
}

// workOnCards is perform for the rarer steps on hands and piles.
func (s *state) workOnCards(step *deck.Step, actor game.Seat, luck *game.Luck, log *game.Log) bool {
	subject, number := s.task.subject, int(s.task.number)
	switch step.Verb {
	case deck.DiscardAtRandom:
		for range min(number, len(s.hands[actor])) {
			s.discardUnchosen(actor, s.randomCard(actor, game.Everyone, luck), log)
		}
	case deck.DiscardAll:
		s.discardAll(step.Kind, actor, log)
	case deck.RevealHand:
		s.reveal(actor, true, log)
	case deck.SwapHands:
		s.swapHands(actor, subject, log)
	case deck.GiveCards, deck.PutOnTop:
		return s.askIf(s.left > 0 && len(s.hands[actor]) > 0 && (step.Verb == deck.PutOnTop || subject != actor), actor, askFromHand)
	case deck.DiscardTheirs:
		if !s.task.opened {
			s.task.opened = true
			s.look(step, actor, luck, log)
		}
		return s.askIf(s.left > 0 && len(s.hands[subject]) > 0, actor, askFromRival)
	case deck.NameCard:
		return s.askIf(true, actor, askName)
	case deck.LookAtTop:
		s.lookAtTop(number, actor, false, luck, log)
	case deck.OrderTop, deck.TakeFromTop:
		return s.chooseFromTop(step, actor, luck, log)
	case deck.Mill:
		s.mill(number, actor, luck, log)
	case deck.Shuffle:
		s.shuffle()
		log.Tell(shufflePileEvent, actor)
	case deck.Search:
		return s.search(step.Kind, actor, luck, log)
	case deck.Copy:
		return s.copyTop(step.Kind, actor)
	default:
		s.workOnNumbers(step, actor, luck, log)
	}
	return true
}

// workOnNumbers is perform for chance, points and turns.
func (s *state) workOnNumbers(step *deck.Step, actor game.Seat, luck *game.Luck, log *game.Log) {
	subject, number := s.task.subject, int(s.task.number)
	switch step.Verb {
	case deck.Roll:
		s.rollDice(number, actor, luck, log)
	case deck.Flip:
		s.task.roll = int16(luck.Roll(coin))
		log.Tell(flipEvent, actor, int(s.task.roll))
	case deck.GainPoints:
		s.changePoints(actor, step.Stat, number, log)
	case deck.LosePoints:
		s.changePoints(actor, step.Stat, -number, log)
	case deck.StealPoints:
		taken := min(number, max(s.total(subject, step.Stat), 0))
		s.changePoints(subject, step.Stat, -taken, log)
		s.changePoints(actor, step.Stat, taken, log)
	case deck.MoreThings:
		if actor == s.active {
			s.spent.things -= int32(number)
		}
	case deck.MoreActions:
		if actor == s.active {
			s.spent.actions -= int32(number)
		}
	case deck.SkipTurns:
		s.oweTurns(actor, -number, log)
	case deck.ExtraTurns:
		s.oweTurns(actor, number, log)
	case deck.Reverse:
		s.reversed = !s.reversed
		log.Tell(reverseEvent, actor)
	case deck.EndTurn:
		s.phase = max(s.phase, discarding)
	}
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
		if c := s.hands[seat][i].card; kind.Has[c] && !s.isForbidden(seat, deck.Playing, c) {
			s.hands[seat].remove(c)
			s.happen(deck.PlaysCard, seat, c, s.enter(c, seat))
			s.spent.effects++
			log.Reveal(game.Everyone, musterEvent, seat, int(c))
		} else {
			i++
		}
	}
}
