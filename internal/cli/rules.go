package cli

import (
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lusory.example/game"
	"lusory.example/internal/document"
)

// rulesFlags are the flags that choose a ruleset.
type rulesFlags struct {
	players int
	variant string
	sets    []string
}

func (f *rulesFlags) add(cmd *cobra.Command) {
	cmd.Flags().IntVar(&f.players, "players", 0, "play with `N` players (default: the game's usual)")
	cmd.Flags().StringVar(&f.variant, "variant", "", "play the variant `NAME`")
	cmd.Flags().StringArrayVar(&f.sets, "set", nil, "change an option, as `KEY=VALUE`; may be repeated")
}

func (f *rulesFlags) given() bool { return f.players != 0 || f.variant != "" || len(f.sets) > 0 }

func (f *rulesFlags) values() (map[string]string, error) {
	return pairValues(f.sets, "an option as KEY=VALUE")
}

// resolved returns the flags with each file under the key of its own option: see [document.Key].
func (f *rulesFlags) resolved(g *game.Game) *rulesFlags {
	resolved := &rulesFlags{f.players, f.variant, slices.Clone(f.sets)}
	for i, pair := range f.sets {
		if key, value, ok := strings.Cut(pair, "="); ok {
			resolved.sets[i] = document.Key(g, key, value) + "=" + value
		}
	}
	return resolved
}

func (a *app) ruleset(name string, flags *rulesFlags) (*game.Ruleset, error) {
	rules, _, err := a.readRules(name, flags)
	return rules, err
}

// everyPlayerCount returns the ruleset of the flags, and without --players those of
// the other counts that the options allow.
func (a *app) everyPlayerCount(name string, flags *rulesFlags) ([]*game.Ruleset, error) {
	first, settings, err := a.readRules(name, flags)
	if err != nil || flags.players != 0 {
		return []*game.Ruleset{first}, err
	}
	var rulesets []*game.Ruleset
	for settings.Players = first.Game.MinPlayers; settings.Players <= first.Game.MaxPlayers; settings.Players++ {
		if rules, err := first.Game.Ruleset(settings); err == nil {
			rulesets = append(rulesets, rules)
		}
	}
	return rulesets, nil
}

// readRules also returns the settings with the files' content, since a pipe can be read only once.
func (a *app) readRules(name string, flags *rulesFlags) (*game.Ruleset, game.Settings, error) {
	settings := game.Settings{Players: flags.players, Variant: flags.variant}
	g, err := a.findGame(name)
	if err != nil {
		return nil, settings, err
	}
	if settings.Options, err = a.readOptions(g, flags); err != nil {
		return nil, settings, err
	}
	rules, err := g.Ruleset(settings)
	if err != nil {
		return nil, settings, wrongUse(inGivenFile(err, g, flags))
	}
	a.noteUnreadColumns(rules)
	return rules, settings, nil
}

// readOptions returns the options that are set, with each document's content.
func (a *app) readOptions(g *game.Game, flags *rulesFlags) (map[string]any, error) {
	values, err := flags.resolved(g).values()
	if err != nil {
		return nil, err
	}
	options := map[string]any{}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		value := values[key]
		o, err := g.Option(key)
		if err != nil {
			return nil, wrongUse(err)
		}
		if o.Kind == game.Document {
			if value, err = a.readDocument(o, value, ""); err != nil {
				return nil, err
			}
		}
		options[key] = value
	}
	return options, nil
}
