package studio

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"

	"lusory.example/internal/store"
)

// A Mirror keeps a folder and a prototype in step: what is saved in one comes to the other.
// It works through the database alone, so the server may be another process.
type Mirror struct {
	Studio
	Name, Folder string

	base      snapshot // the save that the folder was last the same as
	announced time.Time
}

// Read stores the folder's changes, and then writes the page's. Where both have changed one place
// the folder wins, and the page's edit stays in its own save.
func (m *Mirror) Read(ctx context.Context) (Work, error) {
	root, err := os.OpenRoot(m.Folder)
	if err != nil {
		return Work{}, err
	}
	defer root.Close()
	files, _, err := readFolder(root.FS())
	if err != nil {
		return Work{}, err
	}
	var latest snapshot
	if m.base.save.Number > 0 {
		latest, err = m.rebase(ctx, m.base, files, "", true)
	}
	if m.base.save.Number == 0 || errors.As(err, new(Missing)) {
		latest, err = m.replace(ctx, store.Item{Name: m.Name, Kind: string(KindPrototype), Game: m.Name}, files)
	}
	if err != nil {
		return Work{}, err
	}
	m.base = snapshot{latest.item, latest.save, files}
	for _, name := range files.differences(latest.files) {
		if err := writeOver(root, name, files, latest.files); err != nil {
			return Work{}, fmt.Errorf("writing %s: %w", filepath.Join(m.Folder, name), err)
		}
		files.take(name, latest.files)
	}
	return m.work(latest), m.announce(ctx)
}

// writeOver replaces a file in one step, unless an editor has saved it since it was read.
func writeOver(root *os.Root, name string, read, wanted folder) error {
	body, err := wanted.body(name)
	if err != nil {
		return err
	}
	now, err := root.ReadFile(name)
	switch there := !errors.Is(err, fs.ErrNotExist); {
	case there && err != nil:
		return err
	case there != read.has(name) || there && store.FileHash(now) != read.files[name].Hash:
		return errors.New("it has just been changed")
	case !wanted.has(name):
		return root.Remove(name)
	}
	mode := fs.FileMode(0o666)
	if info, err := root.Lstat(name); err == nil && !info.Mode().IsRegular() {
		return root.WriteFile(name, body, mode) // a link stays one
	} else if err == nil {
		mode = info.Mode().Perm()
	}
	draft := path.Join(path.Dir(name), ".lusory-"+store.NewID())
	if err = root.MkdirAll(path.Dir(name), 0o777); err == nil {
		err = root.WriteFile(draft, body, mode)
	}
	if err == nil {
		err = root.Rename(draft, name)
	}
	if err != nil {
		_ = root.Remove(draft) // the cause is the error to report
	}
	return err
}

// Behind reports whether the page has saved something that the folder lacks.
func (m *Mirror) Behind(ctx context.Context) bool {
	item, err := m.item(ctx, m.Name)
	if errors.As(err, new(Missing)) {
		// It was deleted. Whatever has its name now is no edit of this folder.
		m.base = snapshot{}
	}
	if err != nil || m.base.save.Number == 0 {
		return false
	}
	if time.Since(m.announced) > store.FollowLease/3 {
		_ = m.announce(ctx) // it is tried again
	}
	return item.Latest != m.base.save.Number
}

func (m *Mirror) announce(ctx context.Context) error {
	whole, err := filepath.Abs(m.Folder)
	if err != nil {
		return err
	}
	m.announced = time.Now()
	return m.Store.FollowItem(ctx, m.Name, whole)
}

// Close writes the page's last save, and tells the page that the folder is no longer followed.
func (m *Mirror) Close(ctx context.Context) (err error) {
	if m.Behind(ctx) {
		_, err = m.Read(ctx)
	}
	_ = m.Store.FollowItem(ctx, m.Name, "") // it runs out by itself too
	return err
}
