package dvorak

import (
	"fmt"
	"sync"

	"lusory.example/game"
	"lusory.example/internal/deck"
	"lusory.example/internal/gamekit"
)

var options = []game.Option{
	{
		Name: "deck", Kind: game.Document, Format: "deck", Max: deck.MaxBytes, Default: "roman-politics",
		Library: map[string]string{"roman-politics": romanPolitics, "lighthouse": lighthouse, "pirates": pirates},
		Help:    "The cards to play with.",
	},
	gamekit.Number("hand_size", 5, 0, 30, "Cards dealt, and the most kept at the end of a turn."),
	gamekit.Number("things_per_turn", 1, 0, 20, "Things that a player may play in a turn."),
	gamekit.Number("actions_per_turn", 1, 0, 20, "Actions that a player may play in a turn."),
	{Name: "copies", Kind: game.Number, Max: deck.MaxCards, Entries: copiesInDeck, Help: "Copies of one card in the deck."},
	gamekit.Switch("hoarding", false, "Whether a card that is played when drawn, such as the Emperor's death, is an ordinary Action."),
	{
		Name: "keep_fetched", Kind: game.Switch, Default: false, Older: true,
		Help: "Whether a card that is played when drawn may be kept when an effect fetches it from a pile.",
	},
	gamekit.Switch("untitled_ending", false, "Whether the Emperor's death may be played while no title is held, so that nobody wins."),
	gamekit.Switch("title_abilities", true, "Whether titles have their abilities."),
	gamekit.Number("max_turns", 1000, 1, 10_000, "Turns of all players after which the game stops unfinished."),
}

var variants = []game.Variant{
	gamekit.Variant("before-doubling", optionsIn(beforeDoubling),
		"Roman Politics with 105 cards, before its title pieces and drawing cards were doubled."),
}

// mostPlaysInATurn is where effects count as looping.
const mostPlaysInATurn = 300

// mostEffectsInATurn is where effects count as out of hand. Each step of an ability is
// one effect, and so is each card or Thing that the step works on.
const mostEffectsInATurn = 1000

type rules struct {
	players                                 int
	handSize, thingsPerTurn, actionsPerTurn int
	maxTurns                                int
	limitsEffects                           bool
	fullJointControl                        bool // a joint controller is a controller in every rule
	untitledEnding, keepFetched             bool

	// What the deck's effects need, so that other decks do not pay for it.
	timings                    set // of all abilities
	awaited                    set // the events of triggers
	keepsLists, ordersDiscards bool
	attaches, limitsUses       bool

	deck      *deck.Deck
	stats     []deck.Stat
	faces     []face
	cards     int        // how many faces are cards; the titles follow
	total     int        // counting copies
	abilities []*ability // by id
	atOnce    []card
	surprises []*ability // played from hand at any time

	drawChance, showChance *game.Chance

	goals goals
	tags  tags

	spareStates sync.Pool // for describing moves
}

func newRules(c game.Config) (game.Rules, error) {
	compiled, err := loadDeck(c.Text("deck"))
	if err != nil {
		return nil, err
	}
	r := &rules{
		players: c.Players, handSize: c.Int("hand_size"), maxTurns: c.Int("max_turns"),
		thingsPerTurn: c.Int("things_per_turn"), actionsPerTurn: c.Int("actions_per_turn"),
		untitledEnding: c.Bool("untitled_ending"), keepFetched: c.Bool("keep_fetched"),
		limitsEffects: c.Revision >= 2, fullJointControl: c.Revision >= 2,
		deck: compiled.Deck, stats: compiled.Stats, cards: compiled.Cards,
	}
	r.readFaces(compiled, c)
	if r.total > deck.MaxCards {
		return nil, fmt.Errorf("copies: the deck would have %d cards, over the limit of %d", r.total, deck.MaxCards)
	}
	if lacking := r.textOnly(); len(lacking) > 0 {
		return newManualRules(r, lacking), nil
	}
	if err := r.checkDeal(); err != nil {
		return nil, err
	}
	r.findTraits()
	r.findGoals()
	r.listTags()
	return r, nil
}

// textOnly returns the names of what is in the game and has no effects.
func (r *rules) textOnly() []string {
	var names []string
	for i := range r.faces {
		if f := &r.faces[i]; f.TextOnly() && (f.copies > 0 || r.isTitle(card(i))) {
			names = append(names, f.Name)
		}
	}
	return names
}

func (r *rules) checkDeal() error {
	dealable := r.total
	for _, c := range r.atOnce {
		dealable -= r.faces[c].copies
	}
	if needed := max(r.players*r.handSize, 1); dealable < needed {
		return fmt.Errorf("the deck cannot be dealt: %d players with hand_size=%d need %d cards, and it has %d that can be dealt",
			r.players, r.handSize, needed, dealable)
	}
	return nil
}

func (r *rules) isTitle(c card) bool { return int(c) >= r.cards }
func (r *rules) titles() int         { return len(r.faces) - r.cards }

// rank is 0 for the highest title.
func (r *rules) rank(title card) int { return int(title) - r.cards }

// after returns the seat that is so many places clockwise, up to one full round.
func (r *rules) after(seat game.Seat, places int) game.Seat {
	if seat += game.Seat(places); int(seat) >= r.players {
		return seat - game.Seat(r.players)
	}
	return seat
}
