package alea

import (
	"fmt"

	"lusory.example/game"
)

const (
	maxPlayers    = 5
	maxDice       = 12
	maxColumns    = 10
	maxSenateDraw = 5
)

var options = []game.Option{
	{Name: "rounds", Help: "Rounds in a game.", Kind: game.Number, Default: 5, ByPlayers: map[int]any{2: 6, 3: 6}, Min: 1, Max: 12},
	{Name: "dice", Help: "Dice a player.", Kind: game.Number, Default: 8, Min: 1, Max: maxDice},
	{Name: "provinces", Help: "Provinces turned up each round.", Kind: game.Number, Default: 4, ByPlayers: map[int]any{2: 2, 3: 3, 5: 5}, Min: 1, Max: 8},
	{Name: "forum_columns", Help: "Columns in the Forum, and patricians turned up each round.", Kind: game.Number, Default: 5, ByPlayers: map[int]any{4: 6, 5: 7}, Min: 1, Max: maxColumns},
	{Name: "forum_pair", Help: "What two dice must add up to, to enter the Forum together.", Kind: game.Number, Default: 5, Min: 2, Max: 12},
	{Name: "templum", Help: "Play with the Templum and its Fortuna tiles.", Kind: game.Switch, Default: true},
	{Name: "templum_keep", Help: "Fortuna tiles that the largest group in the Templum keeps.", Kind: game.Number, Default: 2, Min: 1, Max: 4},
	{Name: "senate_winners", Help: "Straights that win a Senate card each round.", Kind: game.Number, Default: 2, Min: 1, Max: 2},
	{Name: "senate_draw", Help: "Senate cards that the best straight chooses from.", Kind: game.Number, Default: 3, Min: 1, Max: maxSenateDraw},
	{Name: "chips", Help: "Dice in the Latrina earn re-roll chips.", Kind: game.Switch, Default: true},
	{Name: "chips_per_point", Help: "Chips that make a point at the end.", Kind: game.Number, Default: 2, Min: 1, Max: 6},
	{Name: "start_chips", Help: "Chips that each player starts with, when chips are on.", Kind: game.Number, Default: 0, Min: 0, Max: 10},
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

	actionTags [len(actionNames)]int
	cardTags   [cardKinds]int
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
	r.numberTags()
	return r, nil
}

func (r *rules) NewState() game.State { return &state{rules: r} }
