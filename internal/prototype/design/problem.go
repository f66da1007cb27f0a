package design

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"lusory.example/internal/sheet"
)

// A Problem is a mistake in one of a prototype's files, or a warning about it.
type Problem struct {
	Severity Severity `json:"severity" jsonschema:"enum=error,enum=warning"`
	File     string   `json:"file"`
	Line     int      `json:"line"` // 0 for the whole file
	Text     string   `json:"text"`
	Sheet    string   `json:"sheet,omitempty"` // which tab, if the file is a workbook
}

// A Severity says whether a problem must be mended.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

func (p Problem) String() string {
	place := p.File
	if p.Line > 0 {
		place += fmt.Sprint(":", p.Line)
	}
	if place != "" {
		place += ": "
	}
	if p.Severity == Warning {
		place += "warning: "
	}
	return place + p.Text
}

// Problems is a list of problems, and as an error it tells those that are errors.
type Problems []Problem

// mostProblems keeps a file that is wrong throughout from burying its first mistakes.
const mostProblems = 50

// Errorf adds an error.
func (list *Problems) Errorf(file string, line int, format string, args ...any) {
	list.add(Problem{Severity: Error, File: file, Line: line, Text: fmt.Sprintf(format, args...)})
}

// Warnf adds a warning.
func (list *Problems) Warnf(file string, line int, format string, args ...any) {
	list.add(Problem{Severity: Warning, File: file, Line: line, Text: fmt.Sprintf(format, args...)})
}

// AddNotes adds a warning for each of a sheet's notes.
func (list *Problems) AddNotes(s *sheet.Sheet) {
	var tab string
	if strings.EqualFold(path.Ext(s.File), ".xlsx") {
		tab = s.Key
	}
	for _, note := range s.Notes {
		list.add(Problem{Severity: Warning, File: note.File, Line: note.Line, Text: note.Text, Sheet: tab})
	}
}

func (list *Problems) add(p Problem) {
	if len(list.only(p.Severity)) < mostProblems && !slices.Contains(*list, p) {
		*list = append(*list, p)
	}
}

func (list Problems) only(severity Severity) Problems {
	return slices.DeleteFunc(slices.Clone(list), func(p Problem) bool { return p.Severity != severity })
}

// Err returns the list if it has an error, and otherwise nil.
func (list Problems) Err() error {
	if len(list.only(Error)) == 0 {
		return nil
	}
	return list
}

func (list Problems) Error() string {
	var lines []string
	for _, p := range list.only(Error) {
		lines = append(lines, p.String())
	}
	return strings.Join(lines, "\n")
}
