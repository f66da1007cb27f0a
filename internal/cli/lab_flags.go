package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lusory.example/internal/cmdline"
	"lusory.example/internal/lab/experiment"
	"lusory.example/internal/lab/studyfile"
)

// labFlags are the flags of every lab command.
type labFlags struct {
	simFlags
	outputs
	fixedSeats   bool
	confirm      bool
	confirmBot   string
	confirmGames int
	checkOnly    bool
	steps        []int
	db           string
}

func (f *labFlags) add(cmd *cobra.Command) {
	numberFlag(cmd, &f.games, "games", 0, experiment.MinGames, experiment.MaxGames, "how many games for each setting (default: enough for the command)")
	f.simFlags.add(cmd, "write the findings' example games to `DIR`")
	cmd.Flags().Lookup("bots").Usage = botsHelp + " (default learned where that is stronger, or else easy)"
	f.outputs.add(cmd)
	if name := cmd.Name(); !slices.Contains([]string{"worth", "tournament", "balance", "exploit"}, name) {
		cmd.Flags().BoolVar(&f.fixedSeats, "fixed-seats", false, "keep the bots in their seats")
	}
	cmd.Flags().BoolVar(&f.confirm, "confirm", false, "give the next bot up as much as ten core-minutes to try the headlines again; =false tries none")
	cmd.Flags().StringVar(&f.confirmBot, "confirm-bot", "", "confirm with this `BOT` (default: the next one up)")
	numberFlag(cmd, &f.confirmGames, "confirm-games", 0, experiment.MinGames, experiment.MaxGames, "that bot's games for each setting (default: until each is decided)")
	cmd.Flags().StringVar(&f.db, "db", "", "save the study in an SQLite `FILE`, or at a postgres:// URL, where workers play its games")
	cmd.Flags().BoolVar(&f.checkOnly, "check", false, "check the study, and play none of its games")
}

// play returns the settings that the given flags override in every step.
func (f *labFlags) play(cmd *cobra.Command) (studyfile.Play, error) {
	set, err := f.values()
	p := studyfile.Play{
		Players: f.players, Variant: f.variant, Set: set, Bots: f.bots, Games: f.games,
		ConfirmBot: f.confirmBot, ConfirmGames: f.confirmGames, Model: f.model, LearnGames: f.learnGames,
	}
	given := cmd.Flags().Changed
	if given("seed") {
		p.Seed = &f.seed
	}
	if given("max-moves") {
		p.MaxMoves = f.maxMoves
	}
	if given("fixed-seats") {
		p.FixedSeats = &f.fixedSeats
	}
	if given("confirm") {
		p.Confirm = &f.confirm
	} else if given("confirm-bot") || given("confirm-games") {
		p.Confirm = new(true)
	}
	return p, err
}

// typedCommand returns the command as it was given, without the flags that do not affect
// the result.
func typedCommand(cmd *cobra.Command) string {
	words := []string{cmd.CommandPath()}
	for _, arg := range cmd.Flags().Args() {
		words = append(words, cmdline.Quote(arg))
	}
	cmd.Flags().Visit(func(f *pflag.Flag) {
		if slices.Contains([]string{"workers", "json", "out", "csv", "sheet", "charts", "records", "public-url", "db", "steps"}, f.Name) {
			return
		}
		values := []string{f.Value.String()}
		if list, ok := f.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		for _, value := range values {
			words = append(words, "--"+f.Name+"="+cmdline.Quote(value))
		}
	})
	return strings.Join(words, " ")
}
