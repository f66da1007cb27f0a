package cli

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var update = flag.Bool("update", false, "record the commands and flags as they are now")

const commandListing = "testdata/commands.txt"

// Every line of the listing is a promise. A release may add lines, and never lose one.
func TestTheCommandsAndFlagsAreAsRecorded(t *testing.T) {
	now := promises(new(app).rootCommand())
	if *update {
		if err := os.WriteFile(commandListing, []byte(strings.Join(now, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	text, err := os.ReadFile(commandListing)
	if err != nil {
		t.Fatal(err)
	}
	recorded := strings.Split(strings.TrimSpace(string(text)), "\n")
	for _, line := range recorded {
		if !slices.Contains(now, line) {
			t.Errorf("gone or changed, which breaks users' scripts: %s", line)
		}
	}
	for _, line := range now {
		if !slices.Contains(recorded, line) {
			t.Errorf("new, so record it with -update: %s", line)
		}
	}
}

// promises lists a command with its arguments, each flag with its type, and then the
// same of its subcommands. A hidden command is for this program's own build.
func promises(cmd *cobra.Command) []string {
	if cmd.Hidden {
		return nil
	}
	lines := []string{strings.TrimSuffix(cmd.UseLine(), " [flags]")}
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		lines = append(lines, cmd.CommandPath()+" --"+f.Name+" "+f.Value.Type())
	})
	for _, sub := range cmd.Commands() {
		lines = append(lines, promises(sub)...)
	}
	return lines
}
