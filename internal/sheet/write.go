package sheet

import (
	"bytes"
	"strings"

	"lusory.example/internal/escape"
)

// CSV writes the sheet's header and rows. Read with the sheet's own [Sheet.Settings], the
// file gives the same columns and rows, whatever the reader would otherwise guess. Only the
// rows' lines differ, and a column without a heading now has its letter for one.
//
// Every cell is quoted, so that none comes apart where the separator is taken to be
// another, and none can run as a formula. The standard library's writer does neither.
func (s *Sheet) CSV() []byte { return s.write(false) }

// numberedCSV is [Sheet.CSV] with an empty line for each row that was left out, so that a
// message about a row still has the number that the designer sees.
func (s *Sheet) numberedCSV() []byte { return s.write(true) }

func (s *Sheet) write(keepNumbers bool) []byte {
	const widestGap = 1000
	var file bytes.Buffer
	headings := make([]string, len(s.Columns))
	for i, c := range s.Columns {
		headings[i] = c.Heading
	}
	writeRow(&file, headings)
	last := 1
	for _, row := range s.Rows {
		if gap := row.Number - last - 1; keepNumbers && gap > 0 && gap <= widestGap {
			file.WriteString(strings.Repeat("\r\n", gap))
		}
		last = max(row.Number, last+1)
		writeRow(&file, row.Cells)
	}
	return file.Bytes()
}

// Settings returns the settings that leave nothing to guess about the sheet's [Sheet.CSV].
// Whatever stores that file for good should store these beside it.
func (s *Sheet) Settings() Settings {
	settings := Settings{Verbatim: true}
	for _, role := range Roles {
		*settings.Column(role) = None
		if i := s.Index(role); i >= 0 {
			*settings.Column(role) = s.Columns[i].Field
			if s.Columns[i].Field == None {
				*settings.Column(role) = strings.ToUpper(None) // the same column, by another spelling
			}
		}
	}
	return settings
}

func writeRow(file *bytes.Buffer, cells []string) {
	for i, cell := range cells {
		if i > 0 {
			file.WriteByte(',')
		}
		file.WriteString(`"` + strings.ReplaceAll(escape.Cell(cell), `"`, `""`) + `"`)
	}
	file.WriteString("\r\n")
}
