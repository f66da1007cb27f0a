package cli

import (
	"errors"
	"fmt"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/escape"
	"lusory.example/internal/record"
)

func (a *app) hintCommand() *cobra.Command {
	var flags rulesFlags
	var models modelFlags
	var moves []string
	var level string
	var seed uint64
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "hint GAME|FILE",
		Short: "Show a bot's choice in a position",
		Long: "Show a bot's choice at the start of a game or at the end of a record, after any further moves.\n" +
			"The seed decides the chance of those moves, and the bot's own.",
		Example: "  lusory hint connect4 --moves 4,4,3 --bot hard",
		Args:    arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			match, err := a.position(args[0], &flags, moves, seed)
			if err != nil {
				return err
			}
			rules, err := a.withModel(cmd.Context(), match.Ruleset, models, botLineup{[]string{level}, runtime.GOMAXPROCS(0), true})
			if err != nil {
				return err
			}
			adviser, err := bot.New(level, rules, game.Seed(seed, 1))
			if err != nil {
				return wrongUse(err)
			}
			if match.Over() {
				return errors.New("the game is over there, so there is no move to make")
			}
			info := match.State.Describe(adviser.Choose(cmd.Context(), match.State))
			if asJSON {
				return a.printJSON(map[string]any{"move": info.Text, "label": info.Label, "seat": match.State.Decider()})
			}
			_, err = fmt.Fprintf(a.out, "%s\t%s\n", escape.Printable(info.Text), escape.Printable(info.Label))
			return err
		},
	}
	flags.add(cmd)
	cmd.Flags().StringSliceVar(&moves, "moves", nil, "moves to play first, as `A,B`")
	cmd.Flags().StringVar(&level, "bot", "hard", "the `BOT` to ask")
	models.add(cmd)
	seedFlag(cmd, &seed)
	jsonFlag(cmd, &asJSON)
	return cmd
}

// position starts a game or opens a record, and plays moves from there.
func (a *app) position(source string, flags *rulesFlags, moves []string, seed uint64) (*record.Match, error) {
	tickets := game.NewLuck(seed).Intn
	var match *record.Match
	if a.namesFile(source) {
		if flags.given() {
			return nil, wrongUsef("a record fixes its own rules: leave out --players, --variant and --set")
		}
		var err error
		if _, match, err = a.openRecord(source); err != nil {
			return nil, err
		}
		match.Tickets = tickets
	} else {
		rules, err := a.ruleset(source, flags)
		if err != nil {
			return nil, err
		}
		match = record.Start(rules, tickets)
	}
	for i, move := range moves {
		if err := match.Play(match.State.Decider(), strings.TrimSpace(move)); err != nil {
			return nil, wrongUsef("--moves, number %d: %w", i+1, err)
		}
	}
	return match, nil
}
