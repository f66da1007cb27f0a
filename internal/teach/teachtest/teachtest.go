// Package teachtest has a game that is learned in moments. It also keeps the tests that run the
// program from long trainings, and from the user's own folder of models.
package teachtest

import (
	"errors"
	"fmt"
	"os"
	"testing"
)

// Tests are a package's tests, in an environment of their own.
type Tests struct{ m *testing.M }

// Briefly returns tests in which commands train for 100 games, and keep their models in a
// temporary folder.
func Briefly(m *testing.M) Tests { return Tests{m} }

// Run runs the tests, and returns the exit code.
func (t Tests) Run() int {
	folder, err := os.MkdirTemp("", "lusory-models")
	if err == nil {
		defer func() { _ = os.RemoveAll(folder) }()
		err = errors.Join(os.Setenv("LUSORY_MODELS", folder), os.Setenv("LUSORY_LEARN_GAMES", "100"))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return t.m.Run()
}
