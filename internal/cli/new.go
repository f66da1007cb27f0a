package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"lusory.example/internal/scaffold"
)

func (a *app) newCommand() *cobra.Command {
	var source string
	cmd := &cobra.Command{
		Use:   "new NAME --source DIR",
		Short: "Start a game of your own, as a Go module in the folder NAME",
		Long: "Write a small working game into the new folder NAME, with its tests and a program that has bots,\n" +
			"online play and the lab. Lusory's module has no public home yet, so DIR is a clone of it.",
		Example: "  lusory new goldrush --source ../lusory",
		Args:    arguments(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			name := args[0]
			if err := scaffold.CheckName(name); err != nil {
				return wrongUse(err)
			}
			if source == "" {
				return wrongUsef("--source is missing: give the folder of a clone of Lusory")
			}
			if err := scaffold.Write(name, name, source); err != nil {
				return err
			}
			_, err := fmt.Fprintf(a.out, "Wrote the game %[1]s. Next:\n\n  cd %[1]s\n  go test .\n  go run .\n  go run . lab report %[1]s\n\n"+
				"Its rules are in state.go, and docs/writing-a-game.md in the clone is the guide.\n", name)
			return err
		},
	}
	cmd.Flags().StringVar(&source, "source", "", "the folder `DIR` of a clone of Lusory")
	return cmd
}
