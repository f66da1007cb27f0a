package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lusory.example/internal/lab/sim"
	"lusory.example/internal/learn/fit"
	"lusory.example/internal/promisetest"
)

func TestTheCommandsFlagsAndFieldsAreAsRecorded(t *testing.T) {
	fields := promisetest.Fields(t, sim.Summary{}, fit.Result{}, replaySummary{}, deckSummary{}, cardList{}, learned{})
	promisetest.Check(t, "testdata/commands.txt", append(promises(new(app).rootCommand()), fields...))
}

// promises lists a command with its arguments, each flag with its type, and then the
// same of its subcommands. A hidden command is for this program's own build.
func promises(cmd *cobra.Command) []string {
	if cmd.Hidden {
		return nil
	}
	lines := []string{strings.TrimSuffix(cmd.UseLine(), " [flags]")}
	if use := cmd.Annotations[otherUse]; use != "" {
		lines = append(lines, cmd.CommandPath()+" "+use)
	}
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		lines = append(lines, cmd.CommandPath()+" --"+f.Name+" "+f.Value.Type())
	})
	for _, sub := range cmd.Commands() {
		lines = append(lines, promises(sub)...)
	}
	return lines
}
