package innersea

import "lusory.example/game"

type action uint8

const (
	placeDisk action = iota
	takeBackCamp
	endGrowth
	playEvent
	buyCard
	buildWonder
	pass // in the Cards phase, or to save loot
	commitCard
	endCommitting
	invokeTemple
	spareTemple
	chooseTarget
	loseDisk
	payTalent   // for a disk or a wonder
	discardCard // for a disk, a wonder or the hand limit
	turnPage
	takeOver
)

// A move is a [game.Move] taken apart. The fields that its action has no use for are 0.
type move struct {
	action action
	area   area
	card   card
	wonder wonder
	rival  int8
}

// Where each field begins in a packed move. The action comes first.
const (
	areaShift   = 5
	cardShift   = areaShift + 6
	wonderShift = cardShift + 5
	rivalShift  = wonderShift + 4
)

func (m move) pack() game.Move {
	return game.Move(m.action) | game.Move(m.area)<<areaShift | game.Move(m.card)<<cardShift |
		game.Move(m.wonder)<<wonderShift | game.Move(m.rival)<<rivalShift
}

func unpack(m game.Move) move {
	return move{
		action: action(m & (1<<areaShift - 1)),
		area:   area(m & (1<<cardShift - 1) >> areaShift),
		card:   card(m & (1<<wonderShift - 1) >> cardShift),
		wonder: wonder(m & (1<<rivalShift - 1) >> wonderShift),
		rival:  int8(m >> rivalShift),
	}
}

func (s *state) Moves(buf []game.Move) []game.Move {
	if s.lessonAt > 0 {
		return append(buf, move{action: turnPage}.pack(), move{action: takeOver}.pack())
	}
	switch s.step {
	case growing:
		return s.growthMoves(buf)
	case playingCards:
		return s.cardsMoves(buf)
	case payingForWonder:
		return s.paymentMoves(buf)
	case committing:
		return s.commitMoves(buf)
	case invokingTemple:
		return append(s.aimingMoves(invokeTemple, buf), move{action: spareTemple}.pack())
	case choosingTarget:
		return s.aimingMoves(chooseTarget, buf)
	case takingLoss:
		return s.paymentMoves(append(buf, move{action: loseDisk}.pack()))
	case spendingLoot:
		return append(buf, move{action: buyCard}.pack(), move{action: pass}.pack())
	case trimmingHand:
		return s.discardMoves(buf)
	}
	return buf
}

func (s *state) Play(m game.Move, luck *game.Luck, log *game.Log) {
	if log != nil {
		defer s.signEvents(log, len(log.Events))
	}
	switch m := unpack(m); m.action {
	case turnPage:
		s.turnPage(log)
	case takeOver:
		s.takeOver(log)
	default:
		s.play(m, luck, log)
	}
}

func (s *state) play(m move, luck *game.Luck, log *game.Log) {
	switch s.step {
	case growing:
		s.playGrowth(m, luck, log)
	case playingCards:
		s.playCards(m, luck, log)
	case payingForWonder:
		s.payForWonder(m, luck, log)
	case spendingLoot:
		s.spendLoot(m, luck, log)
	case trimmingHand:
		s.discard(s.decider, m.card, discardEvent, log)
		s.nextToTrimHand(log)
	default:
		s.playCompetition(m, luck, log)
	}
}

func (s *state) playGrowth(m move, luck *game.Luck, log *game.Log) {
	switch m.action {
	case placeDisk:
		s.placeDisk(m.area, log)
	case takeBackCamp:
		s.takeBackCamp(m.area, log)
	case endGrowth:
		s.endGrowth(luck, log)
	}
}

func (s *state) playCards(m move, luck *game.Luck, log *game.Log) {
	switch m.action {
	case playEvent:
		s.playEvent(m, luck, log)
	case buyCard:
		s.buyCard(luck, log)
	case buildWonder:
		s.buildWonder(m.wonder, m.area, log)
		return
	case pass:
		s.players[s.decider].passed = true
		log.Tell(passEvent, s.decider)
	}
	s.nextToPlayCards(luck, log)
}

func (s *state) playCompetition(m move, luck *game.Luck, log *game.Log) {
	switch m.action {
	case commitCard:
		s.commitCard(m.card, log)
		return
	case endCommitting:
		log.Tell(readyEvent, s.decider, int(s.fight.side[s.decider].committed.size))
	case invokeTemple:
		s.invokeTemple(game.Seat(m.rival), log)
	case spareTemple:
		log.Tell(noTempleEvent, s.decider)
	case chooseTarget:
		s.aim(game.Seat(m.rival), log)
	default:
		s.answerLoss(m, log)
	}
	s.compete(luck, log)
}
