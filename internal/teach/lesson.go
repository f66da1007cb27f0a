package teach

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"lusory.example/game"
	"lusory.example/internal/cmdline"
	"lusory.example/internal/learn"
	"lusory.example/internal/model"
)

// MaxGames is the limit of a training that is counted in games.
const MaxGames = 1_000_000_000

// firstWork is what a study or a command spends on rules that have no model at all. It is
// less than the default, since it is for one player count and someone is waiting.
const firstWork = learn.DefaultWork * 2 / 5

// furtherGames caps further training in a game so quick that the usual work would play more games.
const furtherGames = 10_000

// A Lesson is one training. The same lesson gives the same model on any machine.
type Lesson struct {
	// Rulesets take turns. With Against, the rivals play by their models.
	Rulesets []*game.Ruleset
	// From is the file of a model to carry on from, or "".
	From string
	// Against, Games, Work and Seed are as in [learn.Options].
	Against string
	Games   int
	Work    time.Duration
	Seed    uint64
	// MostGames, if set, takes the place of Work in a game so quick that it would play more.
	MostGames int
	// Measure plays the new model against the yardstick. Otherwise it takes over From's matches.
	Measure bool
	// Progress, if set, hears how many games have been played of about how many.
	Progress func(games, total int)
	// Stalled and Faulted are as in [learn.Options].
	Stalled func(moves int)
	Faulted func(fault string)

	workers int // in place of the teacher's
}

// First is the lesson for rules that have no model.
func First(rules *game.Ruleset) Lesson {
	return Lesson{Rulesets: []*game.Ruleset{rules}, Work: firstWork, Seed: 1, Measure: true}
}

// Further is the lesson that carries a model over to changed rules.
func Further(from string, rulesets ...*game.Ruleset) Lesson {
	return Lesson{Rulesets: rulesets, From: from, Work: learn.FurtherWork, MostGames: furtherGames, Seed: 1}
}

func (l Lesson) name() string {
	parts := []any{cmdline.Fingerprint(), model.ID(l.From), l.Against, l.Games, l.Work, l.MostGames, l.Seed, l.Measure}
	for _, rules := range l.Rulesets {
		// The model's file has the game's name.
		if parts = append(parts, rules.Game.Name, Key(rules), rules.Players); l.Against != "" {
			parts = append(parts, model.ID(rules.Model))
		}
	}
	return "lesson-" + hash(parts...)
}

// MeasureWork returns what the matches after the lesson may take, which is little after a short one.
func (l Lesson) MeasureWork() time.Duration {
	if l.Games == 0 {
		return min(cmp.Or(l.Work, learn.DefaultWork)/5, 5*learn.MeasureWork)
	}
	const longGames = 2000 // from which a training gets matches of the usual length
	games := time.Duration(min(l.Games, longGames))
	return learn.MeasureWork / longGames * games / longGames * games
}

// Train returns the file of a lesson's model. It trains only if that is not kept.
func (t *Teacher) Train(ctx context.Context, l Lesson) (string, error) {
	l.Games = cmp.Or(l.Games, t.LearnGames)
	name := l.name()
	if file := t.named(ctx, name); file != "" {
		return file, nil
	}
	m, err := t.Learn(ctx, l)
	if err == nil && l.Measure {
		err = t.Measure(ctx, m, l, l.MeasureWork())
	}
	if err != nil {
		return "", err
	}
	file, names := m.Encode(), []string{name}
	// A first training of full length also serves the tables, if they have no model of these rules.
	if rules := l.Rulesets[0]; l.From+l.Against == "" && l.Games == t.LearnGames && l.Work >= firstWork && !t.Fits(t.BestAvailable(ctx, rules), rules) {
		names = append(append(names, latestName(rules)), namesFor(taughtName, l.Rulesets)...)
	}
	t.cache(ctx, file, names...)
	return file, nil
}

// errQuickGame stops a training whose first round shows that it would pass its MostGames.
var errQuickGame = errors.New("the game is quick")

// Learn plays a lesson's games, and neither measures nor keeps the model. If ctx ends, it
// returns what [learn.Train] does.
func (t *Teacher) Learn(ctx context.Context, l Lesson) (m *model.Model, err error) {
	training, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	first := true
	options := learn.Options{
		Games: l.Games, Work: l.Work, Against: l.Against, Rules: Keys(l.Rulesets), Seed: l.Seed, Workers: cmp.Or(l.workers, t.Workers),
		Stalled: l.Stalled, Faulted: l.Faulted,
		Progress: func(games int, part float64) {
			total := max(cmp.Or(l.Games, int(float64(games)/part)), games)
			if first && l.Games == 0 && l.MostGames > 0 && total > l.MostGames {
				stop(errQuickGame)
			} else if first = false; l.Progress != nil {
				l.Progress(games, total)
			}
			t.yield(ctx)
		},
	}
	if l.From != "" {
		if options.From, err = model.Load(l.From); err != nil {
			return nil, err
		}
	}
	if m, err = learn.Train(training, l.Rulesets, options); errors.Is(context.Cause(training), errQuickGame) {
		l.Games = l.MostGames
		return t.Learn(ctx, l)
	}
	if m != nil && options.From != nil && !l.Measure {
		m.Matches = options.From.Matches
	}
	return m, err
}

// Measure notes in a lesson's model how it does against the yardstick.
func (t *Teacher) Measure(ctx context.Context, m *model.Model, l Lesson, work time.Duration) error {
	return learn.Measure(ctx, m, l.Rulesets, work, l.Seed, cmp.Or(l.workers, t.Workers))
}

// yield waits while the process is busy, for up to a second.
func (t *Teacher) yield(ctx context.Context) {
	const longestWait = time.Second
	for began := time.Now(); t.Busy != nil && t.Busy() && ctx.Err() == nil && time.Since(began) < longestWait; {
		time.Sleep(5 * time.Millisecond)
	}
}

// Helps reports whether there is a model, and it has proved better than none.
func Helps(file string) bool {
	m, err := model.Load(file)
	return err == nil && m.Helps()
}

// BeatsEasy reports whether learned is a stronger bot than easy with a model. One that lost to
// a search may still be, and then a short match decides.
func (t *Teacher) BeatsEasy(ctx context.Context, file string, rules *game.Ruleset) (bool, error) {
	m, err := model.Load(file)
	if err != nil || m.Helps() || !strings.HasPrefix(m.Matches[0].Against, "mcts") {
		return err == nil && m.Helps(), err
	}
	const mostGames = 200
	deals := max(min(2*m.Matches[0].Games, mostGames)/rules.Players, 2)
	match, err := learn.Contest{Level: "learned", Against: "easy", Rules: With(rules, file), Rivals: rules, Deals: deals, Seed: 1}.Play(ctx, t.Workers)
	return match.Share > match.Fair, err
}
