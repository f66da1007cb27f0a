package store

import (
	"context"
	"database/sql"
	"math"
	"strconv"
	"time"
)

// FollowLease is how long an item counts as followed after [Store.FollowItem].
const FollowLease = 15 * time.Second

// An Item is a prototype, a deck or a set of sheets, as its latest save leaves it.
type Item struct {
	Name, Kind, Game string
	Testers, Folder  string
	Latest, Good     int // the numbers of its latest save, and of the latest that loads
	Details          []byte
	Updated          int64
}

func (s *Store) selectItems(ctx context.Context, rest string, args ...any) ([]Item, error) {
	fields := func(i *Item) []any {
		return []any{&i.Name, &i.Kind, &i.Game, &i.Testers, &i.Folder, &i.Latest, &i.Good, &i.Details, &i.Updated}
	}
	return collect(ctx, s.reader, fields, `SELECT i.name, kind, game, testers,
			CASE WHEN followed > `+s.engine.now()+` - `+strconv.FormatInt(FollowLease.Milliseconds(), 10)+` THEN folder ELSE '' END,
			number, COALESCE((SELECT number FROM saves WHERE name = i.name AND version <> '' ORDER BY number DESC LIMIT 1), 0), details, created
		FROM items i JOIN saves s ON s.name = i.name AND s.number = (SELECT MAX(number) FROM saves WHERE name = i.name) `+rest, args...)
}

func first[T any](list []T, err error) (value T, _ error) {
	if err == nil && len(list) == 0 {
		err = ErrNotFound
	}
	if err != nil {
		return value, err
	}
	return list[0], nil
}

// Items returns every item, the latest saved first.
func (s *Store) Items(ctx context.Context) ([]Item, error) {
	return s.selectItems(ctx, `ORDER BY created DESC, i.name`)
}

// Item returns one item.
func (s *Store) Item(ctx context.Context, name string) (Item, error) {
	return first(s.selectItems(ctx, `WHERE i.name = $1`, name))
}

// TestedItem returns the item whose testers' link has a token.
func (s *Store) TestedItem(ctx context.Context, token string) (Item, error) {
	return first(s.selectItems(ctx, `WHERE testers = $1 AND testers <> ''`, token))
}

// OpenToTesters gives an item a token, unless it has one. The token "" takes that away.
func (s *Store) OpenToTesters(ctx context.Context, name, token string) error {
	return s.changeOne(ctx, `UPDATE items SET testers = CASE WHEN testers = '' OR $2 = '' THEN $2 ELSE testers END WHERE name = $1`, name, token)
}

// FollowItem notes the folder that is kept in step with an item, or "" for none.
func (s *Store) FollowItem(ctx context.Context, name, folder string) error {
	return s.changeOne(ctx, `UPDATE items SET folder = $2, followed = `+s.engine.now()+` WHERE name = $1`, name, folder)
}

// DeleteItem removes an item with all its saves, and the files that no other has.
func (s *Store) DeleteItem(ctx context.Context, name string) error {
	return s.changePrototypes(ctx, func(tx *sql.Tx) error {
		if _, err := one[string](ctx, tx, `DELETE FROM items WHERE name = $1 RETURNING name`, name); err != nil {
			return err
		}
		for _, table := range []string{"saves", "save_files", "save_studies", "versions", "version_files"} {
			if _, err := tx.ExecContext(ctx, `DELETE FROM `+table+` WHERE name = $1`, name); err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `DELETE FROM files WHERE NOT EXISTS (SELECT 1 FROM version_files WHERE version_files.hash = files.hash)
			AND NOT EXISTS (SELECT 1 FROM save_files WHERE save_files.hash = files.hash)`)
		return err
	})
}

// A Save is an item at one moment, without its files.
type Save struct {
	Name           string
	Number         int
	Version, Label string
	Details        []byte
	Created        int64
}

func (v *Save) fields() []any {
	return []any{&v.Name, &v.Number, &v.Version, &v.Label, &v.Details, &v.Created}
}

const selectSaves = `SELECT name, number, version, label, details, created FROM saves `

// A NewSave is all that a save stores.
type NewSave struct {
	Save
	Kind, Game string
	Files      []StoredFile
	// Summary and Source are those of a prototype that loads.
	Summary []byte
	Source  map[string][]byte
}

// AddSave stores a save, and with the first also its item. It returns ErrConflict unless the
// save's number is the next.
func (s *Store) AddSave(ctx context.Context, n NewSave) error {
	return s.changePrototypes(ctx, func(tx *sql.Tx) error {
		latest, err := one[int](ctx, tx, `SELECT COALESCE(MAX(number), 0) FROM saves WHERE name = $1`, n.Name)
		switch {
		case err != nil:
			return err
		case n.Number != latest+1:
			return ErrConflict
		case latest == 0:
			_, err = tx.ExecContext(ctx, `INSERT INTO items (name, kind, game, testers, folder, followed) VALUES ($1, $2, $3, '', '', 0)`, n.Name, n.Kind, n.Game)
		}
		if err == nil {
			_, err = tx.ExecContext(ctx, `INSERT INTO saves (name, number, version, label, details, created) VALUES ($1, $2, $3, $4, $5, `+s.engine.now()+`)`,
				n.Name, n.Number, n.Version, n.Label, string(n.Details))
		}
		if err == nil && n.Source != nil {
			err = s.putVersion(ctx, tx, Version{Name: n.Name, Version: n.Version, Summary: n.Summary}, n.Source)
		}
		if err != nil {
			return err
		}
		return putSaveFiles(ctx, tx, n)
	})
}

// putSaveFiles writes rows only for the files that differ from the save before.
func putSaveFiles(ctx context.Context, tx *sql.Tx, n NewSave) error {
	const open = math.MaxInt32
	before, err := saveFiles(ctx, tx, n.Name, open)
	if err != nil {
		return err
	}
	gone := map[string]string{}
	for _, file := range before {
		gone[file.Path] = file.Hash
	}
	for _, file := range n.Files {
		if gone[file.Path] == file.Hash {
			delete(gone, file.Path)
			continue
		}
		if err := putFile(ctx, tx, file.Hash, file.Body); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO save_files (name, path, first_save, last_save, hash, bytes) VALUES ($1, $2, $3, $4, $5, $6)`,
			n.Name, file.Path, n.Number, open, file.Hash, file.Bytes)
		if err != nil {
			return err
		}
	}
	for path := range gone {
		_, err := tx.ExecContext(ctx, `UPDATE save_files SET last_save = $3 WHERE name = $1 AND path = $2 AND first_save <= $3 AND last_save = $4`,
			n.Name, path, n.Number-1, open)
		if err != nil {
			return err
		}
	}
	return nil
}

func saveFiles(ctx context.Context, db querier, name string, number int) ([]StoredFile, error) {
	return collect(ctx, db, func(f *StoredFile) []any { return []any{&f.Path, &f.Hash, &f.Bytes} },
		`SELECT path, hash, bytes FROM save_files WHERE name = $1 AND first_save <= $2 AND last_save >= $2`, name, number)
}

// SaveFiles lists a save's files.
func (s *Store) SaveFiles(ctx context.Context, name string, number int) ([]StoredFile, error) {
	return saveFiles(ctx, s.reader, name, number)
}

// Save returns one save.
func (s *Store) Save(ctx context.Context, name string, number int) (Save, error) {
	return first(collect(ctx, s.reader, (*Save).fields, selectSaves+`WHERE name = $1 AND number = $2`, name, number))
}

// Saves returns an item's saves before a number, the latest first.
func (s *Store) Saves(ctx context.Context, name string, before, most int) ([]Save, error) {
	return collect(ctx, s.reader, (*Save).fields, selectSaves+`WHERE name = $1 AND number < $2 ORDER BY number DESC LIMIT $3`, name, before, most)
}

// SaveOfVersion returns the latest save that has a version, among the items that a game plays.
func (s *Store) SaveOfVersion(ctx context.Context, game, version string) (Save, error) {
	return first(collect(ctx, s.reader, (*Save).fields, selectSaves+`WHERE version = $2 AND version <> ''
		AND name IN (SELECT name FROM items WHERE game = $1) ORDER BY created DESC, number DESC LIMIT 1`, game, version))
}

// LabelSave names a save.
func (s *Store) LabelSave(ctx context.Context, name string, number int, label string) error {
	return s.changeOne(ctx, `UPDATE saves SET label = $3 WHERE name = $1 AND number = $2`, name, number, label)
}

// LinkStudy lists a study under a save.
func (s *Store) LinkStudy(ctx context.Context, id, name string, number int) error {
	return s.changeOne(ctx, `INSERT INTO save_studies (study_id, name, number) VALUES ($1, $2, $3)`, id, name, number)
}

// A StudyLink is a study, and the save that it is listed under.
type StudyLink struct {
	Study, Name string
	Number      int
	Details     []byte // the save's
}

// StudyLinks returns the newest studies that are listed under a save.
func (s *Store) StudyLinks(ctx context.Context, most int) ([]StudyLink, error) {
	return collect(ctx, s.reader, func(l *StudyLink) []any { return []any{&l.Study, &l.Name, &l.Number, &l.Details} },
		`SELECT study_id, l.name, l.number, details FROM save_studies l JOIN saves s ON s.name = l.name AND s.number = l.number
		JOIN studies ON id = study_id ORDER BY studies.created DESC LIMIT $1`, most)
}
