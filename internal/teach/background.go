package teach

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"lusory.example/game"
	"lusory.example/internal/learn"
	"lusory.example/internal/model"
)

// The limits of teaching in the background.
const (
	maxWaiting = 200 // prototypes
	maxTried   = 10_000
	// longestLesson stops a game that is far slower than its estimate.
	longestLesson = 15 * time.Minute
	// quickWork gives the first tables a model within seconds.
	quickWork = learn.DefaultWork / 10
)

// A Background teaches prototypes, one at a time, with their usual options and every player count.
type Background struct {
	Teacher *Teacher
	Cores   int
	// Allows says which prototypes may be taught.
	Allows func(context.Context, *game.Game) bool
	// Done, if set, hears of each model that is kept.
	Done func(g *game.Game, m *model.Model)

	mutex    sync.Mutex
	waiting  []*game.Game
	tried    map[string]bool  // versions, so that one that fails is not tried for ever
	current  string           // the version that is being taught
	failures map[string]error // by version
}

// Ask puts a game in the queue, in place of any other version of it. It does nothing for one
// that is not allowed, and does not wait for the teaching.
func (b *Background) Ask(ctx context.Context, g *game.Game) {
	b.mutex.Lock()
	tried := b.tried[g.Version]
	b.mutex.Unlock()
	if g.Source == "" || tried || !b.Allows(ctx, g) {
		return
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.waiting = slices.DeleteFunc(b.waiting, func(other *game.Game) bool { return other.Name == g.Name })
	// The latest is the one that someone is waiting for.
	b.waiting = slices.Insert(b.waiting[:min(len(b.waiting), maxWaiting-1)], 0, g)
}

func (b *Background) next() *game.Game {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if len(b.waiting) == 0 {
		return nil
	}
	if b.tried == nil || len(b.tried) == maxTried {
		b.tried, b.failures = map[string]bool{}, map[string]error{}
	}
	g := b.waiting[0]
	b.current = g.Version
	b.waiting, b.tried[g.Version] = slices.Delete(b.waiting, 0, 1), true
	return g
}

// A Status is what a [Background] is doing with one version of a game.
type Status struct {
	Waiting, Learning bool
	Failure           error
}

// Status returns what has become of a game that was asked for.
func (b *Background) Status(g *game.Game) Status {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	waiting := slices.ContainsFunc(b.waiting, func(other *game.Game) bool { return other.Version == g.Version })
	return Status{waiting, b.current != "" && b.current == g.Version, b.failures[g.Version]}
}

// TeachWaiting teaches the games in the queue, until that is empty or ctx ends.
func (b *Background) TeachWaiting(ctx context.Context) {
	for g := b.next(); g != nil && ctx.Err() == nil; g = b.next() {
		err := b.teach(ctx, g)
		if err != nil {
			b.Teacher.warn(ctx, "the bots could not learn %s: %w", g.Name, err)
		}
		b.mutex.Lock()
		b.current, b.failures[g.Version] = "", err
		b.mutex.Unlock()
	}
}

func (b *Background) teach(ctx context.Context, g *game.Game) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the rules failed: %v", cause)
		}
	}()
	t, rulesets, lacking := b.Teacher, []*game.Ruleset(nil), false
	for players := g.MinPlayers; players <= g.MaxPlayers; players++ {
		if rules, err := g.Ruleset(game.Settings{Players: players}); err == nil && model.Check(rules) == nil {
			rulesets, lacking = append(rulesets, rules), lacking || !t.Fits(t.BestAvailable(ctx, rules), rules)
		}
	}
	if !lacking {
		return nil
	}
	lesson := Lesson{Rulesets: rulesets, From: t.BestAvailable(ctx, rulesets[0]), Games: t.LearnGames, Seed: 1, Measure: true, workers: b.Cores}
	if lesson.Work = learn.FurtherWork; lesson.From == "" {
		lesson.Work = quickWork
		if err := b.learn(ctx, lesson, latestName(rulesets[0])); err != nil {
			return err
		}
		lesson.Work = learn.DefaultWork
	}
	return b.learn(ctx, lesson, append(namesFor(taughtName, rulesets), latestName(rulesets[0]))...)
}

func (b *Background) learn(ctx context.Context, lesson Lesson, names ...string) error {
	ctx, cancel := context.WithTimeout(ctx, longestLesson)
	defer cancel()
	m, err := b.Teacher.Learn(ctx, lesson)
	if err == nil {
		err = b.Teacher.Measure(ctx, m, lesson, lesson.MeasureWork())
	}
	if err == nil {
		err = b.Teacher.put(ctx, m.Encode(), "", names...)
	}
	if err == nil && b.Done != nil {
		b.Done(lesson.Rulesets[0].Game, m)
	}
	return err
}
