package karradoc

import (
	"fmt"
	"slices"
	"strconv"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
	"lusory.example/internal/gamesheet"
)

const (
	players  = 2
	maxValue = 5
	maxRoll  = 6
	maxSteps = maxValue + maxRoll
)

var options = slices.Concat(ruleOptions, gamesheet.Options(tokenSheet))

var ruleOptions = []game.Option{
	{
		Name: "board_size", Kind: game.Number, Default: maxBoardSize, Older: maxBoardSize, Min: minBoardSize, Max: maxBoardSize,
		Help: "Squares along each side of the board. An army has no more pieces than that.",
	},
	gamekit.Choice("steps", []string{"up-to", "exact"}, "Whether a piece may take fewer steps than it has."),
	gamekit.Switch("diagonals", true, "Whether a step may be diagonal."),
	gamekit.Switch("jumping", false, "Whether a path may pass over other pieces."),
	{
		Name: "army", Kind: game.Numbers, Default: []int{}, Min: 1, Max: maxValue, MaxLen: maxBoardSize, PerSeat: true, Entrants: entrants,
		Help: "The values of a seat's pieces, such as 5,5,5,5,5,5. With none, the seat chooses in play.",
	},
	gamekit.Number("army_points", 30, 1, maxValue*maxBoardSize, "The points that an army adds up to."),
	gamekit.Number("min_pieces", 6, 1, maxBoardSize, "The fewest pieces in an army."),
	gamekit.Number("max_pieces", 20, 1, maxBoardSize, "The most pieces in an army."),
	gamekit.Number("capture_tokens", 45, 1, 200, "Capture tokens in the pile."),
	gamekit.Number("die_tokens", 25, 0, 200, "Die tokens in the pile."),
	gamekit.Number("rescue_tokens", 5, 0, 50, "Rescue tokens in the pile."),
	gamekit.Number("shield_tokens", 4, 0, 50, "Shield tokens in the pile."),
	gamekit.Number("mage_tokens", 1, 0, 20, "Dragon Mage tokens in the pile."),
	gamekit.Number("hand_size", 5, 1, 10, "Tokens in a hand."),
	{
		Name: "die", Kind: game.Numbers, Default: []int{1, 1, 1, 2, 2, 3, 3, 4}, Min: 1, Max: maxRoll, MinLen: 2, MaxLen: 20,
		Help: "The faces of the die.",
	},
	gamekit.Number("shield_turns", 3, 1, 20, "The turns for which a shielded piece may stay in its slot."),
	gamekit.Number("rescue_loss", 5, 1, 100, "The points that a player must have lost to play a Rescue."),
	gamekit.Number("quiet_turns", 100, 0, 1000, "Turns in a row without an attack that end the game on points. With 0, they never do."),
	gamekit.Number("max_turns", 2000, 1, 10_000, "With quiet_turns=0, the turns after which the game stops as unfinished."),
}

var variants = []game.Variant{
	gamekit.Variant("as-written", map[string]any{"quiet_turns": 0}, "No limit on quiet turns, so a leader may run for ever."),
	gamekit.Variant("skirmish", map[string]any{
		"army_points": 15, "min_pieces": 3, "quiet_turns": 30,
		"capture_tokens": 15, "die_tokens": 8, "rescue_tokens": 2, "shield_tokens": 2,
	}, "A short game with half the army and a third of the tokens."),
}

type rules struct {
	exact, diagonals, jumping bool
	*geometry

	armyPoints int
	armies     []army               // every legal one, the heaviest first
	armyMoves  [players][]game.Move // those that each seat may choose
	presets    []style

	tokenSet
	handSize int
	faces    []int
	die      *game.Chance

	shieldTurns                      int // the turns within which a shielded piece must come back
	rescueLoss, quietTurns, maxTurns int

	odds attackOdds
}

func newRules(c game.Config) (game.Rules, error) {
	r := &rules{
		exact:       c.Text("steps") == "exact",
		diagonals:   c.Bool("diagonals"),
		jumping:     c.Bool("jumping"),
		armyPoints:  c.Int("army_points"),
		handSize:    c.Int("hand_size"),
		faces:       c.Ints("die"),
		die:         &game.Chance{Verb: "roll"},
		shieldTurns: c.Int("shield_turns"),
		rescueLoss:  c.Int("rescue_loss"),
		quietTurns:  c.Int("quiet_turns"),
		maxTurns:    c.Int("max_turns"),
	}
	if c.Revision >= 2 {
		r.shieldTurns++ // its stay, and then the turn of its return
	}
	r.geometry = geometries[c.Int("board_size")][r.diagonals]()
	if err := r.readTokens(c); err != nil {
		return nil, err
	}
	if slices.Min(r.faces) == slices.Max(r.faces) {
		return nil, fmt.Errorf("die=%s: the faces must not all be the same, or a tie could never be broken", game.FormatValue(r.faces))
	}
	for _, face := range r.faces {
		r.die.Names = append(r.die.Names, strconv.Itoa(face))
	}
	r.reckonOdds()
	if err := r.listArmies(c); err != nil {
		return nil, err
	}
	r.listPresets()
	return r, nil
}

func (r *rules) NewState() game.State { return &state{rules: r} }
