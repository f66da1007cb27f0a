package prototype

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"lusory.example/internal/prototype/design"
	"lusory.example/internal/prototype/engine"
	"lusory.example/internal/sheet"
	"lusory.example/internal/textfile"
)

// The limits of a prototype's files, art included.
const (
	MaxFiles = 5000
	MaxBytes = 256 << 20
)

// Load reads a prototype. With the name "", it is named by its title. Any mistake in its
// files is returned as [design.Problems], with the warnings.
func Load(name string, folder fs.FS) (*Prototype, error) {
	s := &source{Format: sourceFormat, Files: map[string]string{}, Sheets: []storedSheet{}}
	var problems design.Problems
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return nil, err
	}
	for _, file := range []string{design.File, engine.ScriptFile, rulebookFile} {
		readText(folder, entries, file, s, &problems)
	}
	d, found := design.Parse(s.Files[design.File])
	if problems = append(problems, found...); problems.Err() != nil {
		return nil, problems
	}
	book, err := sheet.ReadFolder(folder, sheet.Options{Sheets: d.Sheets})
	if bad, ok := errors.AsType[*sheet.FileError](err); ok {
		problems.Errorf(bad.File, 0, "%v", bad.Err)
	} else if err != nil {
		problems.Errorf(design.File, 0, "%v", err)
	}
	if err != nil {
		return nil, problems
	}
	routine := book.TakeRoutineNotes()
	for _, note := range book.Notes {
		problems.Warnf(note.File, note.Line, "%s", note.Text)
	}
	for _, one := range book.Sheets {
		s.Sheets = append(s.Sheets, storedSheet{one.Key, one.File, one.Settings(), string(one.CSV())})
		problems.AddNotes(one)
	}
	if s.Art, err = hashArt(folder); err == nil && s.size() > maxSourceBytes {
		err = errTooLarge
	}
	if err != nil {
		return nil, append(problems, AsProblems(err)...)
	}
	if name == "" {
		name = NameFor(d.Title)
	}
	p, err := build(name, s, engine.Prototype{Design: d, Sheets: book.Sheets, Script: s.Files[engine.ScriptFile]}, problems)
	if err == nil {
		return p, nil
	}
	// A row or a tab that was left out may be why it does not load.
	problems = AsProblems(err)
	for _, note := range routine {
		problems.Warnf(note.File, note.Line, "%s", note.Text)
	}
	return p, problems
}

// readText reads one of the files with fixed names, if it is there.
func readText(folder fs.FS, entries []fs.DirEntry, name string, s *source, problems *design.Problems) {
	if !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == name }) {
		stem := strings.TrimSuffix(name, path.Ext(name))
		for _, e := range entries {
			if lower := strings.ToLower(e.Name()); lower == name || lower == name+".txt" || lower == stem+misnamed[name] {
				problems.Errorf(e.Name(), 0, "rename this file to %s", name)
			}
		}
		return
	}
	file, err := sheet.ReadLimited(folder, name, maxSourceBytes)
	if err != nil {
		problems.Errorf(name, 0, "%v", err)
		return
	}
	text, note := textfile.Decode(file, "")
	if strings.Contains(text, "\x00") || strings.HasPrefix(text, `{\rtf`) {
		problems.Errorf(name, 0, "this is not plain text: save it as text in UTF-8")
	} else if note != "" {
		problems.Warnf(name, 0, "it is not UTF-8, so it was read as Windows-1252: save it as UTF-8 if letters come out wrong")
	}
	s.Files[name] = text
}

// misnamed has the ending that each file is most often given by mistake.
var misnamed = map[string]string{design.File: ".yml", engine.ScriptFile: ".py", rulebookFile: ".markdown"}

// IsArt reports whether a file is a picture or a font.
func IsArt(name string) bool {
	return sheet.IsPictureFile(name) || slices.Contains([]string{".ttf", ".otf", ".ttc", ".woff", ".woff2"}, strings.ToLower(path.Ext(name)))
}

// hashArt returns a hash of the folder's pictures and fonts, or "" if it has none.
func hashArt(folder fs.FS) (string, error) {
	sum, files, left := sha256.New(), 0, int64(MaxBytes)
	hasArt := false
	err := fs.WalkDir(folder, ".", func(name string, e fs.DirEntry, err error) error {
		switch files++; {
		case err != nil:
			return err
		case files > MaxFiles:
			return fmt.Errorf("the folder has over %d files: give the prototype a folder of its own", MaxFiles)
		case e.IsDir() && name != "." && IsClutter(e.Name()):
			return fs.SkipDir
		case !e.Type().IsRegular() || IsClutter(e.Name()) || !IsArt(name):
			return nil
		}
		file, err := folder.Open(name)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		n, err := io.Copy(sum, io.LimitReader(file, left+1))
		fmt.Fprintf(sum, "\n%q %d\n", name, n)
		if left, hasArt = left-n, true; left < 0 {
			return fmt.Errorf("the pictures and fonts are over the limit of %d MB", MaxBytes>>20)
		}
		return err
	})
	if !hasArt {
		return "", err
	}
	return hex.EncodeToString(sum.Sum(nil)[:8]), err
}
