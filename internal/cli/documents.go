package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"lusory.example/game"
	"lusory.example/internal/document"
)

// readDocument is the one place where a path becomes an option's content. A relative
// path is tried in directory first, if that is set. A name is left for the game to check.
func (a *app) readDocument(o *game.Option, text, directory string) (string, error) {
	source, path := document.SourceOf(o, text), resolvePath(directory, text)
	if source == document.BuiltIn || source != document.Path && !exists(path) {
		content, err := document.ImportInline(o, text)
		if err != nil {
			return "", wrongUsef("%s: %w", o.Name, err)
		}
		return content, nil
	}
	file, err := a.readFile(path)
	if err != nil {
		return "", fmt.Errorf("%s: %w", o.Name, err)
	}
	imported, err := document.Import(o, file)
	if err != nil {
		return "", document.InFile(shownName(path), err)
	}
	a.showNotes(path, imported.Notes)
	return imported.Content, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// readFile reads a file to import, or standard input for "-". It stops just past the
// limit, which the importer then reports.
func (a *app) readFile(path string) (document.File, error) {
	from, err := a.open(path)
	if err != nil {
		return document.File{}, err
	}
	defer from.Close()
	file := document.File{Encoding: a.encoding}
	if path != "-" {
		file.Name = path
	}
	file.Bytes, err = io.ReadAll(io.LimitReader(from, document.MaxFileBytes+1))
	return file, err
}

// shownName is what messages call a file.
func shownName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}

func (a *app) showNotes(path string, notes []string) {
	for _, note := range notes {
		say(a.status, "%s: %s", shownName(path), note)
	}
}

// resolvePath returns a path that a file in a directory names. A relative one is tried in that
// directory first, and otherwise left as it is.
func resolvePath(directory, path string) string {
	if beside := filepath.Join(directory, path); directory != "" && !filepath.IsAbs(path) && exists(beside) {
		return beside
	}
	return path
}
