package workshop

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
)

// headerLines is how far down a header may stand.
const headerLines = 100

// findSeparator returns the separator that makes a header of one of the first lines.
func findSeparator(text string) (separator rune, found bool) {
	lines := 0
	for line := range strings.Lines(text) {
		if lines++; lines > headerLines {
			break
		}
		most := 0
		for _, candidate := range ",;\t|" {
			if known := knownColumns(strings.SplitN(line, string(candidate), maxColumns+1)); known > most {
				separator, most = candidate, known
			}
		}
		if most > 0 && !strings.Contains(line, "{") && !strings.HasPrefix(line, "#") {
			return separator, true
		}
	}
	return 0, false
}

func (b *builder) readDelimited(text string, separator rune) error {
	lines, s := strings.Split(text, "\n"), &sheet{builder: b}
	// The wiki's Lackey export never quotes, so a quote there is part of the card.
	if separator == '\t' && strings.Contains(strings.ToLower(lines[0]), "\timagefile\t") {
		for i, line := range lines {
			if err := s.read(row{i + 1, strings.Split(line, "\t")}); err != nil || b.givenUp() {
				return err
			}
		}
		return nil
	}
	reader := newCSVReader(text, separator)
	for folded := 0; !b.givenUp(); {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		var line int
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			line = broken.StartLine
			if cells, err = mendQuotes(lines[line-1], separator, broken); err != nil {
				b.fail(s.place(row{number: line - folded}), "", "%v", err)
				continue
			}
		} else {
			line, _ = reader.FieldPos(0)
		}
		r := row{line - folded, cells}
		folded += strings.Count(strings.Join(cells, ""), "\n")
		if line == 1 && strings.HasPrefix(strings.ToLower(cells[0]), "sep=") {
			continue
		}
		if err := s.read(r); err != nil {
			return err
		}
	}
	if s.header == nil && len(b.problems) == 0 {
		return errNoHeader
	}
	return nil
}

func newCSVReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

// mendQuotes reads a line whose quotes were typed as part of a text. A quote that is
// never closed would swallow the cells after it, so it is refused.
func mendQuotes(line string, separator rune, broken *csv.ParseError) ([]string, error) {
	if broken.Line == broken.StartLine {
		if separator == '\t' {
			return strings.Split(line, "\t"), nil
		}
		reader := newCSVReader(line+string(separator), separator)
		reader.LazyQuotes = true
		if cells, err := reader.Read(); err == nil && cells[len(cells)-1] == "" && errors.Is(broken, csv.ErrBareQuote) {
			return cells, nil
		}
	}
	return nil, fmt.Errorf(`a cell starts with a quote that does not close at its end: put the whole cell in quotes, and write a quote inside it as ""`)
}
