package dvorak

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

// manualRules are for a deck with text-only cards. People carry every card out, as at
// a real table, so these rules know only where cards lie and who may see them.
type manualRules struct {
	players, handSize int
	lacking           []string // the names without effects
	box               *box
}

// A box is a deck's faces: its cards, its titles, and then the cards that have joined
// it. It never changes, so states share one until a card joins.
type box struct {
	deck       *deck.Deck // with the copies in use and the new cards
	faces      []deck.Face
	byKey      map[string]card
	draw, pick *game.Chance
	file       string // the deck as YAML, once a card has joined it
}

func newManualRules(r *rules, lacking []string) *manualRules {
	inUse := *r.deck
	inUse.Cards = slices.Clone(inUse.Cards)
	faces := make([]deck.Face, len(r.faces))
	for i := range faces {
		if faces[i] = *r.faces[i].Face; i < r.cards {
			faces[i].Copies, inUse.Cards[i].Copies = r.faces[i].copies, r.faces[i].copies
		}
	}
	return &manualRules{players: r.players, handSize: r.handSize, lacking: lacking, box: newBox(&inUse, faces)}
}

func newBox(d *deck.Deck, faces []deck.Face) *box {
	b := &box{deck: d, faces: faces, byKey: map[string]card{}}
	keys := make([]string, len(faces))
	for i := range faces {
		keys[i], b.byKey[faces[i].Key] = faces[i].Key, card(i)
	}
	b.draw, b.pick = &game.Chance{Verb: "draw", Names: keys}, &game.Chance{Verb: "pick", Names: keys}
	return b
}

func (r *manualRules) NewState() game.State { return &manualState{rules: r} }

type manualState struct {
	rules *manualRules
	box   *box

	pile     []int // copies, by face
	discards []card
	inPlay   []laid
	lastID   thingID
	holders  []game.Seat // by face; None but for a title that is held
	seats    [maxPlayers]manualSeat

	turn          int
	active, floor game.Seat // the floor is the active player's unless another has it
	drawn         bool      // the active player has drawn this turn
	lastPlayed    card
	proposal      *proposal
	proposals     int
	over          bool
	winners       game.Seats
}

type manualSeat struct {
	hand     []card // sorted, so that its order tells nothing
	counters int
	// shown is what this seat last showed of its hand in this turn.
	shown   []card
	shownTo game.Audience
}

// laid is a card in front of a player.
type laid struct {
	id       thingID
	card     card
	seat     game.Seat
	counters int
}

func (s *manualState) Setup(luck *game.Luck, log *game.Log) {
	r := s.rules
	*s = manualState{rules: r, box: r.box, lastPlayed: noCard}
	for i := range r.box.faces {
		s.pile, s.holders = append(s.pile, r.box.faces[i].Copies), append(s.holders, game.None)
	}
	// A deck that is still being written may be too small for full hands.
	for dealt := range min(r.players*r.handSize, s.pileSize()) {
		seat := game.Seat(dealt % r.players)
		c := card(game.Draw(luck, s.box.draw, s.pile, s.pileSize(), game.Only(seat)))
		s.put(c, place{inHand, seat}, 0)
		log.Quote(game.Only(seat), dealtEvent, seat, s.name(c))
	}
	s.beginTurn(luck.Seat(r.players), log)
}

func (s *manualState) beginTurn(seat game.Seat, log *game.Log) {
	s.turn, s.active, s.floor, s.drawn = s.turn+1, seat, seat, false
	for i := range s.seats {
		s.seats[i].shown, s.seats[i].shownTo = nil, 0
	}
	log.Tell(turnEvent, seat, 0, s.turn)
}

func (s *manualState) name(c card) string { return s.box.faces[c].Name }

func (s *manualState) pileSize() (size int) {
	for _, copies := range s.pile {
		size += copies
	}
	return size
}

// Decider is whom the table waits for, though anyone may act: the next to vote, or
// else the holder of the floor.
func (s *manualState) Decider() game.Seat {
	switch {
	case s.over:
		return game.None
	case s.proposal != nil:
		return s.proposal.nextVoter(s.rules.players)
	}
	return s.floor
}

// ownMoves are the requests that are also the decider's moves.
var ownMoves = []game.MoveInfo{
	{Text: "end", Label: "End the turn"},
	{Text: "yield", Label: "Give the floor back"},
	{Text: "yes", Label: "Vote for the card"},
	{Text: "no", Label: "Vote against the card"},
}

const (
	moveEnd game.Move = iota
	moveYield
	moveYes
	moveNo
)

func (s *manualState) Moves(buf []game.Move) []game.Move {
	switch {
	case s.over:
		return buf
	case s.proposal != nil:
		return append(buf, moveYes, moveNo)
	case s.floor != s.active:
		return append(buf, moveYield)
	}
	return append(buf, moveEnd)
}

func (s *manualState) Describe(m game.Move) game.MoveInfo { return ownMoves[m] }

func (s *manualState) Play(m game.Move, luck *game.Luck, log *game.Log) {
	_ = s.Request(s.Decider(), ownMoves[m].Text, luck, log) // a legal move is never refused
}

func (s *manualState) Prompt() string {
	switch {
	case s.proposal != nil:
		return "Vote on the new card."
	case s.floor != s.active:
		return "You have the floor. Do what you need to, then give it back."
	case !s.drawn:
		return "Draw a card."
	}
	return "Play your cards and carry them out, then end the turn."
}

func (s *manualState) CopyFrom(other game.State) {
	*s = *other.(*manualState)
	s.pile, s.discards = slices.Clone(s.pile), slices.Clone(s.discards)
	s.inPlay, s.holders = slices.Clone(s.inPlay), slices.Clone(s.holders)
	for i := range s.seats {
		s.seats[i].hand = slices.Clone(s.seats[i].hand)
	}
}

func (s *manualState) Guess(viewpoint game.Seat, luck *game.Luck) {
	for seat := range game.Seat(s.rules.players) {
		at := &s.seats[seat]
		if !at.shownTo.Includes(viewpoint) {
			at.shown = nil
		}
		for _, c := range at.hand {
			if seat != viewpoint {
				s.pile[c]++
			}
		}
	}
	left := s.pileSize()
	for seat := range game.Seat(s.rules.players) {
		if hand := s.seats[seat].hand; seat != viewpoint {
			for i := range hand {
				hand[i] = card(game.Draw(luck, s.box.draw, s.pile, left, game.Nobody))
				left--
			}
			slices.Sort(hand)
		}
	}
}

func (s *manualState) Winners() game.Seats { return s.winners }

// Result scores each player's own counters.
func (s *manualState) Result() game.Result {
	result := game.Result{Scores: make([]int, s.rules.players)}
	for seat := range result.Scores {
		result.Scores[seat] = s.seats[seat].counters
	}
	if s.over {
		result.Ending = "the players declared the result"
	}
	return result
}

func (s *manualState) WhyManual() string {
	const mostNamed = 12
	return "People must play this deck by hand, since these cards have a text but no effects: " + firstFew(s.rules.lacking, mostNamed)
}
