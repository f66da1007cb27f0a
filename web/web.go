// Package web holds the built page, so that Go alone builds the program. Its source
// is in the folder src, and "npm run build" builds it.
package web

import "embed"

// Files has the built page in the folder dist.
//
//go:embed all:dist
var Files embed.FS
