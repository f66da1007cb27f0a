package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"lusory.example/internal/english"
)

const (
	textWidth    = 100
	mostTextRows = 40
)

// WriteText writes the findings and the main tables, for a terminal.
func (r *Report) WriteText(to io.Writer) error {
	w := bufio.NewWriter(to)
	if len(r.Steps) > 1 {
		fmt.Fprintf(w, "%s\n\n", english.Printable(r.Title))
	}
	for _, step := range r.Steps {
		number := ""
		if len(r.Steps) > 1 {
			number = fmt.Sprintf("%d. ", step.Step)
		}
		fmt.Fprintf(w, "%s%s\n%s · %s bot games\n\n", number, english.Printable(step.Question), english.Printable(step.Setup), thousands(step.Games))
		for _, finding := range step.Evidence {
			wrap(w, "- ", finding.Text)
			if finding.Confirmation != nil {
				wrap(w, "    ", finding.Confirmation.Text)
			}
		}
		for _, e := range step.Exhibits {
			if !e.Folded {
				writeTable(w, e)
			}
		}
		fmt.Fprintln(w)
	}
	wrap(w, "", r.Caveat)
	fmt.Fprintln(w, "To reproduce it:", english.Printable(r.Command))
	return w.Flush()
}

func wrap(w io.Writer, lead, text string) {
	line, indent := lead, strings.Repeat(" ", len(lead))
	for i, word := range strings.Fields(english.Printable(text)) {
		if i > 0 && len([]rune(line+word)) >= textWidth {
			fmt.Fprintln(w, line)
			line = indent
		} else if i > 0 {
			line += " "
		}
		line += word
	}
	fmt.Fprintln(w, line)
}

func writeTable(w io.Writer, e Exhibit) {
	fmt.Fprintf(w, "\n  %s\n", english.Printable(e.Title))
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, row := range append([][]string{e.Head}, e.Rows[:min(len(e.Rows), mostTextRows)]...) {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = clip(english.Printable(cell), 60)
		}
		fmt.Fprintf(table, "    %s\n", strings.Join(cells, "\t"))
	}
	_ = table.Flush() // the caller's own Flush reports an error
	if more := len(e.Rows) - mostTextRows; more > 0 {
		fmt.Fprintf(w, "    and %d more rows, in --out or --json\n", more)
	}
}
