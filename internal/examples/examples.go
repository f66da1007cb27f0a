// Package examples finds the example prototypes that are built into the program, and from
// which "lusory new" starts.
package examples

import (
	"io/fs"

	"lusory.example/prototypes"
)

// Names returns the examples' names, in order.
func Names() (names []string) {
	entries, _ := prototypes.Files.ReadDir(".") // the root of embedded files always reads
	for _, e := range entries {
		if e.IsDir() {
			names = append(names, e.Name())
		}
	}
	return names
}

// Folder returns the files of the example that has one of those names.
func Folder(name string) fs.FS {
	folder, _ := fs.Sub(prototypes.Files, name) // it fails only for a name that is no path
	return folder
}

// Model returns an example's model, as for [lusory.example/game.Game.Model]. It lies beside
// the example's folder, so that it is no part of a version.
func Model(name string) string {
	file, _ := prototypes.Files.ReadFile(name + ".model") // one that has none gets ""
	return string(file)
}
