package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"lusory.example/bot"
	"lusory.example/internal/learn/fit"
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
			rulesets, err := a.everyPlayerCount(args[0], &flags)
			if err != nil {
				return err
			}
			if options.Bot == "learned" {
				return wrongUse(errors.New(`--bot=learned: that bot plays by its model and not by the weights, so train it with "learn"`))
			}
			if _, err := bot.New(options.Bot, rulesets[0], 0); err != nil {
				return wrongUse(err)
			}
			result, err := fit.Run(cmd.Context(), rulesets, options)
			if err != nil {
				return err
			}
			if asJSON {
				return a.printJSON(result)
			}
			fmt.Fprintf(a.out, "// Against the game's own weights these win %s.\n", fit.InWords(rulesets[0], result.Strength, result.Margin))
			for i, name := range result.Names {
				fmt.Fprintf(a.out, "%v, // %s\n", result.Weights[i], name)
			}
			return nil
		},
	}
	flags.add(cmd)
	cmd.Flags().StringVar(&options.Bot, "bot", "easy", "the `BOT` that plays")
	numberFlag(cmd, &options.Games, "games", 1000, 20, 50_000, "games in each part of a round")
	numberFlag(cmd, &options.Rounds, "rounds", 3, 0, 1000, "rounds of improvement; 0 only scales the weights")
	seedFlag(cmd, &options.Seed)
	workersFlag(cmd, &options.Workers)
	jsonFlag(cmd, &asJSON)
	return cmd
}
