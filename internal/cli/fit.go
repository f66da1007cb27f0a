package cli

import (
	"cmp"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/fit"
)

func (a *app) fitCommand() *cobra.Command {
	var flags rulesFlags
	var asJSON bool
	options := fit.Options{Report: func(line string) { fmt.Fprintln(a.status, line) }}
	cmd := &cobra.Command{
		Use:   "fit GAME",
		Short: "Fit the weights of a game's estimate by self-play",
		Long: "Fit the weights of a game's estimate by self-play, and print them for its source.\n" +
			"Without --players, one set is fitted to every player count. A round plays six times --games.",
		Example:           "  lusory fit alea --games 200 --rounds 1",
		Args:              arguments(1, 1),
		ValidArgsFunction: a.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			rulesets, err := a.everyPlayerCount(args[0], flags)
			if err != nil {
				return err
			}
			if _, err := bot.New(options.Bot, rulesets[0], 0); err != nil {
				return wrongUse(err)
			}
			switch {
			case options.Games < 20 || options.Games > 50_000:
				return wrongUsef("--games %d: must be 20 to 50000", options.Games)
			case options.Rounds < 0 || options.Rounds > 1000:
				return wrongUsef("--rounds %d: must be 0 to 1000", options.Rounds)
			case options.Workers < 0 || options.Workers > 1024:
				return wrongUsef("--workers %d: must be 1 to 1024", options.Workers)
			}
			options.Workers = cmp.Or(options.Workers, runtime.GOMAXPROCS(0))
			result, err := fit.Run(cmd.Context(), rulesets, options)
			if err != nil {
				return err
			}
			if asJSON {
				return a.printJSON(result)
			}
			fmt.Fprintf(a.out, "// Against the game's own weights these win %.2f ± %.2f times a fair share.\n", result.Strength, result.Margin)
			for i, name := range result.Names {
				fmt.Fprintf(a.out, "%v, // %s\n", result.Weights[i], name)
			}
			return nil
		},
	}
	flags.add(cmd)
	cmd.Flags().StringVar(&options.Bot, "bot", "easy", "the bot that plays")
	cmd.Flags().IntVar(&options.Games, "games", 1000, "games in each part of a round")
	cmd.Flags().IntVar(&options.Rounds, "rounds", 3, "rounds of improvement; 0 only scales the weights")
	cmd.Flags().Uint64Var(&options.Seed, "seed", 1, "the seed")
	cmd.Flags().IntVar(&options.Workers, "workers", 0, "how many cores to use (default: all)")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

// everyPlayerCount returns the ruleset of the flags, and without --players those of
// the other counts that the options allow.
func (a *app) everyPlayerCount(name string, flags rulesFlags) ([]*game.Ruleset, error) {
	first, err := a.ruleset(name, &flags)
	if err != nil || flags.players != 0 {
		return []*game.Ruleset{first}, err
	}
	var rulesets []*game.Ruleset
	for flags.players = first.Game.MinPlayers; flags.players <= first.Game.MaxPlayers; flags.players++ {
		if rules, err := a.ruleset(name, &flags); err == nil {
			rulesets = append(rulesets, rules)
		}
	}
	return rulesets, nil
}
