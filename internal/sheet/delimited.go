package sheet

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"regexp"
	"strings"

	"lusory.example/internal/escape"
	"lusory.example/internal/textfile"
)

// noSeparator reads a text as one column. It is a control character that no cell keeps.
const noSeparator = '\x1f'

var separatorLine = regexp.MustCompile(`\A(?i)"?sep=([,;\t|])"?[,;\t|]*\n`)

// splitText returns the rows of CSV, TSV and the like that are not empty.
func splitText(s *Sheet, text string, verbatim bool) ([]Row, error) {
	text, separator := separated(text, verbatim)
	var rows []Row
	for row, unclosed := range records(text, separator) {
		if unclosed {
			s.note(row.Line, "Row %d has a quote that is never closed, which is read as part of the text.", row.Number)
		}
		for i, cell := range row.Cells {
			row.Cells[i] = escape.Uncell(cell)
		}
		var err error
		if rows, err = s.appendClean(rows, row, verbatim); err != nil {
			return nil, err
		}
	}
	return rows, nil
}

// separated returns the part of a text that has its rows, and what separates their cells.
func separated(text string, verbatim bool) (string, rune) {
	if verbatim {
		return text, ','
	}
	text = textfile.Unfenced(text)
	if match := separatorLine.FindStringSubmatch(text); match != nil {
		return text[len(match[0])-1:], rune(match[1][0])
	}
	return text, findSeparator(text)
}

// records yields each row of a text, and whether it has a quote that is not closed.
func records(text string, separator rune) iter.Seq2[Row, bool] {
	return func(yield func(Row, bool) bool) {
		// The Lackey format never quotes, so a quote there is part of the card.
		if first, _, _ := strings.Cut(text, "\n"); separator == '\t' && strings.Contains(strings.ToLower(first), "\timagefile\t") {
			for i, line := range strings.Split(text, "\n") {
				if !yield(Row{Line: i + 1, Number: i + 1, Cells: strings.Split(line, "\t")}, false) {
					return
				}
			}
			return
		}
		reader := newCSVReader(text, separator)
		for linesBefore, folded := 0, 0; ; {
			start := reader.InputOffset()
			cells, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			line, unclosed := 0, false
			if broken, ok := errors.AsType[*csv.ParseError](err); ok {
				// The line is read alone, so that its quote swallows no later row.
				var typed string
				typed, text, _ = strings.Cut(strings.TrimLeft(text[start:], "\n"), "\n")
				cells, unclosed = splitTyped(typed, string(separator))
				line = linesBefore + broken.StartLine
				reader, linesBefore = newCSVReader(text, separator), line
			} else {
				line, _ = reader.FieldPos(0)
				line += linesBefore
			}
			row := Row{Line: line, Number: line - folded, Cells: cells}
			for _, cell := range cells {
				folded += strings.Count(cell, "\n")
			}
			if !yield(row, unclosed) {
				return
			}
		}
	}
}

func newCSVReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

var quotedCell = regexp.MustCompile(`^ *"((?:[^"]|""|\\")*)" *`)

// splitTyped splits a line that is no valid CSV, because somebody typed quotes into a text.
func splitTyped(line, separator string) (cells []string, unclosed bool) {
	for more := true; more && len(cells) <= MaxColumns; {
		var cell string
		match := quotedCell.FindStringSubmatch(line)
		if match != nil && (len(line) == len(match[0]) || strings.HasPrefix(line[len(match[0]):], separator)) {
			cell = strings.NewReplacer(`""`, `"`, `\"`, `"`).Replace(match[1])
			_, line, more = strings.Cut(line[len(match[0]):], separator)
		} else {
			cell, line, more = strings.Cut(line, separator)
			unclosed = unclosed || match == nil && strings.HasPrefix(strings.TrimSpace(cell), `"`)
		}
		cells = append(cells, cell)
	}
	return cells, unclosed
}

// findSeparator picks the separator that gives a header the most usual headings, or else
// the one that gives the most rows the same number of cells.
func findSeparator(text string) rune {
	const sampleBytes = 256 << 10
	text = text[:min(len(text), sampleBytes)]
	best, bestFit := rune(noSeparator), separatorFit{}
	for _, separator := range ",\t;|" {
		if !strings.ContainsRune(text, separator) {
			continue
		}
		if fit := fitSeparator(text, separator); fit.headings > 0 || fit.evenRows > 0 {
			if cmp.Or(fit.headings-bestFit.headings, fit.evenRows-bestFit.evenRows, fit.width-bestFit.width) > 0 {
				best, bestFit = separator, fit
			}
		}
	}
	return best
}

type separatorFit struct {
	headings int // the usual ones, in the row that has the most
	evenRows int // that have the commonest width; 0 if it is more likely a list of sentences
	width    int
}

func fitSeparator(text string, separator rune) (fit separatorFit) {
	widths, rows := map[int]int{}, 0
	for row := range records(text, separator) {
		if len(row.Cells) == 1 && strings.TrimSpace(row.Cells[0]) == "" {
			continue
		}
		known := usualHeadings(row.Cells)
		if rows == 0 && known == 1 && len(row.Cells) == 1 {
			widths[1] = 2 * headerRows // the heading of a single column
		}
		if len(row.Cells) > 1 && (known > 1 || rows == 0) {
			fit.headings = max(fit.headings, known)
		}
		widths[len(row.Cells)]++
		if rows++; rows == headerRows || fit.headings > 1 && rows > 10 {
			break
		}
	}
	for width, count := range widths {
		if width > 1 && cmp.Or(count-fit.evenRows, width-fit.width) > 0 {
			fit.evenRows, fit.width = count, width
		}
	}
	// Prose has a space after each comma, and not the same number in every line.
	cuts, spaced := strings.Count(text, string(separator)), strings.Count(text, string(separator)+" ")
	if widths[1] > rows || widths[1] > 0 && cuts == spaced && 4*fit.evenRows < 3*rows {
		fit.evenRows = 0
	}
	return fit
}
