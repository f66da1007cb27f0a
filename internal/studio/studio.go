// Package studio keeps the owner's prototypes, decks and sheets in the database, with every save
// of each. It edits their files, and tells how two saves differ.
package studio

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"lusory.example/game"
	"lusory.example/internal/catalog"
	"lusory.example/internal/gameinfo"
	"lusory.example/internal/prototype"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/store"
)

// The limits of what is stored. docs/hosting.md lists them.
const (
	MaxBytes = 100 << 20 // of one version's files
	MaxItems = 500
	MaxSaves = 10_000 // of one item
)

// ownShelf is the heading under which the owner's prototypes are listed.
const ownShelf = "Your prototypes"

// A Studio is the stored prototypes of a database, beside the games of a catalog.
type Studio struct {
	Games *catalog.Catalog
	Store *store.Store
}

// A Refusal is an error in what was asked, and not in the database.
type Refusal struct{ error }

func (r Refusal) Unwrap() error { return r.error }

func refuse(format string, args ...any) error { return Refusal{fmt.Errorf(format, args...)} }

// Saved is a version that has just been stored.
type Saved struct {
	Name     string          `json:"name"`
	Version  string          `json:"version"`
	Title    string          `json:"title"`
	Warnings design.Problems `json:"warnings"`
	LeftOut  []string        `json:"left_out"` // files of no kind that a prototype has
}

// Save loads a folder, and stores it as the current version of a prototype. With the name "",
// it is named by its title. A mistake in its files is a [Refusal] that holds [design.Problems].
func (s Studio) Save(ctx context.Context, name string, folder fs.FS) (Saved, error) {
	if err := prototype.CheckName(name); name != "" && err != nil {
		return Saved{}, Refusal{err}
	}
	// An editor may be writing, so what is loaded and stored is one copy.
	files, leftOut, err := readFolder(folder)
	if err != nil {
		return Saved{}, Refusal{err}
	}
	p, err := prototype.Load(name, files)
	if err != nil {
		return Saved{}, Refusal{err}
	}
	g := p.Game
	_, err = s.replace(ctx, store.Item{Name: g.Name, Kind: string(KindPrototype), Game: g.Name}, files)
	return Saved{g.Name, g.Version, g.Title, append(design.Problems{}, p.Warnings...), leftOut}, err
}

// Find returns the game that the owner means by NAME or NAME@VERSION. A stored prototype takes
// the place of an example, but never of a game in Go.
func (s Studio) Find(ctx context.Context, text string) (*game.Game, error) {
	name, version, _ := strings.Cut(text, "@")
	var versions []string
	if s.Games.InGo(name) == nil && prototype.CheckName(name) == nil {
		var err error
		if versions, err = s.Store.VersionNames(ctx, name); err != nil {
			return nil, err
		}
	}
	if i := slices.IndexFunc(versions, func(v string) bool { return catalog.IsVersion(version, v) }); i >= 0 {
		return s.load(ctx, name, versions[i])
	}
	g, err := s.Games.Find(text)
	switch {
	case err == nil:
		return g, nil
	case len(versions) > 0:
		return nil, Refusal{fmt.Errorf("%s has no version %.40q: its current one is %s", name, version, versions[0])}
	case slices.Contains(s.Games.Names(), name):
		return nil, Refusal{err}
	}
	names := s.Games.Names()
	current, err := s.Store.CurrentVersions(ctx)
	for _, v := range current {
		names = append(names, v.Name)
	}
	if err != nil {
		return nil, err
	}
	return nil, Refusal{game.Unknown("game", name, names)}
}

func (s Studio) load(ctx context.Context, name, version string) (*game.Game, error) {
	source, err := s.source(ctx, name, version)
	if err != nil {
		return nil, err
	}
	g, err := s.Games.Resolve(name, source)
	if err != nil {
		return nil, Refusal{fmt.Errorf("this program cannot load the stored prototype %s: %w", name, err)}
	}
	return g, nil
}

// Summaries lists the games as the owner sees them: the stored prototypes come after the main list.
func (s Studio) Summaries(ctx context.Context) ([]gameinfo.Summary, error) {
	current, err := s.Current(ctx)
	list, own := gameinfo.Summaries(s.Games.All()), []gameinfo.Summary{}
	for _, v := range current {
		if v.Shelf = ownShelf; s.Games.InGo(v.Name) == nil {
			own = append(own, v.Summary)
			list = slices.DeleteFunc(list, func(example gameinfo.Summary) bool { return example.Name == v.Name })
		}
	}
	at := slices.IndexFunc(list, func(g gameinfo.Summary) bool { return g.Shelf != "" })
	if at < 0 {
		at = len(list)
	}
	return slices.Insert(list, at, own...), err
}

// A Version is one version of a stored prototype, as a list shows it.
type Version struct {
	gameinfo.Summary
	Created time.Time `json:"created"`
}

// Current returns the current version of each prototype.
func (s Studio) Current(ctx context.Context) ([]Version, error) {
	return describe(s.Store.CurrentVersions(ctx))
}

// Versions returns a prototype's versions, the current one first.
func (s Studio) Versions(ctx context.Context, name string) ([]Version, error) {
	return describe(s.Store.Versions(ctx, name))
}

func describe(rows []store.Version, err error) ([]Version, error) {
	list := make([]Version, len(rows))
	for i, row := range rows {
		list[i].Created = time.UnixMilli(row.Created).UTC()
		err = errors.Join(err, json.Unmarshal(row.Summary, &list[i].Summary))
	}
	return list, err
}
