package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// An atomicFile takes its name only once it is complete and synced, so a failed run leaves
// an older file as it was. A nil one, for an output that was not asked for, does nothing.
type atomicFile struct {
	*os.File
	path    string
	part    string // its name meanwhile; empty for a pipe or a device, which is written in place
	unnamed bool   // it does not have that name yet
}

func createAtomic(path string, mode fs.FileMode) (*atomicFile, error) {
	if path == "" {
		return nil, nil
	}
	f := &atomicFile{path: path}
	var err error
	if info, statErr := os.Stat(path); statErr == nil && !info.Mode().IsRegular() {
		f.File, err = os.OpenFile(path, os.O_WRONLY, mode)
	} else {
		f.part = fmt.Sprintf("%s.%d.part", path, os.Getpid())
		f.File = openUnnamed(filepath.Dir(path), mode)
		if f.unnamed = f.File != nil; !f.unnamed {
			f.File, err = os.OpenFile(f.part, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	return f, nil
}

func (f *atomicFile) finish() error {
	switch {
	case f == nil:
		return nil
	case f.part == "":
		return f.Close()
	}
	err := f.Sync()
	if err == nil && f.unnamed {
		_ = os.Remove(f.part) // a dead process with the same id may have left one
		err = giveName(f.File, f.part)
	}
	if err := errors.Join(err, f.Close()); err != nil {
		return err
	}
	return os.Rename(f.part, f.path)
}

// discard removes a file that was not finished.
func (f *atomicFile) discard() {
	if f != nil && f.part != "" {
		_ = f.Close()
		_ = os.Remove(f.part)
	}
}

// writeAtomic writes a whole file, or none of it.
func writeAtomic(path string, mode fs.FileMode, write func(io.Writer) error) error {
	file, err := createAtomic(path, mode)
	if err != nil {
		return err
	}
	defer file.discard()
	if err := write(file); err != nil {
		return err
	}
	return file.finish()
}
