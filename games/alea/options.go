package alea

import (
	"errors"
	"fmt"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
	"lusory.example/internal/gamesheet"
)

const (
	maxPlayers    = 5
	maxDice       = 12
	maxColumns    = 10
	maxSenateDraw = 5
)

var options = append([]game.Option{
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
	laterSwitch("senatus", true, "Play with the Senatus and its cards."),
	laterSwitch("castrum", true, "Play with the Castrum and its provinces."),
	laterSwitch("forum", true, "Play with the Forum and its patricians."),
	laterSwitch("latrina", true, "Play with the Latrina. Off, dice that win nothing earn no chips."),
	laterSwitch("free_latrina", false, "A player may always choose to place one die in the Latrina."),
}, gamesheet.Options(senateSheet, provinceSheet, patricianSheet, fortunaSheet)...)

// laterSwitch declares a switch that older records lack.
func laterSwitch(name string, usual bool, help string) game.Option {
	o := gamekit.Switch(name, usual, help)
	o.Older = usual
	return o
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
	open                      [toLatrina + 1]bool // by building
	freeLatrina               bool
	templumKeep               int
	senateWinners, senateDraw int
	chips, earnsChips         bool
	chipsPerPoint, startChips int
	deck                      cards

	components
	tables []*gamesheet.Table
	tags   tags
}

func newRules(c game.Config) (game.Rules, error) {
	r := &rules{
		players: c.Players, rounds: c.Int("rounds"), dice: c.Int("dice"),
		provinces: c.Int("provinces"),
		columns:   c.Int("forum_columns"), forumPair: c.Int("forum_pair"),
		freeLatrina: c.Bool("free_latrina"), templumKeep: c.Int("templum_keep"),
		senateWinners: c.Int("senate_winners"), senateDraw: c.Int("senate_draw"),
		chips: c.Bool("chips"), chipsPerPoint: c.Int("chips_per_point"), startChips: c.Int("start_chips"),
	}
	if r.senateDraw < r.senateWinners {
		return nil, fmt.Errorf("senate_draw=%d: must be at least senate_winners, which is %d", r.senateDraw, r.senateWinners)
	}
	for building := range r.open {
		r.open[building] = c.Bool(actionNames[building])
	}
	switch {
	case !slices.Contains(r.open[:toLatrina], true):
		return nil, errors.New("templum, senatus, castrum and forum are all off: leave one open")
	case r.freeLatrina && !r.open[toLatrina]:
		return nil, errors.New("free_latrina=on: needs latrina=on")
	}
	if err := r.readSheets(c); err != nil {
		return nil, err
	}
	r.leaveOutClosed()
	r.listTags()
	return r, nil
}

// leaveOutClosed takes away the prizes of closed buildings, and the Senate cards that would count them.
func (r *rules) leaveOutClosed() {
	r.earnsChips = r.chips && r.open[toLatrina]
	if r.chips = r.earnsChips || r.chips && r.startChips > 0; !r.chips {
		r.startChips = 0
	}
	if !r.open[toCastrum] {
		r.provinces = 0
	}
	if !r.open[toForum] {
		r.columns = 0
	}
	for kind, sc := range r.senate {
		useful := r.open[toSenatus]
		switch {
		case sc.per == perFortuna:
			useful = useful && r.open[toTemplum]
		case sc.per == perChip:
			useful = useful && r.chips
		case sc.per == perProvince || sc.per == perColour:
			useful = useful && r.open[toCastrum]
		case sc.per == perPatrician || sc.per >= perCouple:
			useful = useful && r.open[toForum]
		case sc.shelter == openBorders && sc.points == 0:
			useful = useful && r.open[toCastrum] && r.open[toForum]
		}
		if useful {
			r.deck[kind] = uint8(sc.copies)
		}
	}
}

func (r *rules) NewState() game.State { return &state{rules: r} }
