package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"lusory.example/game"
	"lusory.example/internal/catalog"
	"lusory.example/internal/lab"
)

func (a *app) gamesCommand() *cobra.Command {
	var flags rulesFlags
	var asJSON, rulebook bool
	cmd := &cobra.Command{
		Use:               "games [GAME]",
		Short:             "List the games, or one game's options, variants, move tags and measures",
		Example:           "  lusory games\n  lusory games alea\n  lusory games alea --rulebook",
		Args:              arguments(0, 1),
		ValidArgsFunction: a.completeGame,
		RunE: func(_ *cobra.Command, args []string) error {
			switch {
			case asJSON && rulebook:
				return wrongUsef("the rulebook is Markdown: give --json or --rulebook, and not both")
			case len(args) == 0 && (rulebook || flags.given()):
				return wrongUsef("those flags are about one game: name it, as in %s games %s", lab.Program, a.games[0].Name)
			case len(args) == 0:
				return a.listGames(asJSON)
			}
			rules, err := a.ruleset(args[0], &flags)
			switch {
			case err != nil:
				return err
			case asJSON:
				return a.printJSON(catalog.Describe(rules))
			case rulebook:
				_, err = fmt.Fprint(a.out, catalog.Rulebook(rules.Game))
				return err
			}
			return a.showGame(rules)
		},
	}
	flags.add(cmd)
	jsonFlag(cmd, &asJSON)
	cmd.Flags().BoolVar(&rulebook, "rulebook", false, "print the game's rulebook")
	return cmd
}

func (a *app) listGames(asJSON bool) error {
	if asJSON {
		list := make([]catalog.Summary, len(a.games))
		for i, g := range a.games {
			list[i] = catalog.Summarize(g)
		}
		return a.printJSON(list)
	}
	w, shelf := a.columns(), ""
	for _, g := range a.games {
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
	g, details, w := rules.Game, catalog.Describe(rules), a.columns()
	fmt.Fprintf(w, "%s, for %s players\n%s\n%s\n", g.Title, playerRange(g), g.Credit, g.Summary)
	heading := func(text string, items int) {
		if items > 0 {
			fmt.Fprintf(w, "\n%s\n", text)
		}
	}
	heading("Options (--set KEY=VALUE)", len(g.Options))
	for i := range g.Options {
		o := &g.Options[i]
		fmt.Fprintf(w, "  %s\t%s\t%s (%s)\n", catalog.Key(o), catalog.Default(g, o), o.Help, o.Range())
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
