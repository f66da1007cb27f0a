package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// A draft is a file that takes its name only once it is whole and on disk, so a failed
// run leaves an older one as it was. A nil draft is a file that nobody asked for.
type draft struct {
	*os.File
	path string
}

func newDraft(path string, mode fs.FileMode) (*draft, error) {
	if path == "" {
		return nil, nil
	}
	name, how := fmt.Sprintf("%s.%d.part", path, os.Getpid()), os.O_WRONLY|os.O_CREATE|os.O_TRUNC
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		name, how = path, os.O_WRONLY // a pipe or a device cannot be replaced
	}
	file, err := os.OpenFile(name, how, mode)
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	return &draft{file, path}, nil
}

func (d *draft) finish() error {
	switch {
	case d == nil:
		return nil
	case d.Name() == d.path:
		return d.Close()
	}
	if err := errors.Join(d.Sync(), d.Close()); err != nil {
		return err
	}
	return os.Rename(d.Name(), d.path)
}

// discard removes a draft that was not finished.
func (d *draft) discard() {
	if d != nil && d.Name() != d.path {
		_ = d.Close()
		_ = os.Remove(d.Name())
	}
}
