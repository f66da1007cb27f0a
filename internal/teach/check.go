package teach

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/cmdline"
	"lusory.example/internal/english"
	"lusory.example/internal/model"
)

// CheckGame returns an error unless a file is a sound model of this game, in any version.
// Training can carry on from such a model.
func (t *Teacher) CheckGame(file string, rules *game.Ruleset) error {
	if err := model.Check(rules); err != nil {
		return err
	}
	m, err := model.Load(file)
	if err != nil {
		return err
	}
	// The versions of a prototype often lie in folders of different names.
	renamed := rules.Game.Source != "" && !strings.Contains(m.Rules, "@") && (versionOf(m) == version(rules) || recognizes(m, rules))
	if m.Game != rules.Game.Name && !renamed {
		return fmt.Errorf(`it is a model of %.40s, and not of %s: make one with "%s learn"`, m.Game, rules.Game.Name, cmdline.Program)
	}
	return nil
}

// CheckVersion is CheckGame, but also refuses a model of another version of the rules.
func (t *Teacher) CheckVersion(file string, rules *game.Ruleset) error {
	if err := t.CheckGame(file, rules); err != nil {
		return err
	}
	m, _ := model.Load(file)
	if shipped, sameVersion := t.shipped(rules); sameVersion && file == shipped || versionOf(m) == version(rules) {
		return nil
	}
	return fmt.Errorf(`it is a model of another version of the rules of %s: bring it up to date with "%s learn" and --from`,
		rules.Game.Name, cmdline.Program)
}

// CheckPlayers is CheckVersion, but also refuses a model that never saw this player count.
func (t *Teacher) CheckPlayers(file string, rules *game.Ruleset) error {
	if err := t.CheckVersion(file, rules); err != nil {
		return err
	}
	m, _ := model.Load(file)
	if slices.Contains(m.Players, rules.Players) {
		return nil
	}
	var counts []string
	for _, players := range slices.Compact(slices.Clone(m.Players)) {
		counts = append(counts, strconv.Itoa(players))
	}
	return fmt.Errorf(`it has played only with %.60s players, and not with %d: change --players, or teach it more with "%s learn" and --from`,
		english.List(counts), rules.Players, cmdline.Program)
}

func versionOf(m *model.Model) string {
	if end := strings.IndexAny(m.Rules, "+ "); end >= 0 {
		return m.Rules[:end]
	}
	return m.Rules
}

// recognizes reports whether a model has weights for most of the inputs of some random play.
// A prototype's inputs come from the names of its zones and pieces, so another game's differ.
func recognizes(m *model.Model, rules *game.Ruleset) bool {
	const positions = 100
	var in game.Inputs
	var moves []game.Move
	known, all, luck := 0, 0, game.NewLuck(1)
	state := rules.Start(luck, nil)
	for range positions {
		if state.Decider() == game.None {
			state.Setup(luck, nil)
			continue
		}
		in.Reset()
		state.(game.Observable).Observe(&in)
		for seat := game.None; int(seat) < rules.Players; seat++ {
			for _, input := range in.Of(seat) {
				known, all = known+int(min(m.Index[input.Number], 1)), all+1
			}
		}
		moves = state.Moves(moves[:0])
		state.Play(moves[luck.Intn(len(moves))], luck, nil)
	}
	return 5*known > 3*all
}
