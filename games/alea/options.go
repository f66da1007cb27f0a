package alea

import (
	"fmt"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

const (
	maxPlayers    = 5
	maxDice       = 12
	maxColumns    = 10
	maxSenateDraw = 5
)

var options = []game.Option{
	{
		Name: "rounds", Kind: game.Number, Default: 5, ByPlayers: map[int]any{2: 6, 3: 6}, Min: 1, Max: 12,
		Help: "Rounds in a game.",
	},
	gamekit.Number("dice", 8, 1, maxDice, "Dice a player."),
	{
		Name: "provinces", Kind: game.Number, Default: 4, ByPlayers: map[int]any{2: 2, 3: 3, 5: 5}, Min: 1, Max: 8,
		Help: "Provinces turned up each round.",
	},
	{
		Name: "forum_columns", Kind: game.Number, Default: 5, ByPlayers: map[int]any{4: 6, 5: 7}, Min: 1, Max: maxColumns,
		Help: "Columns in the Forum, and patricians turned up each round.",
	},
	gamekit.Number("forum_pair", 5, 2, 12, "What two dice must add up to, to enter the Forum together."),
	gamekit.Switch("templum", true, "Play with the Templum and its Fortuna tiles."),
	gamekit.Number("templum_keep", 2, 1, 4, "Fortuna tiles that the largest group in the Templum keeps."),
	gamekit.Number("senate_winners", 2, 1, 2, "Straights that win a Senate card each round."),
	gamekit.Number("senate_draw", 3, 1, maxSenateDraw, "Senate cards that the best straight chooses from."),
	gamekit.Switch("chips", true, "Dice in the Latrina earn re-roll chips."),
	gamekit.Number("chips_per_point", 2, 1, 6, "Chips that make a point at the end."),
	gamekit.Number("start_chips", 0, 0, 10, "Chips that each player starts with, when chips are on."),
}

var published = game.Variant{
	Name: "published",
	Help: "The boxed game's set-up: the Templum only with 4 or 5 players, and with 2 players four columns and one Senate winner.",
	Options: func(players int) map[string]any {
		changed := map[string]any{"templum": players >= 4}
		if players == 2 {
			changed["forum_columns"], changed["senate_winners"] = 4, 1
		}
		return changed
	},
}

type rules struct {
	players, rounds, dice     int
	provinces                 int
	columns, forumPair        int
	templum                   bool
	templumKeep               int
	senateWinners, senateDraw int
	chips                     bool
	chipsPerPoint, startChips int
	deck                      cards

	tags tags
}

func newRules(c game.Config) (game.Rules, error) {
	r := &rules{
		players: c.Players, rounds: c.Int("rounds"), dice: c.Int("dice"),
		provinces: c.Int("provinces"),
		columns:   c.Int("forum_columns"), forumPair: c.Int("forum_pair"),
		templum: c.Bool("templum"), templumKeep: c.Int("templum_keep"),
		senateWinners: c.Int("senate_winners"), senateDraw: c.Int("senate_draw"),
		chips: c.Bool("chips"), chipsPerPoint: c.Int("chips_per_point"), startChips: c.Int("start_chips"),
	}
	if r.senateDraw < r.senateWinners {
		return nil, fmt.Errorf("senate_draw=%d: must be at least senate_winners, which is %d", r.senateDraw, r.senateWinners)
	}
	for kind, printed := range senateCards {
		r.deck[kind] = printed.copies
	}
	if !r.templum {
		r.deck[fortunesChild] = 0
	}
	if !r.chips {
		r.deck[thrift], r.startChips = 0, 0
	}
	r.listTags()
	return r, nil
}

func (r *rules) NewState() game.State { return &state{rules: r} }
