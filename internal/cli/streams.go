package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"lusory.example/internal/escape"
)

// open opens a file, or standard input for "-".
func (a *app) open(path string) (io.ReadCloser, error) {
	if path == "-" {
		return io.NopCloser(a.in), nil
	}
	return os.Open(path)
}

// namesFile reports whether an argument that may be a file or a game is a file.
func (a *app) namesFile(source string) bool {
	info, err := os.Stat(source)
	if slices.Contains(a.games.Names(), source) || isZip(source) || err == nil && info.IsDir() {
		return false
	}
	return err == nil || source == "-" || strings.ContainsAny(source, `./\`)
}

func (a *app) printJSON(value any) error {
	encoder := json.NewEncoder(a.out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// columns returns a writer for a table of results, whose cells may hold users' text.
func (a *app) columns() *tabwriter.Writer {
	return tabwriter.NewWriter(printableWriter{a.out}, 0, 0, 2, ' ', 0)
}

// say writes a line that may hold users' text, with control characters replaced.
func say(w io.Writer, format string, args ...any) {
	fmt.Fprintln(w, escape.Printable(fmt.Sprintf(format, args...)))
}

func (a *app) noteOnce(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(a.noted, note) {
		a.noted = append(a.noted, note)
		say(a.status, "%s", note)
	}
}

// writeOutput writes to standard output for "-", and otherwise to a file that appears only when it is whole.
func (a *app) writeOutput(path string, write func(io.Writer) error) error {
	if path == "-" {
		return write(a.out)
	}
	return writeAtomic(path, 0o666, write)
}

func notTheSource(source, out string) error {
	from, _ := os.Stat(source)
	if to, err := os.Stat(out); err == nil && os.SameFile(from, to) {
		return fmt.Errorf("--out %s is the file being read: choose another name", out)
	}
	return nil
}

// writeContent is writeOutput for a file that is already in memory.
func (a *app) writeContent(path string, content []byte) error {
	return a.writeOutput(path, func(to io.Writer) error {
		_, err := to.Write(content)
		return err
	})
}
