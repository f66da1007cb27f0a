// Package sheet turns a designer's spreadsheet into rows: CSV, TSV or xlsx, with any
// columns. No column is required and none is dropped, and rows are never merged. What
// is assumed or left out on the way gets a [Note].
package sheet

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"lusory.example/internal/english"
)

// The limits of what is read.
const (
	MaxFileBytes = 16 << 20 // a workbook may hold pictures
	MaxTextBytes = 4 << 20
	MaxSheets    = 100    // in a workbook or a folder
	MaxRows      = 20_000 // of a sheet, that are not empty
	MaxColumns   = 200
	MaxCopies    = 10_000 // of one row

	maxNotes = 30 // of one sheet
)

// A Book is the sheets of a file or a folder.
type Book struct {
	Sheets []*Sheet
	Notes  []Note // about whole files, and tabs that are left out
}

// A Sheet is a text file or a tab of a workbook.
type Sheet struct {
	Name    string // the tab's, or the file's without its extension
	Key     string // the name in lower case with underscores, unique in a book
	File    string
	Title   string // the first line above the header, if any
	Columns []Column
	Rows    []Row
	Notes   []Note
	Grid    *Grid // if the options ask for it
}

// A Column is one field of every row.
type Column struct {
	Heading string // as written; for a column without one, its letter
	Field   string // in lower case with underscores, unique in a sheet
	Numbers bool   // it has whole numbers, and nothing else but empty cells: see [Number]
	Role    Role   // empty for most
	Unnamed bool   // the file gives it no heading
}

// A Role is what a column was taken for. A sheet has at most one column of each.
type Role string

// The roles.
const (
	Name   Role = "name"
	Copies Role = "copies"
	Text   Role = "text"
	Type   Role = "type"
	Art    Role = "art"
)

// Roles lists every role.
var Roles = []Role{Name, Copies, Text, Type, Art}

// A Row is one kind of card or piece.
type Row struct {
	Line   int    // where it starts in a text file; in a workbook, its Number
	Number int    // as a spreadsheet shows it, which is less than Line after a cell of several lines
	Name   string // on one line; it may be empty, or the same as another row's
	Copies int
	Cells  []string // one for each column, trimmed, with no control character but line ends
}

// A Note tells of something that was assumed or left out.
type Note struct {
	File string
	Line int    // 0 for the whole file or sheet
	Text string // a sentence, which names the row if there is one
	// Routine is set where the guess is almost sure, as for a title or a row called Total. Whatever
	// reads the same files again and again need not repeat such a note.
	Routine bool
}

// Sheet returns the sheet of a name, in any spelling that has its key, or nil.
func (b *Book) Sheet(name string) *Sheet {
	key := FieldName(name)
	for _, s := range b.Sheets {
		if s.Key == key {
			return s
		}
	}
	return nil
}

// Keys returns the keys of the book's sheets.
func (b *Book) Keys() []string {
	keys := make([]string, len(b.Sheets))
	for i, s := range b.Sheets {
		keys[i] = s.Key
	}
	return keys
}

// AllNotes returns the book's notes and then each sheet's, as sentences. In a book of
// several sheets, each starts with the name of what it is about.
func (b *Book) AllNotes() []string {
	notes := []string{}
	severalFiles := slices.ContainsFunc(b.Sheets, func(s *Sheet) bool { return s.File != b.Sheets[0].File })
	for _, note := range b.Notes {
		if severalFiles {
			note.Text = note.File + ": " + note.Text
		}
		notes = append(notes, note.Text)
	}
	for _, s := range b.Sheets {
		for _, note := range s.Notes {
			if len(b.Sheets) > 1 {
				note.Text = s.Name + ": " + note.Text
			}
			notes = append(notes, note.Text)
		}
	}
	return notes
}

// Total counts the sheet's rows with their copies.
func (s *Sheet) Total() int {
	total := 0
	for _, row := range s.Rows {
		total += row.Copies
	}
	return total
}

// Index returns the index of the column that has a role, or -1.
func (s *Sheet) Index(role Role) int {
	return slices.IndexFunc(s.Columns, func(c Column) bool { return c.Role == role })
}

// Cell returns a row's cell in the column that has a role, or "".
func (s *Sheet) Cell(row Row, role Role) string {
	if i := s.Index(role); i >= 0 {
		return row.Cells[i]
	}
	return ""
}

// Find returns the index of a column by its field or its heading, or -1.
func (s *Sheet) Find(column string) int {
	field := FieldName(column)
	for _, matches := range []func(Column) bool{
		func(c Column) bool { return c.Field == column },
		func(c Column) bool { return c.Heading == column },
		func(c Column) bool { return c.Field == field },
	} {
		if i := slices.IndexFunc(s.Columns, matches); i >= 0 {
			return i
		}
	}
	return -1
}

// Fields returns the columns' field names.
func (s *Sheet) Fields() []string {
	fields := make([]string, len(s.Columns))
	for i, c := range s.Columns {
		fields[i] = c.Field
	}
	return fields
}

// DescribeRoles says in a sentence which column was taken for what.
func (s *Sheet) DescribeRoles() string {
	var taken []string
	for _, role := range Roles {
		if i := s.Index(role); i >= 0 {
			taken = append(taken, fmt.Sprintf("%.40q for the %s", s.Columns[i].Heading, role))
		}
	}
	if _, hasEnds := s.Ends(); hasEnds && s.Index(Name) < 0 {
		taken = slices.Insert(taken, 0, "From and To for the name")
	}
	sentence := "Took " + english.List(taken)
	if len(taken) == 0 {
		sentence = "Took no column for the name, text, type or art"
	}
	if s.Index(Copies) < 0 {
		sentence += "; each row is one copy"
	}
	return sentence + "."
}

// note adds a note about a line, or about the sheet for line 0.
func (s *Sheet) note(line int, format string, args ...any) {
	s.addNote(Note{File: s.File, Line: line, Text: fmt.Sprintf(format, args...)})
}

func (s *Sheet) routineNote(line int, format string, args ...any) {
	s.addNote(Note{File: s.File, Line: line, Text: fmt.Sprintf(format, args...), Routine: true})
}

func (s *Sheet) addNote(note Note) {
	switch {
	case len(s.Notes) < maxNotes:
		s.Notes = append(s.Notes, note)
	case len(s.Notes) == maxNotes:
		s.Notes = append(s.Notes, Note{File: s.File, Text: "There are more notes like these.", Routine: note.Routine})
	case !note.Routine:
		s.Notes[maxNotes].Routine = false
	}
}

// FieldName returns a heading in lower case with underscores: "Victory Points" becomes
// "victory_points". A name that would start with a digit gets an underscore in front.
func FieldName(heading string) string {
	if strings.TrimSpace(heading) == "#" {
		return "number"
	}
	field := strings.Join(wordsOf(heading), "_")
	if field != "" && field[0] >= '0' && field[0] <= '9' {
		return "_" + field
	}
	return field
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.Nd, unicode.M) })
}

func oneLine(text string) string {
	if !strings.Contains(text, "\n") && !strings.Contains(text, "  ") {
		return text
	}
	return strings.Join(strings.Fields(text), " ")
}

// TakeRoutineNotes removes the routine notes from the book and its sheets, and returns them.
func (b *Book) TakeRoutineNotes() (routine []Note) {
	take := func(note Note) bool {
		if note.Routine {
			routine = append(routine, note)
		}
		return note.Routine
	}
	b.Notes = slices.DeleteFunc(b.Notes, take)
	for _, s := range b.Sheets {
		s.Notes = slices.DeleteFunc(s.Notes, take)
	}
	return routine
}
