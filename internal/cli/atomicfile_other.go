//go:build !linux

package cli

import (
	"errors"
	"io/fs"
	"os"
)

// Only Linux can give a name to a file that has none.

func openUnnamed(string, fs.FileMode) *os.File { return nil }

func giveName(*os.File, string) error { return errors.ErrUnsupported }
