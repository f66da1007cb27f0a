package cli

import (
	"fmt"
	"io/fs"
	"os"

	"golang.org/x/sys/unix"
)

func procPath(file *os.File) string { return fmt.Sprintf("/proc/self/fd/%d", file.Fd()) }

// openUnnamed returns a new file in a folder that has no name yet, and so vanishes if
// the process is killed. It returns nil where the file system cannot do that.
func openUnnamed(folder string, mode fs.FileMode) *os.File {
	file, err := os.OpenFile(folder, os.O_WRONLY|unix.O_TMPFILE, mode)
	if err != nil {
		return nil
	}
	if _, err := os.Stat(procPath(file)); err != nil {
		_ = file.Close() // it could never be given a name
		return nil
	}
	return file
}

func giveName(file *os.File, name string) error {
	return unix.Linkat(unix.AT_FDCWD, procPath(file), unix.AT_FDCWD, name, unix.AT_SYMLINK_FOLLOW)
}
