package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lusory.example/internal/lab"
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
	numberFlag(cmd, &f.games, "games", 0, lab.MinGames, lab.MaxGames, "how many games for each setting (default: enough for the command)")
	f.simFlags.add(cmd, "write the findings' example games to `DIR`")
	f.outputs.add(cmd)
	if name := cmd.Name(); name != "worth" && name != "tournament" {
		cmd.Flags().BoolVar(&f.fixedSeats, "fixed-seats", false, "keep the bots in their seats")
	}
	cmd.Flags().BoolVar(&f.confirm, "confirm", false, "try the headline findings again with a stronger bot")
	cmd.Flags().StringVar(&f.confirmBot, "confirm-bot", "", "confirm with this `BOT` (default: the next one up)")
	numberFlag(cmd, &f.confirmGames, "confirm-games", 0, lab.MinGames, lab.MaxGames, "that bot's games for each setting (default: about two core-minutes in all)")
	cmd.Flags().StringVar(&f.db, "db", "", "save the study in an SQLite `FILE`, or at a postgres:// URL, where workers play its games")
	cmd.Flags().BoolVar(&f.checkOnly, "check", false, "check the study, and play none of its games")
}

// play returns what the flags that were given say of every step.
func (f *labFlags) play(cmd *cobra.Command) (lab.Play, error) {
	set, err := f.values()
	p := lab.Play{
		Players: f.players, Variant: f.variant, Set: set, Bots: f.bots, Games: f.games,
		ConfirmBot: f.confirmBot, ConfirmGames: f.confirmGames,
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

// typed returns the command as it was given, without the flags that leave the result as it is.
func typed(cmd *cobra.Command) string {
	words := []string{cmd.CommandPath()}
	for _, arg := range cmd.Flags().Args() {
		words = append(words, lab.Quote(arg))
	}
	cmd.Flags().Visit(func(f *pflag.Flag) {
		if slices.Contains([]string{"workers", "json", "out", "csv", "charts", "records", "public-url", "db", "steps"}, f.Name) {
			return
		}
		values := []string{f.Value.String()}
		if list, ok := f.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		for _, value := range values {
			words = append(words, "--"+f.Name+"="+lab.Quote(value))
		}
	})
	return strings.Join(words, " ")
}
