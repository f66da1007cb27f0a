// Package docs holds the page of the manual that the program itself shows.
package docs

import _ "embed"

// Reference is the reference for prototypes, in Markdown.
//
//go:embed reference.md
var Reference string
