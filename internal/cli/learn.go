package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"lusory.example/internal/learn"
	"lusory.example/internal/model"
	"lusory.example/internal/store"
	"lusory.example/internal/teach"
)

// fromCurrent, as --from, is the model that the game's bots have now.
const fromCurrent = "current"

type learnFlags struct {
	rulesFlags
	games, minutes, workers int
	seed                    uint64
	from, out, db           string
	forget, asJSON          bool
}

func (a *app) learnCommand() *cobra.Command {
	var flags learnFlags
	cmd := &cobra.Command{
		Use:   "learn GAME",
		Short: "Teach the bots a game by self-play",
		Long: "Teach the bots a game by self-play, and say how strong they have become. It takes about a minute.\n" +
			"Without --players, one model learns every player count. Without --out, it is kept, and later\n" +
			"commands and tables use it. A seed gives the same model with any number of workers.\n" +
			"Ctrl-C keeps what has been learned so far.",
		Example:           "  lusory learn pig\n  lusory learn pig --set goal=50 --out short.model",
		Args:              arguments(1, 1),
		ValidArgsFunction: a.completeGame,
		RunE:              func(cmd *cobra.Command, args []string) error { return a.learn(cmd.Context(), args[0], &flags) },
	}
	flags.add(cmd)
	cmd.Flags().Lookup("players").Usage = "learn only the game for `N` players (default: every count)"
	numberFlag(cmd, &flags.games, "games", 0, 1, teach.MaxGames, "how many games to train for, in place of --minutes")
	numberFlag(cmd, &flags.minutes, "minutes", 0, 1, 10_000, "how many minutes to train for, as estimated for two cores (default 1)")
	cmd.Flags().StringVar(&flags.from, "from", "", "carry on from a `MODEL` of any version of the game: a file, a kept model's id, or current")
	cmd.Flags().StringVar(&flags.out, "out", "", "write the model to `FILE`, for --model, and do not keep it")
	cmd.Flags().StringVar(&flags.db, "db", "", "keep the model in an SQLite `FILE` or at a postgres:// URL, for the servers on it")
	cmd.Flags().BoolVar(&flags.forget, "forget", false, "do not train, and stop using the model that this command kept")
	seedFlag(cmd, &flags.seed)
	workersFlag(cmd, &flags.workers)
	jsonFlag(cmd, &flags.asJSON)
	return cmd
}

func (f *learnFlags) check() error {
	switch {
	case f.games != 0 && f.minutes != 0:
		return wrongUsef("give --games or --minutes, and not both")
	case f.out == "-":
		return wrongUsef("--out=-: a model is written only to a file, so give its name")
	case f.out != "" && f.db != "":
		return wrongUsef("give --out or --db, and not both")
	case f.forget && (f.games != 0 || f.minutes != 0 || f.from != "" || f.out != ""):
		return wrongUsef("--forget trains nothing: leave out --games, --minutes, --from and --out")
	}
	return nil
}

// A learnRun is one run of the command.
type learnRun struct {
	*app
	flags   *learnFlags
	teacher *teach.Teacher
	lesson  teach.Lesson
	before  string // the model that the bots have had, or ""

	faults     int // games of the training that ended in a fault
	firstFault string
}

func (a *app) learn(ctx context.Context, name string, flags *learnFlags) error {
	if err := flags.check(); err != nil {
		return err
	}
	rulesets, err := a.everyPlayerCount(name, &flags.rulesFlags)
	if err != nil {
		return err
	}
	if err := model.Check(rulesets[0]); err != nil {
		return wrongUse(err)
	}
	var db *store.Store
	if flags.db != "" {
		if db, err = store.Open(ctx, flags.db); err != nil {
			return err
		}
		defer db.Close()
	}
	l := &learnRun{app: a, flags: flags, lesson: teach.Lesson{Rulesets: rulesets, Seed: flags.seed, Measure: true}}
	if l.teacher, err = a.newTeacher(db, flags.workers); err != nil {
		return err
	}
	if flags.forget {
		return l.forget(ctx)
	}
	if err := cmp.Or(l.planLesson(ctx), l.checkWritable()); err != nil {
		return err
	}
	return l.run(ctx)
}

func (l *learnRun) forget(ctx context.Context) error {
	found, err := l.teacher.ForgetOwn(ctx, l.lesson.Rulesets)
	switch {
	case err != nil:
		return err
	case l.flags.asJSON:
		return l.printJSON(map[string]any{"forgotten": found})
	case found:
		say(l.out, "The bots no longer use the model that was kept for these rules.")
	default:
		say(l.out, "No model was kept for these rules.")
	}
	return nil
}

func (l *learnRun) planLesson(ctx context.Context) (err error) {
	rules, flags := l.lesson.Rulesets[0], l.flags
	l.before = l.teacher.BestAvailable(ctx, rules)
	switch {
	case flags.from == fromCurrent && !exists(fromCurrent):
		if l.lesson.From = l.before; l.before == "" {
			return fmt.Errorf("--from=current: %s has no model yet, so leave that out", rules.Game.Name)
		}
	case flags.from != "":
		if l.lesson.From, err = readModel(ctx, l.teacher, flags.from); err != nil {
			return err
		}
		if err := l.teacher.CheckGame(l.lesson.From, rules); err != nil {
			return fmt.Errorf("%s: %w", flags.from, err)
		}
	}
	l.lesson.Games, l.lesson.Work = flags.games, time.Duration(flags.minutes)*learn.DefaultWork
	if flags.games == 0 && flags.minutes == 0 {
		l.lesson.Games = l.teacher.LearnGames
		if l.lesson.From != "" && !l.teacher.Fits(l.lesson.From, rules) {
			l.lesson.Work = learn.FurtherWork
		}
	}
	return nil
}

// checkWritable fails before the training if its result could not be saved.
func (l *learnRun) checkWritable() error {
	if l.flags.out != "" || l.flags.db != "" {
		file, err := createAtomic(l.flags.out, 0o666)
		file.discard()
		return err
	}
	folder, err := modelFolder()
	if err == nil {
		err = folder.CheckWritable()
	}
	if err != nil {
		return fmt.Errorf("there is no folder to keep the model in (%w): give --out FILE, or set LUSORY_MODELS", err)
	}
	return nil
}

func (l *learnRun) run(ctx context.Context) error {
	began, bar := time.Now(), l.newProgressBar()
	l.lesson.Progress = l.showProgress(bar)
	var once sync.Once
	l.lesson.Stalled = func(moves int) {
		once.Do(func() {
			bar.clear()
			say(l.status, "Most games have no end after %d moves, so the bots learn slowly. If that goes on, give the game a limit on its rounds.", moves)
		})
	}
	l.lesson.Faulted = func(fault string) { l.faults, l.firstFault = l.faults+1, cmp.Or(l.firstFault, fault) }
	m, err := l.teacher.Learn(ctx, l.lesson)
	bar.clear()
	if m == nil && ctx.Err() != nil {
		return errors.New("interrupted before anything was learned")
	}
	if m == nil {
		return err
	}
	result := learned{Seed: l.lesson.Seed, Games: m.Games}
	if from, err := model.Load(l.lesson.From); err == nil {
		result.From, result.Games = model.ID(l.lesson.From), m.Games-from.Games
	}
	// A second Ctrl-C ends the program at once, so the model is saved before the matches too.
	lasting := context.WithoutCancel(ctx)
	if l.flags.out != "" && isRegular(l.flags.out) || l.flags.out == "" && l.before == "" {
		if _, err := l.save(lasting, m.Encode()); err != nil {
			return err
		}
	}
	if result.Previous, err = l.measure(ctx, m, result.Games); err != nil {
		return err
	}
	file := m.Encode()
	result.Interrupted, result.Seconds = ctx.Err() != nil, time.Since(began).Seconds()
	if result.SetAside = result.Interrupted && result.Previous != nil && result.Previous.WinShare < result.Previous.Fair; result.SetAside {
		l.teacher.Add(lasting, file)
	} else if result.File, err = l.save(lasting, file); err != nil {
		return err
	}
	if err := l.report(result, file); err != nil || !result.Interrupted {
		return err
	}
	return errors.New("interrupted: this is what had been learned")
}

// showProgress draws a bar on a terminal. Elsewhere it writes a line for each tenth.
func (l *learnRun) showProgress(bar *progressBar) func(games, total int) {
	next := 0
	return func(games, total int) {
		bar.show("learning", games, total)
		if percent := int(100 * int64(games) / int64(total)); bar.terminal == nil && percent >= next {
			next = percent/10*10 + 10
			say(l.status, "Learning: %d games, %d%%", games, percent)
		}
	}
}

// measure plays the matches, which are brief after Ctrl-C. It returns the one against the model
// that the bots had before, if the new one is to take its place.
func (l *learnRun) measure(ctx context.Context, m *model.Model, games int) (*strength, error) {
	say(l.status, "Measuring its strength.")
	previous, err := l.playMatches(ctx, m, l.lesson.MeasureWork())
	if ctx.Err() == nil {
		return previous, err
	}
	const briefWork = 2 * time.Second
	return l.playMatches(context.WithoutCancel(ctx), m, min(teach.Lesson{Games: games}.MeasureWork(), briefWork))
}

func (l *learnRun) playMatches(ctx context.Context, m *model.Model, work time.Duration) (*strength, error) {
	if err := l.teacher.Measure(ctx, m, l.lesson, work); err != nil || l.before == "" || l.flags.out != "" {
		return nil, err
	}
	const mostGames = 400
	rules := l.lesson.Rulesets[0]
	match, err := learn.Contest{
		Level: "learned", Against: "learned", Rules: teach.With(rules, m.Encode()), Rivals: teach.With(rules, l.before),
		Deals: max(min(m.Matches[0].Games, mostGames)/rules.Players, 4), Seed: l.lesson.Seed,
	}.Play(ctx, l.flags.workers)
	match.Against = model.ID(l.before)
	return new(strengthOf(match)), err
}

// save writes or keeps the model, and returns its path if it has one.
func (l *learnRun) save(ctx context.Context, file string) (path string, err error) {
	if l.flags.out != "" {
		return l.flags.out, writeAtomic(l.flags.out, 0o666, func(w io.Writer) error {
			_, err := io.WriteString(w, file)
			return err
		})
	}
	if folder, ok := l.teacher.Storages[0].(teach.Folder); ok {
		path = folder.Path(model.ID(file))
	}
	return path, l.teacher.KeepOwn(ctx, file, l.lesson.Rulesets)
}

// isRegular reports whether a path can be written twice, as a pipe cannot.
func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err != nil || info.Mode().IsRegular()
}
