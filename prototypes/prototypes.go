// Package prototypes holds the example games that are written without Go.
//
// It is public only because go:embed cannot reach these files from an internal package.
// Other programs have no use for it: lusory.MainWithExamples lists the examples.
package prototypes

import "embed"

// Files has the examples and their models. Any release may change its contents and their layout.
//
//go:embed */* *.model
var Files embed.FS
