package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lusory.example/game"
	"lusory.example/internal/english"
	"lusory.example/internal/escape"
	"lusory.example/internal/lab/sim"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/learn"
	"lusory.example/internal/record"
)

// simFlags are the flags of every command that plays bot games.
type simFlags struct {
	rulesFlags
	modelFlags
	bots     []string
	games    int
	seed     uint64
	workers  int
	maxMoves int
	records  string
	asJSON   bool
}

const botsHelp = "one bot for all seats, or `A,B` with one each, rotated through the seats"

func (f *simFlags) add(cmd *cobra.Command, recordsHelp string) {
	f.rulesFlags.add(cmd)
	cmd.Flags().StringSliceVar(&f.bots, "bots", nil, botsHelp+" (default easy; learned for a prototype)")
	f.modelFlags.add(cmd)
	seedFlag(cmd, &f.seed)
	workersFlag(cmd, &f.workers)
	numberFlag(cmd, &f.maxMoves, "max-moves", sim.UsualMaxMoves, 1, record.MaxMoves, "stop a game as unfinished after this many moves")
	cmd.Flags().StringVar(&f.records, "records", "", recordsHelp)
	jsonFlag(cmd, &f.asJSON)
}

func (a *app) simCommand() *cobra.Command {
	var flags simFlags
	cmd := &cobra.Command{
		Use:   "sim GAME",
		Short: "Play many games between bots",
		Long: "Play many games between bots, and show the wins by seat and by bot.\n" +
			"A seed gives the same games with any number of workers. Ctrl-C prints what has finished.",
		Example: "  lusory sim alea --players 4 --games 10000\n  lusory sim connect4 --bots normal,easy --games 200",
		Args:    arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			rules, err := a.ruleset(args[0], &flags.rulesFlags)
			if err != nil {
				return err
			}
			if rules, err = a.seatBots(cmd.Context(), rules, &flags); err != nil {
				return err
			}
			return a.simulate(cmd.Context(), flags.asJSON, &sim.Run{
				Rules: rules, Lineup: sim.Lineup{Bots: flags.bots, MaxMoves: flags.maxMoves},
				Games: flags.games, Seed: flags.seed, Workers: flags.workers, Records: flags.records,
			})
		},
	}
	numberFlag(cmd, &flags.games, "games", 1000, 1, 1_000_000_000, "how many games to play")
	flags.add(cmd, "write every game to `DIR`, as GAME-N.json")
	cmd.ValidArgsFunction = a.completeGame
	return cmd
}

// seatBots settles the lineup in the flags, and returns the rules with the model that it needs.
func (a *app) seatBots(ctx context.Context, rules *game.Ruleset, flags *simFlags) (*game.Ruleset, error) {
	seat := func(levels ...string) (*game.Ruleset, error) {
		flags.bots = levels
		if err := checkLevels(levels, rules); err != nil {
			return nil, err
		}
		return a.withModel(ctx, rules, flags.modelFlags, botLineup{levels: levels, workers: flags.workers})
	}
	for i, level := range flags.bots {
		flags.bots[i] = strings.TrimSpace(level)
	}
	if len(flags.bots) > 0 {
		return seat(flags.bots...)
	}
	// A prototype has no estimate of its own, so easy is weak and slow in it. If its rules fail
	// in every game, easy bots still show how.
	if rules.Game.Source != "" && flags.model != studyfile.NoModel {
		if taught, err := seat("learned"); !errors.Is(err, learn.ErrFaults) {
			return taught, err
		}
	}
	return seat("easy")
}

// checkLevels refuses a wrong lineup before any time is spent on teaching it.
func checkLevels(levels []string, rules *game.Ruleset) error {
	untaught := slices.Clone(levels)
	for i, level := range levels {
		if level == "learned" {
			untaught[i] = "easy"
		}
	}
	return wrongUse((&sim.Run{Rules: rules, Lineup: sim.Lineup{Bots: untaught}}).Check())
}

func (a *app) simulate(ctx context.Context, asJSON bool, run *sim.Run) error {
	if err := run.Check(); err != nil {
		return wrongUse(err)
	}
	bar, done := a.newProgressBar(), 0
	run.Progress = func(games int) {
		done += games
		bar.show("games", done, run.Games)
	}
	summary, err := run.Play(ctx)
	bar.clear()
	if err != nil {
		return err
	}
	summary.Model = modelInPlay(run.Rules, run.Bots)
	if err := run.KeepFaults(context.WithoutCancel(ctx), summary); err != nil {
		fmt.Fprintln(a.status, "lusory: the failed games' records were not saved:", err)
	}
	if asJSON {
		err = a.printJSON(summary)
	} else {
		err = a.printSummary(run, summary)
	}
	for _, fault := range summary.Faults {
		fmt.Fprintf(a.status, "game %d: %s\n  its record: %s\n", fault.Game, escape.Printable(fault.Error), fault.Record)
	}
	switch {
	case err != nil:
		return err
	case summary.Failed > 0:
		return fmt.Errorf("%d of %d games failed, and count as unfinished", summary.Failed, summary.Games)
	case summary.Interrupted:
		return fmt.Errorf("interrupted after %d of %d games", summary.Games, run.Games)
	}
	return nil
}

func (a *app) printSummary(run *sim.Run, s *sim.Summary) error {
	w := a.columns()
	bots := strings.Join(run.Bots, ",")
	if s.Model != "" {
		bots += ", model " + s.Model
	}
	fmt.Fprintf(w, "%s, %s, bots %s, seed %d\n", escape.Printable(run.Rules.Game.Title), english.Count(s.Players, "player"), bots, s.Seed)
	results := fmt.Sprint(s.Draws, " without a sole winner")
	if s.Together {
		won := int(math.Round(s.Seats[0].WinShare * float64(s.Games)))
		results = fmt.Sprintf("%d won, %d lost", won, s.Games-won-s.Unfinished)
	}
	fmt.Fprintf(w, "%s: %s, %d unfinished, %.1f moves a game\n",
		english.Count(s.Games, "game"), results, s.Unfinished, float64(s.Moves)/float64(max(s.Games, 1)))
	fmt.Fprintf(w, "%.2f seconds: %s games and %s moves a second\n", s.Seconds, rate(float64(s.Games)/s.Seconds), rate(float64(s.Moves)/s.Seconds))
	row := func(name string, share sim.Share) {
		fmt.Fprintf(w, "%s\t%5.1f%%\t%.1f to %.1f\n", name, 100*share.WinShare, 100*share.Low, 100*share.High)
	}
	if s.Together {
		fmt.Fprint(w, "\n\t  Wins\t95% interval\n")
		row("Together", s.Seats[0].Share)
		return w.Flush()
	}
	fmt.Fprint(w, "\nSeat\t  Wins\t95% interval\n")
	for _, seat := range s.Seats {
		row(fmt.Sprint(seat.Seat+1), seat.Share)
	}
	if len(slices.Compact(slices.Clone(run.Bots))) > 1 {
		fmt.Fprint(w, "\nBot\t  Wins\t95% interval\n")
		for _, b := range s.Bots {
			row(b.Bot, b.Share)
		}
	}
	return w.Flush()
}

// rate writes a whole number, or decimals where a slow game would leave 0.
func rate(perSecond float64) string {
	if perSecond < 10 {
		return fmt.Sprintf("%.3f", perSecond)
	}
	return fmt.Sprintf("%.0f", perSecond)
}
