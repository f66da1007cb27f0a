package alea

import "lusory.example/game"

// A phase is the kind of choice that the game waits for.
type phase uint8

const (
	rolling   phase = iota // the roll is a move of its own, so a placement holds no luck
	placing                // or spending a chip
	rerolling              // choosing the dice that a chip re-rolls
	keepingCard
	pickingProvince
	pickingPatrician
	over
)

type tileSet struct {
	provinces  tiles[province]
	patricians tiles[patrician]
}

// An estate is all that a player has won.
type estate struct {
	tileSet
	cards    cards // secret until the end
	fortunas fortunas
	chips    uint8
}

type player struct {
	estate
	hand     uint8    // dice not yet placed
	latrina  uint8    // dice there
	drawn    fortunas // this round's, which only the player has seen
	offering dice     // in the Templum
}

type state struct {
	rules *rules

	phase       phase
	round       uint8 // from 1
	closing     bool  // someone has placed their last die
	served      uint8 // claims that have picked, in the building being scored
	winners     game.Seats
	start, turn game.Seat
	roll        dice // the decider's, once rolled

	players                 [maxPlayers]player
	templumLeader           game.Seat
	senatus, castrum, forum queue

	provinces  tiles[province]  // face up
	patricians tiles[patrician] // face up
	offer      cards            // that a Senate winner chooses from

	provincePile  [maxProvinces]uint8
	patricianPile [maxPatricians]uint8
	fortunaPile   fortunas
	deck          cards
}

func (s *state) Decider() game.Seat        { return s.turn }
func (s *state) Winners() game.Seats       { return s.winners }
func (s *state) CopyFrom(other game.State) { *s = *other.(*state) }

func (s *state) seated() []player { return s.players[:s.rules.players] }
func (s *state) decider() *player { return &s.players[s.turn] }

func (s *state) Decision() game.Decision {
	return game.Decision{
		Midway:    s.phase == rerolling,
		Veiled:    s.phase == keepingCard,
		Unsettled: s.phase == placing,
	}
}
