package cli

import (
	"io"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"lusory.example/internal/review"
)

func (a *app) reviewCommand() *cobra.Command {
	var options review.Options
	var models modelFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "review FILE",
		Short:   "Find a recorded game's turning points and mistakes",
		Example: "  lusory sim connect4 --bots easy --games 1 --records games\n  lusory review games/connect4-1.json",
		Args:    arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !(options.Effort >= 0.001 && options.Effort <= 100) {
				return wrongUsef("--effort=%v: must be 0.001 to 100", options.Effort)
			}
			saved, match, err := a.openRecord(args[0])
			if err != nil {
				return err
			}
			if match.Ruleset, err = a.withModel(cmd.Context(), match.Ruleset, models, botLineup{levels: []string{"hard"}, advises: true}); err != nil {
				return err
			}
			result, err := review.Run(cmd.Context(), match, options)
			if err != nil {
				return err
			}
			if asJSON {
				return a.printJSON(result)
			}
			printReview(a.out, result, saved.Names(), match.Ruleset.Together())
			say(a.out, "")
			say(a.out, "%s", resultSentence(match, saved.Names()))
			return nil
		},
	}
	models.addModel(cmd)
	seedFlag(cmd, &options.Seed)
	workersFlag(cmd, &options.Workers)
	cmd.Flags().Float64Var(&options.Effort, "effort", 1, "think `X` times as long as usual")
	jsonFlag(cmd, &asJSON)
	return cmd
}

func printReview(w io.Writer, r review.Review, names []string, together bool) {
	say(w, "Winning chances, as the bots judge them")
	sides := names
	if together && len(names) > 1 {
		sides = []string{"The team"}
	}
	for seat, name := range sides {
		say(w, "  %s  %s", sparkline(r.Chances, seat), name)
	}
	say(w, "")
	if len(r.TurningPoints) == 0 {
		say(w, "No one move turned the game.")
	}
	causes := map[string]string{"mistake": "by a mistake", "luck": "by luck", "play": "in the course of play"}
	for _, turn := range r.TurningPoints {
		verb := "gains"
		if turn.Swing < 0 {
			verb = "loses"
		}
		say(w, "Move %d: %s %s %.0f points of chance %s. %s played: %s", turn.Step, sides[int(turn.Gainer)%len(sides)], verb, 100*math.Abs(turn.Swing),
			causes[turn.Cause], names[turn.Seat], turn.PlayedLabel)
		if turn.Better != "" {
			say(w, "  The bot preferred: %s", turn.BetterLabel)
		}
	}
	say(w, "")
	if len(r.Mistakes) == 0 {
		say(w, "No move was clearly a mistake.")
	}
	for _, m := range r.Mistakes {
		say(w, "Mistake at move %d: %s gave up about %.0f points of chance with: %s", m.Step, names[m.Seat], 100*m.Cost, m.PlayedLabel)
		say(w, "  Better: %s", m.BetterLabel)
	}
}

func sparkline(chances [][]float64, seat int) string {
	levels := []rune("▁▂▃▄▅▆▇█")
	var line strings.Builder
	width := min(len(chances), 60)
	for x := range width {
		chance := chances[(x+1)*len(chances)/width-1][seat]
		line.WriteRune(levels[min(int(chance*float64(len(levels))), len(levels)-1)])
	}
	return line.String()
}
