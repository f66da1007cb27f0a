package karradoc

import (
	"fmt"
	"slices"
	"strconv"

	"lusory.example/game"
)

const (
	maxValue = 5
	maxRoll  = 6
	maxSteps = maxValue + maxRoll
)

type rules struct {
	exact, diagonals, jumping bool
	*geometry

	armyPoints int
	armies     []army         // every legal one, the heaviest first
	armyMoves  [2][]game.Move // those that each seat may choose
	presets    []style

	tokens   tokens
	handSize int
	faces    []int
	die      *game.Chance

	shieldTurns, rescueLoss, quietTurns, maxTurns int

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
	if r.diagonals {
		r.geometry = withDiagonals()
	} else {
		r.geometry = withoutDiagonals()
	}
	for kind, key := range tokenKeys {
		r.tokens[kind] = uint8(c.Int(key + "_tokens"))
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

func (r *rules) roll(luck *game.Luck) int { return r.faces[luck.Roll(r.die)] }

// facesFrom counts the faces that show at least a number.
func (r *rules) facesFrom(least int) int {
	count := 0
	for _, face := range r.faces {
		if face >= least {
			count++
		}
	}
	return count
}
