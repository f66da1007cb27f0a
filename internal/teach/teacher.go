// Package teach finds the model for some rules, trains one where there is none, and keeps it.
//
// A model's file is kept under its [model.ID]. Names lead to the files:
//
//	own      what "lusory learn" made for a ruleset
//	taught   what was trained for a ruleset without being asked for
//	latest   the last of either kind for a prototype's name, whatever its version
//	lesson   the result of one exact training, which this build need not do twice
//
// A table takes the best that there is. A study must be the same on every machine, so it
// takes only an own model, which it then names, a shipped one, or the result of a lesson.
package teach

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sync"

	"lusory.example/game"
	"lusory.example/internal/catalog"
	"lusory.example/internal/model"
	"lusory.example/internal/store"
)

// A Storage keeps models. A [store.Store] is one, and a [Folder] is another. What it lacks
// is [store.ErrNotFound].
type Storage interface {
	Model(ctx context.Context, id string) (file string, err error)
	ModelNamed(ctx context.Context, name string) (id string, err error)
	// PutModel keeps a file, and points the names at it. Without a holder it may be cleaned up.
	PutModel(ctx context.Context, id, file, holder string, names ...string) error
	ForgetModelName(ctx context.Context, name string) error
}

// A Teacher gives bots their models. Only Games is required. It is safe for concurrent use.
type Teacher struct {
	Games *catalog.Catalog
	// Storages are searched in order. New models go to the first.
	Storages []Storage
	// Workers is how many cores train.
	Workers int
	// LearnGames, if set, is the length of every training that does not give its own in games.
	LearnGames int
	// Busy, if set, reports whether more urgent work needs the processor.
	Busy func() bool
	// Warn, if set, hears of what went wrong without stopping the work.
	Warn func(error)

	mutex  sync.Mutex
	recent []heldFile // the last used comes first
}

type heldFile struct{ id, file string }

// mostRecent is how many files stay in memory: more than one step of a study has.
const mostRecent = 64

func (t *Teacher) warn(ctx context.Context, format string, args ...any) {
	if t.Warn != nil && ctx.Err() == nil {
		t.Warn(fmt.Errorf(format, args...))
	}
}

// remember notes a file, and returns the one copy of it. With the file "" it only looks.
func (t *Teacher) remember(id, file string) string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if i := slices.IndexFunc(t.recent, func(h heldFile) bool { return h.id == id }); i >= 0 {
		file = t.recent[i].file
		t.recent = slices.Delete(t.recent, i, i+1)
	}
	if file != "" {
		t.recent = slices.Insert(t.recent[:min(len(t.recent), mostRecent-1)], 0, heldFile{id, file})
	}
	return file
}

var idForm = regexp.MustCompile(`^[0-9a-f]{12}$`)

// IsID reports whether text has the form of a [model.ID].
func IsID(text string) bool { return idForm.MatchString(text) }

// ErrNotKept is returned for an id of which no storage has a sound file.
var ErrNotKept = errors.New("no such model is kept here")

// File returns the file that has an id, whether it is kept or shipped.
func (t *Teacher) File(ctx context.Context, id string) (string, error) {
	if file := t.remember(id, ""); file != "" {
		return file, nil
	}
	cause := ErrNotKept
	for _, s := range t.Storages {
		switch file, err := s.Model(ctx, id); {
		case errors.Is(err, store.ErrNotFound):
		case err != nil:
			cause = err
		case model.ID(file) != id:
			cause = fmt.Errorf("%w: its file is damaged", ErrNotKept)
		default:
			return t.remember(id, file), nil
		}
	}
	for _, g := range t.Games.All() {
		if g.Model != "" && model.ID(g.Model) == id {
			return t.remember(id, g.Model), nil
		}
	}
	return "", cause
}

// named returns the file that a name leads to, or "".
func (t *Teacher) named(ctx context.Context, name string) string {
	for _, s := range t.Storages {
		id, err := s.ModelNamed(ctx, name)
		if errors.Is(err, store.ErrNotFound) {
			continue
		}
		file := ""
		if err == nil {
			file, err = t.File(ctx, id)
		}
		if err == nil {
			_, err = model.Load(file)
		}
		if err == nil {
			return file
		}
		t.warn(ctx, "the kept model %s is passed over: %w", id, err)
	}
	return ""
}

func (t *Teacher) put(ctx context.Context, file, holder string, names ...string) error {
	id := model.ID(file)
	if t.remember(id, file); len(t.Storages) == 0 {
		return nil
	}
	return t.Storages[0].PutModel(ctx, id, file, holder, names...)
}

// cache is put for a model that can be had again, so that a failure only costs time.
func (t *Teacher) cache(ctx context.Context, file string, names ...string) {
	if err := t.put(ctx, file, "", names...); err != nil {
		t.warn(ctx, "the model was not kept for next time: %w", err)
	}
}

// Add makes a file known by its id, which it returns.
func (t *Teacher) Add(ctx context.Context, file string) string {
	t.cache(ctx, file)
	return model.ID(file)
}

// KeepOwn makes a file the user's own model for each of the rulesets.
func (t *Teacher) KeepOwn(ctx context.Context, file string, rulesets []*game.Ruleset) error {
	if err := t.put(ctx, file, store.OwnerHolds, namesFor(ownName, rulesets)...); err != nil {
		return err
	}
	return t.put(ctx, file, "", latestName(rulesets[0]))
}

// ForgetOwn undoes KeepOwn, and reports whether there was such a model.
func (t *Teacher) ForgetOwn(ctx context.Context, rulesets []*game.Ruleset) (found bool, err error) {
	for _, s := range t.Storages {
		for i, name := range append(namesFor(ownName, rulesets), latestName(rulesets[0])) {
			err := s.ForgetModelName(ctx, name)
			if err != nil && !errors.Is(err, store.ErrNotFound) {
				return found, err
			}
			found = found || err == nil && i < len(rulesets)
		}
	}
	return found, nil
}
