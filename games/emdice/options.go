package emdice

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
	"lusory.example/internal/gamesheet"
)

const (
	maxPlayers = 4
	maxCost    = 15 // of a planet or a technology

	// The built-in sheets have so many rows of planets, and spaces on a track.
	rows, spaces = 4, 5
)

var options = append([]game.Option{
	gamekit.Number("supply", 36, 1, 500, "Tokens in the supply, which is the game's timer."),
	gamekit.Switch("fighters_from_supply", true, "Fighters come from the supply and go back to it. Off, they never touch the timer."),
	gamekit.Choice("end", []string{"at-once", "finish-round"},
		"Whether the game stops the moment its end is triggered, or once all have had as many turns."),
	gamekit.Choice("failsafe", []string{"none", "tracks-topped", "planets-gone", "both"},
		"A second trigger for the end: someone at the top of each track, no planet left to survey, or whichever comes first."),
	gamekit.Choice("tech_buys", []string{"one", "many"}, "Spaces that one Research may buy: one, or as many as its icons pay for."),
	gamekit.Choice("first_tech", firstTechs,
		"The first space of the three planet tracks: Re-roll +1, or at the end of your turn a dissent, or a die set to any face."),
	gamekit.Choice("lead_bonus", []string{"lead", "participate"},
		"Whether the two technologies that pay Influence for Trade and Produce pay only a leader, or a follower too."),
	{
		Name: "track_influence", Kind: game.Numbers, Default: usualInfluence, Max: maxInfluence, MinLen: spaces, MaxLen: spaces,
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
		Name: "planet_costs", Kind: game.Numbers, Default: usualPlanetCosts, Min: 1, Max: 12, MinLen: rows, MaxLen: rows,
		Help: "The cost of the planets in each row of the rulebook's table. One that can be taken either way costs 1 more.",
	},
	gamekit.Number("start_planet_cost", usualStartCost, 1, 12, "The cost of a start planet, by either means."),
	{
		Name: "tech_costs", Kind: game.Numbers, Default: usualTechCosts, Min: 1, Max: maxCost, MinLen: spaces, MaxLen: spaces,
		Help: "Research icons that each space of a track costs.",
	},
	{
		Name: "tech_planets", Kind: game.Numbers, Default: usualTechPlanets, Max: maxNeeded, MinLen: spaces, MaxLen: spaces,
		Help: "Face-up planets of a track's type that each space needs. Diverse always needs one of each type.",
	},
}, gamesheet.Options(planetSheet, technologySheet, faceSheet)...)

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

	fightersFromSupply              bool
	finishRound                     bool
	manyBuys                        bool
	bonusForFollowing               bool
	randomStart                     bool
	endsWithTracks, endsWithPlanets bool

	leaderIcons [roles]int
	surveyCosts []int

	tiles        [maxPlanets]tile
	bagPlanets   int      // which come first among the tiles
	startPlanets int      // with their copies
	planetNames  []string // as moves spell them
	planetTitles []string // empty, unless the designer gave a name

	board          [tracks][]space
	trackInfluence [tracks][maxSpaces + 1]int // by a marker's place, where 0 is off the track
	tracksInPlay   int

	faces                    []dice // of a die, each as a handful of one
	die, planetBag, startBag *game.Chance

	tables   []*gamesheet.Table
	tags     []game.Tag
	tagIndex [rushTag + 1]int
}

func newRules(c game.Config) (game.Rules, error) {
	r := &rules{
		players: c.Players, supply: c.Int("supply"), maxRounds: c.Int("max_rounds"), dice: c.Int("dice"),
		fightersFromSupply: c.Bool("fighters_from_supply"),
		finishRound:        c.Text("end") == "finish-round",
		manyBuys:           c.Text("tech_buys") == "many",
		bonusForFollowing:  c.Text("lead_bonus") == "participate",
		randomStart:        c.Text("start_player") == "random",
		endsWithTracks:     slices.Contains([]string{"tracks-topped", "both"}, c.Text("failsafe")),
		endsWithPlanets:    slices.Contains([]string{"planets-gone", "both"}, c.Text("failsafe")),
		surveyCosts:        c.Ints("survey_costs"),
	}
	for role := range roles {
		r.leaderIcons[role] = c.Int("leader_icons")
	}
	r.leaderIcons[survey] = c.Int("survey_leader_icons")
	if err := r.readSheets(c); err != nil {
		return nil, err
	}
	r.listTags()
	return r, nil
}

func (r *rules) NewState() game.State { return &state{rules: r} }
