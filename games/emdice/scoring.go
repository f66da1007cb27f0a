package emdice

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// An ending is what triggered the end of the game.
type ending uint8

const (
	running ending = iota
	supplyEmpty
	tracksTopped
	planetsGone
	outOfRounds
)

var endingPhrases = [...]string{
	supplyEmpty:  "the supply ran out",
	tracksTopped: "every track was topped",
	planetsGone:  "the planets ran out",
	outOfRounds:  "the round limit was reached",
}

// checkEnd triggers the end if it is due. It then stays triggered, even if tokens return.
func (s *state) checkEnd(log *game.Log) {
	switch {
	case s.ending != running:
		return
	case s.tokens == 0:
		s.ending = supplyEmpty
	case s.endsWithPlanets && s.displayed == 0:
		s.ending = planetsGone
	case s.endsWithTracks && s.toppedTracks() == s.tracksInPlay:
		s.ending = tracksTopped
	default:
		return
	}
	log.Tell(endEvent, s.decider, int(s.ending))
	if !s.finishRound {
		s.stop()
	}
}

func (s *state) stop() { s.phase, s.decider = over, game.None }

// toppedTracks counts the tracks whose top someone has reached.
func (s *state) toppedTracks() int {
	topped := 0
	for t := range tracks {
		for seat := range s.players {
			if marker := int(s.empires[seat].markers[t]); marker > 0 && marker == len(s.board[t]) {
				topped++
				break
			}
		}
	}
	return topped
}

var sourceNames = [...]string{"Planets", "Planet bonuses", "Trade", "Role bonuses", "Technology"}

// sources returns an empire's Influence in the order of sourceNames.
func (r *rules) sources(e *empire) [len(sourceNames)]int {
	onPlanets := 0
	for p := range e.faceUp.all {
		if t := &r.tiles[p]; t.bonus == extraInfluence {
			onPlanets += int(t.amount)
		}
	}
	return [...]int{
		e.faceUp.count(), onPlanets, int(e.tradedResources + e.tradedFighters),
		int(e.roleInfluence), r.techInfluence(e) + int(e.bonuses[extraInfluence]) - onPlanets,
	}
}

func (r *rules) techInfluence(e *empire) int {
	at := &r.trackInfluence
	return at[advanced][e.markers[advanced]] + at[fertile][e.markers[fertile]] + at[metallic][e.markers[metallic]] + at[diverse][e.markers[diverse]]
}

func (e *empire) scorePile() int { return int(e.tradedResources + e.tradedFighters + e.roleInfluence) }

func (r *rules) influence(e *empire) int {
	return e.faceUp.count() + int(e.bonuses[extraInfluence]) + e.scorePile() + r.techInfluence(e)
}

// Winners breaks a tie on Influence by the tokens held.
func (s *state) Winners() game.Seats {
	if s.ending == outOfRounds {
		return 0
	}
	var influence, held [maxPlayers]int
	for seat := range s.players {
		e := &s.empires[seat]
		influence[seat], held[seat] = s.influence(e), int(e.fighters+e.resources)
	}
	return game.Leaders(influence[:s.players], held[:s.players])
}

func (s *state) Result() game.Result {
	result := gamekit.Scored(s.players, sourceNames[:], func(seat game.Seat, source int) int { return s.sources(&s.empires[seat])[source] })
	if s.phase == over {
		result.Ending, result.Unfinished = endingPhrases[s.ending], s.ending == outOfRounds
	}
	return result
}

// margin returns a seat's Influence less that of its best opponent.
func (s *state) margin(seat game.Seat) int {
	best := 0
	for other := seat.Next(s.players); other != seat; other = other.Next(s.players) {
		best = max(best, s.influence(&s.empires[other]))
	}
	return s.influence(&s.empires[seat]) - best
}
