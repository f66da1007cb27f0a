package studio

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"lusory.example/internal/escape"
	"lusory.example/internal/gameinfo"
	"lusory.example/internal/prototype"
	"lusory.example/internal/store"
)

// A Missing is an item or a save that is not there.
type Missing struct{ error }

var errNoItem = Missing{errors.New("nothing of that name is in the studio: it may have been deleted")}

// details are what lists show of a save. Their JSON is stored.
type details struct {
	Title string   `json:"title"`
	Notes []string `json:"notes"`
	// Good is the number of the latest save without mistakes, up to this one.
	Good *int `json:"good,omitempty"`
}

// goodOf returns the number of an item's latest save without mistakes, or 0. It is earlier than
// the latest that loads, if that one's games all end in a fault.
func goodOf(item store.Item) int { return *cmp.Or(detailsOf(item.Details).Good, &item.Good) }

func detailsOf(stored []byte) details {
	d := details{Notes: []string{}}
	_ = json.Unmarshal(stored, &d) // they are only displayed
	return d
}

// A snapshot is one save of an item. That of an item which is yet to be made has the number 0.
type snapshot struct {
	item  store.Item
	save  store.Save
	files folder
}

func (s Studio) item(ctx context.Context, name string) (store.Item, error) {
	if prototype.CheckName(name) != nil {
		return store.Item{}, errNoItem
	}
	item, err := s.Store.Item(ctx, name)
	if errors.Is(err, store.ErrNotFound) {
		err = errNoItem
	}
	return item, err
}

// at returns a save by its number, or the latest for 0.
func (s Studio) at(ctx context.Context, name string, number int) (snap snapshot, err error) {
	if snap.item, err = s.item(ctx, name); err != nil {
		return snap, err
	}
	number = cmp.Or(number, snap.item.Latest)
	if snap.save, err = s.Store.Save(ctx, name, number); errors.Is(err, store.ErrNotFound) {
		return snap, Missing{fmt.Errorf("%s has no version %d: its latest is %d", name, number, snap.item.Latest)}
	}
	if err == nil {
		snap.files, err = s.files(ctx, name, number)
	}
	return snap, err
}

// add stores files as the save after the latest, unless they are the same. It returns
// [store.ErrConflict] if another save has come first.
func (s Studio) add(ctx context.Context, latest snapshot, files folder, label string) (snapshot, error) {
	item, old := latest.item, detailsOf(latest.save.Details)
	switch {
	case item.Latest > 0 && len(files.differences(latest.files)) == 0:
		if label == "" {
			return latest, nil
		}
		latest.save.Label = label
		return latest, s.Store.LabelSave(ctx, item.Name, item.Latest, label)
	case item.Latest >= MaxSaves:
		return latest, refuse("%s has %d versions, which is the limit: carry on in a copy", item.Name, MaxSaves)
	case item.Latest == 0:
		if err := s.checkRoom(ctx, item.Name); err != nil {
			return latest, err
		}
	}
	if err := files.checkLimits(); err != nil {
		return latest, err
	}
	l := s.loadFiles(item, files)
	if err := ctx.Err(); err != nil {
		return latest, err // art that was not read is no mistake in the files
	}
	d := details{Title: escape.Printable(cmp.Or(l.title, old.Title)), Notes: []string{}, Good: new(goodOf(item))}
	if l.game != nil && len(l.faults()) == 0 {
		*d.Good = item.Latest + 1
	}
	if item.Latest > 0 {
		d.Notes = firstNotes(differences(latest.files, files), 6)
	}
	n := store.NewSave{
		Save: store.Save{Name: item.Name, Number: item.Latest + 1, Version: l.version(), Label: label, Created: time.Now().UnixMilli()},
		Kind: item.Kind, Game: item.Game, Files: slices.Collect(maps.Values(files.files)),
	}
	n.Details, _ = json.Marshal(d) // these are plain data
	if l.prototype != nil {
		n.Summary, _ = json.Marshal(gameinfo.Summarize(l.game))
		n.Source = map[string][]byte{}
		for i, part := range prototype.SplitSource(l.game.Source) {
			n.Source[fmt.Sprintf("%s%04d", sourcePath, i)] = []byte(part)
		}
	}
	if item.Latest, item.Details, item.Updated = n.Number, n.Details, n.Created; l.game != nil {
		item.Good = n.Number
	}
	return snapshot{item, n.Save, files}, s.Store.AddSave(ctx, n)
}

func (s Studio) checkRoom(ctx context.Context, name string) error {
	if s.Games.InGo(name) != nil {
		return refuse("%s is the name of a built-in game: give the prototype another, such as %s", name, s.Games.NameFor(name))
	}
	all, err := s.Store.Items(ctx)
	if len(all) >= MaxItems {
		return refuse("%d prototypes and decks are stored, which is the limit: delete one", MaxItems)
	}
	return err
}

// retryOnConflict repeats a save for as long as others come first.
func retryOnConflict(save func() (snapshot, error)) (snapshot, error) {
	const mostTries = 20
	for range mostTries {
		if snap, err := save(); !errors.Is(err, store.ErrConflict) {
			return snap, err
		}
	}
	return snapshot{}, refuse("other saves keep coming first: try again")
}

// replace makes some files an item's latest, and makes the item if need be.
func (s Studio) replace(ctx context.Context, item store.Item, files folder) (snapshot, error) {
	return retryOnConflict(func() (snapshot, error) {
		latest, err := s.at(ctx, item.Name, 0)
		switch {
		case errors.As(err, new(Missing)):
			latest = snapshot{item: item}
		case err != nil:
			return latest, err
		case latest.item.Kind != item.Kind:
			return latest, refuse("%s is the name of your %s: give the prototype another", item.Name, latest.item.Kind)
		}
		return s.add(ctx, latest, files, "")
	})
}

// rebase stores files that were edited from one save, with whatever others have saved since.
func (s Studio) rebase(ctx context.Context, base snapshot, mine folder, label string, force bool) (snapshot, error) {
	return retryOnConflict(func() (snapshot, error) {
		latest, err := s.at(ctx, base.item.Name, 0)
		if err != nil {
			return latest, err
		}
		merged, clashes := merge(base.files, mine, latest.files)
		if len(clashes) > 0 && !force {
			return latest, &Conflict{
				Message: fmt.Sprintf("version %d, which was saved elsewhere, has changed the same part of %s", latest.save.Number, strings.Join(clashes, ", ")),
				Latest:  latest.save.Number, Files: clashes, Theirs: firstNotes(differences(base.files, latest.files), 12),
			}
		}
		return s.add(ctx, latest, merged, label)
	})
}

// Change saves a change, even one with mistakes. Its error is a [*Conflict] if another save has
// changed the same place.
func (s Studio) Change(ctx context.Context, name string, c Change) (Work, error) {
	if c.Base == 0 {
		return Work{}, refuse(`"base" is missing: give the number of the version that was edited`)
	}
	label, err := tidyLabel(c.Label)
	if err != nil {
		return Work{}, err
	}
	base, mine, warnings, err := s.edited(ctx, name, c)
	if err == nil {
		err = s.dropStarterWords(ctx, base, mine)
	}
	if err != nil {
		return Work{}, err
	}
	saved, err := s.rebase(ctx, base, mine, label, c.Force)
	if err != nil {
		return Work{}, err
	}
	w := s.work(saved)
	w.Merged, w.Problems = len(saved.files.differences(mine)) > 0, append(w.Problems, warnings...)
	return w, nil
}

// Restore makes an earlier save's files the latest.
func (s Studio) Restore(ctx context.Context, name string, number int) (Work, error) {
	old, err := s.at(ctx, name, number)
	if err == nil {
		old, err = s.replace(ctx, old.item, old.files)
	}
	if err != nil {
		return Work{}, err
	}
	return s.work(old), nil
}

func tidyLabel(label string) (string, error) {
	const longest = 100
	if label = strings.Join(strings.Fields(escape.Printable(label)), " "); utf8.RuneCountInString(label) > longest {
		return "", refuse("that name is over the limit of %d letters", longest)
	}
	return label, nil
}

// Label names a save.
func (s Studio) Label(ctx context.Context, name string, number int, label string) (Save, error) {
	snap, err := s.at(ctx, name, number)
	if err == nil {
		snap.save.Label, err = tidyLabel(label)
	}
	if err == nil {
		err = s.Store.LabelSave(ctx, name, snap.save.Number, snap.save.Label)
	}
	return saveOf(snap.save), err
}

func saveOf(row store.Save) Save {
	return Save{Number: row.Number, Version: row.Version, Label: row.Label, Created: time.UnixMilli(row.Created).UTC(), Notes: detailsOf(row.Details).Notes}
}

// TitleOf returns the title that a save gives its item.
func TitleOf(name string, stored []byte) string { return cmp.Or(detailsOf(stored).Title, name) }

func itemOf(row store.Item) Item {
	item := Item{
		Name: row.Name, Kind: Kind(row.Kind), Title: TitleOf(row.Name, row.Details), Game: row.Game,
		Latest: row.Latest, Good: goodOf(row), Updated: time.UnixMilli(row.Updated).UTC(), Folder: row.Folder,
	}
	if row.Testers != "" {
		item.Testers = "/testers/" + row.Testers
	}
	return item
}

// Item returns one item.
func (s Studio) Item(ctx context.Context, name string) (Item, error) {
	row, err := s.item(ctx, name)
	return itemOf(row), err
}

// Delete removes an item with all its saves. Tables and studies keep their own rules.
func (s Studio) Delete(ctx context.Context, name string) error {
	if _, err := s.item(ctx, name); err != nil {
		return err
	}
	if err := s.Store.DeleteItem(ctx, name); !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return errNoItem
}
