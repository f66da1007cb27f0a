package sheet

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// appendClean tidies a row's cells, and appends the row unless it is empty.
func (s *Sheet) appendClean(rows []Row, row Row, keepEmpty bool) ([]Row, error) {
	width, hadControls := 0, false
	for i, cell := range row.Cells {
		cell = strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' || r == 0 })
		if !isPlainASCII(cell) {
			if strings.Contains(cell, "\x1b") {
				cell, hadControls = terminalCode.ReplaceAllString(cell, ""), true
			}
			if !strings.Contains(cell, " ") { // a text from a web page may have no other spaces
				cell = strings.ReplaceAll(cell, "\u00a0", " ")
			}
			cell = strings.Map(func(r rune) rune {
				switch {
				case r == '\n' || r == '\r' || r == '\v':
					return '\n'
				case r == '\t':
					return ' '
				case unicode.IsControl(r):
					hadControls = true
					return -1
				case r == '\ufeff':
					return -1
				}
				return r
			}, strings.ReplaceAll(cell, "\r\n", "\n"))
			cell = norm.NFC.String(strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' }))
		}
		if row.Cells[i] = cell; cell != "" {
			width = i + 1
		}
	}
	if hadControls {
		s.note(row.Line, "Row %d has control characters, which are left out.", row.Number)
	}
	switch {
	case width > MaxColumns:
		return nil, fmt.Errorf("row %d is over the limit of %d columns", row.Number, MaxColumns)
	case width == 0 && !keepEmpty:
		return rows, nil
	case len(rows) > MaxRows: // one is the header
		return nil, fmt.Errorf("the sheet is over the limit of %d rows", MaxRows)
	}
	row.Cells = row.Cells[:width]
	return append(rows, row), nil
}

var terminalCode = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]|\x1b\][^\x07\x1b]*\x07`)

func isPlainASCII(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}

// Number returns the whole number in a cell, which may be written as 3, +3, −3, 3.0 or
// 3E+00. It returns 0 and false for any other cell, an empty one included.
func Number(cell string) (int, bool) {
	if cell == "" || len(cell) > 24 || cell[0] > '9' && cell[0] < 0x80 {
		return 0, false
	}
	if n, err := strconv.Atoi(cell); err == nil {
		return n, true
	}
	cell = strings.Replace(norm.NFKC.String(cell), "−", "-", 1)
	if !wholePattern.MatchString(cell) {
		return 0, false
	}
	n, err := strconv.ParseFloat(strings.NewReplacer(",", ".", "'", "").Replace(cell), 64)
	if err != nil || n != math.Trunc(n) || math.Abs(n) > 1<<53 {
		return 0, false
	}
	return int(n), true
}

// Three digits after a point could be thousands, so they need an exponent.
var wholePattern = regexp.MustCompile(`^(?i)'?[-+]?(?:\d+(?:[.,]0{1,2})?|\d(?:[.,]\d+)?e[-+]?\d{1,2})$`)

// ParseCopies reads a number of copies: a whole number from 0, or one such as x3 or 3×.
func ParseCopies(cell string) (int, bool) {
	n, ok := Number(cell)
	if bare := strings.Trim(cell, "xX× "); !ok && bare != cell {
		n, ok = Number(bare)
	}
	return n, ok && n >= 0
}

// IsPictureFile reports whether a cell ends as the name of a picture's file does.
func IsPictureFile(cell string) bool {
	switch strings.ToLower(cell[strings.LastIndexByte(cell, '.')+1:]) {
	case "png", "jpg", "jpeg", "svg", "gif", "webp", "bmp":
		return strings.Contains(cell, ".")
	}
	return false
}

// isProse reports whether a cell reads as a sentence, rather than as a name or a value.
func isProse(cell string) bool {
	const longestName = 48
	if !strings.ContainsFunc(cell, unicode.IsLetter) {
		return false
	}
	spaces := strings.Count(cell, " ")
	return spaces >= 5 || len(cell) > longestName && !IsPictureFile(cell) ||
		spaces > 0 && strings.HasSuffix(cell, ".") || strings.HasSuffix(cell, "。")
}

// Squib writes a line break as %n, and CardMaker and others as \n.
var (
	lineBreaks       = strings.NewReplacer(`\r\n`, "\n", `\n`, "\n", "%n", "\n")
	cardMakerEscapes = strings.NewReplacer(`\q`, `"`, `\c`, ",")
)

// unescape turns the escapes in the sheet's texts into what they stand for.
func (s *Sheet) unescape() {
	cardMaker := s.Find("duplication") == 0
	for _, row := range s.Rows {
		for i, cell := range row.Cells {
			if strings.IndexByte(cell, '\\') < 0 && strings.IndexByte(cell, '%') < 0 || s.Columns[i].Role == Art || IsPictureFile(cell) {
				continue
			}
			if cardMaker {
				cell = cardMakerEscapes.Replace(cell)
			}
			row.Cells[i] = strings.TrimSpace(lineBreaks.Replace(cell))
		}
	}
}
