package emdice

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

const (
	maxPlayers  = 4
	maxTechCost = 15 // no planet takes as many icons
)

var options = []game.Option{
	gamekit.Number("supply", 36, 1, 500, "Tokens in the supply, which is the game's timer."),
	gamekit.Switch("fighters_from_supply", true, "Fighters come from the supply and go back to it. Off, they never touch the timer."),
	gamekit.Choice("end", []string{"at-once", "finish-round"},
		"Whether the game stops the moment its end is triggered, or once all have had as many turns."),
	gamekit.Choice("failsafe", []string{"none", "tracks-topped", "planets-gone"},
		"A second trigger for the end: someone at the top of each track, or no planet left to survey."),
	gamekit.Choice("tech_buys", []string{"one", "many"}, "Spaces that one Research may buy: one, or as many as its icons pay for."),
	gamekit.Choice("first_tech", firstTechs,
		"The first space of the three planet tracks: Re-roll +1, or at the end of your turn a dissent, or a die set to any face."),
	gamekit.Choice("lead_bonus", []string{"lead", "participate"},
		"Whether the two technologies that pay Influence for Trade and Produce pay only a leader, or a follower too."),
	{
		Name: "track_influence", Kind: game.Numbers, Default: []int{0, 0, 2, 2, 5}, Max: 50, MinLen: spaces, MaxLen: spaces,
		Help: "Influence for a marker on each space of a track. With 0,0,2,4,9 every technology counts.",
	},
	gamekit.Number("max_rounds", 100, 1, 1000, "Rounds after which the game stops as unfinished."),
	gamekit.Choice("start_player", []string{"random", "first-seat"},
		"Who leads first. With first-seat, wins by seat show what the turn order is worth."),
	gamekit.Number("dice", 6, 2, 9, "Dice that each player starts with."),
	gamekit.Number("leader_icons", 1, 1, 5, "Icons that the leader adds to any role but Survey."),
	gamekit.Number("survey_leader_icons", 2, 1, 5, "Icons that the leader adds to Survey."),
	{
		Name: "survey_costs", Kind: game.Numbers, Default: []int{2, 3, 4, 5, 6}, Min: 1, Max: 12, MinLen: 1, MaxLen: maxDisplay,
		Help: "The price of each place in the display, which has as many places as prices.",
	},
	{
		Name: "planet_costs", Kind: game.Numbers, Default: []int{3, 4, 5, 4}, Min: 1, Max: 12, MinLen: rows, MaxLen: rows,
		Help: "The cost of the planets in each row of the rulebook's table. One that can be taken either way costs 1 more.",
	},
	gamekit.Number("start_planet_cost", 2, 1, 12, "The cost of a start planet, by either means."),
	{
		Name: "tech_costs", Kind: game.Numbers, Default: []int{3, 3, 5, 5, 7}, Min: 1, Max: maxTechCost, MinLen: spaces, MaxLen: spaces,
		Help: "Research icons that each space of a track costs.",
	},
	{
		Name: "tech_planets", Kind: game.Numbers, Default: []int{1, 1, 2, 2, 3}, Max: 6, MinLen: spaces, MaxLen: spaces,
		Help: "Face-up planets of a track's type that each space needs. Diverse always needs one of each type.",
	},
}

var variants = []game.Variant{
	{
		Name: "twelve-a-player", Help: "The supply of a later version: 12 tokens a player.",
		Options: func(players int) map[string]any { return map[string]any{"supply": 12 * players} },
	},
	gamekit.Variant("before-1.3", map[string]any{"first_tech": "dissent", "tech_buys": "many", "lead_bonus": "participate"},
		"The three rules that version 1.3 dropped: a dissent to end your turn, many tech buys, and Influence for following."),
}

// firstTechs names the bonuses from extraReroll to closingSetDie.
var firstTechs = []string{"reroll", "dissent", "set-die"}

type rules struct {
	players, supply, maxRounds, dice int

	fightersFromSupply bool
	finishRound        bool
	manyBuys           bool
	bonusForFollowing  bool
	randomStart        bool
	failsafe           ending
	firstTech          bonus

	leaderIcons [roles]int
	surveyCosts []int
	tiles       [planetKinds]tile

	board          [tracks][spaces]bonus
	techCosts      [spaces]int
	techPlanets    [spaces]int
	trackInfluence [spaces + 1]int // by a marker's place, where 0 is off the track
}

func newRules(c game.Config) (game.Rules, error) {
	r := &rules{
		players: c.Players, supply: c.Int("supply"), maxRounds: c.Int("max_rounds"), dice: c.Int("dice"),
		fightersFromSupply: c.Bool("fighters_from_supply"),
		finishRound:        c.Text("end") == "finish-round",
		manyBuys:           c.Text("tech_buys") == "many",
		bonusForFollowing:  c.Text("lead_bonus") == "participate",
		randomStart:        c.Text("start_player") == "random",
		failsafe:           map[string]ending{"tracks-topped": tracksTopped, "planets-gone": planetsGone}[c.Text("failsafe")],
		firstTech:          extraReroll + bonus(slices.Index(firstTechs, c.Text("first_tech"))),
		surveyCosts:        c.Ints("survey_costs"),
		tiles:              newTiles(c.Ints("planet_costs"), c.Int("start_planet_cost")),
		techCosts:          [spaces]int(c.Ints("tech_costs")),
		techPlanets:        [spaces]int(c.Ints("tech_planets")),
	}
	r.board = techBoard(r.firstTech)
	copy(r.trackInfluence[1:], c.Ints("track_influence"))
	for role := range roles {
		r.leaderIcons[role] = c.Int("leader_icons")
	}
	r.leaderIcons[survey] = c.Int("survey_leader_icons")
	return r, nil
}

func (r *rules) NewState() game.State { return &state{rules: r} }
