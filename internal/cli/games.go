package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"lusory.example/game"
	"lusory.example/internal/cmdline"
	"lusory.example/internal/gameinfo"
)

func (a *app) gamesCommand() *cobra.Command {
	var flags rulesFlags
	var asJSON, rulebook bool
	var sheets string
	cmd := &cobra.Command{
		Use:               "games [GAME]",
		Short:             "List the games, or one game's options, variants, move tags and measures",
		Example:           "  lusory games\n  lusory games alea\n  lusory games alea --rulebook\n  lusory games alea --sheets alea-sheets",
		Args:              arguments(0, 1),
		ValidArgsFunction: a.completeGame,
		RunE: func(_ *cobra.Command, args []string) error {
			switch {
			case asJSON && rulebook:
				return wrongUsef("the rulebook is Markdown: give --json or --rulebook, and not both")
			case sheets != "" && (asJSON || rulebook):
				return wrongUsef("--sheets writes files: give it without --json and --rulebook")
			case len(args) == 0 && (rulebook || sheets != "" || flags.given()):
				return wrongUsef("those flags are about one game: name it, as in %s games %s", cmdline.Program, a.games.Names()[0])
			case len(args) == 0:
				return a.listGames(asJSON)
			}
			rules, err := a.ruleset(args[0], &flags)
			switch {
			case err != nil:
				return err
			case sheets != "":
				return a.writeSheets(rules, args[0], sheets)
			case asJSON:
				return a.printJSON(gameinfo.Describe(rules))
			case rulebook:
				_, err = fmt.Fprint(printableWriter{a.out}, gameinfo.RulebookOf(rules))
				return err
			}
			return a.showGame(rules)
		},
	}
	flags.add(cmd)
	jsonFlag(cmd, &asJSON)
	cmd.Flags().BoolVar(&rulebook, "rulebook", false, "print the game's rulebook")
	cmd.Flags().StringVar(&sheets, "sheets", "", "write the game's components to `DIR`, as CSV files that --set SHEET=FILE takes back")
	return cmd
}

func (a *app) listGames(asJSON bool) error {
	if asJSON {
		return a.printJSON(gameinfo.Summaries(a.games.All()))
	}
	w, shelf := a.columns(), ""
	for _, g := range a.games.All() {
		if g.Shelf != shelf {
			shelf = g.Shelf
			fmt.Fprintf(w, "\n%s\n", shelf)
		}
		fmt.Fprintf(w, "%s\t%s\t%s players\t%s\n", g.Name, g.Title, playerRange(g), g.Summary)
	}
	return w.Flush()
}

func playerRange(g *game.Game) string {
	if g.MinPlayers == g.MaxPlayers {
		return strconv.Itoa(g.MinPlayers)
	}
	return fmt.Sprintf("%d–%d", g.MinPlayers, g.MaxPlayers)
}

func (a *app) showGame(rules *game.Ruleset) error {
	g, details, w := rules.Game, gameinfo.Describe(rules), a.columns()
	fmt.Fprintf(w, "%s, for %s players\n", g.Title, playerRange(g))
	for _, line := range []string{g.Credit, g.Summary} {
		if line != "" {
			fmt.Fprintln(w, line)
		}
	}
	if g.Version != "" {
		fmt.Fprintf(w, "A prototype, at version %s\n", g.Version)
	}
	heading := func(text string, items int) {
		if items > 0 {
			fmt.Fprintf(w, "\n%s\n", text)
		}
	}
	heading("Options (--set KEY=VALUE)", len(g.Options))
	for i := range g.Options {
		o := &g.Options[i]
		fmt.Fprintf(w, "  %s\t%s\t%s (%s)\n", gameinfo.Key(o), gameinfo.Default(g, o), o.Help, o.Range())
	}
	heading("Variants (--variant NAME)", len(g.Variants))
	for _, v := range g.Variants {
		fmt.Fprintf(w, "  %s\t%s\n", v.Name, v.Help)
	}
	heading("Move tags", len(details.Tags))
	for _, tag := range details.Tags {
		fmt.Fprintf(w, "  %s\t%s\t%s\n", tag.Name, tag.Group, tag.Label)
	}
	heading("Measures", len(details.Measures))
	for _, measure := range details.Measures {
		fmt.Fprintf(w, "  %s\t%s\n", measure.Name, measure.Label)
	}
	return w.Flush()
}
