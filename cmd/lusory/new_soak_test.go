//go:build soak

package main

import (
	"path/filepath"
	"testing"
)

// Lusory's requirements have grown, so the module's own go.mod and go.sum need "go mod tidy".
// That may download modules.
func TestAModuleOfTheFirstReleaseBuildsAndPlaysAfterATidy(t *testing.T) {
	clone, _ := filepath.Abs("../..")
	module, home := t.TempDir(), t.TempDir()
	program := filepath.Join(home, "goldrush.exe")
	writeFirstModule(t, module, "*")
	output(t, module, "go", "mod", "edit", "-replace", "lusory.example="+clone)
	output(t, module, "go", "mod", "tidy")
	output(t, module, "go", "build", "-o", program, ".")
	wantGoldrushToPlay(t, home, program)
}
