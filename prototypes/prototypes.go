// Package prototypes is the shelf of examples: games without Go that are built into the
// program, and from which "lusory new" starts.
package prototypes

import (
	"embed"
	"io/fs"
)

//go:embed */*
var files embed.FS

// Each example's model lies beside its folder, so that it is no part of a version.
//
//go:embed *.model
var models embed.FS

// Model returns an example's model, as for [lusory.example/game.Game.Model].
func Model(name string) string {
	file, _ := models.ReadFile(name + ".model") // one that has none gets ""
	return string(file)
}

// Names returns the examples' names.
func Names() []string {
	entries, _ := files.ReadDir(".") // the root of embedded files always reads
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = e.Name()
	}
	return names
}

// Folder returns the files of the example that has one of those names.
func Folder(name string) fs.FS {
	folder, _ := fs.Sub(files, name) // it fails only for a name that is no path
	return folder
}
