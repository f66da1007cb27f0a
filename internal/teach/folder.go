package teach

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"lusory.example/internal/model"
	"lusory.example/internal/store"
)

// A Folder is a directory that keeps models. A model is the file ID.model. A name is the file
// NAME.name, which has an id and any holder. Several processes may share one.
type Folder string

const (
	modelEnding = ".model"
	nameEnding  = ".name"
)

// Path returns where the model with an id lies.
func (f Folder) Path(id string) string { return filepath.Join(string(f), id+modelEnding) }

func (f Folder) namePath(name string) string { return filepath.Join(string(f), name+nameEnding) }

// ReadFile reads enough of a file to tell whether it is a model.
func ReadFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, model.MaxBytes+1))
	return string(content), err
}

func notFound(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return store.ErrNotFound
	}
	return err
}

// Model returns the file that has an id, and notes that it was used.
func (f Folder) Model(_ context.Context, id string) (string, error) {
	if !IsID(id) {
		return "", store.ErrNotFound
	}
	_ = os.Chtimes(f.Path(id), time.Time{}, time.Now()) // a folder that cannot be written is never cleaned up either
	file, err := ReadFile(f.Path(id))
	return file, notFound(err)
}

// ModelNamed returns the id that a name leads to.
func (f Folder) ModelNamed(_ context.Context, name string) (string, error) {
	id, _, err := f.readName(name)
	return id, err
}

func (f Folder) readName(name string) (id, holder string, err error) {
	text, err := ReadFile(f.namePath(name))
	if id, holder, _ = strings.Cut(text, " "); err == nil && !IsID(id) {
		return "", "", store.ErrNotFound
	}
	return id, holder, notFound(err)
}

// PutModel keeps a file, points names at it, and cleans up.
func (f Folder) PutModel(_ context.Context, id, file, holder string, names ...string) error {
	if err := f.write(f.Path(id), file); err != nil {
		return err
	}
	for _, name := range names {
		if err := f.write(f.namePath(name), id+" "+holder); err != nil {
			return err
		}
	}
	f.cleanUp()
	return nil
}

// ForgetModelName removes a name. Its file stays until it is cleaned up.
func (f Folder) ForgetModelName(_ context.Context, name string) error {
	return notFound(os.Remove(f.namePath(name)))
}

// CheckWritable returns the error that PutModel would.
func (f Folder) CheckWritable() error {
	part, err := f.createPart()
	if err != nil {
		return err
	}
	return errors.Join(part.Close(), os.Remove(part.Name()))
}

func (f Folder) createPart() (*os.File, error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return nil, err
	}
	return os.CreateTemp(string(f), "*.part")
}

// write replaces a file at once, so that no other process reads half of it.
func (f Folder) write(path, content string) error {
	part, err := f.createPart()
	if err != nil {
		return err
	}
	_, err = part.WriteString(content)
	if err = errors.Join(err, part.Close()); err == nil {
		err = os.Rename(part.Name(), path)
	}
	if err != nil {
		_ = os.Remove(part.Name())
	}
	return err
}

// cleanUp removes the least recently used models beyond the limit, and their names. It leaves
// those with a holder, and files that are not its own. What it cannot remove waits for next time.
func (f Folder) cleanUp() {
	entries, _ := os.ReadDir(string(f))
	used := map[string]int64{}
	for _, e := range entries {
		if id, ok := strings.CutSuffix(e.Name(), modelEnding); ok && IsID(id) {
			if info, err := e.Info(); err == nil {
				used[id] = info.ModTime().UnixNano()
			}
		}
	}
	if len(used) <= store.MaxCachedModels {
		return
	}
	names := map[string][]string{}
	for _, e := range entries {
		if name, ok := strings.CutSuffix(e.Name(), nameEnding); ok {
			id, holder, _ := f.readName(name)
			if names[id] = append(names[id], name); holder != "" {
				delete(used, id)
			}
		}
	}
	newestFirst := slices.SortedFunc(maps.Keys(used), func(a, b string) int { return cmp.Compare(used[b], used[a]) })
	for _, id := range newestFirst[min(len(used), store.MaxCachedModels):] {
		for _, name := range names[id] {
			_ = os.Remove(f.namePath(name))
		}
		_ = os.Remove(f.Path(id))
	}
}
