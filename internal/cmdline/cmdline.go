// Package cmdline knows this program's name and build, and helps to write a command line that
// a user can paste into a shell.
package cmdline

import (
	"path"
	"regexp"
	"runtime/debug"
	"strings"
)

// Program is what this program is called on a command line. Someone's own has the name
// of its main package, as go build gives it.
var Program = func() string {
	info, ok := debug.ReadBuildInfo()
	if !ok || info.Main.Path == "" || info.Main.Path == "lusory.example" {
		return "lusory"
	}
	return path.Base(info.Path)
}()

var shellWord = regexp.MustCompile(`^[\w.,:=/+@%-]+$`)

// Quote returns a word as a shell takes it.
func Quote(word string) string {
	if shellWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
