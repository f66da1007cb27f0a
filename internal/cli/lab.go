package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"lusory.example/game"
	"lusory.example/internal/lab/experiment"
	"lusory.example/internal/lab/studyfile"
)

func (a *app) labCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lab",
		Short: "Answer a designer's questions with bot games",
		Long: "Answer a designer's questions with bot games. Every result opens with a few sentences,\n" +
			"and the same seed gives the same result on any machine.",
		Example: "  lusory lab report alea --out alea.html\n  lusory lab compare pig --against goal=50",
		Args:    subcommandOnly,
		RunE:    showHelp,
	}
	cmd.AddCommand(
		a.stepCommand("report GAME", "Is the game sound?", "alea --players 3 --out alea.html", measureFlag),
		a.stepCommand("compare GAME --against KEY=VALUE...", "What does a change do?", "pig --against goal=50", compareFlags),
		a.stepCommand("sweep GAME --vary KEY=FROM..TO[:STEP]", "How does the game move with one or two settings?",
			"pig --vary goal=20..100:20 --vary players=2..4", varyFlag, measureFlag),
		a.stepCommand("tune GAME --vary KEY=FROM..TO[:STEP] --target MEASURE=VALUE", "Which values reach a target?",
			"pig --vary goal=20..200:10 --target moves=60", varyFlag, targetFlag),
		a.stepCommand("worth GAME", "What is each building, role, token or card worth?", "alea --tag building", worthFlags),
		a.stepCommand("tournament GAME", "Which bot or per-seat setting beats which?", "connect4 --bots random,easy,normal", tournamentFlags),
		a.stepCommand("balance GAME --column SHEET.COLUMN", "Which numbers make a sheet's cards or factions equal?", "harbour --column goods.cost --sheet goods.csv", balanceFlags),
		a.stepCommand("exploit GAME", "How can one player beat the table?", "harbour --players 3"),
		a.runCommand(),
	)
	return cmd
}

// stepFlags add flags to a command, and return what reads them into its step.
type stepFlags func(cmd *cobra.Command, step *studyfile.Step) (read func(g *game.Game, more []string) error)

// stepCommand is a command that runs a study of one step.
func (a *app) stepCommand(use, short, example string, extras ...stepFlags) *cobra.Command {
	var flags labFlags
	var step studyfile.Step
	var readers []func(*game.Game, []string) error
	step.Do, _, _ = strings.Cut(use, " ")
	cmd := &cobra.Command{
		Use: use, Short: short, Example: "  lusory lab " + step.Do + " " + example,
		Args: arguments(1, 1), ValidArgsFunction: a.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			g, err := a.findGame(args[0])
			if err != nil {
				return err
			}
			for _, read := range readers {
				if err := read(g, args[1:]); err != nil {
					return wrongUse(err)
				}
			}
			study := &studyfile.Study{Format: studyfile.Format, Game: args[0], Steps: []studyfile.Step{step}}
			return a.runStudy(cmd, &flags, study, studySource{})
		},
	}
	flags.add(cmd)
	for _, extra := range extras {
		if read := extra(cmd, &step); read != nil {
			readers = append(readers, read)
		}
	}
	return cmd
}

func wordsFlag(cmd *cobra.Command, into *studyfile.Words, name, help string) {
	cmd.Flags().StringArrayVar((*[]string)(into), name, nil, help+"; may be repeated")
}

func measureFlag(cmd *cobra.Command, step *studyfile.Step) func(*game.Game, []string) error {
	wordsFlag(cmd, &step.Measures, "measure", "look only at a measure, a group or a `PATTERN` with *")
	return nil
}

func varyFlag(cmd *cobra.Command, step *studyfile.Step) func(*game.Game, []string) error {
	wordsFlag(cmd, &step.Vary, "vary", "an option or players, as `KEY=FROM..TO[:STEP]` or KEY=A,B,C")
	return nil
}

func targetFlag(cmd *cobra.Command, step *studyfile.Step) func(*game.Game, []string) error {
	var pairs studyfile.Words
	wordsFlag(cmd, &pairs, "target", "the value wanted, as `MEASURE=VALUE`")
	return func(*game.Game, []string) (err error) {
		step.Target, err = pairValues(pairs, "a target as MEASURE=VALUE")
		return err
	}
}

func compareFlags(cmd *cobra.Command, step *studyfile.Step) func(*game.Game, []string) error {
	var pairs studyfile.Words
	measureFlag(cmd, step)
	wordsFlag(cmd, &pairs, "against", "a change, as `KEY=VALUE`: an option, or variant, players, bots, bar, favour, prototype or label")
	cmd.Long = "What does a change do? Different keys make one change together, and a key that comes again\nbegins another change. bar and favour take tags, groups and patterns with *, with commas between.\nprototype=FOLDER compares with another version of a prototype."
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) > 1 && len(pairs) > 0 {
			return nil // as in --against a=1 b=2
		}
		return arguments(1, 1)(cmd, args)
	}
	return func(g *game.Game, more []string) error {
		for _, pair := range append(pairs, more...) {
			key, value, ok := strings.Cut(pair, "=")
			if !ok {
				if key, value = "variant", pair; len(g.Variants) == 0 {
					return wrongUsef("%s: write a change as KEY=VALUE", pair)
				}
			}
			if len(step.Against) == 0 {
				step.Against = studyfile.Changes{{}}
			} else if _, again := step.Against[len(step.Against)-1][key]; again {
				step.Against = append(step.Against, studyfile.Values{})
			}
			step.Against[len(step.Against)-1][key] = value
		}
		return nil
	}
}

func worthFlags(cmd *cobra.Command, step *studyfile.Step) func(*game.Game, []string) error {
	wordsFlag(cmd, &step.Tags, "tag", "try only a tag, a group or a `PATTERN` with *")
	cmd.Flags().StringSliceVar((*[]string)(&step.Ways), "ways", nil, "the `WAYS` to restrict a seat, of bar and favour (default bar,favour)")
	return nil
}

func balanceFlags(cmd *cobra.Command, step *studyfile.Step) func(*game.Game, []string) error {
	cmd.Flags().StringVar(&step.Column, "column", "", "the numbers that may change, as `SHEET.COLUMN`")
	return nil
}

func tournamentFlags(cmd *cobra.Command, step *studyfile.Step) func(*game.Game, []string) error {
	cmd.Long = "Which bot or per-seat setting beats which? With several --bots, they are the entrants.\n" +
		"Otherwise a game with a per-seat setting, such as an army, enters all its values."
	cmd.Flags().StringVar(&step.Option, "option", "", "the `KEY` of the per-seat option whose values enter")
	wordsFlag(cmd, &step.Entrants, "entrant", "one of the entrants, a bot or the option's `VALUE`")
	wordsFlag(cmd, &step.Include, "include", "an `ENTRANT` that plays the final whatever the heats say")
	numberFlag(cmd, &step.HeatGames, "heat-games", 0, experiment.MinGames, experiment.MaxGames, "each entrant's games in the first heat (default 8)")
	return nil
}
