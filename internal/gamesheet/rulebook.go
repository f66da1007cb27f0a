package gamesheet

import (
	"regexp"
	"slices"
	"strings"
)

var markup = regexp.MustCompile("[\\\\`*_\\[\\]<>|&~]")

// Plain keeps a designer's words from being read as Markdown.
func Plain(text string) string {
	return markup.ReplaceAllString(strings.Join(strings.Fields(text), " "), `\$0`)
}

// ReplaceTable returns a rulebook with other cells in the first table whose header starts
// with the same cell as theirs. It panics if there is none.
func ReplaceTable(rulebook string, cells [][]string) string {
	lines := strings.Split(rulebook, "\n")
	// A designer's row in an earlier table may start with that cell too.
	isHeader := func(i int) bool {
		return strings.HasPrefix(lines[i], "| "+cells[0][0]+" |") && (i == 0 || !strings.HasPrefix(lines[i-1], "|"))
	}
	from := 0
	for from < len(lines) && !isHeader(from) {
		from++
	}
	if from == len(lines) {
		panic("gamesheet: the rulebook has no table of " + cells[0][0])
	}
	to := from
	for to < len(lines) && strings.HasPrefix(lines[to], "|") {
		to++
	}
	var table []string
	for i, row := range cells {
		line := "|"
		for _, cell := range row {
			line += " " + Plain(cell) + " |"
		}
		if table = append(table, line); i == 0 {
			table = append(table, "|"+strings.Repeat("---|", len(row)))
		}
	}
	return strings.Join(slices.Replace(lines, from, to, table...), "\n")
}
