package emdice

import "lusory.example/game"

// A phase is the question that the decider faces.
type phase uint8

const (
	leading    phase = iota // which role, and to what effect
	answering               // follow or dissent
	boosting                // which dice to use for the effect just chosen
	rerolling               // which dice to add by Re-roll +1
	repeating               // a second dissent, after seeing the first
	attacking               // the extra attack after a role
	dissenting              // a dissent at the end of a turn
	setting                 // which die to set at the end of a turn
	over
)

type state struct {
	*rules
	empires [maxPlayers]empire

	tokens    int // in the supply
	bag       [maxPlanets]uint8
	inBag     int
	display   [maxDisplay]planet // the cheapest first
	displayed int

	round                    int
	starter, leader, decider game.Seat
	ending                   ending // once the end is triggered

	phase       phase
	role        role      // the one led last
	rolesLed    uint8     // this turn
	pending     game.Move // the effect that dice are being chosen for
	mayRepeat   bool      // the dissent being rolled may be followed by a second
	closing     bool      // the leader's roles are done
	closingUses uint8     // of the bonuses for the end of a turn, left this turn
}

// An empire is all that one player has.
type empire struct {
	faceDown, faceUp planets
	dice             dice
	used             dice // set aside to be re-rolled

	fighters, resources int32
	// The score pile, by where its tokens came from.
	tradedResources, tradedFighters, roleInfluence int32

	markers [tracks]uint8 // spaces bought
	// These two follow from the face-up planets and the markers.
	ofType  [planetTypes]uint8
	bonuses [bonusKinds]uint8
}

func (e *empire) has(b bonus) bool { return e.bonuses[b] > 0 }

// room returns how many face-up planets hold no resource.
func (e *empire) room() int { return e.faceUp.count() - int(e.resources) }

// actor returns the decider's empire.
func (s *state) actor() *empire { return &s.empires[s.decider] }

func (s *state) Decider() game.Seat        { return s.decider }
func (s *state) CopyFrom(other game.State) { *s = *other.(*state) }

// Guess has nothing to deal: only the bag is hidden, and it has no order.
func (s *state) Guess(game.Seat, *game.Luck) {}

func (s *state) Decision() game.Decision {
	return game.Decision{
		// The leader's re-roll waits for the answers, so it is a decision of its own.
		Midway:    s.phase == boosting || s.phase == rerolling && (s.decider != s.leader || s.closing),
		Unsettled: s.phase != leading,
	}
}
