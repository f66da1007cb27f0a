package studio

import (
	"cmp"
	"context"
	"errors"
	"maps"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/store"
)

// SaveOf returns the save that a game plays with some options, or one without a name.
func (s Studio) SaveOf(ctx context.Context, g *game.Game, options map[string]string) (store.Save, error) {
	save, err := s.Store.SaveOfVersion(ctx, g.Name, VersionOf(g, options))
	if errors.Is(err, store.ErrNotFound) {
		return save, nil
	}
	return save, err
}

// SaveOfStudy is SaveOf for a study's base rules. A built-in game as it comes is no item's.
func (s Studio) SaveOfStudy(ctx context.Context, study *studyfile.Study) (store.Save, error) {
	g, _ := s.Games.Resolve(study.Game, study.Prototype)
	if g == nil || len(study.Steps) == 0 {
		return store.Save{}, nil
	}
	options := maps.Clone(study.Steps[0].Over(study.Play).Set)
	for key, value := range options {
		options[key] = cmp.Or(study.Documents[value], value)
	}
	if VersionOf(g, options) == versionOfNames(nil) {
		return store.Save{}, nil
	}
	return s.SaveOf(ctx, g, options)
}

// History returns a page of an item's saves before a number, or from the latest for 0. Each gets
// its own among the playtests.
func (s Studio) History(ctx context.Context, name string, before int, playtests []api.PlaytestSet) (History, error) {
	const page = 100
	item, err := s.item(ctx, name)
	if err != nil {
		return History{}, err
	}
	rows, err := s.Store.Saves(ctx, name, cmp.Or(before, item.Latest+1), page+1)
	h := History{Saves: []SaveReport{}, More: len(rows) > page}
	for _, row := range rows[:min(len(rows), page)] {
		report := SaveReport{saveOf(row), []api.PlaytestSet{}, []Study{}}
		for _, set := range playtests {
			if set.Game == item.Game && cmp.Or(set.Version, versionOfNames(set.Changes)) == row.Version {
				report.Playtests = append(report.Playtests, set)
			}
		}
		h.Saves = append(h.Saves, report)
	}
	return h, err
}
