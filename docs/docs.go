// Package docs holds the page of the manual that the program itself shows.
//
// It is public only because go:embed cannot reach that page from an internal package.
// Other programs have no use for it.
package docs

import _ "embed"

// Reference is the reference for prototypes, in Markdown. Any release may change its text.
//
//go:embed reference.md
var Reference string
