package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"lusory.example/internal/english"
)

// open opens a file, or standard input for "-".
func (a *app) open(path string) (io.ReadCloser, error) {
	if path == "-" {
		return io.NopCloser(a.in), nil
	}
	return os.Open(path)
}

// namesFile tells a file from a game, in an argument that may be either.
func (a *app) namesFile(source string) bool {
	if _, err := a.games.Find(source); err == nil {
		return false
	}
	_, err := os.Stat(source)
	return err == nil || source == "-" || strings.ContainsAny(source, `./\`)
}

func (a *app) printJSON(value any) error {
	encoder := json.NewEncoder(a.out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func (a *app) columns() *tabwriter.Writer { return tabwriter.NewWriter(a.out, 0, 0, 2, ' ', 0) }

// say writes a line that may hold users' text.
func say(w io.Writer, format string, args ...any) {
	fmt.Fprintln(w, english.Printable(fmt.Sprintf(format, args...)))
}
