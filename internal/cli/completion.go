package cli

import (
	"github.com/spf13/cobra"

	"lusory.example/game"
)

// completeGame offers the games' names for a command's first argument.
func (a *app) completeGame(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	var names []string
	if len(args) == 0 {
		for _, g := range a.games.All() {
			names = append(names, g.Name+"\t"+g.Title)
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// completeRules has --variant and --set offer the names of the game that was typed
// before them, in a command and all below it.
func (a *app) completeRules(cmd *cobra.Command) {
	offer := func(flag string, directive cobra.ShellCompDirective, namesOf func(*game.Game) []string) {
		// It fails only for a command without the flag.
		_ = cmd.RegisterFlagCompletionFunc(flag, func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(args) > 0 {
				if g, err := a.games.Find(args[0]); err == nil {
					return namesOf(g), directive | cobra.ShellCompDirectiveNoFileComp
				}
			}
			return nil, cobra.ShellCompDirectiveNoFileComp
		})
	}
	offer("variant", cobra.ShellCompDirectiveDefault, func(g *game.Game) (names []string) {
		for _, v := range g.Variants {
			names = append(names, v.Name+"\t"+v.Help)
		}
		return names
	})
	offer("set", cobra.ShellCompDirectiveNoSpace, func(g *game.Game) (names []string) {
		for _, o := range g.Options {
			names = append(names, o.Name+"=\t"+o.Help)
		}
		return names
	})
	for _, sub := range cmd.Commands() {
		a.completeRules(sub)
	}
}
