package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"lusory.example/internal/escape"
	"lusory.example/internal/lab/wording"
)

const (
	textWidth    = 100
	mostTextRows = 40
)

// WriteText writes the findings and the main tables, for a terminal.
func (r *Report) WriteText(to io.Writer) error {
	w := bufio.NewWriter(to)
	if len(r.Steps) > 1 {
		fmt.Fprintf(w, "%s\n\n", escape.Printable(r.Title))
	}
	for _, step := range r.Steps {
		number := ""
		if len(r.Steps) > 1 {
			number = fmt.Sprintf("%d. ", step.Step)
		}
		fmt.Fprintf(w, "%s%s\n%s · %s bot games\n\n", number, escape.Printable(step.Question), escape.Printable(step.Setup), wording.Count(step.Games))
		if step.Verdict != nil {
			writeVerdict(w, step)
		}
		for _, finding := range step.Details() {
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
	fmt.Fprintln(w, "To reproduce it:", escape.Printable(r.Command))
	return w.Flush()
}

func writeVerdict(w io.Writer, step Section) {
	wrap(w, "", step.Verdict.Text)
	for i, flaw := range step.Flaws {
		fmt.Fprintln(w)
		wrap(w, fmt.Sprintf("%2d. ", i+1), flaw.Text)
		if flaw.Confirmation != nil {
			wrap(w, "    ", flaw.Confirmation.Text)
		}
		fmt.Fprintf(w, "    %s  %s\n", escape.Printable(flaw.NextQuestion), escape.Printable(flaw.Next))
	}
	list := func(heading string, items []string) {
		if len(items) > 0 {
			fmt.Fprintf(w, "\n%s\n", heading)
		}
		for _, item := range items {
			wrap(w, "- ", item)
		}
	}
	list("Sound", step.Verdict.Sound)
	list("Not known", step.Verdict.Unsure)
	fmt.Fprint(w, "\nIn detail\n")
}

func wrap(w io.Writer, lead, text string) {
	line, indent := lead, strings.Repeat(" ", len(lead))
	for i, word := range strings.Fields(escape.Printable(text)) {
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
	fmt.Fprintf(w, "\n  %s\n", escape.Printable(e.Title))
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, row := range append([][]string{e.Head}, e.Rows[:min(len(e.Rows), mostTextRows)]...) {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = clip(escape.Printable(cell), 60)
		}
		fmt.Fprintf(table, "    %s\n", strings.Join(cells, "\t"))
	}
	_ = table.Flush() // the caller's own Flush reports an error
	if more := len(e.Rows) - mostTextRows; more > 0 {
		fmt.Fprintf(w, "    and %d more rows, in --out or --json\n", more)
	}
}
