package cli

import (
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lusory.example/game"
	"lusory.example/internal/workshop"
)

// rulesFlags are the flags that fix a ruleset.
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

func (a *app) findGame(name string) (*game.Game, error) {
	g, err := a.games.Find(name)
	return g, wrongUse(err)
}

func (a *app) ruleset(name string, flags *rulesFlags) (*game.Ruleset, error) {
	g, err := a.findGame(name)
	if err != nil {
		return nil, err
	}
	options, err := a.readOptions(g, flags)
	if err != nil {
		return nil, err
	}
	rules, err := g.Ruleset(game.Settings{Players: flags.players, Variant: flags.variant, Options: options})
	return rules, wrongUse(err)
}

// readOptions returns the options that are set, with each document's content.
func (a *app) readOptions(g *game.Game, flags *rulesFlags) (map[string]any, error) {
	values, err := flags.values()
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
			if value, err = a.readDocument(o, value); err != nil {
				return nil, err
			}
		}
		options[key] = value
	}
	return options, nil
}

// readDocument is the one place where a path becomes an option's content. A
// built-in name, and a word that names no file, are left for the game to judge.
func (a *app) readDocument(o *game.Option, value string) (string, error) {
	if _, builtIn := o.Library[value]; builtIn {
		return value, nil
	}
	if o.Format == workshop.OptionFormat {
		imported, err := a.openDeck(value)
		if err != nil {
			return "", err
		}
		return imported.YAML + "\n", nil
	}
	file, err := os.Open(value)
	if os.IsNotExist(err) && !strings.ContainsAny(value, `./\`) {
		return value, nil
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", o.Name, err)
	}
	defer func() { _ = file.Close() }()
	content, err := io.ReadAll(io.LimitReader(file, int64(o.Max)+1))
	if err != nil {
		return "", fmt.Errorf("%s: %w", o.Name, err)
	}
	if len(content) > o.Max {
		return "", fmt.Errorf("%s: the file is over the limit of %d bytes", value, o.Max)
	}
	return string(content) + "\n", nil
}

// completeGame offers the games' names for a command's first argument.
